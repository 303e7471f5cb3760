//! What a game waits for, and what it can be given.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Face, Seat, TileId};

/// The answer to a [`Decision`](crate::Decision). Chance is an input like any other: the rules roll no dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Input {
    /// The die shows this face.
    Roll(Face),
    /// The piece leaves the fork for this tile.
    Choose(TileId),
}

/// As in a [`Record`](crate::Record): `r3` or `c14`.
impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Input::Roll(face) => write!(f, "r{face}"),
            Input::Choose(tile) => write!(f, "c{tile}"),
        }
    }
}

/// What a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// An [`Input::Roll`].
    Roll {
        /// What the roll decides.
        purpose: RollPurpose,
    },
    /// An [`Input::Choose`]. The active piece stands on the fork.
    Choose {
        /// The face that began this move.
        face: Face,
        /// The steps still to walk, the one off the fork included.
        steps_left: u8,
    },
    /// Nothing more.
    Over {
        /// Who won.
        winner: Seat,
    },
}

/// What a roll decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum RollPurpose {
    /// How far the piece walks.
    Move,
    /// Whether the piece leaves jail, and then how far it walks.
    Jail,
    /// Where a `ROLL_FOR_PATH` sends the piece.
    Path,
}

/// Why a game refused an input. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalInput {
    /// Somebody has won.
    #[error("the game is over")]
    GameOver,
    /// A choice came where a roll is due.
    #[error("a roll is due, not a choice")]
    RollDue,
    /// A roll came where a choice is due.
    #[error("the piece is on a fork: a choice is due, not a roll")]
    ChoiceDue,
    /// The fork has no connection to this tile.
    #[error("tile {0} is not one of the fork's connections")]
    NotOffered(TileId),
    /// The game does not [fit](crate::Game::fits) the board.
    #[error("this game is not played on that board")]
    WrongBoard,
}
