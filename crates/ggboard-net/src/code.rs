//! Room codes, and reading them as people type, say and paste them.

use std::fmt;
use std::str::FromStr;

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Crockford's base 32: no I, L, O or U, which are mistaken for others.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Characters in a code: a billion codes, and short enough to say aloud.
const LENGTH: usize = 6;

/// How often a link may have been percent-encoded: by a chat program, and by each redirector that wrapped it.
const ESCAPINGS: usize = 3;

/// The six characters that name a room.
///
/// Parsing takes any case, spaces or dashes, O for 0, I or L for 1, an invite link, also as chat programs
/// mangle it, and a link or a code inside a sentence.
///
/// ```
/// use ggboard_net::RoomCode;
///
/// let code: RoomCode = "Come play! https://example.org/?room=k7m-pq2.".parse()?;
/// assert_eq!(code.as_str(), "K7MPQ2");
/// # Ok::<(), ggboard_net::CodeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoomCode([u8; LENGTH]);

/// The text holds no room code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a room code is six letters and digits, such as K7MPQ2")]
#[non_exhaustive]
pub struct CodeError;

impl RoomCode {
    /// The code in capitals.
    pub fn as_str(&self) -> &str {
        std::str::from_utf8(&self.0).unwrap_or_default()
    }

    /// Every code is equally likely, since 32 divides 256.
    pub(crate) fn from_random(bytes: [u8; LENGTH]) -> Self {
        Self(bytes.map(|byte| ALPHABET[usize::from(byte % 32)]))
    }

    /// Reads text that is a code and nothing else, but for separators.
    pub(crate) fn whole(text: &str) -> Option<Self> {
        let mut symbols = text.chars().filter(|&c| !is_separator(c)).map(symbol);
        let mut code = [0; LENGTH];
        for place in &mut code {
            *place = symbols.next()??;
        }
        symbols.next().is_none().then_some(Self(code))
    }

    /// For GGBoard's play page: a link in small letters, and free of the escapes that programs gave it.
    #[doc(hidden)]
    pub fn plain_link(link: &str) -> String {
        unescapings(link).last().unwrap_or_default().to_ascii_lowercase()
    }

    /// For GGBoard's play page: the code in the `room` parameter of a link, however mangled.
    #[doc(hidden)]
    pub fn in_link(text: &str) -> Option<Self> {
        let link = Self::plain_link(text);
        room_parameters(&link).find_map(|(_, value)| Self::at_start(value))
    }

    /// Reads a code from a parameter's value, whatever stands around it but letters and digits.
    fn at_start(value: &str) -> Option<Self> {
        let mut rest =
            value.chars().skip_while(|&c| !narrow(c).is_ascii_alphanumeric() && c != '&' && c != '#');
        let mut code = [0; LENGTH];
        for place in &mut code {
            *place = symbol(rest.find(|&c| !is_separator(c) && c != '+')?)?;
        }
        rest.next().is_none_or(|c| !narrow(c).is_ascii_alphanumeric()).then_some(Self(code))
    }

    /// A code that was copied with punctuation around it, or with the rest of its link.
    fn cut_out(text: &str) -> Option<Self> {
        let text = Self::plain_link(text);
        let (code, rest) = text.split_at(text.find(['?', '&', '#']).unwrap_or(text.len()));
        let code = Self::whole(code.trim_matches(|c| !narrow(c).is_ascii_alphanumeric()))?;
        (!rest.trim_end().contains(' ')).then_some(code)
    }

    /// Many ordinary words are six valid letters, so a word counts only if it has a digit or is in
    /// capitals, and only if no other does.
    fn in_sentence(text: &str) -> Option<Self> {
        let stands_out = |word: &&str| {
            word.bytes().any(|byte| byte.is_ascii_digit()) || !word.bytes().any(|b| b.is_ascii_lowercase())
        };
        let outside_links = text.split_whitespace().filter(|part| !part.contains('/'));
        let mut codes = outside_links.flat_map(words).filter(stands_out).filter_map(Self::whole);
        let first = codes.next()?;
        codes.all(|code| code == first).then_some(first)
    }
}

/// The text, and then with one layer of percent-encoding less at a time.
pub(crate) fn unescapings(text: &str) -> impl Iterator<Item = String> {
    let unescaped = |text: &String| Some(percent_decode_str(text).decode_utf8_lossy().into_owned());
    std::iter::successors(Some(text.to_owned()), unescaped).take(1 + ESCAPINGS)
}

/// Each `room` parameter of a link in small letters: all that is before its name, and all after its `=`.
pub(crate) fn room_parameters(link: &str) -> impl Iterator<Item = (&str, &str)> {
    // Shells put a backslash before the `=` of what is pasted.
    let is_padding = |c: char| c.is_whitespace() || c == '\\';
    link.match_indices('=').filter_map(move |(at, _)| {
        let before =
            link[..at].trim_end_matches(is_padding).strip_suffix("room")?.trim_end_matches(is_padding);
        // A semicolon ends `&amp;`, and HTML's other ways to write `&`.
        before.ends_with(['?', '&', ';', '#']).then(|| (before, &link[at + 1..]))
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c != '-' && (c.is_ascii_punctuation() || c.is_whitespace() || c > '\u{2015}'))
}

/// Includes what phones and chat programs put in: typographic dashes and invisible marks.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, '-' | '_' | '.' | '\u{200B}'..='\u{2015}' | '\u{2212}' | '\u{FEFF}')
}

fn symbol(c: char) -> Option<u8> {
    match u8::try_from(narrow(c)).ok()?.to_ascii_uppercase() {
        b'O' => Some(b'0'),
        b'I' | b'L' => Some(b'1'),
        byte => ALPHABET.contains(&byte).then_some(byte),
    }
}

/// The ASCII character of which East Asian keyboards type a full-width form.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - u32::from('！') + u32::from('!')).unwrap_or(c),
        _ => c,
    }
}

impl FromStr for RoomCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        [Self::whole, Self::in_link, Self::in_sentence, Self::cut_out]
            .iter()
            .find_map(|read| read(text))
            .ok_or(CodeError)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl Serialize for RoomCode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for RoomCode {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::whole(&String::deserialize(deserializer)?).ok_or_else(|| de::Error::custom(CodeError))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<String> {
        text.parse::<RoomCode>().ok().map(|code| code.to_string())
    }

    #[test]
    fn a_code_is_read_however_it_is_typed_or_pasted() {
        for text in [
            "K7MPQ2",
            "k7mpq2",
            " K7M-PQ2 ",
            "k 7 m p q 2",
            "K7M–PQ2",
            "Ｋ７ＭＰＱ２",
            "\u{200E}K7MPQ2\n",
            "http://192.168.1.5:8080/?room=K7MPQ2",
            "https://a1b2c3.example.org/games/?lang=pt&room=k7mpq2&view=2d#top",
            "Vem jogar (https://example.org/?room=K7MPQ2), já começou!",
            "join https://example.org/?room=K7MPQ2🎲",
            "Please, the secret code is k7m-pq2. Thanks!",
            "código: “K7MPQ2”",
        ] {
            assert_eq!(read(text).as_deref(), Some("K7MPQ2"), "{text}");
        }
    }

    #[test]
    fn a_code_is_read_from_a_link_however_it_was_mangled() {
        for query in [
            "?room=K7MPQ2/",
            "?room=K7MPQ2/index.html",
            "?room=K7MPQ2).",
            "?room=K7MPQ2…",
            "?room=K7MPQ2-see-you",
            "?room=K7MPQ2快来",
            "?room=“K7MPQ2”",
            "?ROOM=k7mpq2",
            "? room = K7M PQ2 tonight",
            "?room=K7M+PQ2",
            "?room=K7M\r\nPQ2",
            "?room=%20K7M%20PQ2%2F",
            "?room=K7MPQ2%E2%80%8B",
            "?room=K7MPQ2%FF%",
            "?room=%4B7MPQ2%2520",
            "%3Froom%3DK7MPQ2",
            "\\?room\\=K7MPQ2",
            "?lang=pt&amp;room=K7MPQ2&amp;view=2d",
            "?lang=pt&#38;room=K7MPQ2",
            "?lang=pt&amp%3Broom=K7MPQ2",
            "?classroom=A1B2C3&room=&fbclid=D4E5F6&room=K7MPQ2",
            "?room=K7MPQ2?utm_source=A1B2C3",
            "?room=K7MPQ2#:~:text=A1B2C3",
            "#room=K7MPQ2",
            "out?to=https%253A%252F%252Fgames.example%252F%253Froom%253DK7MPQ2&h=A1B2C3",
        ] {
            assert_eq!(read(&format!("https://example.org/{query}")).as_deref(), Some("K7MPQ2"), "{query}");
        }
    }

    #[test]
    fn a_code_of_small_letters_is_read_with_what_was_copied_around_it() {
        for text in [
            "kxmpqz/",
            "(kxmpqz)!",
            "=kxmpqz",
            "kxmpqz%2F",
            "kxmpqz/?fbclid=1",
            "kxmpqz&lang=pt",
            "kxmpqz#top",
        ] {
            assert_eq!(read(text).as_deref(), Some("KXMPQZ"), "{text}");
        }
    }

    #[test]
    fn look_alike_letters_stand_for_digits() {
        assert_eq!(read("oOiIlL").as_deref(), Some("001111"));
    }

    #[test]
    fn text_without_exactly_one_code_is_refused() {
        for text in [
            "",
            "K7MPQ",
            "K7MPQ22",
            "K7MPQU",
            "K7MPQé",
            "please come",
            "K7MPQ2 or A1B2C3",
            "https://a1b2c3.example.org/",
            "https://example.org/?room=K7MPQ2X",
            "https://example.org/?room=K7MPQ/2",
            "https://example.org/?room=&A1B2C3",
            "https://example.org/?classroom=A1B2C3",
            "Please? K7MPQ2 or A1B2C3",
        ] {
            assert_eq!(read(text), None, "{text}");
        }
    }

    #[test]
    fn every_random_code_reads_back_as_itself() {
        for byte in 0..=255 {
            let code = RoomCode::from_random([byte; LENGTH]);
            assert_eq!(code.as_str().parse(), Ok(code));
        }
    }
}
