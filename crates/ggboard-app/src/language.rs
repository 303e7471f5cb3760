//! The languages of the pages: which one to speak, and how a catalogue of sentences is declared and filled in.

/// Where the choice made with the language switch is kept. The key carries the format's version.
const STORAGE_KEY: &str = "ggboard.v1.language";

/// A language that every page speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// English, also for browsers that ask for no language of ours.
    #[default]
    En,
    /// Portuguese, as spoken in Brazil.
    Pt,
}

impl Language {
    /// The key of this language in board files and in `?lang=`.
    pub fn code(self) -> &'static str {
        self.pick("en", "pt")
    }

    /// The value for an element's `lang` attribute.
    pub fn tag(self) -> &'static str {
        self.pick("en", "pt-BR")
    }

    /// The language's name in itself, for the switch.
    pub fn own_name(self) -> &'static str {
        self.pick("English", "Português")
    }

    /// The language that the switch leads to.
    pub fn other(self) -> Self {
        self.pick(Self::Pt, Self::En)
    }

    /// Picks this language's catalogue. A new language adds an argument, so no page can miss it.
    pub fn pick<T>(self, en: T, pt: T) -> T {
        match self {
            Self::En => en,
            Self::Pt => pt,
        }
    }

    /// Reads a tag such as `pt`, `pt-PT` or `EN_gb`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_']).next()?;
        [Self::En, Self::Pt].into_iter().find(|language| primary.eq_ignore_ascii_case(language.code()))
    }

    /// The first of `wishes` that we speak.
    pub fn first_of(wishes: &[String]) -> Self {
        wishes.iter().find_map(|tag| Self::from_tag(tag)).unwrap_or_default()
    }

    /// The language for this page: `?lang=`, else the switch's last choice, else the browser's.
    pub fn of_page() -> Self {
        let mut wishes = Vec::new();
        wishes.extend(page_url().and_then(|url| url.search_params().get("lang")));
        wishes.extend(local_storage().and_then(|storage| storage.get_item(STORAGE_KEY).ok()?));
        if let Some(window) = web_sys::window() {
            wishes.extend(window.navigator().languages().iter().filter_map(|tag| tag.as_string()));
        }
        Self::first_of(&wishes)
    }

    /// Tells the browser, and so screen readers, what the page speaks.
    pub fn mark_document(self) {
        if let Some(root) = web_sys::window().and_then(|window| window.document()?.document_element()) {
            let _ = root.set_attribute("lang", self.tag());
        }
    }

    /// Keeps a choice made with the switch, for both pages. Where storage is blocked it lasts until a reload.
    pub fn remember(self) {
        if let Some(storage) = local_storage() {
            let _ = storage.set_item(STORAGE_KEY, self.code());
        }
        // A `?lang=` left in the address would undo the choice at the next reload.
        if let Some(url) = page_url().filter(|url| url.search_params().has("lang"))
            && let Some(history) = web_sys::window().and_then(|window| window.history().ok())
        {
            url.search_params().set("lang", self.code());
            let _ =
                history.replace_state_with_url(&history.state().unwrap_or_default(), "", Some(&url.href()));
        }
    }
}

fn page_url() -> Option<web_sys::Url> {
    web_sys::Url::new(&web_sys::window()?.location().href().ok()?).ok()
}

fn local_storage() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

/// A stretch of a sentence in a catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part<'a> {
    /// Words to show as they are.
    Text(&'a str),
    /// `{0}` to `{9}`: the place of a value.
    Blank(usize),
}

/// Splits a sentence into its words and its blanks.
pub fn parts(sentence: &str) -> impl Iterator<Item = Part<'_>> {
    let mut rest = sentence;
    std::iter::from_fn(move || {
        let blank = rest.as_bytes().windows(3).position(|w| matches!(w, [b'{', b'0'..=b'9', b'}']));
        let (part, length) = match blank {
            Some(0) => (Part::Blank(usize::from(rest.as_bytes()[1] - b'0')), 3),
            Some(at) => (Part::Text(&rest[..at]), at),
            None if rest.is_empty() => return None,
            None => (Part::Text(rest), rest.len()),
        };
        rest = &rest[length..];
        Some(part)
    })
}

/// Fills a sentence's blanks. Values are never searched for blanks, so a player may be called `{1}`.
pub fn fill(sentence: &str, values: &[&dyn std::fmt::Display]) -> String {
    let mut filled = String::new();
    for part in parts(sentence) {
        match part {
            Part::Text(text) => filled.push_str(text),
            Part::Blank(index) => filled.extend(values.get(index).map(|value| isolated(value.to_string()))),
        }
    }
    filled
}

/// Text that can stand in a sentence. If it is written from right to left, it is fenced off, so that its
/// punctuation stays on its side and the words around it stay in their order.
pub fn isolated(text: String) -> String {
    let runs_left =
        |letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    if text.contains(runs_left) { format!("\u{2068}{text}\u{2069}") } else { text }
}

/// The blanks of a sentence as a set of bits, for tests that compare translations.
pub fn blanks(sentence: &str) -> u16 {
    parts(sentence).fold(0, |bits, part| if let Part::Blank(index) = part { bits | 1 << index } else { bits })
}

/// Declares a page's catalogue: a struct with one sentence a field. Each language is one value of it, so a
/// missing translation does not compile.
///
/// ```
/// use ggboard_app::language::{Language, fill};
///
/// ggboard_app::catalogue!(Words { rolled });
/// static EN: Words = Words { rolled: "{0} rolled a {1}." };
/// static PT: Words = Words { rolled: "{0} tirou {1}." };
///
/// assert_eq!(fill(Language::Pt.pick(&EN, &PT).rolled, &[&"Ana", &6]), "Ana tirou 6.");
/// ```
#[macro_export]
macro_rules! catalogue {
    ($name:ident { $($key:ident),* $(,)? }) => {
        /// Every sentence of the page, in one language.
        pub(crate) struct $name {
            $(pub(crate) $key: &'static str,)*
        }

        #[cfg(test)]
        impl $name {
            /// The keys whose translation in `other` is empty or has other blanks.
            pub(crate) fn mismatches(&self, other: &Self) -> Vec<&'static str> {
                use $crate::language::blanks;
                [$((stringify!($key), self.$key, other.$key)),*]
                    .into_iter()
                    .filter(|(_, ours, theirs)| theirs.is_empty() || blanks(ours) != blanks(theirs))
                    .map(|(key, ..)| key)
                    .collect()
            }
        }
    };
}

/// Joins a [`catalogue!`] to the `WORDS` of the modules `en` and `pt` beside the call, and tests that they agree.
#[macro_export]
macro_rules! translations {
    ($name:ident) => {
        impl $name {
            pub(crate) fn of(language: $crate::language::Language) -> &'static Self {
                language.pick(&en::WORDS, &pt::WORDS)
            }
        }

        #[test]
        fn each_translation_has_the_blanks_of_its_original() {
            assert_eq!(en::WORDS.mismatches(&pt::WORDS), [""; 0]);
        }
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_of(wishes: &[&str]) -> Language {
        Language::first_of(&wishes.iter().map(ToString::to_string).collect::<Vec<_>>())
    }

    #[test]
    fn the_first_wish_that_we_speak_wins() {
        assert_eq!(first_of(&["de", "PT-pt", "en"]), Language::Pt);
        assert_eq!(first_of(&["en_GB", "pt-BR"]), Language::En);
        assert_eq!(first_of(&["ptx", ""]), Language::En);
    }

    #[test]
    fn a_choice_stored_by_the_first_release_is_still_read() {
        assert_eq!((STORAGE_KEY, first_of(&["pt"])), ("ggboard.v1.language", Language::Pt));
    }

    #[test]
    fn a_value_that_looks_like_a_blank_stays_as_it_is() {
        assert_eq!(fill("{1}: é {0} {x}{", &[&"{1}", &7]), "7: é {1} {x}{");
    }

    #[test]
    fn a_value_that_runs_from_right_to_left_is_fenced_off() {
        assert_eq!(fill("Via {0} · {1}", &[&"שלום!", &7]), "Via \u{2068}שלום!\u{2069} · 7");
    }

    #[test]
    fn blanks_are_compared_in_any_order() {
        assert_eq!(blanks("{2} and {0}"), blanks("{0} e {2}"));
        assert_ne!(blanks("{0}"), blanks("{1}"));
    }
}
