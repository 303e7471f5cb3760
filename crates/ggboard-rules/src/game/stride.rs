//! One piece's way over the board, told step by step. It knows of no other piece.

use super::event::Told;
use crate::board::Layout;
use crate::board::action::Rest;
use crate::board::motion::{Stop, Walk};
use crate::{Event, Face, Seat, TileId};

pub(super) struct Stride<'a> {
    pub(super) layout: &'a Layout,
    pub(super) seat: Seat,
    /// Where the piece is.
    pub(super) tile: usize,
    pub(super) told: &'a mut Told,
}

impl Stride<'_> {
    /// Walks until the move ends, or a fork stops it with the rest of its walk.
    pub(super) fn walk(&mut self, mut walk: Walk) -> Result<Rest, Walk> {
        loop {
            if let Some(stop) = self.layout.stop(self.tile, walk.steps_left) {
                return Ok(self.end_walk(walk, stop));
            }
            let [exit] = self.layout.tiles[self.tile].exits[..] else { return Err(walk) };
            self.step(exit);
            walk.steps_left -= 1;
        }
    }

    pub(super) fn leave_fork(&mut self, walk: Walk, exit: usize) -> Result<Rest, Walk> {
        self.told.push(Event::Chose { seat: self.seat, tile: self.layout.tiles[exit].id });
        self.step(exit);
        self.walk(Walk { steps_left: walk.steps_left - 1, ..walk })
    }

    /// Follows the roll of a `ROLL_FOR_PATH`.
    pub(super) fn take_path(&mut self, face: Face, again: bool) -> Rest {
        let rest = self.layout.take_path(self.tile, face, again);
        if rest.jump.is_none() {
            self.told.push(Event::PathMissed { seat: self.seat });
        }
        self.jump(rest)
    }

    fn end_walk(&mut self, walk: Walk, stop: Stop) -> Rest {
        let (layout, seat, here) = (self.layout, self.seat, self.tile);
        let again = layout.roll_again.contains(walk.face);
        match stop {
            Stop::Overshoot => {
                let (from, to) = self.put(walk.origin.into());
                self.told.push(Event::Overshot { seat, from, to });
                layout.rest(walk.origin.into(), again)
            }
            Stop::Land(tile) => {
                if tile != here {
                    self.told.push(Event::Bounced { seat, finish: layout.tiles[here].id });
                    layout.way_back(here, walk.steps_left).for_each(|behind| self.step(behind));
                }
                self.told.push(Event::Landed { seat, tile: layout.tiles[tile].id });
                self.jump(layout.land(tile, again))
            }
        }
    }

    #[inline]
    fn jump(&mut self, rest: Rest) -> Rest {
        if let Some(cause) = rest.jump {
            let (from, to) = self.put(rest.tile);
            self.told.push(Event::Jumped { seat: self.seat, from, to, cause });
        }
        rest
    }

    #[inline]
    fn step(&mut self, tile: usize) {
        let (from, to) = self.put(tile);
        self.told.push(Event::Stepped { seat: self.seat, from, to });
    }

    /// Moves the piece, and names the tiles that it left and entered.
    #[inline]
    fn put(&mut self, tile: usize) -> (TileId, TileId) {
        let from = std::mem::replace(&mut self.tile, tile);
        (self.layout.tiles[from].id, self.layout.tiles[tile].id)
    }
}
