//! The figures of a board, and how they were found.

use crate::analysis::{Distribution, Totals};
use crate::{TileId, Withheld};

/// How figures were found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Method {
    /// Each seat's piece plays a game of its own, which is solved as a Markov chain.
    Exact,
    /// Two seats play their best, and every position was solved. The chances are right to 10⁻⁶.
    Solved,
    /// Seeded games were played.
    #[non_exhaustive]
    Sampled {
        /// How many.
        games: u64,
        /// Half the width of a chance's 95% interval; of the seats', the widest.
        error: f64,
    },
}

/// The figures of a board. All but the chances to win and the length of a game are about the first seat.
///
/// T is the number of turns that a lone piece needs, lost turns and the winning one included. It is not given
/// where a piece's game depends on another seat's. With one seat it is the length of the game, on any board.
///
/// A figure is as right as its [`Method`] says or it is `None`, and then [`Analysis::reason`] says why.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub(super) method: Method,
    pub(super) totals: Result<Totals, Withheld>,
    pub(super) min: Option<u32>,
    pub(super) distribution: Distribution,
    pub(super) win_probability: Option<Vec<f64>>,
    pub(super) game_turns: Option<f64>,
}

impl Analysis {
    /// With no figure yet.
    pub(super) fn of_dependent_pieces() -> Analysis {
        Analysis {
            method: Method::Solved,
            totals: Err(Withheld::Dependent),
            min: None,
            distribution: Distribution::unknown(),
            win_probability: None,
            game_turns: None,
        }
    }

    /// With the first of two seats' chance under best play.
    pub(super) fn solved(self, first: f64) -> Analysis {
        Analysis { method: Method::Solved, win_probability: Some(vec![first, 1.0 - first]), ..self }
    }

    /// How the figures were found.
    pub fn method(&self) -> Method {
        self.method
    }

    /// The mean length of a game in turns, of all seats together, lost ones included. It is `None` if a game may
    /// never end, and may be for a solved one.
    pub fn game_turns(&self) -> Option<f64> {
        self.game_turns
    }

    /// The mean of T: if it is exact, to a relative 10⁻⁹.
    pub fn mean(&self) -> Option<f64> {
        self.totals.as_ref().ok().map(|totals| totals.mean)
    }

    /// The least T that can happen, or in a sample that did.
    pub fn min(&self) -> Option<u32> {
        self.min
    }

    /// The least t with P(T ≤ t) ≥ ½.
    pub fn median(&self) -> Option<u32> {
        self.distribution.median()
    }

    /// The likeliest T; of equals, the least.
    pub fn mode(&self) -> Option<u32> {
        self.distribution.mode()
    }

    /// `pmf()[t]` is P(T = t), until less than 10⁻¹² is left or the distribution is cut.
    pub fn pmf(&self) -> &[f64] {
        &self.distribution.pmf
    }

    /// Whether [`Analysis::pmf`] leaves out a chance of 10⁻¹² or more.
    pub fn is_truncated(&self) -> bool {
        self.distribution.is_truncated()
    }

    /// Each seat's chance to win. They add up to less than one if a game may never end.
    pub fn win_probability(&self) -> Option<&[f64]> {
        self.win_probability.as_deref()
    }

    /// For each tile, in the order of the file, the expected number of moves that end there.
    /// Jumps and overshoots do not count. It is given whenever the mean is.
    pub fn landings(&self) -> Option<&[(TileId, f64)]> {
        self.totals.as_ref().ok().map(|totals| &totals.landings[..])
    }

    /// Why a figure is missing; `None` if all are there.
    pub fn reason(&self) -> Option<Withheld> {
        let settled = self.median().is_some() && self.mode().is_some() && self.win_probability.is_some();
        self.totals.as_ref().err().copied().or((!settled).then_some(Withheld::DistributionCut))
    }
}
