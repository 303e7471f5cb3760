//! Takes sound values out of the model, and reports the problem when one is missing or wrong.

use std::fmt;
use std::ops::RangeInclusive;

use crate::model::{Entry, List, Named, Pixels, Raw, Record, Wording};
use crate::problem::{Fault, Findings, Found, NameOf, Owner, Place, Unknown, Wanted};
use crate::{Face, Faces, Text, TileId};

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

    fn within(key: &'static str, entry: &'a Entry<T>) -> Option<Self> {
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

/// Each method gives `None` for a wrong value, after reporting it.
pub(super) struct Reader<'f> {
    pub(super) findings: &'f mut Findings,
    /// The tile being read.
    pub(super) tile: Option<TileId>,
}

impl Reader<'_> {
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

    /// Reports the keys of `object` that are not among `known`.
    pub(super) fn refuse_rest(&mut self, object: &impl Record, known: &[&'static str], owner: Owner) {
        for (key, entry) in object.members().filter(|(key, entry)| !known.contains(key) && !entry.is_null()) {
            let fault = Fault::UnknownKey(owner, Unknown::new(key, known.to_vec()));
            self.report(entry.line().unwrap_or_default(), fault);
        }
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
            return self.string(stated).copied();
        };
        let known = T::ALL.iter().map(|known| known.name()).collect();
        self.report(stated.line, Fault::UnknownName(of, Unknown::new(&written, known)));
        None
    }

    /// The faces in a list, which must not be among `taken`. Wrong ones are left out.
    pub(super) fn faces(&mut self, stated: &Stated<'_, List<u32>>, taken: Faces) -> Faces {
        let mut faces = Faces::default();
        for item in self.list(stated).into_iter().flat_map(|list| stated.items(list)) {
            let Some(face) = self.whole(&item, 1..=6).and_then(|pips| Face::new(pips as u8)) else {
                continue;
            };
            if faces.contains(face) || taken.contains(face) {
                self.report(item.line, Fault::RepeatedFace { face, key: stated.key });
            }
            faces = faces.with(face);
        }
        faces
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

    fn typed<'a, T>(&mut self, stated: &Stated<'a, T>, wanted: Wanted) -> Option<&'a T> {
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

    fn wrong<T>(&mut self, stated: &Stated<'_, T>, wanted: Wanted, found: Found) {
        self.report(stated.line, Fault::WrongValue { key: stated.key, listed: stated.listed, wanted, found });
    }
}
