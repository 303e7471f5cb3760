//! What the answer to a tile's question decides.

use crate::Action;

/// What an [`Action::Question`] asks about, and what each verdict does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stakes {
    /// After a wrong answer, and after a right one.
    pub(crate) actions: [Option<Action>; 2],
    pub(crate) topic: Option<String>,
}

impl Stakes {
    /// What fires after a right or a wrong answer, as if it were the tile's own action.
    pub fn after(&self, right: bool) -> Option<&Action> {
        self.actions[usize::from(right)].as_ref()
    }

    /// The topic of the questions that are asked here; `None` for any.
    pub fn topic(&self) -> Option<&str> {
        self.topic.as_deref()
    }
}
