//! A bound on work, counted and not timed, so that every machine gives the same answer.

/// How much work an analysis may do before it withholds a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// For each stage of each policy. A unit is about one multiplication and addition.
    units: u64,
}

impl Budget {
    /// A fraction of a second at worst, for a page that must stay responsive. It is enough for ordinary
    /// boards of some hundreds of tiles.
    pub const QUICK: Budget = Budget { units: 60_000_000 };

    /// Some seconds at worst. It is enough for ordinary boards of any allowed size.
    pub const FULL: Budget = Budget { units: 3_000_000_000 };

    /// So many times as much work.
    pub(crate) fn times(self, factor: f64) -> Budget {
        Budget { units: (self.units as f64 * factor) as u64 }
    }

    pub(crate) fn meter(self) -> Meter {
        Meter::new(self.units)
    }
}

/// What is left of a budget.
pub(crate) struct Meter {
    left: u64,
    units: u64,
}

/// Why a computation stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unsolved {
    OutOfBudget,
    /// A piece comes back to one place more often than a float can count.
    Overflow,
}

impl Meter {
    /// The units charged for keeping one number, which bounds memory: 15 million under the full budget.
    const STORAGE: usize = 200;

    pub(crate) fn new(units: u64) -> Meter {
        Meter { left: units, units }
    }

    pub(crate) fn spent(&self) -> u64 {
        self.units - self.left
    }

    /// What has been spent, from 0 to 1.
    pub(crate) fn share(&self) -> f64 {
        self.spent() as f64 / self.units as f64
    }

    #[inline]
    pub(crate) fn spend(&mut self, units: usize) -> Result<(), Unsolved> {
        self.left = self.left.checked_sub(units as u64).ok_or(Unsolved::OutOfBudget)?;
        Ok(())
    }

    pub(crate) fn store(&mut self, numbers: usize) -> Result<(), Unsolved> {
        self.spend(numbers.saturating_mul(Self::STORAGE))
    }
}
