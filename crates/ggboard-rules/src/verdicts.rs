//! All that the rules learn of a question: who was right.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Seat;

/// Whether a question was answered right: by the active seat on a tile, or by each seat as a round begins.
///
/// ```
/// # use ggboard_rules::Verdicts;
/// let round = Verdicts::of(&[true, false, true]).unwrap();
/// assert_eq!((round.to_string(), Verdicts::NONE.to_string()), ("101".into(), "-".into()));
/// ```
// A bit for each verdict, the first highest, under one more bit that marks where they begin.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Verdicts(u16);

impl Verdicts {
    /// The question was skipped, or could not be asked. On a tile nothing fires, and in a round everyone plays.
    pub const NONE: Verdicts = Verdicts(1);

    /// One verdict, or one a seat. `None` if there are more than a table has seats.
    pub fn of(rights: &[bool]) -> Option<Verdicts> {
        (rights.len() <= Seat::MAX_COUNT).then(|| rights.iter().copied().fold(Verdicts::NONE, Verdicts::and))
    }

    /// Whether each answer was right, in the order of the seats.
    pub fn iter(self) -> impl ExactSizeIterator<Item = bool> + Clone {
        (0..self.0.checked_ilog2().unwrap_or(0)).rev().map(move |place| self.0 >> place & 1 == 1)
    }

    pub(crate) fn and(self, right: bool) -> Verdicts {
        Verdicts(self.0 << 1 | u16::from(right))
    }

    /// The set of `count` verdicts that, read as a binary number, is `index`.
    pub(crate) fn nth(count: u8, index: usize) -> Verdicts {
        Verdicts(1 << count | index as u16)
    }
}

/// As in a [`Record`](crate::Record), without the `v`.
impl fmt::Display for Verdicts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.iter().len() {
            0 => f.write_str("-"),
            _ => self.iter().try_for_each(|right| u8::from(right).fmt(f)),
        }
    }
}

impl fmt::Debug for Verdicts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Verdicts({self})")
    }
}
