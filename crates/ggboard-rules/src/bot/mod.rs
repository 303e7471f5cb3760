//! Bots: the trait, and the three built-in policies.

mod record;
mod runner;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::record::{Record, ReplayError};
pub use self::runner::{Match, Outcome};
use crate::analysis::{Chain, Plan, State};
use crate::board::Layout;
use crate::game::{PATIENCE, Walk};
use crate::problem::Quoted;
use crate::{Board, Budget, Game, Rng, TileId};

/// A player that chooses at forks. Rolling needs no thought, so that is all there is to decide.
pub trait Bot {
    /// Picks one of [`Game::options`] for the active seat. It is asked only in
    /// [`Phase::Choose`](crate::Phase::Choose).
    ///
    /// `rng` is the bot's own: it is apart from the dice, so drawing from it changes no roll.
    fn choose(&mut self, board: &Board, game: &Game, rng: &mut Rng) -> TileId;
}

/// Lets a match borrow a bot, so that its owner can look at it afterwards.
impl<B: Bot + ?Sized> Bot for &mut B {
    fn choose(&mut self, board: &Board, game: &Game, rng: &mut Rng) -> TileId {
        (**self).choose(board, game, rng)
    }
}

/// A built-in way to choose at forks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Policy {
    /// Each connection is equally likely.
    Random,
    /// The fewest connections to a finish, ignoring actions. Ties go to the first listed.
    Shortest,
    /// The fewest expected turns, among the policies that surely finish. It may overshoot on purpose.
    Optimal,
}

impl Policy {
    /// Every policy.
    pub const ALL: &[Policy] = &[Policy::Random, Policy::Shortest, Policy::Optimal];

    /// A bot that plays exactly this policy on `board`, as [`analyze`](crate::analyze) assumes.
    ///
    /// `Optimal` solves the board first. Should [`Budget::FULL`] run out, it plays the best plan found.
    pub fn bot(self, board: &Board) -> PolicyBot {
        PolicyBot { habit: self.habit(board, Budget::FULL), board: board.clone(), trusted: None }
    }

    /// A bot for playing with people, which never holds up a game.
    ///
    /// It plays `Random` where this policy may never finish, and after 100 rolls in one turn. `Optimal`
    /// gets [`Budget::QUICK`].
    pub fn table_bot(self, board: &Board) -> PolicyBot {
        let (layout, habit) = (&*board.layout, self.habit(board, Budget::QUICK));
        let mut trusted = vec![false; layout.tiles.len()];
        // A bot may take over a piece anywhere, so every tile is judged, not only those on its own way.
        let everywhere = (0..trusted.len()).map(State::Free);
        if self != Policy::Random
            && let Ok(chain) = Chain::new(layout, &habit, everywhere, &mut Budget::FULL.meter())
        {
            let surely_wins = chain.surely_wins();
            let sure = |tile| chain.node(State::Free(tile)).is_some_and(|node| surely_wins[node]);
            trusted = (0..trusted.len()).map(|tile| sure(layout.start) && sure(tile)).collect();
        }
        PolicyBot { habit, board: board.clone(), trusted: Some(trusted.into()) }
    }

    fn habit(self, board: &Board, budget: Budget) -> Habit {
        match self {
            Policy::Random => Habit::Random,
            Policy::Shortest => Habit::Shortest,
            Policy::Optimal => Habit::Planned(Arc::new(Plan::search(&board.layout, budget).0)),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Policy::Random => "random",
            Policy::Shortest => "shortest",
            Policy::Optimal => "optimal",
        }
    }
}

impl fmt::Display for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Policy {
    type Err = UnknownPolicy;

    fn from_str(name: &str) -> Result<Policy, UnknownPolicy> {
        let known = Policy::ALL.iter().find(|policy| policy.name().eq_ignore_ascii_case(name.trim()));
        known.copied().ok_or_else(|| UnknownPolicy(name.to_owned()))
    }
}

/// A name that is no [`Policy`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown policy {}; use random, shortest or optimal", Quoted(.0))]
pub struct UnknownPolicy(String);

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

/// A policy's choices on one board, shared by its bot and its analysis.
#[derive(Clone, Debug)]
pub(crate) enum Habit {
    Random,
    Shortest,
    Planned(Arc<Plan>),
}

impl Habit {
    /// The exit to take from `tile`; `None` if each is equally likely.
    pub(crate) fn exit(&self, layout: &Layout, tile: usize, walk: Walk) -> Option<usize> {
        match self {
            Habit::Random => None,
            Habit::Shortest => layout.shortest_exit(tile),
            Habit::Planned(plan) => plan.exit(layout, tile, walk),
        }
    }
}
