//! A rolled move: which piece, which way, and where it ends.

use super::Turn;
use crate::Event;
use crate::board::action::{Rest, Sequel};
use crate::board::motion::{Stop, Walk};
use crate::game::crowd::Crowd;
use crate::game::state::Stage;
use crate::game::stride::Stride;
use crate::{Meet, TileKind};

impl Turn<'_> {
    /// Lets the moving piece do something on its own.
    #[inline(always)]
    fn stride<T>(&mut self, go: impl FnOnce(&mut Stride<'_>) -> T) -> T {
        let (seat, mover) = (self.game.active, usize::from(self.game.mover));
        let tile = &mut self.game.tiles_mut(seat)[mover];
        let mut stride = Stride { layout: self.layout, seat, tile: usize::from(*tile), told: self.told };
        let end = go(&mut stride);
        *tile = stride.tile as u16;
        end
    }

    pub(super) fn offer_pieces(&mut self, roll: u8) {
        if self.play.rules.pieces == 1 {
            return self.begin(roll);
        }
        match Crowd::of(self.game, self.play).movable(roll) {
            0 => self.lose(roll),
            only if only.is_power_of_two() => self.lift(only.trailing_zeros() as u8, roll),
            pieces => self.game.stage = Stage::Move { roll, pieces },
        }
    }

    pub(super) fn lift(&mut self, piece: u8, roll: u8) {
        self.game.mover = piece;
        let tile = self.layout.tiles[self.game.mover_tile()].id;
        self.told.push(Event::Lifted { seat: self.game.active, piece, tile });
        self.begin(roll);
    }

    fn begin(&mut self, roll: u8) {
        match self.layout.begin(self.game.mover_tile(), roll) {
            Some(walk) => self.walk(walk),
            None => self.lose(roll),
        }
    }

    fn lose(&mut self, roll: u8) {
        self.told.push(Event::Stuck { seat: self.game.active });
        self.settle(Sequel::plain(self.layout.roll_again.contains(roll)));
    }

    pub(super) fn choose(&mut self, walk: Walk, exit: usize) {
        self.told.push(Event::Chose { seat: self.game.active, tile: self.layout.tiles[exit].id });
        self.stride(|stride| stride.step(exit));
        self.walk(Walk { steps_left: walk.steps_left - 1, ..walk });
    }

    /// Walks on until the move ends, or comes to a fork with several ways open.
    pub(super) fn walk(&mut self, mut walk: Walk) {
        let stop = loop {
            walk = match self.stride(|stride| stride.walk(walk)) {
                Ok(stop) => break stop,
                Err(rest) => rest,
            };
            if self.play.rules.pieces == 1 {
                return self.game.stage = Stage::Choose { walk, closed: 0 };
            }
            let fork = self.game.mover_tile();
            let closed = Crowd::of(self.game, self.play).closed_ways(fork, walk.steps_left);
            let mut open = self.layout.tiles[fork].exits_but(closed);
            let (Some(only), None) = (open.next(), open.next()) else {
                return self.game.stage = Stage::Choose { walk, closed };
            };
            self.stride(|stride| stride.step(only));
            walk.steps_left -= 1;
        };
        let again = self.layout.roll_again.contains(walk.roll);
        match stop {
            Stop::Overshoot => self.settle(Sequel::plain(again)),
            Stop::Land(tile) => self.land(tile, walk.origin.into(), again),
        }
    }

    fn land(&mut self, tile: usize, origin: usize, again: bool) {
        let (layout, seat) = (self.layout, self.game.active);
        let spot = &layout.tiles[tile];
        if spot.meet == Meet::Block && !Crowd::of(self.game, self.play).may_end(self.game.mover.into(), tile)
        {
            let (from, to) = self.stride(|stride| stride.put(origin));
            self.told.push(Event::Blocked { seat, from, to });
            return self.settle(Sequel::plain(again));
        }
        self.stride(|stride| stride.land());
        if spot.meet == Meet::Capture {
            self.capture(tile);
        }
        // A piece that walks from one home to another does not arrive a second time.
        if spot.kind == TileKind::Home && layout.tiles[origin].is_arrival() && !self.has_arrived(seat) {
            return self.settle(Sequel::plain(again));
        }
        self.come_to(layout.land(tile, again));
    }

    /// Makes the jump that an action asks for, if any, and goes on from there.
    #[inline]
    pub(super) fn come_to(&mut self, rest: Rest) {
        if rest.jump.is_some() {
            self.stride(|stride| stride.jump(rest));
        }
        self.settle(rest.sequel);
    }
}
