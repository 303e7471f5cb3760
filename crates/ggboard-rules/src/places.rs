//! All that the rules learn of a challenge: who beat whom.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Seat;

/// Each seat's place in a challenge: 1, plus the number of higher scores.
///
/// ```
/// # use ggboard_rules::Places;
/// let places = Places::of(&[120, 0, 90, 120]).unwrap();
/// assert!(places.iter().eq([1, 4, 3, 1]));
/// ```
// Four bits a seat, the first lowest, and none set past the last. It keeps an `Input` as small as a number.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Places(u32);

impl Places {
    /// From one score a seat. `None` unless there are 1 to 8.
    pub fn of<Score: Ord>(scores: &[Score]) -> Option<Places> {
        let place = |own: &Score| 1 + scores.iter().filter(|&other| other > own).count() as u32;
        let packed = || Places(scores.iter().rev().fold(0, |bits, own| bits << 4 | place(own)));
        (1..=Seat::MAX_COUNT).contains(&scores.len()).then(packed)
    }

    /// The places, in the order of the seats.
    pub fn iter(self) -> impl ExactSizeIterator<Item = u8> + Clone {
        (0..(u32::BITS - self.0.leading_zeros()).div_ceil(4))
            .map(move |seat| (self.0 >> (4 * seat) & 0xf) as u8)
    }

    /// How many seats did worse than this place.
    pub(crate) fn behind(self, place: u8) -> usize {
        self.iter().filter(|&other| other > place).count()
    }

    /// Whether so many scores can give these places, which may have been deserialized from anything.
    pub(crate) fn are_of(self, seats: usize) -> bool {
        let ahead = |place| self.iter().filter(|&other| other < place).count();
        self.iter().len() == seats && self.iter().all(|place| usize::from(place) == 1 + ahead(place))
    }

    /// How many orders so many seats can finish in, without a tie.
    pub(crate) fn orders(seats: u8) -> usize {
        (1..=usize::from(seats)).product()
    }

    /// One of those [orders](Places::orders).
    pub(crate) fn nth(seats: u8, mut index: usize) -> Places {
        let mut order: [u32; Seat::MAX_COUNT] = std::array::from_fn(|seat| seat as u32 + 1);
        for count in 2..=usize::from(seats) {
            order.swap(count - 1, count - 1 - index % count);
            index /= count;
        }
        Places(order[..seats.into()].iter().rev().fold(0, |bits, place| bits << 4 | place))
    }
}

/// As in a [`Record`](crate::Record), without the `s`. For its score each seat has the number of seats that it beat.
impl fmt::Display for Places {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gaps = [""].into_iter().chain(std::iter::repeat(","));
        self.iter().zip(gaps).try_for_each(|(place, gap)| write!(f, "{gap}{}", self.behind(place)))
    }
}

impl fmt::Debug for Places {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
