//! What a peer tells its page once, as opposed to the state that a view shows.

use ggboard_rules::{Event, Minigame};
use serde::{Deserialize, Serialize};

use crate::{BoardHash, BoardPack, PlayerId, Refusal};

/// The reactions on offer, which [`Command::React`](crate::Command::React) names by index.
pub const REACTIONS: &[&str] = &["👍", "😂", "😮", "😭", "😈", "🎉"];

/// Something for the page to act on.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Notice {
    /// These just happened: animate them, each for its [`Pace::duration`](crate::Pace::duration). The view
    /// already shows the state after them, and its history holds all but the single steps.
    Happened(Vec<Entry>),
    /// The state changed without events (entering, a new host, a new game): drop what is left to
    /// animate, and draw the view as it is.
    Jumped,
    /// Someone reacted.
    #[non_exhaustive]
    Reaction {
        /// Their first seat, unless they only watch.
        player: Option<PlayerId>,
        /// Their name.
        name: String,
        /// One of [`REACTIONS`].
        emoji: &'static str,
    },
    /// A command changed nothing. Rolls and choices that come at the wrong time are ignored silently.
    Refused(Refusal),
    /// Store these bytes in place of the last, for [`SavedGame::from_bytes`](crate::SavedGame::from_bytes).
    Save(Vec<u8>),
    /// Store this board's bytes under its hash. A saved game only names its board.
    SaveBoard(BoardPack),
    /// The room plays on this board. If it is stored, give it to
    /// [`Command::OfferBoard`](crate::Command::OfferBoard); the download starts meanwhile.
    BoardWanted(BoardHash),
    /// The page is near the number of connections that a browser allows it in its life. Reload it at
    /// a quiet moment; otherwise new links end up on the relay.
    ReloadSoon,
    /// For GGBoard's play page, once it has [lent](crate::Peer::lend) a planner: a ticket, and the board and the
    /// question for [`Planner::answer`](crate::Planner::answer). See [`Command::Planned`](crate::Command::Planned).
    #[doc(hidden)]
    Plan(u64, Vec<u8>, Vec<u8>),
    /// Store these bytes in place of the last: the room's questions, which no other device has.
    SaveQuestions(Vec<u8>),
    /// Likewise: which of them have been asked, and who answered what.
    SaveResults(Vec<u8>),
    /// This device has come to host a room with questions. Give what is stored of them to
    /// [`Command::OfferLesson`](crate::Command::OfferLesson). After 20 seconds the room does without.
    LessonWanted,
    /// For GGBoard's own crates: a ticket, a game, and the words of an appeal to its referee. See
    /// [`Command::Ruled`](crate::Command::Ruled). A host that answers none gives up each challenge after 20 seconds.
    #[doc(hidden)]
    Appeal(u32, Minigame, Vec<u32>),
}

/// A line of the history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// Grows with each entry. After [`Notice::Jumped`], numbers may be used again.
    pub number: u32,
    /// The player that it is about, if any. They may have left since.
    pub player: Option<PlayerId>,
    /// The name of that player or watcher at the time.
    pub name: String,
    /// What happened.
    pub what: Happening,
}

/// What an [`Entry`] records.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Happening {
    /// An event of the game. Its seat number was right at the time: go by [`Entry::player`].
    Played(Event),
    /// A game started, with this player first.
    Started,
    /// The player took a seat.
    Joined,
    /// The player gave up their seat.
    Left,
    /// The host removed the player.
    Removed,
    /// The player's seat went to another device.
    HandedOver,
    /// The player or watcher took over as host.
    BecameHost,
    /// The turn timer ran out, and the host played for the player.
    TimedOut,
    /// The host took the later state of the game that this player or watcher brought.
    BroughtLaterGame,
}
