//! For GGBoard's own crates: a challenge as one device is shown it, and that device's part in it.

use ggboard_rules::{Minigame, Seat};
use serde::{Deserialize, Serialize};

use crate::{PlayerId, codec};

/// The challenge that holds the game, or has just ended.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenged {
    /// Names it in commands.
    pub id: u32,
    pub game: Minigame,
    pub prizes: Vec<u32>,
    pub role: ChallengeRole,
    /// Milliseconds that were left of a countdown or a go when the host last told, and how many it had in all.
    pub time_ms: Option<(u32, u32)>,
    /// When they end, on the clock that `now` comes from, unless the game is paused.
    pub deadline: Option<u64>,
    /// In seat order.
    pub standings: Vec<ChallengeStanding>,
    pub(crate) wants_ready: bool,
}

/// What one device does at present.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChallengeRole {
    /// It reads how to play. This is who goes next, if several share it.
    Reads(Option<PlayerId>),
    Plays(ShownGo),
    /// The leader's, while anyone plays.
    Watches(Option<ShownGo>),
    /// The scores are in, unless the host had no referee.
    Over {
        is_judged: bool,
    },
}

/// One go, as far as the host has accepted it.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShownGo {
    /// A pupil's id, or else a player's.
    pub id: u32,
    pub player: PlayerId,
    pub seed: u32,
    pub inputs: Vec<u32>,
}

#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChallengeStanding {
    pub player: PlayerId,
    pub score: u32,
    pub is_done: bool,
    /// These two are what the scores would give if they stayed so.
    pub place: u8,
    pub steps: u32,
}

/// For [`Command::Contend`](crate::Command::Contend). To send one twice is harmless, and the remedy for a lost one.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contention {
    pub(crate) id: u32,
    /// The go, the input's place in it, and the input. Without one it says that the device can play.
    pub(crate) input: Option<(u32, u32, u32)>,
}

impl Challenged {
    /// What to send once the game has loaded, while the host has not heard that. Until then nobody waits for it.
    pub fn ready(&self) -> Option<Contention> {
        self.wants_ready.then_some(Contention { id: self.id, input: None })
    }

    /// The input with this index in the device's go.
    pub fn input(&self, index: u32, input: u32) -> Option<Contention> {
        let ChallengeRole::Plays(go) = &self.role else { return None };
        Some(Contention { id: self.id, input: Some((go.id, index, input)) })
    }
}

/// What a device has of the challenge, unread: a page that meets none needs no code to read one.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Commentary {
    /// A [`Challenged`], or nothing.
    pub(crate) bytes: Vec<u8>,
    pub(crate) heard_at: u64,
}

impl Commentary {
    pub(crate) fn read(&self, paused: bool) -> Option<Challenged> {
        let mut shown: Challenged = codec::decode(&self.bytes).ok()?;
        shown.deadline = shown.time_ms.filter(|_| !paused).map(|(left, _)| self.heard_at + u64::from(left));
        (shown.standings.len().max(shown.prizes.len()) <= Seat::MAX_COUNT).then_some(shown)
    }
}
