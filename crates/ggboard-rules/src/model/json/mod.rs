//! From a file's bytes to well-formed JSON, or to what is wrong with it. `jsonc-parser` is the judge.

mod encoding;
mod mend;
mod node;

use std::borrow::Cow;

use jsonc_parser::errors::{ParseError, ParseErrorKind as Fault};
use jsonc_parser::{ParseOptions, ParseStringErrorKind as InString};
use serde::de::IgnoredAny;

pub(super) use self::node::{Node, is_number};
use self::node::{STRICT, Tokens, line_ends};
use crate::limits;
use crate::problem::{Place, Problem, ProblemKind, Quoted};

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
            let message = "the nesting of lists and objects is past the limit of 32; flatten it";
            return Err(Problem::new(
                ProblemKind::NestedTooDeep,
                Place::line(token.line),
                message.to_owned(),
            ));
        }
    }
    match fault {
        Some(fault) => Err(explain(text, &fault)),
        None => Tokens::new(Node { text, line: 1 })
            .value()
            .ok_or_else(|| syntax(text, text.len(), "the file is empty; a board needs a list of \"tiles\"")),
    }
}

/// The parser's complaint, in words for someone who is no programmer.
fn explain(text: &str, fault: &ParseError) -> Problem {
    let mut at = fault.range().start;
    let expected = match fault.kind() {
        Fault::UnterminatedCommentBlock => return syntax(text, at, "this comment has no closing */"),
        Fault::String(InString::UnexpectedControlCharacter) if !text[at..].starts_with(['\n', '\r']) => {
            let message =
                "text is past the limit of 1,000,000 tabs and other control characters; remove them";
            return syntax(text, at, message);
        }
        Fault::String(InString::UnexpectedControlCharacter | InString::UnterminatedStringLiteral) => {
            return syntax(text, at, "this text has no closing quote; write a line break in it as \\n");
        }
        Fault::String(_) => {
            return syntax(text, at, "this backslash begins no known escape; write a backslash as \\\\");
        }
        // A stray character is refused before the parser has asked what belongs in its place.
        Fault::UnexpectedToken | Fault::SingleQuotedStringsNotAllowed => {
            let found = Quoted(word_at(text, at).unwrap_or_default().trim_matches('"'));
            return syntax(
                text,
                at,
                &format!("{found} does not belong here; keys and text go in straight double quotes"),
            );
        }
        Fault::ExpectedComma => {
            // The parser points behind the last value, and the author is shown what follows it.
            let mut following = Tokens::new(Node { text: &text[at..], line: 1 });
            following.next();
            at += following.offset();
            "a comma"
        }
        Fault::UnexpectedCloseBrace => "a value, a comma or ]",
        Fault::ExpectedColonAfterObjectKey => "a colon",
        Fault::MultipleRootJsonValues => "the end of the file",
        Fault::UnterminatedArray => "]",
        Fault::UnterminatedObject => "}",
        Fault::ExpectedStringObjectProperty | Fault::UnexpectedTokenInObject => {
            "a key in straight double quotes, or }"
        }
        _ => "a number, text in straight double quotes, a list or an object",
    };
    let message = match word_at(text, at) {
        Some(found) => format!("expected {expected}, but found {}", Quoted(found.trim_matches('"'))),
        None => format!("the file ends too soon: expected {expected}"),
    };
    syntax(text, at, &message)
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

fn syntax(text: &str, at: usize, message: &str) -> Problem {
    let place = Place::line(1 + line_ends(&text[..at]));
    Problem::new(ProblemKind::Syntax, place, format!("not valid JSON: {message}"))
}
