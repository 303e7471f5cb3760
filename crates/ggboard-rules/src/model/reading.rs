//! What is kept track of while a file becomes a model: the keys that it repeats, and its limits.

use std::borrow::Cow;

use indexmap::IndexMap;
use smol_str::SmolStr;

use super::json::Node;
use crate::problem::{Fault, Findings, Place, Problem, Quoted};
use crate::{TileId, limits};

pub(crate) struct Reading<'f> {
    findings: &'f mut Findings,
    /// Whether the text is the editor's own, which comes back whole: nulls stay, and values are not counted.
    pub(super) is_stored: bool,
    /// The tile being read.
    pub(super) tile: Option<TileId>,
    values: usize,
    /// The limit that was passed. Nothing more is read then.
    pub(super) refusal: Option<Problem>,
}

impl<'f> Reading<'f> {
    pub(super) fn new(findings: &'f mut Findings, is_stored: bool) -> Self {
        Reading { findings, is_stored, tile: None, values: 0, refusal: None }
    }

    pub(super) fn refuse(&mut self, line: u32, fault: Fault) {
        self.refusal.get_or_insert_with(|| Problem::new(Place::line(line), fault));
    }

    pub(super) fn warnings(&self) -> usize {
        self.findings.warnings.len()
    }

    /// Begins a tile. Its id is known only after its keys, so the warnings since the `first` are its own too.
    pub(super) fn enter_tile(&mut self, id: Option<TileId>, first: usize) {
        self.tile = id;
        for warning in &mut self.findings.warnings[first..] {
            warning.place.tile = id;
        }
    }

    /// Counts a value, and tells whether it may be read.
    pub(super) fn admits(&mut self, node: Node<'_>) -> bool {
        self.values += 1;
        if self.values > limits::VALUES && !self.is_stored {
            self.refuse(node.line, Fault::TooManyValues);
        }
        self.refusal.is_none()
    }

    /// An object's members under the keys that `spell` gives. Of a repeated key the last value stands in the
    /// place of the first.
    pub(super) fn members<'a>(
        &mut self,
        object: Node<'a>,
        spell: impl Fn(Cow<'a, str>) -> SmolStr,
    ) -> Option<IndexMap<SmolStr, Node<'a>>> {
        let mut members = IndexMap::new();
        for (key, node) in object.members()? {
            if !self.admits(node) {
                break;
            }
            let key = spell(key);
            if members.insert(key.clone(), node).is_some() {
                let place = Place { tile: self.tile, line: Some(node.line) };
                self.findings.add(place, Fault::RepeatedKey(Quoted::new(&key)));
            }
        }
        Some(members)
    }
}
