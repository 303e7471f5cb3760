//! Rate limits, as time borrowed against a clock.

/// Nanoseconds in a millisecond. A relayed byte costs far less than the latter.
const NS_PER_MS: u64 = 1_000_000;

/// Each act costs some time, the passing of time pays it back, and the debt has a ceiling.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Allowance {
    /// In nanoseconds.
    paid_off_at: u64,
}

impl Allowance {
    /// Takes on the cost, unless that would pass the ceiling.
    pub(crate) fn spend(&mut self, now: u64, cost_ms: u64, ceiling_ms: u64) -> bool {
        self.spend_ns(now, cost_ms * NS_PER_MS, ceiling_ms)
    }

    pub(crate) fn spend_ns(&mut self, now: u64, cost_ns: u64, ceiling_ms: u64) -> bool {
        let now = now.saturating_mul(NS_PER_MS);
        let paid_off_at = self.paid_off_at.max(now).saturating_add(cost_ns);
        let allowed = paid_off_at - now <= ceiling_ms * NS_PER_MS;
        if allowed {
            self.paid_off_at = paid_off_at;
        }
        allowed
    }

    #[cfg(any(test, feature = "registry"))]
    pub(crate) fn refund_ns(&mut self, cost_ns: u64) {
        self.paid_off_at = self.paid_off_at.saturating_sub(cost_ns);
    }

    /// The millisecond from which nothing is owed.
    pub(crate) fn paid_off_at(self) -> u64 {
        self.paid_off_at.div_ceil(NS_PER_MS)
    }
}
