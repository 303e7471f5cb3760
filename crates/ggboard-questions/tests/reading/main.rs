//! Files as teachers have them, and what is read of each.

mod export;
mod limits;
mod tables;
mod texts;

use ggboard_questions::{Cause, Reading, Refusal, Source, Tongue};

fn open(file: impl AsRef<[u8]>) -> Result<Reading, Refusal> {
    Source::open(file.as_ref(), Tongue::English)?.read()
}

fn read(file: impl AsRef<[u8]>) -> Reading {
    open(file).unwrap()
}

/// Each question as `text = right | right ~ wrong | wrong`.
fn told(reading: &Reading) -> Vec<String> {
    let line = |question: &ggboard_questions::Question| {
        let line =
            format!("{} = {} ~ {}", question.text, question.right.join(" | "), question.wrong.join(" | "));
        line.trim_end_matches(" ~ ").to_owned()
    };
    reading.questions.iter().map(line).collect()
}

fn skipped(reading: &Reading) -> Vec<(usize, Cause)> {
    reading.skipped.iter().map(|(place, cause)| (place.row, cause.clone())).collect()
}
