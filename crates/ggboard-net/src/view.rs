//! A room as one device sees it: everything that a page draws.

use std::sync::Arc;

use ggboard_rules::{Game, Record, TileId};
use serde::{Deserialize, Serialize};

use crate::asked::Asking;
use crate::challenged::Commentary;
use crate::journal::Journal;
use crate::{
    Asked, BoardHash, BoardPack, BotLevel, Challenged, Entry, Pace, PieceId, PlayerId, Report, RoomCode,
};

/// A room as one device sees it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct View {
    /// The room's code. It changes if another room turns out to hold it.
    pub code: RoomCode,
    /// Where this device stands.
    pub status: Status,
    /// Whether this device is the host.
    pub hosting: bool,
    /// Whether the server answers. Without it nobody can join, but play goes on.
    pub server: ServerStatus,
    /// How a guest reaches the host, while it does.
    pub link: Option<LinkKind>,
    /// For GGBoard's play page: the link is new, and on the relay only until its data channel has had time to open.
    #[doc(hidden)]
    pub expects_direct: bool,
    /// The players, in seat order. Empty until this device has been let in.
    pub players: Vec<Player>,
    /// The devices that are present and have no seat.
    pub watchers: Vec<Watcher>,
    /// Requests for away seats: all of them for the host, its own for a guest.
    pub seat_requests: Vec<SeatRequest>,
    /// What the host has set.
    pub settings: Settings,
    /// The board, with the room's house rules, or how much of it has come.
    pub board: BoardStatus,
    /// Lobby, play or victory. It is known before the board has come.
    pub stage: Stage,
    /// The game, once it has started and the board has come. Its seats index `players`.
    pub game: Option<Game>,
    /// Whether the host is still waiting for the last move to be shown.
    pub moving: bool,
    /// What this device may do right now. It is gone as soon as the command is given.
    pub prompt: Option<Prompt>,
    /// This device's player, while it may [answer](crate::Command::Answer) the game's
    /// [decision](Game::decision). Unlike `prompt`, it serves for every kind of decision.
    pub decider: Option<PlayerId>,
    /// When the turn timer will play for the active seat, on the clock that `now` comes from.
    pub turn_deadline: Option<u64>,
    /// The latest happenings, oldest first.
    pub history: Vec<Entry>,
    /// Whether the game waits for the host to [continue](crate::Command::SetPaused) it.
    pub paused: bool,
    /// For the host: the furthest state of the game that a device has brought, if it has moves that the room lacks.
    pub later_game: Option<LaterGame>,
    /// Whether this device brought such a state. It saves that one, not the room's, until the host has chosen.
    pub keeps_later_game: bool,
    /// For the host: those whom it removed, and who ask to come back.
    pub entry_requests: Vec<EntryRequest>,
    /// In the lobby, how long a game would take with these seats, rules and pace, if people take
    /// [`Pace::THINK_MS`] to answer. Only a host that is GGBoard's play page works it out.
    pub expected_minutes: Option<u32>,
    /// Whether a game has ever started in this room, after which the seats take turns to open.
    pub has_played: bool,
    /// The devices in the room's teams, away or not.
    pub pupils: Vec<Pupil>,
    /// Whether there are questions to ask.
    pub questions: Questions,
    /// Of a finished game.
    pub(crate) journal: Option<Journal>,
    pub(crate) asking: Asking,
    pub(crate) commentary: Commentary,
    pub(crate) report: Option<Arc<Report>>,
}

impl View {
    /// The question that holds the game, from when it is asked until play goes on. Each call reads it anew.
    pub fn question(&self) -> Option<Asked> {
        self.asking.read(self.paused)
    }

    /// For GGBoard's own crates: the challenge that holds the game, or has just ended. Each call reads it anew.
    #[doc(hidden)]
    pub fn challenge(&self) -> Option<Challenged> {
        self.commentary.read(self.paused)
    }

    /// For the host that has the questions: who knew what, once one has closed.
    pub fn report(&self) -> Option<&Arc<Report>> {
        self.report.as_ref()
    }

    /// The game that has just been won, from its first roll, for `ggboard replay`.
    ///
    /// There is none of a game of more than about 24,000 moves, or of one that began in an earlier release.
    pub fn record(&self) -> Option<Record> {
        let BoardStatus::Ready(pack) = &self.board else { return None };
        self.journal.as_ref()?.record(pack.board(), pack.house_rules())
    }

    /// For GGBoard's play page: each tile of a world that a piece has stepped or landed on in this game.
    /// `None` where there would be no [record](Self::record).
    #[doc(hidden)]
    pub fn trodden(&self) -> Option<Vec<TileId>> {
        let BoardStatus::Ready(pack) = &self.board else { return None };
        self.journal.as_ref()?.trodden(pack.board())
    }
}

/// A copy of the room's game with moves that the room lacks. Play does not wait for the host's
/// [answer](crate::Command::AnswerLaterGame).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LaterGame {
    /// Names it in commands.
    pub id: u32,
    /// Who brought it.
    pub name: String,
    /// The rolls and choices that only it has.
    pub moves_gained: u32,
    /// Those that only the room has, which taking it undoes.
    pub moves_lost: u32,
    /// Its players' names and tiles, in seat order. Empty if it is on another board than the room.
    pub tiles: Vec<(String, TileId)>,
    /// Who has won it.
    pub winner: Option<String>,
}

/// The wish of someone whom a host removed to enter again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EntryRequest {
    /// Names the request in commands.
    pub id: u32,
    /// Who asks.
    pub name: String,
}

/// Where a device stands with its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// On the way in for the first time.
    Connecting,
    /// The room exists, but its host does not answer. The device enters when it does.
    WaitingForHost,
    /// The link to the host was lost and is being mended.
    Reconnecting,
    /// In the room, with at least one seat.
    Seated,
    /// In the room, without a seat.
    Watching,
    /// Another tab answers for this key. See [`Command::PlayHere`](crate::Command::PlayHere).
    InUse,
    /// Another tab took over this key. See [`Command::PlayHere`](crate::Command::PlayHere).
    Displaced,
    /// The host removed this device.
    Removed,
    /// After [`Command::Leave`](crate::Command::Leave).
    Left,
    /// The device could not get in, and has stopped trying.
    Failed(Failure),
    /// A host removed this browser earlier, and is being asked whether it may come back.
    AwaitingConsent,
}

/// Why a device could not get into a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// The server knows no room with this code.
    #[error("there is no room with this code")]
    NoSuchRoom,
    /// Every seat is taken. [`Command::Watch`](crate::Command::Watch) enters as a watcher.
    #[error("the room is full")]
    Full,
    /// Every watcher's place is taken.
    #[error("the room is full, even for watchers")]
    FullOfWatchers,
    /// The host has locked the room.
    #[error("the room is locked")]
    Locked,
    /// The host does not accept the name.
    #[error("the host does not accept this name")]
    BadName,
    /// The server does not answer.
    #[error("the server cannot be reached")]
    ServerUnreachable,
    /// The server is at one of its limits, overall or for this address.
    #[error("the server is too busy; try again in a minute")]
    ServerBusy,
    /// The room speaks a newer protocol: reload the page.
    #[error("this program is too old for the room")]
    PageTooOld,
    /// The server speaks an older protocol.
    #[error("the server is too old for this program")]
    ServerTooOld,
    /// No host came while the code was held, or the one that is there never answered.
    #[error("the host does not answer")]
    HostGone,
    /// The code now leads to a host that this device does not know. Joining anew enters that room.
    #[error("the code now belongs to an unknown host")]
    UnknownHost,
    /// The host speaks an older protocol: its page must be reloaded.
    #[error("the room's host is too old for this program")]
    HostTooOld,
    /// The host removed this browser earlier, and does not let it come back.
    #[error("the host does not let this device back in")]
    Unwelcome,
    /// The host answers, but no data channel opens to it, and the site's PeerJS broker has no relay.
    #[error("no direct link to the host opens, and this site has no relay")]
    NoDirectLink,
}

/// Whether the signaling server answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ServerStatus {
    /// Not known yet.
    Connecting,
    /// It answers, and if this device hosts, the room can be joined.
    Online,
    /// It does not answer. The peer keeps trying.
    Unreachable,
    /// It is at one of its limits. The peer keeps trying.
    Busy,
    /// It speaks another version of the protocol.
    Incompatible,
}

/// The way that a guest's messages take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkKind {
    /// A data channel, with or without TURN.
    Direct,
    /// The signaling socket.
    Relay,
}

/// Whoever has a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// Names the player in commands.
    pub id: PlayerId,
    /// Plain text, with a number added if it looks like another's.
    pub name: String,
    /// A character's id: a plain slug, which may be empty or unknown to this page.
    pub character: String,
    /// From 0 to 7: unique at the table, and kept when others leave.
    pub colour: u8,
    /// False while the player is away.
    pub connected: bool,
    /// Whether this is the first seat of the host's device.
    pub host: bool,
    /// Whether a bot has the seat.
    pub bot: bool,
    /// Whether a team has it. Its members are among [`View::pupils`], and the host plays while none is there.
    pub team: bool,
    /// How well that bot plays.
    pub level: BotLevel,
    /// Whether the seat is this device's, or its team's.
    pub mine: bool,
    /// The player's first piece.
    pub piece: PieceId,
    /// The piece's tile: the start in the lobby, and unknown there until the board has come.
    pub tile: Option<TileId>,
    /// Each of the player's pieces, by index, with its tile as for `tile`. There is one until the board has come.
    pub pieces: Vec<(PieceId, Option<TileId>)>,
    /// The side of the board that the player has, or would have if the game started now. It is 0 without sides.
    pub side: usize,
    /// Whether it is this player's turn.
    pub active: bool,
    /// How often each face, from 1 to 6, has come up in this game.
    pub dice: [u32; 6],
    /// After the game: 1 for the winner, then by fewest connections left for all pieces. Ties share a place.
    pub place: Option<u8>,
    /// The games that the player has won in this room.
    pub wins: u32,
}

/// A device in a team.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pupil {
    /// Names the pupil in commands.
    pub id: u32,
    /// Plain text, with a number added if it looks like another's.
    pub name: String,
    /// Its team.
    pub team: PlayerId,
    /// False while it is away.
    pub connected: bool,
    /// Whether it is this device.
    pub mine: bool,
    /// Whether it plays the present turn.
    pub has_die: bool,
}

/// Whether a room has questions. Without any, a board that asks them is played as if each were skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Questions {
    /// It has none.
    None,
    /// The host has some.
    #[non_exhaustive]
    Ready {
        /// How many.
        count: u16,
    },
    /// They are on a device that is not the host. It hosts again once it is back.
    Away,
}

/// A device without a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Watcher {
    /// Names the watcher in commands.
    pub id: u32,
    /// Plain text, with a number added if it looks like another's.
    pub name: String,
    /// Whether it hosts the room.
    pub host: bool,
    /// Whether it is this device.
    pub mine: bool,
}

/// Someone's wish to take over an away player's seat.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeatRequest {
    /// Names the request in commands.
    pub id: u32,
    /// Who asks.
    pub name: String,
    /// Whose seat.
    pub player: PlayerId,
}

/// What the host has set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Settings {
    /// How long moves take.
    pub pace: Pace,
    /// Whether newcomers are kept out.
    pub locked: bool,
    /// Whether a bot plays for away seats, which are otherwise skipped.
    pub bots_for_away: bool,
    /// Seconds after which an idle seat is played for.
    pub turn_timer: Option<u16>,
    /// Whether [`Command::StartWithDraw`](crate::Command::StartWithDraw) does without its draw.
    pub first_seat_opens: bool,
    /// Whether pupils may [choose](crate::Command::ChooseTeam) their teams.
    pub teams_chosen: bool,
    /// Whether reactions are dropped.
    pub reactions_off: bool,
    /// The percentage of questions that a bot answers right: 70, unless the host sets another.
    pub bot_accuracy: u8,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            pace: Pace::default(),
            locked: false,
            bots_for_away: false,
            turn_timer: None,
            first_seat_opens: false,
            teams_chosen: false,
            reactions_off: false,
            bot_accuracy: 70,
        }
    }
}

/// The room's board on this device.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum BoardStatus {
    /// The host has not chosen one.
    None,
    /// It is on its way.
    #[non_exhaustive]
    Loading {
        /// Under which a stored copy would be.
        hash: BoardHash,
        /// Bytes that have come.
        received: u32,
        /// Bytes in all.
        total: u32,
    },
    /// It has come.
    Ready(BoardPack),
    /// The host sent something that this version cannot read as a board.
    Unreadable,
    /// The host has lost it. Any game waits until a guest brings it, or the host is
    /// [offered](crate::Command::OfferBoard) it again.
    Missing,
}

/// How far a room's game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// No game has started.
    Lobby,
    /// A game is being played.
    Playing,
    /// This player has won.
    Won(PlayerId),
}

/// A decision that is this device's to make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prompt {
    /// [`Command::Roll`](crate::Command::Roll) for this player.
    Roll(PlayerId),
    /// [`Command::Choose`](crate::Command::Choose) one of these tiles for this player.
    Choose(PlayerId, Vec<TileId>),
    /// [`Command::Answer`](crate::Command::Answer) any other [decision](Game::decision) for this player: a die to
    /// keep, a piece to move, a rival to pick, or a card, which chance draws.
    Decide(PlayerId),
}
