//! What each roll does to one of several pieces, as far as the board alone can tell.

use super::Layout;
use super::action::Sequel;
use super::motion::{Reach, Stop};
use crate::{Meet, TileKind};

/// No tile has this index.
pub(crate) const NO_TILE: u16 = u16::MAX;

#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
pub(crate) struct Hop {
    pub(crate) way: Way,
    /// Where a [`Way::Clear`] ends, if the seat's pieces may not stack there; else [`NO_TILE`].
    pub(crate) needs_room: u16,
    /// Whether the piece stands on its start, and whether on a tile that the start connects to.
    pub(crate) enters: bool,
    pub(crate) makes_way: bool,
    /// `None` if the move meets a fork, or does more than move the piece and earn a roll.
    pub(crate) plain: Option<PlainHop>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    /// The piece cannot move.
    Closed,
    /// It ends on one other tile, from which no rival can keep it.
    Clear,
    /// That depends on its forks or on the rivals.
    Doubtful,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct PlainHop {
    /// Where the walk ends, if a rival there would be met; else [`NO_TILE`].
    pub(crate) meets: u16,
    /// Where the piece is after any jump.
    pub(crate) rest: u16,
    pub(crate) again: bool,
    /// Whether that is a finish or home, and whether arriving there is news.
    pub(crate) is_home: bool,
    pub(crate) arrives: bool,
}

impl Layout {
    /// By tile. It is empty for a roll that the dice cannot make.
    #[inline]
    pub(crate) fn hops(&self, roll: u8) -> &[Hop] {
        self.hops.get_or_init(|| self.find_hops()).get(usize::from(roll)).map_or(&[], Vec::as_slice)
    }

    #[cold]
    fn find_hops(&self) -> Vec<Vec<Hop>> {
        let with = |roll| {
            let tiles = if self.dice.rolls().contains(roll) { self.tiles.len() } else { 0 };
            (0..tiles).map(|tile| self.hop(tile, roll)).collect()
        };
        (0..=self.dice.highest()).map(with).collect()
    }

    fn hop(&self, tile: usize, roll: u8) -> Hop {
        let walk = self.begin(tile, roll).filter(|_| !self.tiles[tile].is_finish());
        let (way, needs_room) = match walk.map_or(Reach::Nowhere, |walk| self.reach(tile, walk.steps_left)) {
            Reach::Nowhere => (Way::Closed, NO_TILE),
            Reach::Only(end)
                if usize::from(end) != tile && self.tiles[usize::from(end)].meet != Meet::Block =>
            {
                (Way::Clear, if self.tiles[usize::from(end)].stacks { NO_TILE } else { end })
            }
            Reach::Only(_) | Reach::Several => (Way::Doubtful, NO_TILE),
        };
        Hop {
            way,
            needs_room,
            enters: tile == self.start,
            makes_way: self.tiles[self.start].exits.contains(&tile),
            plain: walk.and_then(|walk| self.plain_hop(tile, roll, walk.steps_left)),
        }
    }

    fn plain_hop(&self, origin: usize, roll: u8, steps: u8) -> Option<PlainHop> {
        let Stop::Land(end) = self.unforked_stop(origin, steps).ok()? else { return None };
        let (spot, rest) = (&self.tiles[end], self.land(end, self.roll_again.contains(roll)));
        let (again, is_home) = match rest.sequel {
            Sequel::Arrive { again } => (again, true),
            sequel => ([false, true].into_iter().find(|&again| Sequel::plain(again) == sequel)?, false),
        };
        Some(PlainHop {
            meets: if spot.meet == Meet::Share { NO_TILE } else { end as u16 },
            rest: rest.tile as u16,
            again,
            is_home,
            arrives: is_home && !(spot.kind == TileKind::Home && self.tiles[origin].is_arrival()),
        })
    }
}
