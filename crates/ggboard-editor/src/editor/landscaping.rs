//! Going from map to map, and what the tools for scenery do there.

use ggboard_rules::scenery::Prop;

use super::{Editor, Tool};
use crate::history::Run;
use crate::{Landscaping, Point, Refusal};

/// A stroke dabs the ground each time that it has gone this share of the brush's radius.
const DAB_SPACING: f64 = 0.3;

impl Editor {
    /// Opens a map, which is no step to undo. A tile that waits for the next, to lead to it, stays selected.
    pub fn turn_to(&mut self, map: usize) {
        self.cancel_drag();
        if self.picking.is_none() && self.tool != Tool::Add {
            self.selected = None;
        }
        self.show_map(map);
    }

    pub(super) fn show_map(&mut self, map: usize) {
        if map != self.document().open_index() {
            self.history.amend(|document| document.turn_to(map));
            self.laying.begin_anew();
            (self.chosen_prop, self.laying.proposal) = (None, None);
        }
    }

    pub fn landscaping(&self) -> Landscaping {
        self.landscaping
    }

    pub fn set_landscaping(&mut self, landscaping: Landscaping) {
        self.landscaping = landscaping;
    }

    /// The prop that was placed or tapped last, while it is there.
    pub fn chosen_prop(&self) -> Option<Prop> {
        self.document().prop(self.chosen_prop?)
    }

    /// Turns it clockwise by so many degrees.
    pub fn turn_prop(&mut self, degrees: i32) {
        if let Some(prop) = self.chosen_prop() {
            self.change(|document| document.turn_prop(prop.at, degrees));
        }
    }

    /// Chooses the prop that many places further in the list, which goes round at its ends, and takes the pen there.
    pub(super) fn choose_prop_along(&mut self, places: isize) {
        let Some(scenery) = self.document().scenery().filter(|_| self.tool == Tool::Props) else { return };
        let index = scenery.props.iter().position(|prop| Some(prop.at) == self.chosen_prop);
        let index = index.map_or(places.min(0), |index| index as isize + places);
        let Some(index) = index.checked_rem_euclid(scenery.props.len() as isize) else { return };
        let at = scenery.props[index as usize].at;
        self.chosen_prop = Some(at);
        self.put_pen(self.document().place_of(at));
    }

    pub(super) fn landscape(&mut self, at: Point, reach: f64) -> Result<(), Refusal> {
        let Landscaping { shaping, reach: squares, kind } = self.landscaping;
        match (self.tool, self.document().prop_near(at, reach)) {
            (Tool::Ground, _) => self.change(|document| document.shape_ground(at, shaping, squares)),
            (Tool::Props, Some(anchor)) => self.chosen_prop = Some(anchor),
            (Tool::Props, None) => {
                self.chosen_prop = Some(self.change(|document| document.place_prop(kind, at))?)
            }
            _ => self.change(|document| document.toggle_handmade(at)),
        }
        Ok(())
    }

    /// Dabs along a line, evenly however quick the hand. Gives the place of the last dab.
    pub(super) fn brush_ground(&mut self, mut last: Point, to: Point, run: Run) -> Point {
        let Landscaping { shaping, reach, .. } = self.landscaping;
        let spacing = DAB_SPACING * f64::from(reach.max(1)) * self.document().square();
        let to = self.document().nearest_inside(to);
        while last.distance(to) >= spacing {
            last = last.towards(to, spacing / last.distance(to));
            self.change_in(Some(run), |document| document.shape_ground(last, shaping, reach));
        }
        last
    }
}
