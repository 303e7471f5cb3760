//! From a file's bytes to well-formed JSON, or to what is wrong with it. `jsonc-parser` is the judge.

mod encoding;
mod mend;
mod node;

use std::borrow::Cow;

use jsonc_parser::errors::{ParseError, ParseErrorKind as Complaint};
use jsonc_parser::{ParseOptions, ParseStringErrorKind as InString};
use serde::de::IgnoredAny;

pub use self::encoding::decode;
pub(super) use self::node::{Node, is_number};
use self::node::{STRICT, Tokens, line_ends};
use crate::limits;
use crate::problem::{Expected, Fault, Place, Problem, Quoted, Syntax};

/// JSON with comments and trailing commas.
const DIALECT: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_missing_commas: false,
    allow_loose_object_property_names: false,
    allow_single_quoted_strings: STRICT.allow_single_quoted_strings,
    allow_hexadecimal_numbers: STRICT.allow_hexadecimal_numbers,
    allow_unary_plus_numbers: STRICT.allow_unary_plus_numbers,
    allow_bare_decimal_point_numbers: STRICT.allow_bare_decimal_point_numbers,
    allow_non_finite_numbers: STRICT.allow_non_finite_numbers,
    allow_extended_string_escapes: STRICT.allow_extended_string_escapes,
};

/// The text of a file, for [`root`].
pub(super) fn text(file: &[u8]) -> Cow<'_, str> {
    let text = encoding::decode(file);
    mend::mended(&text).map_or(text, Cow::from)
}

/// The one value in `text`.
pub(super) fn root(text: &str) -> Result<Node<'_>, Problem> {
    let text = mend::without_fence(text);
    let judge = |text: &str| jsonc_parser::parse_to_serde_value::<IgnoredAny>(text, &DIALECT).err();
    let fault = judge(text).and_then(|_| judge(&mend::within_f64(text)));
    let sound = &text[..fault.as_ref().map_or(text.len(), |fault| fault.range().start)];
    let mut tokens = Tokens::new(Node { text: sound, line: 1 });
    while let Some(token) = tokens.next() {
        if tokens.depth > limits::NESTING as isize {
            return Err(Problem::new(Place::line(token.line), Fault::NestedTooDeep));
        }
    }
    match fault {
        Some(fault) => Err(explain(text, &fault)),
        None => {
            Tokens::new(Node { text, line: 1 }).value().ok_or_else(|| syntax(text, text.len(), Syntax::Empty))
        }
    }
}

/// The parser's complaint, as someone who is no programmer would put it.
fn explain(text: &str, fault: &ParseError) -> Problem {
    let mut at = fault.range().start;
    let quoted = |word: &str| Quoted::new(word.trim_matches('"'));
    let expected = match fault.kind() {
        Complaint::UnterminatedCommentBlock => return syntax(text, at, Syntax::OpenComment),
        Complaint::String(InString::UnexpectedControlCharacter) if !text[at..].starts_with(['\n', '\r']) => {
            return syntax(text, at, Syntax::TooManyControls);
        }
        Complaint::String(InString::UnexpectedControlCharacter | InString::UnterminatedStringLiteral) => {
            return syntax(text, at, Syntax::OpenText);
        }
        Complaint::String(_) => return syntax(text, at, Syntax::UnknownEscape),
        // A stray character is refused before the parser has asked what belongs in its place.
        Complaint::UnexpectedToken | Complaint::SingleQuotedStringsNotAllowed => {
            return syntax(text, at, Syntax::Stray(quoted(word_at(text, at).unwrap_or_default())));
        }
        Complaint::ExpectedComma => {
            // The parser points behind the last value, and the author is shown what follows it.
            let mut following = Tokens::new(Node { text: &text[at..], line: 1 });
            following.next();
            at += following.offset();
            Expected::Comma
        }
        Complaint::UnexpectedCloseBrace => Expected::MoreOfList,
        Complaint::ExpectedColonAfterObjectKey => Expected::Colon,
        Complaint::MultipleRootJsonValues => Expected::EndOfFile,
        Complaint::UnterminatedArray => Expected::EndOfList,
        Complaint::UnterminatedObject => Expected::EndOfObject,
        Complaint::ExpectedStringObjectProperty | Complaint::UnexpectedTokenInObject => Expected::Key,
        _ => Expected::Value,
    };
    let found = word_at(text, at).map(quoted);
    syntax(text, at, found.map_or(Syntax::CutShort(expected), |found| Syntax::Unexpected(expected, found)))
}

/// The word that the character at `at` is part of, or that character if it parts words.
fn word_at(text: &str, at: usize) -> Option<&str> {
    let parts = |c: char| c.is_whitespace() || matches!(c, ',' | ':' | '[' | ']' | '{' | '}' | '/');
    let (before, after) = text.split_at(at);
    let first = after.chars().next()?;
    if parts(first) {
        return Some(&after[..first.len_utf8()]);
    }
    let start = before.trim_end_matches(|c| !parts(c) && c != '"').len();
    Some(&text[start..at + after.find(parts).unwrap_or(after.len())])
}

fn syntax(text: &str, at: usize, fault: Syntax) -> Problem {
    Problem::new(Place::line(1 + line_ends(&text[..at])), Fault::Syntax(fault))
}
