//! Cuts an author's text down to what its place has room for. It is for this workspace's crates, and no part of the
//! library's promise.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

/// Code points in one character. The longest emoji has as many; more are a heap of accents that covers its neighbours.
const MOST_CODE_POINTS: usize = 10;

/// The most bytes in a text that was [`shortened`] to so many characters.
pub const fn most_bytes(characters: usize) -> usize {
    characters * MOST_CODE_POINTS * char::MAX.len_utf8()
}

/// The characters of a text as a reader counts them: a letter with its accents, a flag or an emoji is one.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true)
}

/// `text` if it has at most `most` [`characters`], and else its start and `…`, which together have no more. The time
/// that this takes does not depend on the length of the text.
pub fn shortened(text: &str, most: usize) -> Cow<'_, str> {
    let head = &text[..text.floor_char_boundary(most_bytes(most + 1))];
    let (mut read, mut kept) = (0, 0);
    for (count, character) in (1..).zip(characters(head)) {
        let is_heap = character.chars().nth(MOST_CODE_POINTS).is_some();
        if is_heap && count < most {
            kept += character.ceil_char_boundary(1);
        }
        if is_heap || count > most {
            return Cow::Owned([text[..kept].trim_end(), "…"].concat());
        }
        read += character.len();
        if count < most {
            kept = read;
        }
    }
    Cow::Borrowed(text)
}

/// Whether [`shortened`] would cut it.
pub(crate) fn is_longer(text: &str, most: usize) -> bool {
    matches!(shortened(text, most), Cow::Owned(_))
}

#[cfg(test)]
mod tests {
    use super::*;

    const KISS: &str = "👩🏽‍❤️‍💋‍👨🏿";

    #[test]
    fn a_text_is_cut_between_characters_and_only_if_it_is_too_long() {
        for character in ["a", "e\u{301}", "李", "🇧🇷", "\u{1112}\u{1161}\u{11ab}", "क्षि", KISS]
        {
            assert_eq!(shortened(&character.repeat(4), 4), character.repeat(4));
            for count in [5, 100_000] {
                assert_eq!(shortened(&character.repeat(count), 4), character.repeat(3) + "…");
            }
        }
        assert_eq!(shortened("Old mill pond", 10), "Old mill…");
    }

    #[test]
    fn a_heap_of_accents_ends_the_text_at_its_letter() {
        let heap = format!("z{}", "\u{301}".repeat(100_000));
        assert_eq!(shortened(&heap, 4), "z…");
        assert_eq!(shortened(&format!("ab{heap}c"), 4), "abz…");
        assert_eq!(shortened(&format!("abc{heap}"), 4), "abc…");
    }

    #[test]
    fn what_was_shortened_stays_as_it_is() {
        let once = shortened(&KISS.repeat(30), 12).into_owned();
        assert!(!is_longer(&once, 12) && once.len() <= most_bytes(12));
    }
}
