//! The rulebook's sentences, in the player's language.

mod catalogue;
mod en;
mod orders;
mod pt;

use self::catalogue::Rules;
pub(super) use self::orders::Orders;
use crate::language::Language;

crate::translations!(Rules);

/// Both catalogues, in one language.
pub(super) struct Words {
    rules: &'static Rules,
    pub(super) orders: &'static Orders,
}

impl Words {
    pub(super) fn of(language: Language) -> Self {
        Self { rules: Rules::of(language), orders: Orders::of(language) }
    }
}

impl std::ops::Deref for Words {
    type Target = Rules;

    fn deref(&self) -> &Rules {
        self.rules
    }
}
