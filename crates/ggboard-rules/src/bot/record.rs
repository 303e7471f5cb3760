//! A game written down as its inputs.

use std::fmt;
use std::str::FromStr;

use crate::problem::Quoted;
use crate::{Board, Face, Game, IllegalInput, Input, SeatError, TileId};

/// The inputs of a game, in order. As text it is what `ggboard replay` reads: `r3 c14 r6`.
///
/// `r3` is a roll of 3, whatever it was for, and `c14` is the choice of tile 14. Lost turns take no input.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Record(Vec<Input>);

impl Record {
    /// The inputs.
    pub fn inputs(&self) -> &[Input] {
        &self.0
    }

    /// The game that these inputs lead to, from a new one.
    pub fn replay(&self, board: &Board, players: usize) -> Result<Game, ReplayError> {
        let mut game = Game::new(board, players)?;
        for (number, &input) in (1..).zip(&self.0) {
            game.apply(board, input).map_err(|reason| ReplayError::Illegal { number, input, reason })?;
        }
        Ok(game)
    }
}

impl FromIterator<Input> for Record {
    fn from_iter<Inputs: IntoIterator<Item = Input>>(inputs: Inputs) -> Record {
        Record(inputs.into_iter().collect())
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, input) in self.0.iter().enumerate() {
            write!(f, "{}{input}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

/// Spaces, line breaks or commas part the moves, and letter case is free.
impl FromStr for Record {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Record, ReplayError> {
        let input = |word: &str| match word.split_at_checked(1)? {
            ("r" | "R", pips) => Face::new(pips.parse().ok()?).map(Input::Roll),
            ("c" | "C", id) => Some(Input::Choose(TileId(id.parse().ok()?))),
            _ => None,
        };
        let words = text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
        (1..)
            .zip(words)
            .map(|(number, word)| {
                input(word).ok_or_else(|| ReplayError::Unreadable { number, text: word.into() })
            })
            .collect()
    }
}

/// Why a [`Record`] cannot be read or replayed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// A word is not a move.
    #[error("move {number}, {}, is neither a roll (r1 to r6) nor a choice (c and a tile's id)", Quoted::new(.text))]
    Unreadable {
        /// Its place in the record, from 1.
        number: usize,
        /// The word.
        text: String,
    },
    /// The game refused a move.
    #[error("move {number}, \"{input}\", is illegal: {reason}")]
    Illegal {
        /// Its place in the record, from 1.
        number: usize,
        /// The move.
        input: Input,
        /// Why it was refused.
        reason: IllegalInput,
    },
    /// The number of players is not 1 to 8.
    #[error(transparent)]
    Seats(#[from] SeatError),
}
