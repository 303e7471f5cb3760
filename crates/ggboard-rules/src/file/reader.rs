//! Takes sound values out of the model, and words the problem when one is missing or wrong.

use std::fmt;
use std::ops::RangeInclusive;

use smol_str::SmolStr;

use crate::model::{Entry, List, Named, Pixels, Raw, Record, Wording};
use crate::problem::{Findings, Place, Quoted};
use crate::{Face, Faces, ProblemKind, Text, TileId};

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
    pub(super) fn report(&mut self, kind: ProblemKind, line: u32, message: fmt::Arguments<'_>) {
        self.findings.add(kind, Place { tile: self.tile, line: Some(line) }, message);
    }

    /// `line` is where the object begins, and `example` is a value that would do.
    pub(super) fn require<'a, T>(
        &mut self,
        line: u32,
        key: &'static str,
        entry: &'a Entry<T>,
        example: &str,
    ) -> Option<Stated<'a, T>> {
        let stated = Stated::under(key, entry);
        if stated.is_none() {
            let message = format_args!("\"{key}\" is missing; add it, as in \"{key}\": {example}");
            self.report(ProblemKind::MissingValue, line, message);
        }
        stated
    }

    /// Reports the keys of `object` that are not among `known`. `owner` names the object.
    pub(super) fn refuse_rest(
        &mut self,
        object: &impl Record,
        known: &[&str],
        kind: ProblemKind,
        owner: &str,
    ) {
        for (key, entry) in object.members().filter(|(key, entry)| !known.contains(key) && !entry.is_null()) {
            let advice = Advice { written: key, known, always_guess: false };
            let message = format_args!("unknown key {} in {owner}; {advice}", Quoted(key));
            self.report(kind, entry.line().unwrap_or_default(), message);
        }
    }

    pub(super) fn object<'a, T: Record>(&mut self, stated: &Stated<'a, T>) -> Option<&'a T> {
        self.typed(stated, format_args!("an object in {{ }}"))
    }

    pub(super) fn list<'a, T>(&mut self, stated: &Stated<'a, T>) -> Option<&'a T> {
        self.typed(stated, format_args!("a list in [ ]"))
    }

    pub(super) fn string<'a, T>(&mut self, stated: &Stated<'a, T>) -> Option<&'a T> {
        self.typed(stated, format_args!("text in quotes"))
    }

    pub(super) fn flag(&mut self, stated: &Stated<'_, bool>) -> Option<bool> {
        self.typed(stated, format_args!("true or false")).copied()
    }

    pub(super) fn whole(&mut self, stated: &Stated<'_, u32>, range: RangeInclusive<u32>) -> Option<u32> {
        let wanted = format_args!("a whole number from {} to {}", range.start(), range.end());
        self.fitting(stated, wanted, |number| range.contains(number)).copied()
    }

    pub(super) fn id(&mut self, stated: &Stated<'_, TileId>) -> Option<TileId> {
        self.typed(stated, format_args!("a whole number from 0 to {}", u32::MAX)).copied()
    }

    pub(super) fn coordinate(&mut self, stated: &Stated<'_, Pixels>) -> Option<f64> {
        let wanted = format_args!("a number of pixels such as 412 or 412.5, within ±10⁹");
        self.fitting(stated, wanted, |pixels| pixels.get().abs() <= Pixels::FARTHEST).map(Pixels::get)
    }

    pub(super) fn length(&mut self, stated: &Stated<'_, Pixels>) -> Option<f64> {
        let wanted = format_args!("a number of pixels above 0, up to 10⁹");
        self.fitting(stated, wanted, Pixels::is_length).map(Pixels::get)
    }

    /// `what` says what the name is of.
    pub(super) fn name<T: Named>(&mut self, stated: &Stated<'_, T>, what: &str) -> Option<T> {
        let Some(written) = stated.value.err().and_then(Raw::string) else {
            return self.string(stated).copied();
        };
        let known: Vec<&str> = T::ALL.iter().map(|known| known.name()).collect();
        let advice = Advice { written: &written, known: &known, always_guess: true };
        let message = format_args!("unknown {what} {}; {advice}", Quoted(&written));
        self.report(ProblemKind::UnknownName, stated.line, message);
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
                let message =
                    format_args!("the face {face} is listed twice in \"{}\"; remove one", stated.key);
                self.report(ProblemKind::RepeatedFace, item.line, message);
            }
            faces = faces.with(face);
        }
        faces
    }

    /// A string or a map of languages, with at most `longest` characters in each.
    pub(super) fn text(&mut self, stated: &Stated<'_, Wording>, longest: usize) -> Option<Text> {
        let wording = self.typed(stated, format_args!("text in quotes, or one text a language in {{ }}"))?;
        match wording {
            Wording::ForAll(words) => self.measure(words, stated.line, longest),
            Wording::Translated(texts) => {
                for item in texts.iter().filter_map(|(_, words)| Stated::within(stated.key, words)) {
                    self.string(&item).into_iter().for_each(|words| self.measure(words, item.line, longest));
                }
            }
        }
        wording.text()
    }

    fn measure(&mut self, words: &SmolStr, line: u32, longest: usize) {
        let length = words.chars().count();
        if length > longest {
            let message =
                format_args!("the message has {length} characters, past the limit of {longest}; shorten it");
            self.report(ProblemKind::MessageTooLong, line, message);
        }
    }

    fn typed<'a, T>(&mut self, stated: &Stated<'a, T>, wanted: fmt::Arguments<'_>) -> Option<&'a T> {
        stated.value.map_err(|raw| self.wrong(stated, wanted, raw)).ok()
    }

    fn fitting<'a, T: fmt::Display>(
        &mut self,
        stated: &Stated<'a, T>,
        wanted: fmt::Arguments<'_>,
        fits: impl Fn(&T) -> bool,
    ) -> Option<&'a T> {
        let value = self.typed(stated, wanted)?;
        if !fits(value) {
            self.wrong(stated, wanted, &format_args!("{value:.30}"));
            return None;
        }
        Some(value)
    }

    fn wrong<T>(&mut self, stated: &Stated<'_, T>, wanted: fmt::Arguments<'_>, found: &dyn fmt::Display) {
        let each = if stated.listed { "each entry of " } else { "" };
        let message = format_args!("{each}\"{}\" must be {wanted}, not {found}", stated.key);
        self.report(ProblemKind::BadValue, stated.line, message);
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
