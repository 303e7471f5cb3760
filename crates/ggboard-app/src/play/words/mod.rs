//! The page's sentences, in the player's language.

mod catalogue;
mod en;
mod lobby;
mod pt;

use ggboard_app::language::Language;

pub(crate) use self::catalogue::Words;
pub(crate) use self::lobby::LobbyWords;

impl Words {
    pub(crate) fn of(language: Language) -> &'static Self {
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
