//! Bots: the trait, the built-in ones, and whole games between them.

mod built_in;
mod player;
mod record;
mod runner;

pub use self::built_in::PolicyBot;
pub use self::player::Bot;
pub use self::record::{Record, ReplayError};
pub use self::runner::{Match, Outcome};
