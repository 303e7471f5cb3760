//! What a guest knows of its tries at reaching the host.

use crate::key::{Challenge, Term};
use crate::link::Link;
use crate::pulse::back_off;

/// The first and the longest wait between dials, in milliseconds.
const REDIAL_MS: (u64, u64) = (500, 8_000);

/// A link that the host has not yet let in.
pub(super) struct Call {
    pub(super) link: Link,
    /// The term that was dialled, already checked.
    pub(super) term: Term,
    pub(super) greeted: bool,
    /// The host has heard the hello, and is being asked for its consent.
    pub(super) waiting: bool,
    pub(super) since: u64,
    pub(super) challenge: Option<Challenge>,
}

/// How dialling has gone lately.
#[derive(Default)]
pub(super) struct Dialling {
    /// The host has let a dial go unanswered.
    pub(super) unanswered: bool,
    pub(super) redial_at: u64,
    pub(super) failures: u32,
    pub(super) entered_at: u64,
    pub(super) upgrade_at: Option<u64>,
    /// Data channels in a row that did not open.
    pub(super) direct_failures: u32,
    /// Dials that the host answered and that failed for want of a relay.
    pub(super) unrelayed: u32,
}

impl Dialling {
    pub(super) fn fail(&mut self, now: u64) {
        self.redial_at = now + back_off(self.failures, REDIAL_MS.0, REDIAL_MS.1);
        self.failures = self.failures.saturating_add(1);
    }
}
