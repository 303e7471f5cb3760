//! Numbers, flags, strings and names: read as people type them, and written one way.

use std::borrow::Cow;
use std::fmt::{self, Write};

use smol_str::{SmolStr, ToSmolStr};

use super::entry::{Raw, Value};
use super::json::{Node, is_number};
use super::reading::Reading;
use crate::named::{Named, names};
use crate::{FinishRule, Meet, TileId, TileKind};

/// The number that a value spells, in quotes or not. A whole one has no fraction and no exponent.
pub(super) fn number(node: Node<'_>) -> Option<SmolStr> {
    /// Below this every whole number has an `f64` of its own.
    const EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
    let written = node.string().unwrap_or(Cow::Borrowed(node.text));
    let text = written.trim();
    let value: f64 = text.parse().ok()?;
    if value.fract() == 0.0 && value.abs() < EXACT {
        Some((value as i64).to_smolstr())
    } else {
        is_number(text).then(|| text.into())
    }
}

impl Value for u32 {
    fn read(node: Node<'_>, _: &mut Reading<'_>) -> Result<Self, Raw> {
        let number = number(node).ok_or_else(|| Raw::of(node))?;
        number.parse().map_err(|_| Raw(number))
    }

    fn write(&self, out: &mut String) {
        _ = write!(out, "{self}");
    }
}

impl Value for TileId {
    fn read(node: Node<'_>, reading: &mut Reading<'_>) -> Result<Self, Raw> {
        u32::read(node, reading).map(TileId)
    }

    fn write(&self, out: &mut String) {
        self.0.write(out);
    }
}

/// A coordinate or a size. It keeps every digit that it was written with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixels(SmolStr);

impl Pixels {
    /// The largest coordinate or size: beyond any picture, and still safe to compute with.
    pub(crate) const FARTHEST: f64 = 1e9;

    /// What JSON has no number for is 0.
    pub fn new(pixels: f64) -> Pixels {
        Pixels(if pixels.is_finite() && pixels != 0.0 { pixels } else { 0.0 }.to_smolstr())
    }

    /// It is infinite if the file's number is too large for any `f64`.
    pub fn get(&self) -> f64 {
        self.0.parse().unwrap_or_default()
    }

    /// Whether a board may have it for a size.
    pub(crate) fn is_length(&self) -> bool {
        self.get() > 0.0 && self.get() <= Self::FARTHEST
    }
}

impl fmt::Display for Pixels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_str().fmt(f)
    }
}

impl Value for Pixels {
    fn read(node: Node<'_>, _: &mut Reading<'_>) -> Result<Self, Raw> {
        number(node).map(Pixels).ok_or_else(|| Raw::of(node))
    }

    fn write(&self, out: &mut String) {
        out.push_str(&self.0);
    }
}

impl Value for bool {
    fn read(node: Node<'_>, _: &mut Reading<'_>) -> Result<Self, Raw> {
        let written = node.string().unwrap_or(Cow::Borrowed(node.text));
        let spells = |word: &str| written.trim().eq_ignore_ascii_case(word);
        (spells("true") || spells("false")).then(|| spells("true")).ok_or_else(|| Raw::of(node))
    }

    fn write(&self, out: &mut String) {
        _ = write!(out, "{self}");
    }
}

impl Value for SmolStr {
    fn read(node: Node<'_>, _: &mut Reading<'_>) -> Result<Self, Raw> {
        node.string().map(SmolStr::from).ok_or_else(|| Raw::of(node))
    }

    fn write(&self, out: &mut String) {
        write_string(self, out);
    }
}

pub(super) fn write_string(text: &str, out: &mut String) {
    out.push('"');
    for c in text.chars() {
        match c {
            '"' | '\\' | '\n' | '\t' => out.extend(c.escape_default()),
            ..' ' => _ = write!(out, "\\u{:04x}", u32::from(c)),
            _ => out.push(c),
        }
    }
    out.push('"');
}

/// A string, which a number may stand for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label(pub SmolStr);

impl Value for Label {
    fn read(node: Node<'_>, _: &mut Reading<'_>) -> Result<Self, Raw> {
        node.string().map(SmolStr::from).or_else(|| number(node)).map(Label).ok_or_else(|| Raw::of(node))
    }

    fn write(&self, out: &mut String) {
        self.0.write(out);
    }
}

impl<T: Named> Value for T {
    fn read(node: Node<'_>, _: &mut Reading<'_>) -> Result<Self, Raw> {
        let written = node.string().unwrap_or_default();
        let named = T::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(written.trim()));
        named.copied().ok_or_else(|| Raw::of(node))
    }

    fn write(&self, out: &mut String) {
        write_string(self.name(), out);
    }
}

names!(FinishRule { Reach: "reach", Exact: "exact", Bounce: "bounce" });
names!(Meet { Share: "share", Capture: "capture", Block: "block" });
names!(TileKind {
    Start: "start",
    Finish: "finish",
    Normal: "normal",
    Special: "special",
    Roundabout: "roundabout",
    Home: "home" since 2
});
