//! A file's own words inside a message, and the known word that one of them may stand for.

use std::fmt;

/// It shows in quotes, cut short, and with nothing that a terminal would obey.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Quoted(String);

impl Quoted {
    /// Characters: enough to recognise a key or a file name.
    const LONGEST: usize = 60;

    pub(crate) fn new(text: &str) -> Self {
        let steers =
            |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let mut chars = text.chars();
        let mut shown: String = chars
            .by_ref()
            .take(Self::LONGEST)
            .map(|c| if steers(c) { char::REPLACEMENT_CHARACTER } else { c })
            .collect();
        shown.extend(chars.next().map(|_| '…'));
        Self(shown)
    }
}

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}

/// A key or a name that is none of those that the format has in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unknown {
    pub(super) written: Quoted,
    known: Vec<&'static str>,
}

impl Unknown {
    pub(crate) fn new(written: &str, known: Vec<&'static str>) -> Self {
        Self { written: Quoted::new(written), known }
    }

    /// The nearest known word, and whether it is so near that a slip of the finger would explain it.
    pub(super) fn nearest(&self) -> (&'static str, bool) {
        /// Characters compared: more than any known word has.
        const COMPARED: usize = 24;
        /// The share of characters in common from which a word is near.
        const NEAR: f64 = 0.6;
        let written: String = self.written.0.chars().take(COMPARED).map(|c| c.to_ascii_lowercase()).collect();
        let likeness = |word: &str| strsim::normalized_levenshtein(&written, &word.to_ascii_lowercase());
        let nearest =
            self.known.iter().map(|&word| (likeness(word), word)).max_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map_or(("", false), |(likeness, word)| (word, likeness >= NEAR))
    }

    pub(super) fn known(&self) -> String {
        self.known.join(", ")
    }
}
