//! The rules of one piece's walk. Play, validation, bots and analysis all ask here.
//!
//! Tiles are indexes into [`Layout::tiles`].

use super::action::Sequel;
use super::{FinishRule, Layout};
use crate::Face;

/// A move under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Walk {
    pub(crate) origin: u16,
    pub(crate) face: Face,
    pub(crate) steps_left: u8,
}

impl Walk {
    pub(crate) fn new(origin: usize, face: Face) -> Walk {
        Walk { origin: origin as u16, face, steps_left: face.get() }
    }
}

/// How a walk ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// On this tile, whose action fires.
    Land(usize),
    /// Past a finish under the `exact` rule: the piece returns to where the move began.
    Overshoot,
}

impl Layout {
    /// How the walk ends for a piece on `tile` with `steps_left`; `None` if it walks on.
    #[inline]
    pub(crate) fn stop(&self, tile: usize, steps_left: u8) -> Option<Stop> {
        let here = &self.tiles[tile];
        if steps_left == 0 {
            Some(Stop::Land(tile))
        } else if here.is_finish() {
            Some(match self.finish_rule {
                FinishRule::Reach => Stop::Land(tile),
                FinishRule::Exact => Stop::Overshoot,
                FinishRule::Bounce => Stop::Land(self.way_back(tile, steps_left).last().unwrap_or(tile)),
            })
        } else {
            // A valid board strands a piece only if its player went absent before a roll for a path.
            // Landing there once more gives that roll back.
            here.exits.is_empty().then_some(Stop::Land(tile))
        }
    }

    /// The tiles that a piece crosses as it bounces off `finish`.
    pub(crate) fn way_back(&self, finish: usize, steps: u8) -> impl Iterator<Item = usize> {
        std::iter::successors(self.tiles[finish].behind, |&tile| self.tiles[tile].behind).take(steps.into())
    }

    /// Walks a whole move, leaving each tile by the exit that `leave` names for it and the steps left.
    /// `None` if `leave` gives up.
    fn walk(
        &self,
        mut tile: usize,
        mut steps_left: u8,
        leave: impl Fn(usize, u8) -> Option<usize>,
    ) -> Option<Stop> {
        loop {
            if let Some(stop) = self.stop(tile, steps_left) {
                return Some(stop);
            }
            tile = leave(tile, steps_left)?;
            steps_left -= 1;
        }
    }

    /// The exit of `tile` with the fewest connections to a finish; of equals, the first listed.
    pub(crate) fn shortest_exit(&self, tile: usize) -> Option<usize> {
        self.tiles[tile].exits.iter().copied().min_by_key(|&exit| self.distances[exit].unwrap_or(u32::MAX))
    }

    /// Where a move leaves the piece, if it meets no fork and does nothing more than end the turn.
    pub(super) fn plain_move(&self, origin: usize, face: Face) -> Option<usize> {
        let only_exit = |tile: usize, _| match self.tiles[tile].exits[..] {
            [exit] => Some(exit),
            _ => None,
        };
        let again = self.roll_again.contains(face);
        let rest = match self.walk(origin, face.get(), only_exit)? {
            Stop::Land(tile) => self.land(tile, again),
            Stop::Overshoot => self.rest(origin, again),
        };
        (rest.sequel == Sequel::EndTurn).then_some(rest.tile)
    }
}
