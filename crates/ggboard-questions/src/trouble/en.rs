//! A file's troubles in English.

use ggboard_rules::limits::{FILE_BYTES_V2, MESSAGE_CHARS, OPTIONS, QUESTION_SECONDS, QUESTIONS};

use super::{Cause, Note, Refusal, quoted};

pub(super) fn refusal(refusal: &Refusal) -> String {
    let mib = FILE_BYTES_V2 >> 20;
    match refusal {
        Refusal::TooLarge => format!("the file is past the limit of {mib} MiB"),
        Refusal::UnpacksTooLarge => format!("the spreadsheet unpacks past the limit of {mib} MiB"),
        Refusal::TooManyCells => {
            format!("the file has far more rows or columns than the limit of {QUESTIONS} questions needs")
        }
        Refusal::TooManyQuestions => format!("the file is past the limit of {QUESTIONS} questions; split it"),
        Refusal::OldOrLocked => {
            "the file is an old .xls or has a password; save it as .xlsx or CSV, without one".into()
        }
        Refusal::Damaged => "the file is damaged, or is no spreadsheet; save it as .xlsx, .ods or CSV".into(),
        Refusal::NotText => {
            "the file is neither text nor a spreadsheet; copy its questions, and paste them".into()
        }
        Refusal::BadJson(line) => format!("the JSON has a mistake on line {line}"),
        Refusal::OtherJson => "the JSON has no list of \"results\" or \"questions\"".into(),
    }
}

pub(super) fn cause(cause: &Cause) -> String {
    match cause {
        Cause::NoText => "it has no question".into(),
        Cause::NoAnswer => "it has no right answer".into(),
        Cause::NoOptions => "it has no options or answer".into(),
        Cause::UnknownKey(key) => {
            format!(
                "the right answer {} is not an option's text, its letter, or its number from 1",
                quoted(key)
            )
        }
        Cause::AmbiguousKey(key) => {
            format!("the right answer {} is one option's text and another's number or letter", quoted(key))
        }
        Cause::TooManyOptions(count) => format!("it has {count} options, past the limit of {OPTIONS}"),
        Cause::TooLong(chars) => format!("a text has {chars} characters, past the limit of {MESSAGE_CHARS}"),
        Cause::ExtraCells => {
            "it has more cells than the header; put quotes round a text that holds the separator".into()
        }
        Cause::BrokenCell(error) => format!("a cell shows the error {}", quoted(error)),
        Cause::Matching => "matching questions cannot be played".into(),
        Cause::Range => "a range of numbers cannot be played; give one number".into(),
        Cause::SeveralGaps => "a question with several gaps cannot be played".into(),
        Cause::OpenBrace => "its answers open with { and never close".into(),
    }
}

pub(super) fn note(note: &Note) -> String {
    match note {
        Note::GuessedColumns => {
            "there is no header, so the columns were guessed; check the right answers".into()
        }
        Note::CountedFromZero => "the right answers' numbers were taken to count from 0".into(),
        Note::UnusedColumn(name) => format!("the column {} is not used", quoted(name)),
        Note::UnusedSheet(name) => {
            format!("the sheet {} is hidden or has no header, and was not read", quoted(name))
        }
        Note::AllRight => "no option is wrong, so the answer is typed".into(),
        Note::BadSeconds(time) => {
            format!(
                "the time {} is not 1 to {QUESTION_SECONDS} seconds, so the usual one holds",
                quoted(time)
            )
        }
        Note::PictureLeftOut => "its picture is not inside the file, and is left out".into(),
    }
}
