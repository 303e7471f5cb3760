//! What came of a file, and the one check that every question passes on its way in.

use ggboard_rules::limits::{MESSAGE_CHARS, OPTIONS};

use crate::trouble::{Cause, Note};
use ggboard_rules::model::Question;

/// Where in a file something stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// Empty unless several sheets are read.
    pub sheet: String,
    /// From 1: a table's row, a text's line, or the place in a JSON list.
    pub row: usize,
}

impl Place {
    pub(crate) fn row(row: usize) -> Place {
        Place { sheet: String::new(), row }
    }
}

/// All in the order of the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub questions: Vec<Question>,
    pub skipped: Vec<(Place, Cause)>,
    pub notes: Vec<(Option<Place>, Note)>,
}

impl Reading {
    pub(crate) fn add(&mut self, place: Place, found: Result<Question, Cause>) {
        match found.and_then(checked) {
            Ok(question) => self.questions.push(question),
            Err(cause) => self.skipped.push((place, cause)),
        }
    }

    pub(crate) fn note(&mut self, place: &Place, note: Note) {
        self.notes.push((Some(place.clone()), note));
    }
}

/// Without the spaces round it, those of no width included.
pub(crate) fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'))
}

/// As a board file would hold it: trimmed, and with each answer once.
fn checked(mut question: Question) -> Result<Question, Cause> {
    let Question { text, right, wrong, explanation, topic, .. } = &mut question;
    for words in [&mut *text, explanation, topic].into_iter().chain(right.iter_mut()).chain(wrong.iter_mut())
    {
        *words = trimmed(words).to_owned();
        let chars = words.chars().count();
        if chars > MESSAGE_CHARS {
            return Err(Cause::TooLong(chars));
        }
    }
    let mut seen = std::collections::HashSet::from([String::new()]);
    right.retain(|answer| seen.insert(answer.clone()));
    wrong.retain(|answer| seen.insert(answer.clone()));
    match right.len() + wrong.len() {
        _ if text.is_empty() => Err(Cause::NoText),
        _ if right.is_empty() => Err(Cause::NoAnswer),
        count if count > OPTIONS && !wrong.is_empty() => Err(Cause::TooManyOptions(count)),
        _ => Ok(question),
    }
}
