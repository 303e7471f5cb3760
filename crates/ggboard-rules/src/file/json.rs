//! JSON with comments and trailing commas, as a tree that remembers its lines.
//!
//! The parser is our own because it must stop at a limit as soon as it meets one, before the tree is built.

use std::borrow::Cow;
use std::fmt::{self, Write};

use crate::problem::{Place, Quoted};
use crate::{Problem, ProblemKind, limits};

#[derive(Debug)]
pub(super) struct Node<'a> {
    pub(super) line: u32,
    pub(super) value: Value<'a>,
}

#[derive(Debug)]
pub(super) enum Value<'a> {
    Null,
    Flag(bool),
    /// As it was written, so that a number which we do not know keeps every digit.
    Number(Cow<'a, str>),
    String(Cow<'a, str>),
    List(Vec<Node<'a>>),
    Object(Vec<Member<'a>>),
}

pub(super) type Member<'a> = (Cow<'a, str>, Node<'a>);

pub(super) fn parse(text: &str) -> Result<Node<'_>, Problem> {
    let mut parser = Parser { rest: without_fence(text), line: 1 };
    if parser.peek()?.is_none() {
        return Err(parser.syntax("the file is empty; a board needs a list of \"tiles\""));
    }
    let root = parser.node(1, true)?;
    match parser.peek()? {
        None => Ok(root),
        Some(_) => Err(parser.expected("the end of the file")),
    }
}

/// Drops the Markdown fence that comes along when a board is copied from a page or a chat. Lines keep
/// their numbers.
fn without_fence(text: &str) -> &str {
    let inside = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(|c: char| c.is_ascii_alphanumeric()))
}

/// Whether `text` is a number as JSON writes them.
pub(super) fn is_number(text: &str) -> bool {
    let digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    if digits(text) {
        return text == "0" || !text.starts_with('0');
    }
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
    digits(whole)
        && (whole == "0" || !whole.starts_with('0'))
        && digits(fraction)
        && digits(exponent.strip_prefix(['+', '-']).unwrap_or(exponent))
}

struct Parser<'a> {
    rest: &'a str,
    line: u32,
}

impl<'a> Parser<'a> {
    /// `lists_tiles`: a list in this place would be the board's tiles.
    fn node(&mut self, depth: usize, lists_tiles: bool) -> Result<Node<'a>, Problem> {
        let first = self.peek()?;
        let line = self.line;
        let value = match first {
            Some('[' | '{') if depth > limits::NESTING => {
                let message = "the nesting of lists and objects is past the limit of 32; flatten it";
                return Err(self.problem(ProblemKind::NestedTooDeep, message));
            }
            Some('[') => self.list(depth, lists_tiles)?,
            Some('{') => self.object(depth)?,
            Some('"') => Value::String(self.string()?),
            _ => self.scalar()?,
        };
        Ok(Node { line, value })
    }

    fn list(&mut self, depth: usize, lists_tiles: bool) -> Result<Value<'a>, Problem> {
        let mut items = Vec::new();
        self.eat('[')?;
        while !self.eat(']')? {
            if lists_tiles && items.len() == limits::TILES {
                let message = "the board is past the limit of 10,000 tiles; remove some";
                return Err(self.problem(ProblemKind::TooManyTiles, message));
            }
            items.push(self.node(depth + 1, false)?);
            if !self.eat(',')? && self.peek()? != Some(']') {
                return Err(self.expected("a comma or ]"));
            }
        }
        Ok(Value::List(items))
    }

    fn object(&mut self, depth: usize) -> Result<Value<'a>, Problem> {
        let mut members = Vec::new();
        self.eat('{')?;
        while !self.eat('}')? {
            if self.peek()? != Some('"') {
                return Err(self.expected("a key in straight double quotes, or }"));
            }
            let key = self.string()?;
            if !self.eat(':')? {
                return Err(self.expected("a colon"));
            }
            let node = self.node(depth + 1, depth == 1 && key.eq_ignore_ascii_case("tiles"))?;
            members.push((key, node));
            if !self.eat(',')? && self.peek()? != Some('}') {
                return Err(self.expected("a comma or }"));
            }
        }
        Ok(Value::Object(members))
    }

    fn scalar(&mut self) -> Result<Value<'a>, Problem> {
        let word = self.word();
        let value = match word {
            "null" => Value::Null,
            "true" => Value::Flag(true),
            "false" => Value::Flag(false),
            _ if is_number(word) => Value::Number(word.into()),
            _ => return Err(self.expected("a number, text in straight double quotes, a list or an object")),
        };
        self.rest = &self.rest[word.len()..];
        Ok(value)
    }

    fn string(&mut self) -> Result<Cow<'a, str>, Problem> {
        self.rest = &self.rest[1..];
        let mut text = Cow::Borrowed("");
        loop {
            let end = self.rest.bytes().position(|byte| matches!(byte, b'"' | b'\\' | b'\n' | b'\r'));
            let (plain, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
            text += plain;
            self.rest = rest;
            match self.next() {
                Some('"') => return Ok(text),
                Some('\\') => text.to_mut().push(self.escape()?),
                _ => {
                    return Err(
                        self.syntax("this text has no closing quote; write a line break in it as \\n")
                    );
                }
            }
        }
    }

    fn escape(&mut self) -> Result<char, Problem> {
        let escaped = match self.next() {
            Some(c @ ('"' | '\\' | '/' | '\'')) => Some(c),
            Some('b') => Some('\u{8}'),
            Some('f') => Some('\u{c}'),
            Some('n') => Some('\n'),
            Some('r') => Some('\r'),
            Some('t') => Some('\t'),
            Some('u') => self.code_point(),
            _ => None,
        };
        escaped.ok_or_else(|| self.syntax("this backslash begins no known escape; write a backslash as \\\\"))
    }

    /// Reads the digits after `\u`, and the second half of a surrogate pair.
    fn code_point(&mut self) -> Option<char> {
        let unit = |text: &'a str| {
            let (digits, rest) = text.split_at_checked(4).filter(|(digits, _)| !digits.starts_with('+'))?;
            Some((u16::from_str_radix(digits, 16).ok()?, rest))
        };
        let (first, rest) = unit(self.rest)?;
        self.rest = rest;
        if let Some((second, rest)) = rest.strip_prefix("\\u").and_then(unit)
            && let Some(Ok(pair)) = char::decode_utf16([first, second]).next()
            && pair.len_utf16() == 2
        {
            self.rest = rest;
            return Some(pair);
        }
        Some(char::from_u32(first.into()).unwrap_or(char::REPLACEMENT_CHARACTER))
    }

    fn next(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        let next = chars.next();
        self.rest = chars.as_str();
        next
    }

    fn eat(&mut self, wanted: char) -> Result<bool, Problem> {
        Ok(self.peek()? == Some(wanted) && self.next().is_some())
    }

    /// Skips spaces and comments, and shows what follows them.
    fn peek(&mut self) -> Result<Option<char>, Problem> {
        loop {
            let skipped = match self.rest.chars().next() {
                Some(space) if space.is_whitespace() || space == '\u{feff}' => space.len_utf8(),
                Some('/') if self.rest.starts_with("//") => {
                    self.rest.find(['\n', '\r']).unwrap_or(self.rest.len())
                }
                Some('/') if self.rest.starts_with("/*") => {
                    let end = self.rest.as_bytes()[2..].windows(2).position(|pair| pair == b"*/");
                    end.ok_or_else(|| self.syntax("this comment has no closing */"))? + "/**/".len()
                }
                next => return Ok(next),
            };
            let bytes = self.rest.as_bytes();
            let ends_line =
                |&at: &usize| bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
            self.line += (0..skipped).filter(ends_line).count() as u32;
            self.rest = &self.rest[skipped..];
        }
    }

    /// The text up to the next space or punctuation.
    fn word(&self) -> &'a str {
        let ends = |c: char| c.is_whitespace() || matches!(c, ',' | ':' | '[' | ']' | '{' | '}' | '/');
        self.rest.split(ends).next().unwrap_or_default()
    }

    fn expected(&self, what: &str) -> Problem {
        let Some(next) = self.rest.chars().next() else {
            return self.syntax(&format!("the file ends too soon: expected {what}"));
        };
        let found =
            Some(self.word()).filter(|word| !word.is_empty()).unwrap_or(&self.rest[..next.len_utf8()]);
        self.syntax(&format!("expected {what}, but found {}", Quoted(found.trim_matches('"'))))
    }

    fn syntax(&self, message: &str) -> Problem {
        self.problem(ProblemKind::Syntax, &format!("not valid JSON: {message}"))
    }

    fn problem(&self, kind: ProblemKind, message: &str) -> Problem {
        Problem::new(kind, Place::line(self.line), message.to_owned())
    }
}

/// Strict JSON, on one line.
impl fmt::Display for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = |index| if index == 0 { "" } else { "," };
        match &self.value {
            Value::Null => f.write_str("null"),
            Value::Flag(flag) => write!(f, "{flag}"),
            Value::Number(number) => f.write_str(number),
            Value::String(text) => write_string(f, text),
            Value::List(items) => {
                f.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    write!(f, "{}{item}", comma(index))?;
                }
                f.write_char(']')
            }
            Value::Object(members) => {
                f.write_char('{')?;
                for (index, (key, node)) in members.iter().enumerate() {
                    f.write_str(comma(index))?;
                    write_string(f, key)?;
                    write!(f, ":{node}")?;
                }
                f.write_char('}')
            }
        }
    }
}

fn write_string(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    f.write_char('"')?;
    for c in text.chars() {
        match c {
            '"' | '\\' => write!(f, "\\{c}")?,
            ..' ' => write!(f, "\\u{:04x}", u32::from(c))?,
            _ => f.write_char(c)?,
        }
    }
    f.write_char('"')
}
