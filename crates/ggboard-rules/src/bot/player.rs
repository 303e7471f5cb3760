//! What a bot is asked.

use crate::{Board, Game, Input, Rng, TileId};

/// A player that decides for a seat. Rolling needs no thought, so it is never asked to roll.
pub trait Bot {
    /// Picks one of [`Game::options`] for the active seat. It is asked only in
    /// [`Phase::Choose`](crate::Phase::Choose).
    ///
    /// `rng` is the bot's own: it is apart from the dice, so drawing from it changes no roll.
    fn choose(&mut self, board: &Board, game: &Game, rng: &mut Rng) -> TileId;

    /// Answers the game's [`Decision`](crate::Decision), whatever its kind. It is not asked what chance
    /// decides. Unless a bot does more, this is [`Bot::choose`].
    fn answer(&mut self, board: &Board, game: &Game, rng: &mut Rng) -> Input {
        Input::Choose(self.choose(board, game, rng))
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
