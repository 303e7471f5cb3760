//! The order in which options are shown, and when written words count as an answer.

use ggboard_rules::Rng;
use ggboard_rules::limits::MESSAGE_CHARS;
use ggboard_rules::model::Question;

use crate::unicode::compatible;

/// An option speaks of the others if it begins with one of the first words, and has one of the second.
const OF_THE_OTHERS: [&[&str]; 2] = [
    &["all ", "none ", "both ", "neither ", "todas ", "todos ", "nenhuma ", "nenhum ", "ambas "],
    &["above", "these", "mentioned", "previous", "anteriores", "acima", "alternativas", "opções"],
];

/// Each once, shuffled, with the likes of "all of the above" last. Empty if the answer is written.
pub(super) fn options(question: &Question, rng: &mut Rng) -> Vec<String> {
    let mut options: Vec<String> = Vec::new();
    for option in question.right.iter().chain(&question.wrong).filter(|_| !question.wrong.is_empty()) {
        if !options.contains(option) {
            options.insert(rng.below(options.len() + 1), option.clone());
        }
    }
    let speaks_of_others = |option: &String| {
        let ([openings, words], option) = (OF_THE_OTHERS, option.to_lowercase());
        openings.iter().any(|opening| option.starts_with(opening))
            && words.iter().any(|word| option.contains(word))
    };
    let (last, first): (Vec<_>, Vec<_>) = options.into_iter().partition(speaks_of_others);
    [first, last].concat()
}

/// What a pupil wrote, on one line and running one way.
pub(super) fn tidied(words: &str) -> String {
    let is_unruly =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    words.replace(is_unruly, " ").trim().chars().take(MESSAGE_CHARS).collect()
}

/// The same for all ways to write one answer: in any letter case, spacing and Unicode form, with either decimal
/// mark, and with the quotes that a phone puts in.
pub(super) fn folded(words: &str) -> String {
    let lower = compatible(words).to_lowercase().replace('ß', "ss");
    let chars: Vec<_> = lower.chars().filter(|&c| !c.is_whitespace() && c != '\u{200b}').collect();
    let fold = |(at, &c): (usize, &char)| match c {
        ',' if chars.get(at + 1).is_some_and(char::is_ascii_digit) => '.',
        'ς' => 'σ',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '−' => '-',
        _ => c,
    };
    chars.iter().enumerate().map(fold).collect()
}
