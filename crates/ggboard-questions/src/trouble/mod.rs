//! All that can be said of a file, apart from its words. A language that lacks a sentence does not build.

mod en;
mod pt;

/// The language of messages, and of the options of a true-or-false question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tongue {
    English,
    Portuguese,
}

impl Tongue {
    pub(crate) fn pick<T>(self, english: T, portuguese: T) -> T {
        match self {
            Self::English => english,
            Self::Portuguese => portuguese,
        }
    }
}

/// Why nothing of a file is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLarge,
    UnpacksTooLarge,
    TooManyCells,
    TooManyQuestions,
    /// Excel's format until 2007, or a workbook with a password.
    OldOrLocked,
    Damaged,
    NotText,
    /// With the line of the mistake.
    BadJson(usize),
    OtherJson,
}

/// Why one row is left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    NoText,
    NoAnswer,
    NoOptions,
    /// The key, which names none of the options.
    UnknownKey(String),
    /// The key, which is one option's text and another's number or letter.
    AmbiguousKey(String),
    TooManyOptions(usize),
    /// With the characters that it has.
    TooLong(usize),
    ExtraCells,
    /// What the spreadsheet shows, such as `#NAME?`.
    BrokenCell(String),
    Matching,
    Range,
    SeveralGaps,
    OpenBrace,
}

/// A guess that was made, or something that was passed over, which leaves the question usable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    GuessedColumns,
    CountedFromZero,
    /// Its header, or else its letter.
    UnusedColumn(String),
    UnusedSheet(String),
    AllRight,
    BadSeconds(String),
    PictureLeftOut,
}

impl Refusal {
    pub fn told(&self, tongue: Tongue) -> String {
        tongue.pick::<fn(&Self) -> String>(en::refusal, pt::refusal)(self)
    }
}

impl Cause {
    pub fn told(&self, tongue: Tongue) -> String {
        tongue.pick::<fn(&Self) -> String>(en::cause, pt::cause)(self)
    }
}

impl Note {
    pub fn told(&self, tongue: Tongue) -> String {
        tongue.pick::<fn(&Self) -> String>(en::note, pt::note)(self)
    }
}

/// A file's own words, short enough for a message.
fn quoted(words: &str) -> String {
    format!("“{}”", ggboard_rules::shorten::shortened(words, 40))
}
