//! Questions, as the file has them.

use smol_str::SmolStr;

use super::data_url;
use super::entry::{AnyEntry, Entry, List};
use super::record::record;
use super::scalar::Label;
#[cfg(test)]
use super::schema;
use crate::PictureHeader;
use crate::board::Question;
#[cfg(test)]
use crate::limits;

record! {
    /// One question. Guests are not sent it until it is asked.
    QuestionFile [rename = "question", extend("required" = ["text", "right"])] {
        /// What is asked.
        "text" text: Label [transform = schema::words],
        /// The answers that count.
        "right" right: List<Label> [length(min = 1)],
        /// With these, all answers are shuffled and offered: 6 at most. Without them the answer is typed.
        "wrong" wrong: List<Label> [length(max = limits::OPTIONS - 1)],
        /// Shown with the right answer.
        "explanation" explanation: Label [transform = schema::words],
        /// What a QUESTION tile's topic picks it by.
        "topic" topic: Label [transform = schema::words],
        /// The time to answer. By default 20, or 30 to type.
        "seconds" seconds: u32 [range(min = 1, max = limits::QUESTION_SECONDS)],
        /// A PNG, JPEG or WebP picture, as a data: URL.
        "picture" picture: SmolStr,
    }
}

impl Entry<Label> {
    /// Its words, or none.
    pub fn as_str(&self) -> &str {
        self.get().map_or("", |Label(words)| words)
    }

    /// No words are no entry.
    pub fn of_words(words: &str) -> Self {
        (!words.is_empty()).then(|| Label(words.into())).into()
    }
}

impl QuestionFile {
    /// As much of it as can be read.
    pub fn plain(&self) -> Question {
        let list = |list: &Entry<List<Label>>| list.items().map(|Label(words)| words.to_string()).collect();
        Question {
            text: self.text.as_str().to_owned(),
            right: list(&self.right),
            wrong: list(&self.wrong),
            explanation: self.explanation.as_str().to_owned(),
            topic: self.topic.as_str().to_owned(),
            seconds: self.seconds.get().and_then(|&seconds| seconds.try_into().ok()),
            picture: self.picture.get().and_then(|url| data_url::embedded(url)?.ok()),
        }
    }

    /// Strict JSON on one line.
    pub fn compact(self) -> String {
        let mut out = String::new();
        Entry::<Self>::from(self).write(&mut out);
        out
    }
}

impl From<&Question> for QuestionFile {
    fn from(Question { text, right, wrong, explanation, topic, seconds, picture }: &Question) -> Self {
        let list = |list: &[String]| list.iter().map(|words| Label(words.into())).collect();
        let embed =
            |file: &[u8]| Some(data_url::embed(PictureHeader::read(file).ok()?.media_type(), file).into());
        QuestionFile {
            text: Label(text.into()).into(),
            right: list(right),
            wrong: if wrong.is_empty() { Entry::Absent } else { list(wrong) },
            explanation: Entry::of_words(explanation),
            topic: Entry::of_words(topic),
            seconds: seconds.map(u32::from).into(),
            picture: picture.as_deref().and_then(embed).into(),
            ..QuestionFile::default()
        }
    }
}
