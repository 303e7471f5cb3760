//! What a bot is asked.

use super::instinct;
use crate::{Board, Game, Input, Phase, Rng, TileId};

/// A player that decides for a seat. Rolling needs no thought, so it is never asked to roll.
pub trait Bot {
    /// Picks one of [`Game::options`] for the active seat. It is asked only in
    /// [`Phase::Choose`].
    ///
    /// `rng` is the bot's own: it is apart from the dice, so drawing from it changes no roll.
    fn choose(&mut self, board: &Board, game: &Game, rng: &mut Rng) -> TileId;

    /// Answers the game's [`Decision`](crate::Decision), whatever its kind. It is not asked what chance
    /// decides.
    ///
    /// Unless a bot does more, this is [`Bot::choose`] at a fork. Elsewhere it takes what leaves its own pieces
    /// nearest to the finish and its rivals' farthest, and one time in twenty any option.
    fn answer(&mut self, board: &Board, game: &Game, rng: &mut Rng) -> Input {
        let is_fork = matches!(game.phase(), Phase::Choose { .. });
        let elsewhere = if is_fork { None } else { instinct::answer(board, game, rng) };
        elsewhere.unwrap_or_else(|| Input::Choose(self.choose(board, game, rng)))
    }
}

/// A bot whose [answer](Bot::answer) is a closure.
///
/// ```
/// # use ggboard_rules::{Board, Match, bot_from_fn};
/// # let board = Board::read(include_bytes!("../../tests/samples/version-1.json"))?;
/// let last = bot_from_fn(|board, game, _rng| game.legal_inputs(board).last().unwrap().0);
/// assert!(Match::new(&board, vec![Box::new(last)])?.play(1)?.turns() > 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn bot_from_fn(answer: impl FnMut(&Board, &Game, &mut Rng) -> Input) -> impl Bot {
    FromFn(answer)
}

struct FromFn<F>(F);

impl<F: FnMut(&Board, &Game, &mut Rng) -> Input> Bot for FromFn<F> {
    fn choose(&mut self, board: &Board, game: &Game, rng: &mut Rng) -> TileId {
        if let Input::Choose(tile) = self.answer(board, game, rng) { tile } else { board.start() }
    }

    fn answer(&mut self, board: &Board, game: &Game, rng: &mut Rng) -> Input {
        self.0(board, game, rng)
    }
}

/// Lets a match borrow a bot, so that its owner can look at it afterwards.
impl<B: Bot + ?Sized> Bot for &mut B {
    fn choose(&mut self, board: &Board, game: &Game, rng: &mut Rng) -> TileId {
        (**self).choose(board, game, rng)
    }

    fn answer(&mut self, board: &Board, game: &Game, rng: &mut Rng) -> Input {
        (**self).answer(board, game, rng)
    }
}
