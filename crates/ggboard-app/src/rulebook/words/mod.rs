//! The rulebook's sentences, in the player's language.

mod catalogue;
mod en;
mod pt;

pub(super) use self::catalogue::Words;
use crate::language::Language;

impl Words {
    pub(super) fn of(language: Language) -> &'static Self {
        language.pick(&en::WORDS, &pt::WORDS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_translation_has_the_blanks_of_its_original() {
        assert_eq!(en::WORDS.mismatches(&pt::WORDS), [""; 0]);
    }
}
