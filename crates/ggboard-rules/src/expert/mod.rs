//! Play that looks at the rivals too: a solution where two seats' game is small, and a search elsewhere.

mod search;
mod solution;
mod tree;
mod yardstick;

pub(crate) use self::search::{Aim, Lookahead};
pub(crate) use self::solution::Solution;
pub(crate) use self::tree::gets_no_nearer;
pub(crate) use self::yardstick::Yardstick;
