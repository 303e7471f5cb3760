//! Version 2 of a saved game. Its types are its own, so that the live ones can change without it.
//!
//! Never rename or remove a field or a variant. [`crate::stored`] says how to add one.

use ggboard_rules::{Game, HouseRules, Minigame};
use serde::{Deserialize, Serialize};
use serde_bytes::{ByteArray, ByteBuf};

pub(super) const VERSION: u16 = 2;

type Bytes32 = ByteArray<32>;

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    pub(super) code: String,
    pub(super) term: Term,
    pub(super) members: Vec<Member>,
    pub(super) places: Vec<Place>,
    pub(super) barred: Vec<Bytes32>,
    pub(super) wishes: Vec<Wish>,
    pub(super) pace: Pace,
    pub(super) locked: bool,
    pub(super) bots_for_away: bool,
    pub(super) turn_timer: Option<u16>,
    pub(super) board: Option<Board>,
    pub(super) opener: Option<u32>,
    pub(super) last_id: u32,
    pub(super) decision: u32,
    pub(super) game: Option<Game>,
    pub(super) faces: Vec<[u32; 6]>,
    pub(super) history: Vec<Entry>,
    pub(super) last_entry: u32,
    /// Without it, `decision` stands in.
    #[serde(default)]
    pub(super) moves: Option<u32>,
    #[serde(default)]
    pub(super) paused: bool,
    #[serde(default)]
    pub(super) unwelcome: Vec<u64>,
    #[serde(default)]
    pub(super) stints: Vec<Stint>,
    #[serde(default)]
    pub(super) dropped: Vec<Reach>,
    #[serde(default)]
    pub(super) house_rules: Option<HouseRules>,
    #[serde(default)]
    pub(super) first_seat_opens: bool,
    /// Without it, `opener` tells.
    #[serde(default)]
    pub(super) has_played: bool,
    #[serde(default)]
    pub(super) journal: Option<Journal>,
    #[serde(default)]
    pub(super) rollers: Vec<u32>,
    #[serde(default)]
    pub(super) teams_chosen: bool,
    #[serde(default)]
    pub(super) reactions_off: bool,
    #[serde(default)]
    pub(super) bot_accuracy: Option<u8>,
    /// Its owner, how many questions that has, and whether it has a report.
    #[serde(default)]
    pub(super) lesson: Option<(u32, u16, bool)>,
    #[serde(default)]
    pub(super) challenges: Vec<Minigame>,
    /// As [`crate::bout`] has it.
    #[serde(default)]
    pub(super) bout: ByteBuf,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Journal {
    pub(super) players: u8,
    pub(super) first: u8,
    /// As [`crate::journal`] numbers them.
    pub(super) steps: ByteBuf,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Stint {
    pub(super) id: u32,
    pub(super) from: u32,
    pub(super) unbroken: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Reach {
    pub(super) stint: u32,
    pub(super) moves: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Term {
    pub(super) epoch: u32,
    pub(super) host: Bytes32,
    pub(super) tab: u64,
    pub(super) r: Bytes32,
    pub(super) s: Bytes32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Member {
    pub(super) id: u32,
    pub(super) key: Bytes32,
    pub(super) name: String,
    pub(super) away: bool,
    #[serde(default)]
    pub(super) mark: Option<u64>,
    #[serde(default)]
    pub(super) team: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Place {
    pub(super) id: u32,
    pub(super) owner: Owner,
    pub(super) name: String,
    pub(super) character: String,
    pub(super) colour: u8,
    #[serde(default)]
    pub(super) expert: bool,
    #[serde(default)]
    pub(super) wins: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Owner {
    Member(u32),
    Bot,
    Gone,
    Team,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Wish {
    pub(super) id: u32,
    pub(super) member: u32,
    pub(super) player: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Pace {
    Normal,
    Fast,
    Instant,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Board {
    /// What this device keeps the pack under.
    pub(super) name: Bytes32,
    /// The hash of the file and the ground, if this device has them.
    pub(super) source: Option<Bytes32>,
    pub(super) public_bytes: u32,
    pub(super) picture_bytes: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) number: u32,
    pub(super) player: Option<u32>,
    pub(super) name: String,
    pub(super) what: Happening,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Happening {
    /// An event as the wire has it, which spares a page a second decoder. That form cannot change:
    /// events only gain variants, at the end.
    Played(ByteBuf),
    Started,
    Joined,
    Left,
    Removed,
    HandedOver,
    BecameHost,
    TimedOut,
    BroughtLaterGame,
}
