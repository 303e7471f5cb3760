//! A name or a message, in one language or several.

/// Words from a board file. They are a stranger's: show them as text, never as markup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    /// Language tags and their words, in the order of the file. A plain string has an empty tag.
    pub(crate) translations: Vec<(String, String)>,
}

impl Text {
    /// `None` if there are no words in any language.
    pub(crate) fn new(mut translations: Vec<(String, String)>) -> Option<Text> {
        translations.retain(|(_, words)| !words.is_empty());
        (!translations.is_empty()).then_some(Text { translations })
    }

    /// The words for a reader of `language`, a tag such as `pt` or `pt-BR`.
    ///
    /// Failing that tag, it gives another form of the same language, else English, else the first listed.
    pub fn get(&self, language: &str) -> &str {
        let fit = |tag: &str| {
            [tag.eq_ignore_ascii_case(language), same_language(tag, language), same_language(tag, "en")]
        };
        // Of equals `max_by_key` keeps the last, hence the reversal.
        self.translations.iter().rev().max_by_key(|(tag, _)| fit(tag)).map_or("", |(_, words)| words)
    }
}

fn same_language(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|tag| tag.split(['-', '_']).next().unwrap_or(tag));
    one.eq_ignore_ascii_case(other)
}
