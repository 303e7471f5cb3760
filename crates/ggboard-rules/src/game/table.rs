//! Players who come, go, and step away while a game runs.

use super::state::{Piece, Stage};
use super::turn::{Cause, Turn};
use crate::{Board, Events, Game, Seat, SeatError};

impl Game {
    /// Seats a late joiner on the start, last in the order.
    ///
    /// If the game was waiting because everybody is absent, the turn passes to the joiner.
    pub fn join(&mut self, board: &Board) -> Result<Seat, SeatError> {
        self.check_seat(board, self.last)?;
        self.last = Seat::last_of(self.players() + 1)?;
        self.pieces[self.last.index()] = Piece::on_start(board);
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
        if self.active == seat {
            (self.active, self.stage, self.rolls) = (seat.next(self.last), Stage::Roll, 0);
        }
        self.pieces.copy_within(seat.index() + 1.., seat.index());
        self.pieces[Seat::MAX_COUNT - 1] = Piece::default();
        (self.active, self.last) = (self.active.without(seat), last);
        Ok(self.play_on(board))
    }

    /// Marks a seat as absent, or as back.
    ///
    /// An absent seat's turns pass by themselves, and use up no skip and no turn in jail. If it is in the
    /// middle of a move, [`Policy::Shortest`](crate::Policy::Shortest) finishes that move, and further rolls
    /// are lost. While every seat is absent, the game waits.
    pub fn set_absent<'board>(
        &mut self,
        board: &'board Board,
        seat: Seat,
        absent: bool,
    ) -> Result<Events<'board>, SeatError> {
        self.check_seat(board, seat)?;
        self.pieces[seat.index()].absent = absent;
        Ok(self.play_on(board))
    }

    /// Passes the turns that a change of seats leaves nobody to play.
    fn play_on<'board>(&mut self, board: &'board Board) -> Events<'board> {
        let mut events = Events::none(&board.layout);
        events.turns_ended = Turn::play(self, &board.layout, Cause::Seating, &mut events.told);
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
