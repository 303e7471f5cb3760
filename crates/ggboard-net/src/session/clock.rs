//! A clock that never runs backwards, and goes on while the device sleeps.
//!
//! The steady clock stands still during sleep, except on Windows. The wall clock does not, but it can be set.

use std::sync::{Mutex, PoisonError};

use super::platform;

/// Milliseconds by which the wall clock may gain between two readings without the device having slept.
const DRIFT_MS: u64 = 500;

pub(super) fn now() -> u64 {
    static CLOCK: Mutex<Clock> = Mutex::new(Clock { lead: None, slept: 0 });
    let mut clock = CLOCK.lock().unwrap_or_else(PoisonError::into_inner);
    clock.read(platform::steady_ms(), platform::wall_ms())
}

struct Clock {
    /// How far the wall clock was ahead of the steady one at the last reading.
    lead: Option<u64>,
    slept: u64,
}

impl Clock {
    /// A wall clock that was put forward passes for sleep, which only makes the peer check its links.
    fn read(&mut self, steady: u64, wall: u64) -> u64 {
        let lead = wall.saturating_sub(steady);
        let gain = self.lead.replace(lead).map_or(0, |last| lead.saturating_sub(last));
        if gain > DRIFT_MS {
            self.slept += gain;
        }
        steady + self.slept
    }
}

#[cfg(test)]
mod tests {
    use super::Clock;

    #[test]
    fn sleep_counts_once_and_a_wall_clock_that_is_put_back_changes_nothing() {
        let mut clock = Clock { lead: None, slept: 0 };
        let noon = 1_800_000_000_000;
        assert_eq!(clock.read(100, noon), 100);
        assert_eq!(clock.read(200, noon + 102), 200, "drift");
        assert_eq!(clock.read(210, noon + 60_112), 60_210, "a minute asleep");
        assert_eq!(clock.read(300, noon - 3_600_000), 60_300, "put back");
        assert_eq!(clock.read(30_300, noon - 3_570_000), 90_300, "asleep on Windows");
    }
}
