//! The bots that play the built-in policies.

use std::sync::Arc;

use crate::analysis::Habit;
use crate::game::PATIENCE;
use crate::{Board, Bot, Budget, Game, Policy, Rng, TileId};

impl Policy {
    /// A bot that plays exactly this policy on `board`, as [`analyze`](crate::analyze) assumes.
    ///
    /// `Optimal` solves the board first. Should [`Budget::FULL`] run out, it plays the best plan found.
    pub fn bot(self, board: &Board) -> PolicyBot {
        PolicyBot {
            habit: Habit::of(self, &board.layout, Budget::FULL).0,
            board: board.clone(),
            trusted: None,
        }
    }

    /// A bot for playing with people, which never holds up a game.
    ///
    /// It plays `Random` where this policy may never finish, and after 100 rolls in one turn. `Optimal`
    /// gets [`Budget::QUICK`].
    pub fn table_bot(self, board: &Board) -> PolicyBot {
        let layout = &*board.layout;
        let (habit, _) = Habit::of(self, layout, Budget::QUICK);
        // A bot may take over a piece anywhere, so every tile is judged, not only those on its own way.
        let sure = if self == Policy::Random { None } else { habit.surely_wins(layout) };
        let trusted =
            sure.filter(|sure| sure[layout.start]).unwrap_or_else(|| vec![false; layout.tiles.len()]);
        PolicyBot { habit, board: board.clone(), trusted: Some(trusted.into()) }
    }
}

/// A [`Policy`] made ready for one board. Clones are cheap.
#[derive(Clone, Debug)]
pub struct PolicyBot {
    habit: Habit,
    board: Board,
    /// For a table: by the tile where a move began, whether the habit surely finishes from there.
    trusted: Option<Arc<[bool]>>,
}

impl PolicyBot {
    fn by_habit(&self, board: &Board, game: &Game) -> Option<TileId> {
        let layout = &*self.board.layout;
        let (fork, walk) = game.fork(layout)?;
        if let Some(trusted) = &self.trusted
            && (!trusted[usize::from(walk.origin)] || game.rolls_this_turn() >= PATIENCE)
        {
            return None;
        }
        let tile = layout.tiles[self.habit.exit(layout, fork, walk)?].id;
        game.options(board).contains(&tile).then_some(tile)
    }
}

impl Bot for PolicyBot {
    fn choose(&mut self, board: &Board, game: &Game, rng: &mut Rng) -> TileId {
        self.by_habit(board, game).or_else(|| rng.pick(game.options(board))).unwrap_or_else(|| board.start())
    }
}
