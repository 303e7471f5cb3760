//! One piece's way over the board, told step by step. It knows of no other piece.

use super::event::Told;
use crate::board::Layout;
use crate::board::action::Rest;
use crate::board::motion::{Stop, Walk};
use crate::{Event, Seat, TileId};

pub(super) struct Stride<'a> {
    pub(super) layout: &'a Layout,
    pub(super) seat: Seat,
    /// Where the piece is.
    pub(super) tile: usize,
    pub(super) told: &'a mut Told,
}

impl Stride<'_> {
    /// Walks until the move ends, or a fork stops it with the rest of its walk.
    #[inline(always)]
    pub(super) fn walk(&mut self, mut walk: Walk) -> Result<Stop, Walk> {
        loop {
            if let Some(stop) = self.layout.stop(self.tile, walk.steps_left) {
                self.end_walk(walk, stop);
                return Ok(stop);
            }
            let [exit] = self.layout.tiles[self.tile].exits[..] else { return Err(walk) };
            self.step(exit);
            walk.steps_left -= 1;
        }
    }

    #[inline]
    fn end_walk(&mut self, walk: Walk, stop: Stop) {
        let (layout, seat, here) = (self.layout, self.seat, self.tile);
        match stop {
            Stop::Overshoot => {
                let (from, to) = self.put(walk.origin.into());
                self.told.push(Event::Overshot { seat, from, to });
            }
            Stop::Land(tile) if tile != here => {
                self.told.push(Event::Bounced { seat, finish: layout.tiles[here].id });
                layout.way_back(here, walk.steps_left).for_each(|behind| self.step(behind));
            }
            Stop::Land(_) => {}
        }
    }

    #[inline]
    pub(super) fn land(&mut self) {
        self.told.push(Event::Landed { seat: self.seat, tile: self.layout.tiles[self.tile].id });
    }

    /// Makes the jump that `rest` has, if any.
    #[inline]
    pub(super) fn jump(&mut self, rest: Rest) {
        if let Some(cause) = rest.jump {
            let (from, to) = self.put(rest.tile);
            self.told.push(Event::Jumped { seat: self.seat, from, to, cause });
        }
    }

    #[inline]
    pub(super) fn step(&mut self, tile: usize) {
        let (from, to) = self.put(tile);
        self.told.push(Event::Stepped { seat: self.seat, from, to });
    }

    /// Moves the piece, and names the tiles that it left and entered.
    #[inline]
    pub(super) fn put(&mut self, tile: usize) -> (TileId, TileId) {
        let from = std::mem::replace(&mut self.tile, tile);
        (self.layout.tiles[from].id, self.layout.tiles[tile].id)
    }
}
