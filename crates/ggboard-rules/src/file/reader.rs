//! Takes typed values out of the tree, and words the problem when one is missing or wrong.

use std::fmt;
use std::ops::RangeInclusive;

use super::json::{Member, Node, Value};
use crate::problem::{Findings, Place, Quoted};
use crate::{Face, Faces, ProblemKind, Text, TileId};

/// The largest coordinate or size, in pixels: beyond any picture, and still safe to compute with.
const FARTHEST: f64 = 1e9;

/// A value, with the key that a message about it should name.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub(super) key: &'static str,
    pub(super) node: &'a Node<'a>,
    /// Whether the value is one item of the list under `key`.
    listed: bool,
}

impl<'a> Field<'a> {
    pub(super) fn new(key: &'static str, node: &'a Node<'a>) -> Field<'a> {
        Field { key, node, listed: false }
    }
}

/// An object, which remembers the keys that were asked for.
pub(super) struct Object<'a> {
    pub(super) line: u32,
    members: &'a [Member<'a>],
    known: Vec<&'static str>,
}

impl<'a> Object<'a> {
    pub(super) fn of(node: &'a Node<'a>) -> Option<Object<'a>> {
        let Value::Object(members) = &node.value else { return None };
        Some(Object { line: node.line, members, known: Vec::new() })
    }

    pub(super) fn get(&mut self, key: &'static str) -> Option<Field<'a>> {
        self.known.push(key);
        self.members.iter().find(|(name, _)| name == key).map(|(_, node)| Field::new(key, node))
    }
}

/// Each method gives `None` for a wrong value, after reporting it.
pub(super) struct Reader<'f> {
    pub(super) findings: &'f mut Findings,
    /// The tile being read.
    pub(super) tile: Option<TileId>,
}

impl Reader<'_> {
    pub(super) fn report(&mut self, kind: ProblemKind, line: u32, message: fmt::Arguments<'_>) {
        self.findings.add(kind, Place { tile: self.tile, line: Some(line) }, message);
    }

    /// `example` is a value that would do.
    pub(super) fn require<'a>(
        &mut self,
        object: &mut Object<'a>,
        key: &'static str,
        example: &str,
    ) -> Option<Field<'a>> {
        let field = object.get(key);
        if field.is_none() {
            let message = format_args!("\"{key}\" is missing; add it, as in \"{key}\": {example}");
            self.report(ProblemKind::MissingValue, object.line, message);
        }
        field
    }

    /// Reports the keys of `object` that nothing asked for. `owner` names the object.
    pub(super) fn refuse_rest(&mut self, object: &Object<'_>, kind: ProblemKind, owner: &str) {
        for (key, node) in object.members {
            if !object.known.contains(&key.as_ref()) && !matches!(node.value, Value::Null) {
                let advice = Advice { written: key, known: &object.known, always_guess: false };
                self.report(
                    kind,
                    node.line,
                    format_args!("unknown key {} in {owner}; {advice}", Quoted(key)),
                );
            }
        }
    }

    pub(super) fn object<'a>(&mut self, field: Field<'a>) -> Option<Object<'a>> {
        Object::of(field.node).or_else(|| self.wrong(field, format_args!("an object in {{ }}")))
    }

    pub(super) fn list<'a>(
        &mut self,
        field: Field<'a>,
    ) -> Option<impl ExactSizeIterator<Item = Field<'a>> + use<'a>> {
        let Value::List(items) = &field.node.value else {
            return self.wrong(field, format_args!("a list in [ ]"));
        };
        Some(items.iter().map(move |node| Field { key: field.key, node, listed: true }))
    }

    pub(super) fn string<'a>(&mut self, field: Field<'a>) -> Option<&'a str> {
        match &field.node.value {
            Value::String(text) => Some(text),
            _ => self.wrong(field, format_args!("text in quotes")),
        }
    }

    pub(super) fn flag(&mut self, field: Field<'_>) -> Option<bool> {
        match field.node.value {
            Value::Flag(flag) => Some(flag),
            _ => self.wrong(field, format_args!("true or false")),
        }
    }

    pub(super) fn whole(&mut self, field: Field<'_>, range: RangeInclusive<u32>) -> Option<u32> {
        digits(field).and_then(|text| text.parse().ok()).filter(|number| range.contains(number)).or_else(
            || self.wrong(field, format_args!("a whole number from {} to {}", range.start(), range.end())),
        )
    }

    pub(super) fn id(&mut self, field: Field<'_>) -> Option<TileId> {
        self.whole(field, 0..=u32::MAX).map(TileId)
    }

    pub(super) fn coordinate(&mut self, field: Field<'_>) -> Option<f64> {
        pixels(field).or_else(|| {
            self.wrong(field, format_args!("a number of pixels such as 412 or 412.5, within ±10⁹"))
        })
    }

    pub(super) fn length(&mut self, field: Field<'_>) -> Option<f64> {
        pixels(field)
            .filter(|&length| length > 0.0)
            .or_else(|| self.wrong(field, format_args!("a number of pixels above 0, up to 10⁹")))
    }

    /// One of `names`. `what` says what they are names of.
    pub(super) fn name<'a>(&mut self, field: Field<'a>, what: &str, names: &[&str]) -> Option<&'a str> {
        let written = self.string(field)?;
        if names.contains(&written) {
            return Some(written);
        }
        let advice = Advice { written, known: names, always_guess: true };
        let message = format_args!("unknown {what} {}; {advice}", Quoted(written));
        self.report(ProblemKind::UnknownName, field.node.line, message);
        None
    }

    /// The faces in a list, which must not be among `taken`. Wrong ones are left out.
    pub(super) fn faces(&mut self, field: Field<'_>, taken: Faces) -> Faces {
        let mut faces = Faces::default();
        for item in self.list(field).into_iter().flatten() {
            let Some(face) = self.whole(item, 1..=6).and_then(|pips| Face::new(pips as u8)) else { continue };
            if faces.contains(face) || taken.contains(face) {
                let message =
                    format_args!("the face {face} is listed twice in \"{}\"; remove one", field.key);
                self.report(ProblemKind::RepeatedFace, item.node.line, message);
            }
            faces = faces.with(face);
        }
        faces
    }

    /// A string or a map of languages, with at most `longest` characters in each.
    pub(super) fn text(&mut self, field: Field<'_>, longest: usize) -> Option<Text> {
        let entries = match &field.node.value {
            Value::String(_) => vec![("", field.node)],
            Value::Object(members) => members.iter().map(|(tag, node)| (tag.as_ref(), node)).collect(),
            _ => return self.wrong(field, format_args!("text in quotes, or one text a language in {{ }}")),
        };
        let mut translations = Vec::new();
        for (tag, node) in entries {
            let Some(words) = self.string(Field { key: field.key, node, listed: true }) else { continue };
            let length = words.chars().count();
            if length > longest {
                let message = format_args!(
                    "the message has {length} characters, past the limit of {longest}; shorten it"
                );
                self.report(ProblemKind::MessageTooLong, node.line, message);
            }
            translations.push((tag.to_owned(), words.to_owned()));
        }
        Text::new(translations)
    }

    fn wrong<T>(&mut self, field: Field<'_>, wanted: fmt::Arguments<'_>) -> Option<T> {
        let each = if field.listed { "each entry of " } else { "" };
        let message = format_args!("{each}\"{}\" must be {wanted}, not {}", field.key, Found(field.node));
        self.report(ProblemKind::BadValue, field.node.line, message);
        None
    }
}

fn digits(field: Field<'_>) -> Option<&str> {
    match &field.node.value {
        Value::Number(text) => Some(text),
        _ => None,
    }
}

fn pixels(field: Field<'_>) -> Option<f64> {
    digits(field)?.parse().ok().filter(|pixels: &f64| pixels.abs() <= FARTHEST)
}

/// Describes a value in a few words.
struct Found<'a>(&'a Node<'a>);

impl fmt::Display for Found<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0.value {
            Value::Null => f.write_str("null"),
            Value::Flag(flag) => write!(f, "{flag}"),
            Value::Number(digits) => write!(f, "{digits:.30}"),
            Value::String(text) => Quoted(text).fmt(f),
            Value::List(_) => f.write_str("a list"),
            Value::Object(_) => f.write_str("an object"),
        }
    }
}

/// What to write in place of an unknown word. It is worked out only if it is shown.
struct Advice<'a> {
    written: &'a str,
    known: &'a [&'a str],
    /// Whether to name the nearest known word even when it is not near.
    always_guess: bool,
}

impl fmt::Display for Advice<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// Characters compared: more than any known word has.
        const COMPARED: usize = 24;
        /// The share of characters in common from which a word looks like a slip of the finger.
        const NEAR: f64 = 0.6;
        let written: String = self.written.chars().take(COMPARED).map(|c| c.to_ascii_lowercase()).collect();
        let likeness = |word: &str| strsim::normalized_levenshtein(&written, &word.to_ascii_lowercase());
        let nearest = self.known.iter().map(|word| (likeness(word), word)).max_by(|a, b| a.0.total_cmp(&b.0));
        match nearest {
            Some((likeness, word)) if likeness >= NEAR => write!(f, "did you mean \"{word}\"?"),
            Some((_, word)) if self.always_guess => {
                write!(f, "the nearest known one is \"{word}\" (use one of {})", self.known.join(", "))
            }
            _ => write!(f, "remove it (the known keys are {})", self.known.join(", ")),
        }
    }
}
