//! A name or a message as the file has it: one text for all, or one a language.

use std::borrow::Cow;

use smol_str::SmolStr;

use super::entry::{self, AnyEntry, Entry, Raw, Value};
use super::json::Node;
use super::reading::Reading;
use super::record;
use crate::Text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wording {
    ForAll(SmolStr),
    /// Language tags and their words, in the order of the file.
    Translated(Vec<(SmolStr, Entry<SmolStr>)>),
}

impl Wording {
    /// From language tags and their words.
    pub fn translated<'a>(texts: impl IntoIterator<Item = (&'a str, &'a str)>) -> Wording {
        Wording::Translated(
            texts.into_iter().map(|(tag, words)| (tag.into(), SmolStr::from(words).into())).collect(),
        )
    }

    /// What players are shown, unless there are no words in any language.
    pub fn text(&self) -> Option<Text> {
        Text::new(match self {
            Wording::ForAll(words) => vec![(String::new(), words.to_string())],
            Wording::Translated(texts) => texts
                .iter()
                .filter_map(|(tag, words)| Some((tag.to_string(), words.get()?.to_string())))
                .collect(),
        })
    }
}

impl Entry<Wording> {
    /// The words for exactly this language, or with `None` those for all.
    pub fn words(&self, language: Option<&str>) -> &str {
        let words = match (self.get(), language) {
            (Some(Wording::ForAll(words)), None) => Some(words),
            (Some(Wording::Translated(texts)), Some(language)) => {
                texts.iter().find(|(tag, _)| tag == language).and_then(|(_, words)| words.get())
            }
            _ => None,
        };
        words.map_or("", SmolStr::as_str)
    }

    /// Writes the words for one language, or with `None` for all. No words are no entry.
    pub fn set_words(&mut self, language: Option<&str>, words: &str) {
        let words = (!words.is_empty()).then(|| SmolStr::from(words));
        let Some(language) = language else { return *self = words.map(Wording::ForAll).into() };
        let mut texts = match std::mem::take(self).into_value() {
            Some(Wording::Translated(texts)) => texts,
            _ => Vec::new(),
        };
        match texts.iter_mut().find(|(tag, _)| tag == language) {
            Some((_, old)) => *old = words.into(),
            None => texts.push((language.into(), words.into())),
        }
        texts.retain(|(_, words)| words.is_present());
        *self = (!texts.is_empty()).then_some(Wording::Translated(texts)).into();
    }
}

impl Value for Wording {
    fn read(node: Node<'_>, reading: &mut Reading<'_>) -> Result<Self, Raw> {
        let Some(members) = reading.members(node, language_tag) else {
            return SmolStr::read(node, reading).map(Wording::ForAll);
        };
        // A language's tag is the author's too, and counts as a value.
        if !members.values().all(|&words| reading.admits(words)) {
            return Ok(Wording::Translated(Vec::new()));
        }
        let mut texts = Vec::with_capacity(members.len());
        let stated = members.into_iter().filter(|(_, words)| !words.is_null());
        texts.extend(stated.map(|(tag, words)| (tag, entry::read(words, reading))));
        Ok(Wording::Translated(texts))
    }

    fn write(&self, out: &mut String) {
        match self {
            Wording::ForAll(words) => words.write(out),
            Wording::Translated(texts) => {
                record::write(texts.iter().map(|(tag, words)| (tag.as_str(), words as &dyn AnyEntry)), out);
            }
        }
    }
}

/// `PT` is `pt`, and `pt-br` is `pt-BR`.
fn language_tag(tag: Cow<'_, str>) -> SmolStr {
    let mut tag = tag.into_owned();
    tag.make_ascii_lowercase();
    if let Some(dash) = tag.find('-').filter(|dash| dash + "-BR".len() == tag.len()) {
        tag[dash..].make_ascii_uppercase();
    }
    tag.into()
}
