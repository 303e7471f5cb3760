//! A value of well-formed JSON, known by its text and its line. No tree is built: what nobody opens costs nothing.

use std::borrow::Cow;
use std::iter;

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

/// JSON's own tokens, and none of JSON5's.
pub(super) const STRICT: ScannerOptions = ScannerOptions {
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    pub(crate) text: &'a str,
    pub(crate) line: u32,
}

impl<'a> Node<'a> {
    pub(crate) fn is_null(self) -> bool {
        self.text == "null"
    }

    /// The words of a string.
    pub(crate) fn string(self) -> Option<Cow<'a, str>> {
        match Scanner::new(self.text, &STRICT).scan() {
            Ok(Some(Token::String(words))) => Some(words),
            _ => None,
        }
    }

    pub(crate) fn items(self) -> Option<impl Iterator<Item = Node<'a>>> {
        self.inside('[')
    }

    pub(crate) fn members(self) -> Option<impl Iterator<Item = (Cow<'a, str>, Node<'a>)>> {
        let mut nodes = self.inside('{')?;
        Some(
            iter::from_fn(move || nodes.next().zip(nodes.next()))
                .filter_map(|(key, value)| Some((key.string()?, value))),
        )
    }

    /// Strict JSON on one line: its tokens as they were written, without comments and trailing commas.
    pub(crate) fn compact(self) -> String {
        let mut compact = String::new();
        for token in Tokens::new(self) {
            if matches!(token.text, "]" | "}") && compact.ends_with(',') {
                compact.pop();
            }
            compact.push_str(token.text);
        }
        compact
    }

    fn inside(self, bracket: char) -> Option<impl Iterator<Item = Node<'a>>> {
        let mut tokens = Tokens::new(Node { text: self.text.strip_prefix(bracket)?, ..self });
        Some(iter::from_fn(move || tokens.value()))
    }
}

/// Whether `text` is a number as JSON writes them.
pub(crate) fn is_number(text: &str) -> bool {
    matches!(Scanner::new(text, &STRICT).scan(), Ok(Some(Token::Number(number))) if number == text)
}

/// The tokens of some text, without its comments, up to the first that is malformed.
pub(super) struct Tokens<'a> {
    text: &'a str,
    scanner: Scanner<'a>,
    line: u32,
    /// How many lists and objects are open after the last token.
    pub(super) depth: isize,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(Node { text, line }: Node<'a>) -> Self {
        Tokens { text, scanner: Scanner::new(text, &STRICT), line, depth: 0 }
    }

    /// The next key or value, whole, unless the list or object ends first.
    pub(super) fn value(&mut self) -> Option<Node<'a>> {
        let first = self.find(|token| !matches!(token.text, "," | ":"))?;
        let start = self.scanner.token_start();
        while self.depth > 0 {
            self.next()?;
        }
        (self.depth == 0).then(|| Node { text: &self.text[start..self.scanner.token_end()], ..first })
    }

    /// Where the last token begins, or the malformed one.
    pub(super) fn offset(&self) -> usize {
        self.scanner.token_start()
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Node<'a>;

    fn next(&mut self) -> Option<Node<'a>> {
        let gap = self.scanner.token_end();
        self.depth += loop {
            match self.scanner.scan().ok()?? {
                Token::CommentLine(_) | Token::CommentBlock(_) => {}
                Token::OpenBrace | Token::OpenBracket => break 1,
                Token::CloseBrace | Token::CloseBracket => break -1,
                _ => break 0,
            }
        };
        let (start, end) = (self.scanner.token_start(), self.scanner.token_end());
        self.line += line_ends(&self.text[gap..start]);
        Some(Node { text: &self.text[start..end], line: self.line })
    }
}

pub(super) fn line_ends(text: &str) -> u32 {
    let bytes = text.as_bytes();
    let ends_line =
        |&at: &usize| bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
    (0..bytes.len()).filter(ends_line).count() as u32
}
