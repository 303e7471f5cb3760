//! The lowest version of the file that holds a board, so that older releases open all that they can play.

use ggboard_rules::model::{Named, RulesFile, VERSION};

use crate::steps::{Ways, stepping};
use crate::{Document, Tile, TileKind};

impl Document {
    pub fn lowest_version(&self) -> u32 {
        let needs_2 = self.file.decks.is_present()
            || self.file.questions.is_present()
            || self.file.maps.is_present()
            || self.file.rules.get().is_some_and(has_later_rule)
            || self.tiles().any(is_later_tile)
            || self.has_branching_steps();
        1 + u32::from(needs_2)
    }

    /// The version to write, where it is not what the file says or implies. One that is wrong, or of a later
    /// release, stays to be reported.
    pub(crate) fn version_to_state(&self) -> Option<u32> {
        let stated = if self.file.version.is_present() { *self.file.version.get()? } else { 1 };
        (1..=VERSION).contains(&stated).then(|| self.lowest_version()).filter(|&lowest| lowest != stated)
    }

    fn has_branching_steps(&self) -> bool {
        let branches = |ways: &Ways| {
            self.tiles()
                .enumerate()
                .any(|(index, tile)| ways.count(index, tile).is_some_and(|it| !it.is_plain))
        };
        self.tiles().any(|tile| stepping(tile).is_some()) && Ways::of(self).iter().any(branches)
    }
}

fn has_later_rule(rules: &RulesFile) -> bool {
    rules.dice.is_present()
        || rules.keep_one.is_present()
        || rules.pieces.is_present()
        || rules.meet.is_present()
        || rules.stack.is_present()
        || rules.enter.is_present()
        || rules.enter_first.is_present()
        || rules.quiz.is_present()
        || rules.challenge_every.is_present()
}

fn is_later_tile(tile: &Tile) -> bool {
    tile.side().is_some()
        || tile.meet().is_some()
        || tile.map().is_some()
        || tile.kind() == TileKind::Home
        || tile.plain().is_some_and(|action| action.kind.version() > 1)
}
