//! Turns a file's bytes into text, in whichever encoding an editor saved it.
//!
//! What is not Unicode is Windows-1252. No code page is guessed: a board has too few accents to go by, and a
//! detector, even one told to expect Portuguese, takes "Êêê!" and "€€€" for Russian and "ñú" for Hebrew.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub(super) fn decode(file: &[u8]) -> Cow<'_, str> {
    // Without a byte-order mark UTF-16 still shows: JSON opens with ASCII, and never holds a zero byte.
    let (encoding, mark) = Encoding::for_bom(file).unwrap_or(match file {
        [1..=0x7F, 0, ..] => (UTF_16LE, 0),
        [0, 1..=0x7F, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    let text = &file[mark..];
    if encoding == UTF_8 {
        str::from_utf8(text).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(text).0, Cow::from)
    } else {
        // An odd byte is a line end that some tool added.
        encoding.decode_without_bom_handling(text.as_chunks::<2>().0.as_flattened()).0
    }
}
