//! Turns a file's bytes into text, in whichever encoding an editor saved it.

use std::borrow::Cow;

/// Windows-1252 from 0x80 to 0x9F; it agrees with Unicode everywhere else.
/// A general decoder would cost the play page more bytes than this whole crate.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}', //
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

pub(super) fn decode(file: &[u8]) -> Cow<'_, str> {
    // Without a byte-order mark UTF-16 still shows: JSON opens with ASCII, and never holds a zero byte.
    match file {
        [0xFF, 0xFE, text @ ..] | text @ [1..=0x7F, 0, ..] => utf16(text, u16::from_le_bytes).into(),
        [0xFE, 0xFF, text @ ..] | text @ [0, 1..=0x7F, ..] => utf16(text, u16::from_be_bytes).into(),
        [0xEF, 0xBB, 0xBF, text @ ..] | text => {
            str::from_utf8(text).map_or_else(|_| windows_1252(text).into(), Cow::from)
        }
    }
}

fn utf16(text: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = text.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn windows_1252(text: &[u8]) -> String {
    let decode = |byte: u8| match byte {
        0x80..=0x9F => WINDOWS_1252[usize::from(byte - 0x80)],
        _ => char::from(byte),
    };
    text.iter().copied().map(decode).collect()
}
