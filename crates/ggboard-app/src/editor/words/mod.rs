//! Every sentence of the editor, one catalogue a language.

mod catalogue;
mod en;
mod names;
mod pt;

use ggboard_app::language::Language;

pub(crate) use self::catalogue::Words;

pub(crate) fn of(language: Language) -> &'static Words {
    language.pick(&en::EN, &pt::PT)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_fill_the_same_blanks() {
        assert_eq!(en::EN.mismatches(&pt::PT), [""; 0]);
    }

    #[test]
    fn portuguese_numbers_have_a_decimal_comma() {
        assert_eq!([en::EN.number(39.225, 1), pt::PT.number(39.225, 1)], ["39.2", "39,2"]);
    }
}
