//! The names of the built-in ways to play.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::problem::Quoted;

/// A built-in way to decide.
///
/// Where a piece's game depends on other pieces or on a deck, `Shortest` and `Optimal` race: each takes the option
/// that leaves its own pieces least to go by its own measure, and minds the rivals only to break a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Policy {
    /// Each option is equally likely.
    Random,
    /// The fewest connections to a finish, ignoring actions. Ties go to the first listed, or the higher die.
    Shortest,
    /// The fewest expected turns, among the policies that surely finish. It may overshoot on purpose.
    Optimal,
    /// The best chance to win: exactly where a game of two seats can be solved, and by search elsewhere.
    Expert,
}

impl Policy {
    /// Every policy.
    pub const ALL: &[Policy] = &[Policy::Random, Policy::Shortest, Policy::Optimal, Policy::Expert];

    fn name(self) -> &'static str {
        match self {
            Policy::Random => "random",
            Policy::Shortest => "shortest",
            Policy::Optimal => "optimal",
            Policy::Expert => "expert",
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
#[error("unknown policy {}; use random, shortest or optimal, or expert", Quoted::new(.0))]
pub struct UnknownPolicy(String);
