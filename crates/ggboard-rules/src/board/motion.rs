//! The rules of one move, for one piece. Play, validation, bots and analysis all ask here.
//!
//! Tiles are indexes into [`Layout::tiles`], and `again` tells whether the move's face earns another roll.

use super::{FinishRule, Layout};
use crate::{Face, Faces, JumpCause};

/// A tile's action, ready to play.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Effect {
    Nothing,
    Jump { to: usize, cause: JumpCause, again: bool },
    Skip(u8),
    RollAgain,
    RollForPath([Option<u16>; 6]),
    Jail { release: Faces, turns: u8 },
}

/// How a walk ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// On this tile, whose action fires.
    Land(usize),
    /// Past a finish under the `exact` rule: the piece returns to where the move began.
    Overshoot,
}

/// Where a roll leaves the piece, and what follows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rest {
    pub(crate) tile: usize,
    pub(crate) jump: Option<JumpCause>,
    pub(crate) sequel: Sequel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sequel {
    Win,
    EndTurn,
    RollAgain,
    RollForPath { again: bool },
    Skip(u8),
    Jail(u8),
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

    /// Fires the action of the tile where a move ends.
    #[inline]
    pub(crate) fn land(&self, tile: usize, again: bool) -> Rest {
        let stay = |sequel| Rest { tile, jump: None, sequel };
        match self.tiles[tile].effect {
            Effect::Nothing => self.rest(tile, again),
            Effect::Jump { to, cause, again: granted } => {
                Rest { jump: Some(cause), ..self.rest(to, again || granted) }
            }
            Effect::Skip(turns) => stay(Sequel::Skip(turns)),
            Effect::RollAgain => stay(Sequel::RollAgain),
            Effect::RollForPath(_) => stay(Sequel::RollForPath { again }),
            Effect::Jail { turns, .. } => stay(Sequel::Jail(turns)),
        }
    }

    /// Follows the roll of the `ROLL_FOR_PATH` on `tile`.
    pub(crate) fn take_path(&self, tile: usize, face: Face, again: bool) -> Rest {
        if let Effect::RollForPath(targets) = self.tiles[tile].effect
            && let Some(target) = targets[face.index()]
        {
            return Rest { jump: Some(JumpCause::Path), ..self.rest(target.into(), again) };
        }
        self.rest(tile, again)
    }

    /// Puts a piece on `tile` without firing its action.
    #[inline]
    pub(crate) fn rest(&self, tile: usize, again: bool) -> Rest {
        let sequel = match (self.tiles[tile].is_finish(), again) {
            (true, _) => Sequel::Win,
            (false, true) => Sequel::RollAgain,
            (false, false) => Sequel::EndTurn,
        };
        Rest { tile, jump: None, sequel }
    }

    /// Whether `face` frees a piece from the jail on `tile`.
    pub(crate) fn releases(&self, tile: usize, face: Face) -> bool {
        matches!(self.tiles[tile].effect, Effect::Jail { release, .. } if release.contains(face))
    }

    /// Walks a whole move, leaving each tile by the exit that `leave` names for it and the steps left.
    /// `None` if `leave` gives up.
    pub(crate) fn walk(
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
