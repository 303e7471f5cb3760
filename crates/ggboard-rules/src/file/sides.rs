//! Judges a board once for each side.

use std::collections::HashSet;

use crate::board::{Layout, Play};
use crate::problem::{Fault, Findings, Place};

impl Findings {
    /// What several sides find in one place is told once, for the first of them.
    pub(super) fn add_by_side(&mut self, play: &Play, mut find: impl FnMut(&Layout) -> Vec<(Place, Fault)>) {
        let mut told = HashSet::new();
        for (side, layout) in play.layouts.iter().enumerate() {
            for (place, fault) in find(layout) {
                if play.sides == 0 {
                    self.add(place, fault);
                } else if told.insert((place.tile, fault.kind())) {
                    self.add(place, Fault::ForSide(side, Box::new(fault)));
                }
            }
        }
    }
}
