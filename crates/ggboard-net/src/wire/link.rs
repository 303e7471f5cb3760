//! The messages between a guest and its host.

use ggboard_rules::{Event, Input};
use serde::{Deserialize, Serialize};

use crate::id::MemberId;
use crate::key::{Key, Signature};
use crate::room::{History, Room, Snapshot};
use crate::roster::{Mark, Roster};
use crate::{BoardHash, Contention, Entry, PlayerId, Profile, Refusal, Reply};

/// The version of play. Any change to what these messages hold, in this crate or in the rules, is a new one.
pub(crate) const PLAY_VERSION: u16 = 5;

/// Bytes of a board in one message: what every data channel carries without fragments of its own.
pub(crate) const CHUNK_BYTES: usize = 16 * 1024;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum ToHost {
    Ping,
    Pong,
    /// The first message of a link.
    Hello(Box<Hello>),
    Request(Request),
    /// Answered with [`ToGuest::Chunk`] if that is the public part or a picture of the room's board.
    Fetch {
        part: BoardHash,
        index: u32,
    },
    /// Answers [`ToGuest::Probe`].
    Here,
    /// On the bulk channel, once a link: the guest's own copy of the room, which has moves that the host's lacks.
    Later(Box<Room>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Hello {
    pub(crate) key: Key,
    /// The key signs the challenge of the host's answer to its dial.
    pub(crate) proof: Signature,
    /// Tells a reconnecting tab from a second one with the same key.
    pub(crate) tab: u64,
    /// The player chose to displace that other tab.
    pub(crate) displace: bool,
    pub(crate) watch: bool,
    pub(crate) profile: Profile,
    pub(crate) mark: Option<Mark>,
}

/// All that a member can ask, the host's own players included. What only a host may do has no
/// message at all.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Request {
    /// An answer for the rules, or none to let chance give it. It names its decision, so it acts once.
    Play {
        epoch: u32,
        decision: u32,
        answer: Option<Input>,
    },
    React(u8),
    AddPlayer(Profile),
    Rename(PlayerId, Profile),
    GiveUp(PlayerId),
    Watch,
    AskForSeat(PlayerId),
    Leave,
    /// To be the host: from the room's rightful one, or whoever has the board that the host lacks.
    TakeOver,
    ChooseTeam(PlayerId),
    Reply(Reply),
    Contend(Contention),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum ToGuest {
    Ping,
    Pong,
    Update(Box<Update>),
    /// On the bulk channel, followed by the chunk's bytes.
    Chunk {
        part: BoardHash,
        index: u32,
    },
    Reaction {
        member: MemberId,
        index: u8,
    },
    Refused(Refusal),
    /// The last message of a link.
    Farewell(Farewell),
    /// Another tab has the guest's key.
    Probe,
    /// The guest stays outside until the host has answered for it.
    Wait,
    /// Followed by an [`Asked`](crate::Asked) that was made for this guest, or by nothing once play goes on.
    Question,
    /// On the bulk channel, followed by the part of that question's picture that begins at this byte.
    Picture {
        id: u32,
        at: u32,
    },
    /// Followed by a [`Challenged`](crate::Challenged) that was made for this guest, or by nothing if there is none.
    Challenge,
}

/// The room after a change. The first on a link has every part.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Update {
    pub(crate) roster: Option<Roster>,
    /// Replaces the guest's, when the state has jumped.
    pub(crate) history: Option<History>,
    pub(crate) news: Vec<News>,
    /// What the journal gains.
    pub(crate) steps: Vec<u8>,
    pub(crate) snapshot: Snapshot,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum News {
    /// The short form, for an event whose player the roster names by seat.
    Played(Event),
    Entry(Entry),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Farewell {
    Full,
    FullOfWatchers,
    Locked,
    BadName,
    InUse,
    Displaced,
    Removed,
    /// The host has left: the guest looks for the next.
    HostLeft,
    /// The host makes way for a guest that asked to take over, and stays in the room.
    HandedOn,
    /// The host does not let a browser that it removed come back.
    Unwelcome,
}
