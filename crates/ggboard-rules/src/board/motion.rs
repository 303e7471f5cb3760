//! The rules of one piece's walk. Play, validation, bots and analysis all ask here.
//!
//! Tiles are indexes into [`Layout::tiles`].

use super::action::{Rest, Sequel};
use super::{FinishRule, Layout};
use crate::{Face, TileKind};

/// A move under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Walk {
    pub(crate) origin: u16,
    pub(crate) roll: u8,
    pub(crate) steps_left: u8,
}

impl Walk {
    /// A walk of as many steps as were rolled.
    #[inline]
    pub(crate) fn new(origin: usize, roll: u8) -> Walk {
        Walk { origin: origin as u16, roll, steps_left: roll }
    }
}

/// How a walk ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// On this tile, whose action fires.
    Land(usize),
    /// Past a finish under the `exact` rule, or past the last home: the piece returns to where the move began.
    Overshoot,
}

/// Where the ways of walking some steps end, overshoots apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Nowhere,
    Only(u16),
    Several,
}

/// A part of a walk, up to its end or its next fork.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Leg {
    /// The piece is on this tile after any jump, and nothing else happens.
    Rests(u16),
    /// With so many steps left.
    Forks(u16, u8),
    Eventful,
}

impl Layout {
    /// The move that `roll` begins for a piece on `origin`; `None` if it moves nothing.
    #[inline]
    pub(crate) fn begin(&self, origin: usize, roll: u8) -> Option<Walk> {
        match self.enter {
            Some(enter) if origin == self.start => {
                enter.contains(roll).then_some(Walk { steps_left: 1, ..Walk::new(origin, roll) })
            }
            _ => (roll > 0).then_some(Walk::new(origin, roll)),
        }
    }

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
        } else if here.exits.is_empty() {
            // A valid board strands a piece only if its player went absent before a roll for a path or a card.
            // Landing there once more gives that back.
            Some(if here.kind == TileKind::Home { Stop::Overshoot } else { Stop::Land(tile) })
        } else {
            None
        }
    }

    /// The tiles that a piece crosses as it bounces off `finish`.
    pub(crate) fn way_back(&self, finish: usize, steps: u8) -> impl Iterator<Item = usize> {
        let back = |tile: usize| self.tiles[tile].only_entry();
        std::iter::successors(back(finish), move |&tile| back(tile)).take(steps.into())
    }

    /// Whether some way of walking `steps` from `tile` is no overshoot, and ends on a tile that `may_end` accepts.
    #[inline]
    pub(crate) fn can_end(&self, tile: usize, steps: u8, may_end: &impl Fn(usize) -> bool) -> bool {
        match self.reach(tile, steps) {
            Reach::Nowhere => false,
            Reach::Only(end) => may_end(end.into()),
            Reach::Several => self.search_ends(tile, steps, may_end),
        }
    }

    pub(super) fn reach(&self, tile: usize, steps: u8) -> Reach {
        let reaches = self.reaches.get_or_init(|| self.find_reaches());
        reaches.get(usize::from(steps)).map_or(Reach::Nowhere, |from| from[tile])
    }

    /// Goes deep first, as nearly every way will do. Ways that meet again are followed once.
    #[inline(never)]
    fn search_ends(&self, tile: usize, steps: u8, may_end: &dyn Fn(usize) -> bool) -> bool {
        let (mut open, mut seen) = (vec![(tile, steps)], std::collections::BTreeSet::new());
        while let Some((tile, steps)) = open.pop() {
            match self.reach(tile, steps) {
                Reach::Only(end) if may_end(end.into()) => return true,
                Reach::Several if seen.insert((tile, steps)) => {
                    open.extend(self.tiles[tile].exits.iter().map(|&exit| (exit, steps - 1)));
                }
                _ => {}
            }
        }
        false
    }

    fn find_reaches(&self) -> Vec<Vec<Reach>> {
        let mut reaches: Vec<Vec<Reach>> = Vec::new();
        for steps in 0..=self.dice.highest() {
            let reach = |tile: usize| match self.stop(tile, steps) {
                Some(Stop::Land(end)) => Reach::Only(end as u16),
                Some(Stop::Overshoot) => Reach::Nowhere,
                None => {
                    let onward =
                        self.tiles[tile].exits.iter().map(|&exit| reaches[usize::from(steps) - 1][exit]);
                    let ends = onward.filter(|&reach| reach != Reach::Nowhere);
                    ends.reduce(|one, other| if one == other { one } else { Reach::Several })
                        .unwrap_or(Reach::Nowhere)
                }
            };
            reaches.push((0..self.tiles.len()).map(reach).collect());
        }
        reaches
    }

    /// Where a move leaves a piece of version 1, if it meets no fork and does nothing more than end the turn.
    pub(super) fn plain_move(&self, origin: usize, face: Face) -> Option<usize> {
        let again = self.roll_again.contains(face.get());
        let rest = match self.unforked_stop(origin, face.get()).ok()? {
            Stop::Land(tile) => self.land(tile, again),
            Stop::Overshoot => self.rest(origin, again),
        };
        (rest.sequel == Sequel::EndTurn).then_some(rest.tile)
    }

    /// Where so many steps take a piece of version 1 before anything more is asked.
    pub(super) fn leg(&self, tile: usize, steps: u8) -> Leg {
        match self.unforked_stop(tile, steps) {
            Ok(Stop::Land(end)) => match self.land(end, false) {
                Rest { tile, sequel: Sequel::EndTurn, .. } => Leg::Rests(tile as u16),
                _ => Leg::Eventful,
            },
            Ok(Stop::Overshoot) => Leg::Eventful,
            Err((fork, steps_left)) => Leg::Forks(fork as u16, steps_left),
        }
    }

    /// How a walk ends, or the fork that it has to leave and the steps left there.
    pub(super) fn unforked_stop(&self, mut tile: usize, mut steps_left: u8) -> Result<Stop, (usize, u8)> {
        loop {
            match (self.stop(tile, steps_left), &self.tiles[tile].exits[..]) {
                (None, &[exit]) => (tile, steps_left) = (exit, steps_left - 1),
                (stop, _) => return stop.ok_or((tile, steps_left)),
            }
        }
    }
}
