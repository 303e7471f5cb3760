//! One person's or bot's go at a challenge. Times are milliseconds on the bout's own clock.
//!
//! It is stored with the host's saved game. Never rename or remove a field; [`crate::stored`] says how to add one.

use std::collections::VecDeque;

use ggboard_rules::appeal::{Next, Ruling};
use serde::{Deserialize, Serialize};

use crate::PlayerId;
use crate::id::MemberId;

/// Inputs that may wait for the referee. A person is never so far ahead, and what is dropped is sent again.
const QUEUED_INPUTS: usize = 4;

/// How long a ruling is waited for.
const RULING_MS: u32 = 5_000;

/// Added to a game's time for each input, for the way there and back. A page keeps to the time itself.
const LATENCY_MS: u32 = 3_000;

/// How long a bot seems to think.
const THOUGHT_MS: u32 = 1_500;

/// How long a player looks at their own last move.
const LINGER_MS: u32 = 1_000;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Hand {
    Device(MemberId),
    Bot { is_good: bool },
}

/// Someone who is due a go.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    /// A pupil's member id, or a player's id. They never clash.
    pub(crate) id: u32,
    pub(crate) player: PlayerId,
    pub(crate) hand: Hand,
}

/// What the referee has said of the game itself.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Limits {
    pub(super) go_ms: u32,
    /// 0 for none.
    pub(super) aim_ms: u32,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Go {
    pub(super) who: Entrant,
    /// Whether its device has loaded the game.
    pub(super) is_ready: bool,
    /// `None` until the bout has opened, and an earlier go on the same device has ended.
    pub(super) opens_at: Option<u32>,
    pub(super) inputs: Vec<u32>,
    /// The score as far as its last input has been shown.
    pub(super) score: u32,
    /// The score once that has, and the score if time runs out.
    coming: (u32, u32),
    /// When that will be.
    rests_at: u32,
    is_over: bool,
    pub(super) has_ended: bool,
    /// The first is with the referee, if there is an `appeal`.
    #[serde(skip)]
    queue: VecDeque<u32>,
    /// The ticket of the one appeal that is open, and until when it is waited for.
    #[serde(skip)]
    pub(super) appeal: Option<(u32, u32)>,
}

impl Go {
    pub(super) fn new(who: Entrant) -> Self {
        Self {
            who,
            is_ready: matches!(who.hand, Hand::Bot { .. }),
            opens_at: None,
            inputs: Vec::new(),
            score: 0,
            coming: (0, 0),
            rests_at: 0,
            is_over: false,
            has_ended: false,
            queue: VecDeque::new(),
            appeal: None,
        }
    }

    pub(super) fn device(&self) -> Option<MemberId> {
        if let Hand::Device(member) = self.who.hand { Some(member) } else { None }
    }

    pub(super) fn is_open(&self, clock: u32) -> bool {
        !self.has_ended && self.opens_at.is_some_and(|at| clock >= at)
    }

    pub(super) fn get_ready(&mut self, clock: u32) {
        if !std::mem::replace(&mut self.is_ready, true) {
            self.rests_at = clock;
        }
    }

    /// Takes the input that comes next, if it is in time.
    pub(super) fn hear(&mut self, clock: u32, limits: Limits, index: u32, input: u32) {
        let is_next =
            index as usize == self.inputs.len() + self.queue.len() && self.queue.len() < QUEUED_INPUTS;
        // It could not follow an input that the host is giving for the player.
        let is_lapsing = self.appeal.is_some() && self.queue.is_empty();
        if is_next && !is_lapsing && !self.is_over && self.is_open(clock) && !self.is_late(clock, limits) {
            self.get_ready(clock);
            self.queue.push_back(input);
        }
    }

    fn is_late(&self, clock: u32, limits: Limits) -> bool {
        self.opens_at.is_some_and(|at| clock >= at + limits.go_ms)
    }

    /// Moves an open go on to `clock`, and gives what to ask the referee under this ticket, if anything. In a hurry a
    /// bot neither thinks nor waits to be seen.
    pub(super) fn tend(&mut self, clock: u32, limits: Limits, is_hurried: bool, ticket: u32) -> Option<Next> {
        let (rested_ms, is_late) =
            (clock.checked_sub(self.rests_at.max(self.opens_at?)), self.is_late(clock, limits));
        let has_waited = |wait_ms| rested_ms >= Some(wait_ms) || (is_hurried && self.device().is_none());
        let (is_shown, is_seen, has_thought) = (has_waited(0), has_waited(LINGER_MS), has_waited(THOUGHT_MS));
        let has_lapsed = self.is_ready && limits.aim_ms > 0 && has_waited(limits.aim_ms + LATENCY_MS);
        if is_shown {
            self.score = self.coming.0;
        }
        if self.appeal.take_if(|(_, until)| clock >= *until).is_some() {
            self.queue.clear();
        }
        let next = match (self.queue.front(), self.who.hand) {
            _ if self.appeal.is_some() => return None,
            (Some(&input), _) => Next::Input(input),
            _ if is_late || (self.is_over && is_seen) => {
                self.end();
                return None;
            }
            _ if self.is_over => return None,
            (None, Hand::Bot { is_good }) if has_thought => Next::Bot { is_good },
            (None, Hand::Device(_)) if has_lapsed => Next::Lapse,
            (None, _) => return None,
        };
        self.appeal = Some((ticket, clock + RULING_MS));
        Some(next)
    }

    pub(super) fn take_ruling(&mut self, clock: u32, ruling: Ruling) {
        self.appeal = None;
        self.queue.pop_front();
        // What waits behind an illegal input, or before the host's dice, was meant for another game.
        if ruling.added.len() != 1 {
            self.queue.clear();
        }
        if !ruling.added.is_empty() {
            self.inputs.extend(ruling.added);
            (self.score, self.coming) = (self.coming.0, (ruling.score, ruling.at_the_bell));
            (self.is_over, self.rests_at) = (ruling.is_over, clock + ruling.shown_ms);
        }
    }

    pub(super) fn end(&mut self) {
        (self.score, self.has_ended, self.appeal) = (self.coming.1, true, None);
    }
}
