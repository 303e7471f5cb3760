//! Which of the catalogue's sentences belong to each kind of action, and to each number in one.

use ggboard_rules::model::{ActionKind, Count};

use super::catalogue::Words;

pub(crate) struct ActionWords {
    pub(crate) name: &'static str,
    /// What the legend says, with a blank for each of the kind's fields in turn. Without it, it says the name.
    pub(crate) legend: Option<&'static str>,
}

impl Words {
    pub(crate) fn of_action(&self, kind: ActionKind) -> ActionWords {
        let (name, legend) = match kind {
            ActionKind::MoveForward => (self.move_forward, Some(self.legend_forward)),
            ActionKind::MoveBack => (self.move_back, Some(self.legend_back)),
            ActionKind::GoToStart => (self.go_to_start, None),
            ActionKind::SkipTurn => (self.skip_turn, Some(self.legend_skip)),
            ActionKind::PlayAgain => (self.play_again, None),
            ActionKind::RollForPath => (self.roll_for_path, Some(self.legend_path)),
            ActionKind::Jail => (self.jail, Some(self.legend_jail)),
        };
        ActionWords { name, legend }
    }

    pub(crate) fn of_count(&self, count: Count) -> &'static str {
        match count {
            Count::Steps => self.steps,
            Count::Turns => self.turns,
            Count::MaxTurns => self.max_turns,
        }
    }
}
