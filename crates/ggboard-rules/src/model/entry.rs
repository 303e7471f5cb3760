//! What stands in one place of the file: nothing, a value of the right type, or whatever the author wrote.

use std::borrow::Cow;
use std::convert::Infallible;

use smol_str::SmolStr;

use super::json::Node;
use super::reading::Reading;
use crate::problem::{Found, Quoted};

/// The value under a key, or an item of a list. A line is 0 where the value was not read from a file.
///
/// A value of the right type may still be out of range: the model judges nothing.
#[derive(Clone, Debug, Default)]
pub enum Entry<T> {
    #[default]
    Absent,
    Typed {
        line: u32,
        value: T,
    },
    Mistyped {
        line: u32,
        raw: Raw,
    },
}

pub type List<T> = Vec<Entry<T>>;

impl<T> Entry<T> {
    /// Holds a key's place in its object, and means what no key would.
    pub fn null() -> Self {
        Entry::Mistyped { line: 0, raw: Raw(SmolStr::new_static("null")) }
    }

    pub fn get(&self) -> Option<&T> {
        if let Entry::Typed { value, .. } = self { Some(value) } else { None }
    }

    pub fn get_mut(&mut self) -> Option<&mut T> {
        if let Entry::Typed { value, .. } = self { Some(value) } else { None }
    }

    pub fn into_value(self) -> Option<T> {
        if let Entry::Typed { value, .. } = self { Some(value) } else { None }
    }

    pub fn is_present(&self) -> bool {
        !matches!(self, Entry::Absent)
    }

    /// Changes the value. Where there is none of the right type, an empty one takes its place first.
    pub fn change(&mut self, edit: impl FnOnce(&mut T))
    where
        T: Default,
    {
        let mut value = std::mem::take(self).into_value().unwrap_or_default();
        edit(&mut value);
        *self = value.into();
    }
}

impl<T> Entry<List<T>> {
    /// The items that have the right type.
    pub fn items(&self) -> impl Iterator<Item = &T> {
        self.get().into_iter().flatten().filter_map(Entry::get)
    }
}

impl<T> From<T> for Entry<T> {
    fn from(value: T) -> Self {
        Entry::Typed { line: 0, value }
    }
}

impl<T> From<Option<T>> for Entry<T> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Entry::Absent, Entry::from)
    }
}

impl<T> FromIterator<T> for Entry<List<T>> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        items.into_iter().map(Entry::from).collect::<List<T>>().into()
    }
}

/// Lines do not count, so that writing a value over itself changes nothing.
impl<T: PartialEq> PartialEq for Entry<T> {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Entry::Absent, Entry::Absent) => true,
            (Entry::Typed { value, .. }, Entry::Typed { value: other, .. }) => value == other,
            (Entry::Mistyped { raw, .. }, Entry::Mistyped { raw: other, .. }) => raw == other,
            _ => false,
        }
    }
}

impl<T: Eq> Eq for Entry<T> {}

/// Any JSON, kept as its text: it takes no more memory than it did in the file, whatever it holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Raw(pub(super) SmolStr);

impl Raw {
    pub(super) fn of(node: Node<'_>) -> Raw {
        Raw(if node.text.starts_with(['[', '{']) { node.compact().into() } else { node.text.into() })
    }

    pub fn json(&self) -> &str {
        &self.0
    }

    pub(crate) fn is_null(&self) -> bool {
        self.0 == "null"
    }

    /// Its words, if it is a string.
    pub(crate) fn string(&self) -> Option<Cow<'_, str>> {
        Node { text: &self.0, line: 0 }.string()
    }

    /// What a message says of it.
    pub(crate) fn described(&self) -> Found {
        match self.string() {
            Some(words) => Found::Written(Quoted::new(&words).to_string()),
            None if self.0.starts_with('[') => Found::List,
            None if self.0.starts_with('{') => Found::Object,
            None => Found::Written(format!("{:.30}", self.0.as_str())),
        }
    }
}

/// A type that the file can hold.
pub(crate) trait Value: Sized {
    /// Reads it in any of the ways that people type it, or else gives what is to be kept.
    fn read(node: Node<'_>, reading: &mut Reading<'_>) -> Result<Self, Raw>;

    /// Writes it as strict JSON, on one line.
    fn write(&self, out: &mut String);
}

/// The type under an unknown key, where no value is right.
impl Value for Infallible {
    fn read(node: Node<'_>, _: &mut Reading<'_>) -> Result<Self, Raw> {
        Err(Raw::of(node))
    }

    fn write(&self, _: &mut String) {}
}

impl<T: Value> Value for List<T> {
    fn read(node: Node<'_>, reading: &mut Reading<'_>) -> Result<Self, Raw> {
        let items = node.items().ok_or_else(|| Raw::of(node))?;
        let mut list: Self =
            items.map_while(|item| reading.admits(item).then(|| read(item, reading))).collect();
        list.shrink_to_fit();
        Ok(list)
    }

    fn write(&self, out: &mut String) {
        out.push('[');
        for (index, item) in self.iter().filter(|item| item.is_present()).enumerate() {
            out.push_str(if index == 0 { "" } else { "," });
            item.write(out);
        }
        out.push(']');
    }
}

pub(super) fn read<T: Value>(node: Node<'_>, reading: &mut Reading<'_>) -> Entry<T> {
    match T::read(node, reading) {
        Ok(value) => Entry::Typed { line: node.line, value },
        Err(raw) => Entry::Mistyped { line: node.line, raw },
    }
}

/// An [`Entry`] of any type.
pub(crate) trait AnyEntry {
    fn read(&mut self, node: Node<'_>, reading: &mut Reading<'_>);

    fn write(&self, out: &mut String);

    /// `None` if it is absent.
    fn line(&self) -> Option<u32>;

    fn is_null(&self) -> bool;
}

impl<T: Value> AnyEntry for Entry<T> {
    fn read(&mut self, node: Node<'_>, reading: &mut Reading<'_>) {
        *self = read(node, reading);
    }

    fn write(&self, out: &mut String) {
        match self {
            Entry::Absent => out.push_str("null"),
            Entry::Typed { value, .. } => value.write(out),
            Entry::Mistyped { raw, .. } => out.push_str(&raw.0),
        }
    }

    fn line(&self) -> Option<u32> {
        match *self {
            Entry::Absent => None,
            Entry::Typed { line, .. } | Entry::Mistyped { line, .. } => Some(line),
        }
    }

    fn is_null(&self) -> bool {
        matches!(self, Entry::Mistyped { raw, .. } if raw.is_null())
    }
}
