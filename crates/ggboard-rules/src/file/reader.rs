//! Takes sound values out of the model, and reports the problem when one is missing or wrong.

use std::fmt;
use std::ops::RangeInclusive;

use smol_str::SmolStr;

use crate::model::{Entry, List, Named, Pixels, Raw, Record, Wording};
use crate::problem::{Fault, Findings, Found, NameOf, Owner, Place, Unknown, Wanted};
use crate::{Dice, Rolls, Text, TileId};

/// A value that the file states, with the key that a message about it should name.
pub(super) struct Stated<'a, T> {
    key: &'static str,
    pub(super) line: u32,
    value: Result<&'a T, &'a Raw>,
    /// Whether the value is one item of the list under `key`.
    listed: bool,
}

impl<'a, T> Stated<'a, T> {
    /// `None` if the key is absent or null.
    pub(super) fn under(key: &'static str, entry: &'a Entry<T>) -> Option<Self> {
        let stated = Stated { listed: false, ..Stated::within(key, entry)? };
        (!stated.value.is_err_and(Raw::is_null)).then_some(stated)
    }

    /// As one of several values under `key`.
    pub(super) fn within(key: &'static str, entry: &'a Entry<T>) -> Option<Self> {
        let (line, value) = match entry {
            Entry::Absent => return None,
            Entry::Typed { line, value } => (*line, Ok(value)),
            Entry::Mistyped { line, raw } => (*line, Err(raw)),
        };
        Some(Stated { key, line, value, listed: true })
    }

    pub(super) fn items<U>(&self, list: &'a List<U>) -> impl Iterator<Item = Stated<'a, U>> + use<'a, T, U> {
        let key = self.key;
        list.iter().filter_map(move |item| Stated::within(key, item))
    }
}

impl Stated<'_, SmolStr> {
    /// Its words, or else whatever stands in their place, such as a number.
    pub(super) fn written(&self) -> String {
        self.value.map_or_else(Raw::json, SmolStr::as_str).to_owned()
    }
}

/// Each method gives `None` for a wrong value, after reporting it.
pub(super) struct Reader<'f> {
    pub(super) findings: &'f mut Findings,
    /// The tile being read.
    pub(super) tile: Option<TileId>,
    /// The version of the format that the file is read by.
    pub(super) version: u32,
    /// `None` if the file has them wrong. Any roll may then be meant.
    pub(super) dice: Option<Dice>,
    pub(super) deck_names: Vec<SmolStr>,
    pub(super) map_ids: Vec<String>,
}

impl Reader<'_> {
    pub(super) fn new(findings: &mut Findings) -> Reader<'_> {
        Reader {
            findings,
            tile: None,
            version: 1,
            dice: Some(Dice::default()),
            deck_names: Vec::new(),
            map_ids: Vec::new(),
        }
    }

    /// Like [`Stated::under`], for a key that version 1 does not have.
    pub(super) fn later<'a, T>(&self, key: &'static str, entry: &'a Entry<T>) -> Option<Stated<'a, T>> {
        Stated::under(key, entry).filter(|_| self.version > 1)
    }

    pub(super) fn report(&mut self, line: u32, fault: Fault) {
        self.findings.add(Place { tile: self.tile, line: Some(line) }, fault);
    }

    /// `line` is where the object begins, and `example` is a value that would do.
    pub(super) fn require<'a, T>(
        &mut self,
        line: u32,
        key: &'static str,
        entry: &'a Entry<T>,
        example: &'static str,
    ) -> Option<Stated<'a, T>> {
        let stated = Stated::under(key, entry);
        if stated.is_none() {
            self.report(line, Fault::Missing { key, example });
        }
        stated
    }

    /// Reports the keys of `object` that are not among `known`, or are of a later version.
    pub(super) fn refuse_rest<R: Record>(&mut self, object: &R, known: &[&'static str], owner: Owner) {
        let since = |key: &str| {
            R::KNOWN.iter().zip(R::SINCE).find(|(own, _)| **own == key).map_or(1, |(_, &since)| since)
        };
        for (key, entry) in object.members().filter(|(_, entry)| !entry.is_null()) {
            let fault = match known.iter().find(|&&known| known == key) {
                Some(_) if since(key) <= self.version => continue,
                Some(later) => Fault::LaterKey(owner, later, since(key)),
                None => {
                    let known = known.iter().copied().filter(|key| since(key) <= self.version);
                    Fault::UnknownKey(owner, Unknown::new(key, known.collect()))
                }
            };
            self.report(entry.line().unwrap_or_default(), fault);
        }
    }

    /// Whether a list under `stated` has an allowed number of entries.
    pub(super) fn has_length<T>(
        &mut self,
        stated: &Stated<'_, T>,
        found: usize,
        range: RangeInclusive<usize>,
    ) -> bool {
        let (key, listed, least, most) = (stated.key, stated.listed, *range.start(), *range.end());
        if !range.contains(&found) {
            self.report(stated.line, Fault::BadLength { key, listed, least, most, found });
        }
        range.contains(&found)
    }

    pub(super) fn object<'a, T: Record>(&mut self, stated: &Stated<'a, T>) -> Option<&'a T> {
        self.typed(stated, Wanted::Object)
    }

    pub(super) fn list<'a, T>(&mut self, stated: &Stated<'a, T>) -> Option<&'a T> {
        self.typed(stated, Wanted::List)
    }

    pub(super) fn string<'a, T>(&mut self, stated: &Stated<'a, T>) -> Option<&'a T> {
        self.typed(stated, Wanted::Text)
    }

    pub(super) fn flag(&mut self, stated: &Stated<'_, bool>) -> Option<bool> {
        self.typed(stated, Wanted::Flag).copied()
    }

    pub(super) fn whole(&mut self, stated: &Stated<'_, u32>, range: RangeInclusive<u32>) -> Option<u32> {
        let wanted = Wanted::Whole { least: *range.start(), most: *range.end() };
        self.fitting(stated, wanted, |number| range.contains(number)).copied()
    }

    pub(super) fn id(&mut self, stated: &Stated<'_, TileId>) -> Option<TileId> {
        self.typed(stated, Wanted::Whole { least: 0, most: u32::MAX }).copied()
    }

    pub(super) fn coordinate(&mut self, stated: &Stated<'_, Pixels>) -> Option<f64> {
        self.fitting(stated, Wanted::Coordinate, |pixels| pixels.get().abs() <= Pixels::FARTHEST)
            .map(Pixels::get)
    }

    pub(super) fn length(&mut self, stated: &Stated<'_, Pixels>) -> Option<f64> {
        self.fitting(stated, Wanted::Length, Pixels::is_length).map(Pixels::get)
    }

    pub(super) fn name<T: Named>(&mut self, stated: &Stated<'_, T>, of: NameOf) -> Option<T> {
        let Some(written) = stated.value.err().and_then(Raw::string) else {
            let named = *self.string(stated)?;
            if named.version() > self.version {
                self.report(stated.line, Fault::LaterName(named.name(), named.version()));
                return None;
            }
            return Some(named);
        };
        let known = T::ALL.iter().filter(|known| known.version() <= self.version).map(|known| known.name());
        self.report(stated.line, Fault::UnknownName(of, Unknown::new(&written, known.collect())));
        None
    }

    /// The rolls in a list, which must not be among `taken`. Wrong ones are left out.
    pub(super) fn rolls(&mut self, stated: &Stated<'_, List<u32>>, taken: Rolls) -> Rolls {
        let mut rolls = Rolls::default();
        for item in self.list(stated).into_iter().flat_map(|list| stated.items(list)) {
            let Some(roll) = self.roll(&item) else { continue };
            if rolls.contains(roll) || taken.contains(roll) {
                self.report(item.line, Fault::RepeatedFace { face: roll, key: stated.key });
            }
            rolls = rolls.with(roll);
        }
        rolls
    }

    fn roll(&mut self, stated: &Stated<'_, u32>) -> Option<u8> {
        let roll = self.whole(stated, if self.version == 1 { 1..=6 } else { 0..=Rolls::HIGHEST.into() })?;
        if let Some(dice) = self.dice.as_ref().filter(|dice| !dice.rolls().contains(roll as u8)) {
            let (lowest, highest) = (dice.rolls().iter().next().unwrap_or(0), dice.highest());
            self.report(stated.line, Fault::ImpossibleRoll { roll, key: stated.key, lowest, highest });
            return None;
        }
        Some(roll as u8)
    }

    /// A string or a map of languages. `measure` finds fault with words that are too long.
    pub(super) fn text(
        &mut self,
        stated: &Stated<'_, Wording>,
        measure: fn(&str) -> Option<Fault>,
    ) -> Option<Text> {
        let wording = self.typed(stated, Wanted::Wording)?;
        match wording {
            Wording::ForAll(words) => {
                if let Some(fault) = measure(words) {
                    self.report(stated.line, fault);
                }
            }
            Wording::Translated(texts) => {
                for item in texts.iter().filter_map(|(_, words)| Stated::within(stated.key, words)) {
                    if let Some(fault) = self.string(&item).and_then(|words| measure(words)) {
                        self.report(item.line, fault);
                    }
                }
            }
        }
        wording.text()
    }

    pub(super) fn typed<'a, T>(&mut self, stated: &Stated<'a, T>, wanted: Wanted) -> Option<&'a T> {
        stated.value.map_err(|raw| self.wrong(stated, wanted, raw.described())).ok()
    }

    fn fitting<'a, T: fmt::Display>(
        &mut self,
        stated: &Stated<'a, T>,
        wanted: Wanted,
        fits: impl Fn(&T) -> bool,
    ) -> Option<&'a T> {
        let value = self.typed(stated, wanted)?;
        if !fits(value) {
            self.wrong(stated, wanted, Found::Written(format!("{value:.30}")));
            return None;
        }
        Some(value)
    }

    pub(super) fn wrong<T>(&mut self, stated: &Stated<'_, T>, wanted: Wanted, found: Found) {
        self.report(stated.line, Fault::WrongValue { key: stated.key, listed: stated.listed, wanted, found });
    }
}
