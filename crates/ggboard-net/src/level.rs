//! The levels of a table's bots.

use serde::{Deserialize, Serialize};

/// How well a bot at the table plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum BotLevel {
    /// It races, as [`Policy::Optimal`](ggboard_rules::Policy::Optimal), and does not look ahead at its rivals.
    #[default]
    Easy,
    /// It plays for the best chance to win, as [`Policy::Expert`](ggboard_rules::Policy::Expert).
    Expert,
}
