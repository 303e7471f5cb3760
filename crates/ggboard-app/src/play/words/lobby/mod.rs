//! The sentences about what a room is set up to play and how its games ended, in the player's language.

mod catalogue;
mod en;
mod pt;

use ggboard_app::language::Language;

pub(crate) use self::catalogue::LobbyWords;

impl LobbyWords {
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
