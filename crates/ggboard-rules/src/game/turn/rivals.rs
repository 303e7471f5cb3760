//! What a move does to other seats' pieces.

use super::Turn;
use crate::board::action::{Blow, Sequel};
use crate::game::state::Stage;
use crate::{Event, JumpCause, Seat, TileId};

impl Turn<'_> {
    pub(super) fn capture(&mut self, tile: usize) {
        let by = self.game.active;
        for seat in self.game.rivals() {
            while let Some(piece) = self.game.tiles_of(seat).iter().position(|&there| there == tile as u16) {
                let (from, to) = self.displace(seat, piece, self.play.layouts[self.game.side(seat)].start);
                self.told.push(Event::Captured { seat, piece: piece as u8, by, from, to });
            }
        }
    }

    pub(super) fn offer_rivals(&mut self, blow: Blow, again: bool) {
        let mut rivals = self.game.rivals();
        match (rivals.next(), rivals.next()) {
            (None, _) => self.settle(Sequel::plain(again)),
            (Some(only), None) => self.strike(only, blow, again),
            _ => self.game.stage = Stage::Pick { blow, again },
        }
    }

    /// Only boards with one piece a seat have blows.
    pub(super) fn strike(&mut self, rival: Seat, blow: Blow, again: bool) {
        let (seat, own, theirs) =
            (self.game.active, self.game.mover_tile(), self.game.tiles_of(rival)[0].into());
        self.told.push(Event::Picked { seat, rival });
        match blow {
            Blow::Swap => {
                self.throw_piece(seat, theirs, JumpCause::Swap);
                self.throw_piece(rival, own, JumpCause::Swap);
            }
            Blow::Push(steps) => {
                let behind = self.play.layouts[self.game.side(rival)].behind.follow(theirs, steps.get());
                self.throw_piece(rival, behind, JumpCause::Pushed);
            }
        }
        // A rival that has walked past a home can be pushed back onto it.
        if self.has_arrived(rival) { self.win(rival) } else { self.settle(Sequel::plain(again)) }
    }

    pub(super) fn throw_piece(&mut self, seat: Seat, tile: usize, cause: JumpCause) {
        let (from, to) = self.displace(seat, 0, tile);
        self.told.push(Event::Jumped { seat, from, to, cause });
    }

    /// Moves a piece without firing anything, and names the tiles that it left and entered.
    fn displace(&mut self, seat: Seat, piece: usize, tile: usize) -> (TileId, TileId) {
        let from = usize::from(std::mem::replace(&mut self.game.tiles_mut(seat)[piece], tile as u16));
        if from != tile {
            self.game.players[seat.index()].jail = 0;
        }
        (self.layout.tiles[from].id, self.layout.tiles[tile].id)
    }
}
