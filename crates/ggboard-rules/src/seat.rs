//! Seats: the places in the order of play.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A place in the order of play, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Seat(u8);

impl Seat {
    /// The most seats that a game has.
    pub const MAX_COUNT: usize = 8;

    /// Seat 0.
    pub const FIRST: Seat = Seat(0);

    /// The seat with this number, if it is below [`Seat::MAX_COUNT`].
    pub const fn new(index: usize) -> Option<Seat> {
        if index < Self::MAX_COUNT { Some(Seat(index as u8)) } else { None }
    }

    /// The seat's number, 0 to 7.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares every array of seats its bounds check.
        self.0 as usize % Self::MAX_COUNT
    }

    /// The highest seat at a table of `players`.
    pub(crate) fn last_of(players: usize) -> Result<Seat, SeatError> {
        players.checked_sub(1).and_then(Seat::new).ok_or(SeatError::Count(players))
    }

    /// The seat that plays after this one, where `last` is the highest.
    #[inline]
    pub(crate) fn next(self, last: Seat) -> Seat {
        if self >= last { Seat::FIRST } else { Seat(self.0 + 1) }
    }

    /// This seat's number once `removed` has left.
    pub(crate) fn without(self, removed: Seat) -> Seat {
        if self > removed { Seat(self.0 - 1) } else { self }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Seat::new(u8::deserialize(deserializer)?.into())
            .ok_or_else(|| serde::de::Error::custom("a seat is 0 to 7"))
    }
}

/// Why a table cannot be set or changed as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeatError {
    /// The table would have this many players, which is not 1 to 8.
    #[error("a game has 1 to 8 players, not {0}")]
    Count(usize),
    /// Nobody has this seat.
    #[error("this game has no seat {0}")]
    Empty(Seat),
    /// This seat has won, and a finished game keeps its winner.
    #[error("seat {0} has won, and cannot be removed")]
    Winner(Seat),
    /// The game does not [fit](crate::Game::fits) the board.
    #[error("this game is not played on that board")]
    WrongBoard,
    /// Each of the board's sides is taken.
    #[error("this board has {sides} sides, and seats no more players than that")]
    #[non_exhaustive]
    NoSide {
        /// How many it has.
        sides: usize,
    },
}
