//! Respells the few things that a board file may hold and the parser has no option for. Lines keep their numbers.

use std::borrow::Cow;

use super::node::{Node, Tokens};
use crate::limits;

/// Drops the Markdown fence that comes along when a board is copied from a page or a chat.
pub(super) fn without_fence(text: &str) -> &str {
    let inside = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(|c: char| c.is_ascii_alphanumeric()))
}

/// `text` with JSON's spelling for `\'`, half a surrogate pair, a tab or other control character within
/// quotes, and the space U+0085 outside them. `None` if it has none of these.
pub(super) fn mended(text: &str) -> Option<String> {
    let (mut mended, mut copied) = (String::new(), 0);
    let (mut at, mut quoted, mut controls) = (0, false, 0);
    loop {
        let (length, spelling): (usize, Option<Cow<'_, str>>) = match (quoted, &text.as_bytes()[at..]) {
            (_, []) => return (copied > 0).then(|| mended + &text[copied..]),
            (_, [b'"', ..]) => {
                quoted = !quoted;
                (1, None)
            }
            (false, rest @ [b'/', b'/', ..]) => (text[at..].find(['\n', '\r']).unwrap_or(rest.len()), None),
            (false, rest @ [b'/', b'*', ..]) => {
                (text[at + 2..].find("*/").map_or(rest.len(), |end| end + 4), None)
            }
            (false, [0xC2, 0x85, ..]) => (2, Some(" ".into())),
            (true, [b'\\', b'\'', ..]) => (2, Some("'".into())),
            (true, [b'\\', _, ..]) => match (escaped_unit(text, at), escaped_unit(text, at + 6)) {
                (Some(0xD800..=0xDBFF), Some(0xDC00..=0xDFFF)) => (12, None),
                (Some(0xD800..=0xDFFF), _) => (6, Some("\u{fffd}".into())),
                _ => (2, None),
            },
            // Each grows sixfold. Those past the limit are left for the parser to refuse.
            (true, &[control @ ..b' ', ..]) if !b"\n\r".contains(&control) && controls < limits::VALUES => {
                controls += 1;
                (1, Some(format!("\\u{control:04x}").into()))
            }
            _ => (1, None),
        };
        if let Some(spelling) = spelling {
            mended.extend([&text[copied..at], &spelling]);
            copied = at + length;
        }
        at += length;
    }
}

/// `text` with 0 for each number such as `1e999`, which is JSON although the parser cannot compute with it. All else
/// keeps its place.
pub(super) fn within_f64(text: &str) -> Cow<'_, str> {
    let (mut within, mut tokens) = (Cow::from(text), Tokens::new(Node { text, line: 1 }));
    while let Some(Node { text: token, .. }) = tokens.next() {
        if token.ends_with(|c: char| c.is_ascii_digit()) && token.parse().is_ok_and(f64::is_infinite) {
            let zero = "0".to_owned() + &" ".repeat(token.len() - 1);
            within.to_mut().replace_range(tokens.offset()..tokens.offset() + token.len(), &zero);
        }
    }
    within
}

/// The UTF-16 unit of the `\u` escape at `at`.
fn escaped_unit(text: &str, at: usize) -> Option<u16> {
    u16::from_str_radix(text.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok()
}
