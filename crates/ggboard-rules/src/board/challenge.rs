//! A challenge: its game, and what each place in it earns.

use crate::{Minigame, Places, Seat, limits};

/// Every seat plays a short game at once, and the best jump ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Challenge {
    game: Option<Minigame>,
    prizes: [u32; limits::PRIZES],
    count: u8,
}

impl Challenge {
    pub(crate) const USUAL_PRIZES: &[u32] = &[4, 2, 1];

    /// `None` if there are too many prizes.
    pub(crate) fn new(game: Option<Minigame>, listed: &[u32]) -> Option<Challenge> {
        let mut prizes = [0; limits::PRIZES];
        prizes.get_mut(..listed.len())?.copy_from_slice(listed);
        Some(Challenge { game, prizes, count: listed.len() as u8 })
    }

    /// The game; `None` leaves it to whoever runs the table.
    pub fn game(&self) -> Option<Minigame> {
        self.game
    }

    /// The steps ahead for first place, for second, and so on.
    pub fn prizes(&self) -> &[u32] {
        &self.prizes[..self.count.into()]
    }

    /// The steps that a seat earns by these places. One that beat nobody earns none.
    pub fn prize(&self, places: Places, seat: Seat) -> u32 {
        let place = places.iter().nth(seat.index()).filter(|&place| places.behind(place) > 0);
        place.and_then(|place| self.prizes().get(usize::from(place).checked_sub(1)?)).copied().unwrap_or(0)
    }

    pub(super) fn longest_prize(&self) -> u32 {
        self.prizes.into_iter().max().unwrap_or(0)
    }
}

/// That of a round: any game, for 4, 2 and 1 steps.
impl Default for Challenge {
    fn default() -> Challenge {
        Challenge::new(None, Challenge::USUAL_PRIZES).expect("the usual prizes are few")
    }
}
