//! Single values of a board as the forms show them and write them.

use ggboard_rules::model::{Entry, Pixels, Wording};

/// A name or a message as the form shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words<'a>(pub(crate) &'a Entry<Wording>);

impl<'a> Words<'a> {
    /// Whether there is one text a language, rather than one for all.
    pub fn is_translated(self) -> bool {
        matches!(self.0.get(), Some(Wording::Translated(_)))
    }

    /// The text written for exactly this language, or with `None` the one for all.
    pub fn written(self, language: Option<&str>) -> &'a str {
        self.0.words(language)
    }

    /// The bytes of its words in all languages.
    pub fn bytes(self) -> usize {
        match self.0.get() {
            Some(Wording::ForAll(words)) => words.len(),
            Some(Wording::Translated(texts)) => {
                texts.iter().filter_map(|(_, words)| Some(words.get()?.len())).sum()
            }
            None => 0,
        }
    }

    /// The text that a player of this language is shown, which may be in another.
    pub fn shown(self, language: &str) -> String {
        self.0.get().and_then(Wording::text).map(|text| text.get(language).to_owned()).unwrap_or_default()
    }
}

/// A length or a coordinate to a millionth of a pixel, which hides the noise of adding fractions.
pub(crate) fn pixels(value: f64) -> Entry<Pixels> {
    Pixels::new((value * 1e6).round() / 1e6).into()
}

/// A length or a coordinate, unless it is missing or no use for drawing.
pub(crate) fn number(entry: &Entry<Pixels>) -> Option<f64> {
    entry.get().map(Pixels::get).filter(|number| number.is_finite())
}

pub(crate) fn length(entry: &Entry<Pixels>) -> Option<f64> {
    number(entry).filter(|&length| length > 0.0)
}
