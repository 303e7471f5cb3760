//! Tells a dead connection from a quiet one, even on a page whose own timers run late.

/// Milliseconds that the other end has to answer. A busy phone can stall for several seconds.
const ANSWER_MS: u64 = 6_000;

/// A deadline found this many milliseconds late means that this page slept, not the other end.
const OVERSLEPT_MS: u64 = 2_000;

/// Silence alone proves nothing, since the other end's timers may be slowed to one a minute. Only a
/// question that goes unanswered while this end is awake does.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pulse {
    heard_at: u64,
    asked_at: Option<u64>,
    asked_again: bool,
    silent: bool,
}

/// How long a connection may be quiet before it is asked, and how long it then has to answer.
#[derive(Clone, Copy)]
pub(crate) struct Patience {
    pub(crate) quiet_ms: u64,
    pub(crate) answer_ms: u64,
}

impl Patience {
    pub(crate) const fn asking_after(quiet_ms: u64) -> Self {
        Self { quiet_ms, answer_ms: ANSWER_MS }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beat {
    Calm,
    /// Send something that demands an answer.
    Ask,
    /// No answer came. This repeats for as long as none does.
    Silent,
}

impl Pulse {
    /// The pulse of a connection that has just been heard from.
    pub(crate) fn heard(now: u64) -> Self {
        Self { heard_at: now, asked_at: None, asked_again: false, silent: false }
    }

    pub(crate) fn heard_at(&self) -> u64 {
        self.heard_at
    }

    pub(crate) fn is_silent(&self) -> bool {
        self.silent
    }

    /// Something that demands an answer was sent.
    pub(crate) fn expect_answer(&mut self, now: u64) {
        self.asked_at.get_or_insert(now);
    }

    /// When [`check`](Self::check) next has something to say.
    pub(crate) fn due(&self, Patience { quiet_ms, answer_ms }: Patience) -> u64 {
        self.asked_at.map_or(self.heard_at + quiet_ms, |asked_at| asked_at + answer_ms)
    }

    pub(crate) fn check(&mut self, now: u64, patience: Patience) -> Beat {
        let due = self.due(patience);
        if now < due {
            return Beat::Calm;
        }
        if self.asked_at.replace(now).is_none() {
            return Beat::Ask;
        }
        // Only once: a page that is always late must still notice in the end.
        if now > due + OVERSLEPT_MS && !self.asked_again {
            self.asked_again = true;
            return Beat::Ask;
        }
        self.silent = true;
        Beat::Silent
    }
}

/// Milliseconds to wait after `failures` in a row: none, then doubling from `first_ms` to `most_ms`.
pub(crate) fn back_off(failures: u32, first_ms: u64, most_ms: u64) -> u64 {
    failures.checked_sub(1).map_or(0, |doublings| (first_ms << doublings.min(16)).min(most_ms))
}

/// The first of some deadlines.
pub(crate) fn earliest(deadlines: &[Option<u64>]) -> Option<u64> {
    deadlines.iter().flatten().copied().min()
}
