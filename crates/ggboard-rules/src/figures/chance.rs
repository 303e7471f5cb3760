//! The chance to win from a position.

use super::analysis::Method;
use super::sample::Sample;
use crate::expert::Solution;
use crate::{Board, Budget, Game, PolicyBot, Seat};

/// Each seat's chance to win from one position.
#[derive(Clone, Debug, PartialEq)]
pub struct WinChance {
    by_seat: Vec<f64>,
    method: Method,
}

impl WinChance {
    /// The chances, by seat. They add up to less than one if sampled games did not end.
    pub fn by_seat(&self) -> &[f64] {
        &self.by_seat
    }

    /// How they were found: [`Method::Solved`] or [`Method::Sampled`], or [`Method::Exact`] once the game is over.
    pub fn method(&self) -> Method {
        self.method
    }
}

/// Each seat's chance to win `game`, in whatever phase it is.
///
/// It is that of best play if there are two seats, and all that can follow can be solved within `budget`. Otherwise
/// it is sampled from seeded games between experts who look no further than their own move. It is `None` if the game does not
/// [fit](Game::fits) the board, or not one game could be played within the budget.
pub fn win_chance(board: &Board, game: &Game, budget: Budget) -> Option<WinChance> {
    if !game.fits(board) {
        return None;
    }
    let chances =
        |seat: Seat, own: f64| game.seats().map(|each| if each == seat { own } else { 1.0 - own }).collect();
    let Some(active) = game.active() else {
        return Some(WinChance { by_seat: chances(game.winner()?, 1.0), method: Method::Exact });
    };
    let solution = Solution::of(board, std::slice::from_ref(game), budget, &mut |_| {});
    if let Some(own) = solution.and_then(|solved| solved.chance(board, game, active, &mut budget.meter())) {
        return Some(WinChance { by_seat: chances(active, own), method: Method::Solved });
    }
    let bots = vec![PolicyBot::glancing(board, budget); game.players()];
    let sample = Sample::play(board, game, &bots, budget, &mut |_| {});
    Some(WinChance { by_seat: sample.chances()?, method: sample.method() })
}
