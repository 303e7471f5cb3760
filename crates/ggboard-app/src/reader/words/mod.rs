//! The reader's sentences, in the player's language.

mod catalogue;
mod en;
mod pt;

use ggboard_app::language::Language;
use ggboard_rules::Problem;

pub(crate) use self::catalogue::Words;

impl Words {
    pub(crate) fn of(language: Language) -> &'static Self {
        language.pick(&en::WORDS, &pt::WORDS)
    }
}

/// A board's problem. The rules word theirs in English, with the file's own keys and values, so other
/// languages name the kind of problem and quote that.
pub(crate) fn problem(problem: &Problem, language: Language) -> String {
    match language.pick(None, pt::problem(problem.kind())) {
        Some(kind) => format!("{kind} ({})", problem.message()),
        None => problem.message().to_owned(),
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
