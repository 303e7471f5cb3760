//! The exact analysis of a lone piece: its best choices, and the turns that it needs.

mod budget;
mod chain;
mod costs;
mod course;
mod distribution;
mod habit;
mod odds;
mod plan;
mod solo;
mod solver;
mod wide;
mod withheld;

pub use self::budget::Budget;
pub(crate) use self::budget::{Meter, Unsolved};
pub(crate) use self::chain::Choices;
pub(crate) use self::costs::{Milestones, ToGo};
pub(crate) use self::course::{Course, State};
pub(crate) use self::distribution::{Distribution, race};
pub(crate) use self::habit::Habit;
pub(crate) use self::odds::Odds;
pub(crate) use self::solo::{Solo, Totals, exact_mean_rolls};
pub use self::withheld::Withheld;
