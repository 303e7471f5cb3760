//! Players who come, go, and step away while a game runs.

use super::turn::{Cause, Turn};
use crate::{Board, Events, Game, Seat, SeatError};

impl Game {
    /// Seats a late joiner on the start, last in the order, and on the first side that is free.
    ///
    /// If the game was waiting because everybody is absent, the turn passes to the joiner.
    pub fn join(&mut self, board: &Board) -> Result<Seat, SeatError> {
        self.check_seat(board, self.last)?;
        let sides = board.sides();
        let is_free = |&side: &usize| sides == 0 || self.seats().all(|seat| self.side(seat) != side);
        let side = (0..sides.max(1)).find(is_free).ok_or(SeatError::NoSide { sides })?;
        self.last = Seat::last_of(self.players() + 1)?;
        self.set_out(&board.play, self.last, side);
        self.play_on(board);
        Ok(self.last)
    }

    /// Takes a seat out of the game. If it was active, its move is dropped and the turn passes.
    ///
    /// Later seats move down by one, as in [`Vec::remove`], and the events use the new numbers. The only
    /// seat cannot be removed, nor can the winner.
    pub fn remove<'board>(&mut self, board: &'board Board, seat: Seat) -> Result<Events<'board>, SeatError> {
        self.check_seat(board, seat)?;
        if self.winner() == Some(seat) {
            return Err(SeatError::Winner(seat));
        }
        let last = Seat::last_of(self.players() - 1)?;
        let (next, opening) = (seat.next(self.last), self.opens_round().then_some(self.stage));
        if self.active == seat {
            self.pass_turn();
        }
        self.stage = opening.unwrap_or(self.stage);
        if let Some(round) = self.round_mut() {
            round.opener = if round.opener == seat { next } else { round.opener }.without(seat);
            round.benched = bits_without(round.benched, seat);
        }
        close_up(&mut self.players, seat);
        if let Some(extra) = &mut self.extra {
            close_up(&mut extra.tiles, seat);
            close_up(&mut extra.sides, seat);
        }
        self.absent = bits_without(self.absent, seat);
        (self.active, self.last) = (self.active.without(seat), last);
        Ok(self.play_on(board))
    }

    /// Marks a seat as absent, or as back.
    ///
    /// An absent seat's turns pass by themselves, and use up no skip and no turn in jail. If it is in the
    /// middle of a move, [`Policy::Shortest`](crate::Policy::Shortest) finishes that walk. All else that it would be
    /// asked in the turn is lost, but a challenge that has begun is played out. While every seat is absent, the game waits.
    pub fn set_absent<'board>(
        &mut self,
        board: &'board Board,
        seat: Seat,
        absent: bool,
    ) -> Result<Events<'board>, SeatError> {
        self.check_seat(board, seat)?;
        self.absent = self.absent & !(1 << seat.index()) | u8::from(absent) << seat.index();
        Ok(self.play_on(board))
    }

    /// Passes the turns that a change of seats leaves nobody to play.
    fn play_on<'board>(&mut self, board: &'board Board) -> Events<'board> {
        let mut events = Events::none(&board.play);
        events.turns_ended = Turn::play(self, &board.play, Cause::Seating, &mut events.told);
        events
    }

    fn check_seat(&self, board: &Board, seat: Seat) -> Result<(), SeatError> {
        if seat > self.last {
            Err(SeatError::Empty(seat))
        } else if self.fits(board) {
            Ok(())
        } else {
            Err(SeatError::WrongBoard)
        }
    }
}

fn close_up<T: Copy + Default>(by_seat: &mut [T; Seat::MAX_COUNT], removed: Seat) {
    by_seat.copy_within(removed.index() + 1.., removed.index());
    by_seat[Seat::MAX_COUNT - 1] = T::default();
}

/// Likewise, for a bit a seat.
fn bits_without(bits: u8, removed: Seat) -> u8 {
    let before = (1 << removed.index()) - 1;
    bits & before | bits >> 1 & !before
}
