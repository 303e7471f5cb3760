//! Bots: the trait, the built-in ones, and whole games between them.

mod built_in;
mod instinct;
mod player;
mod record;
mod runner;
mod tournament;

pub use self::built_in::PolicyBot;
pub use self::player::{Bot, bot_from_fn};
pub use self::record::{Record, ReplayError, Step};
pub(crate) use self::runner::MOST_ROLLS;
pub use self::runner::{Match, Outcome};
pub use self::tournament::Standings;
