//! Edits to the open map's scenery: its ground, props, light and fog, and the areas that are handmade.

use ggboard_rules::limits;
use ggboard_rules::model::{Entry, List, MapFile, PropFile};
use ggboard_rules::scenery::{Anchor, Light, Prop, PropKind, Relief, Scenery};

use crate::{Area, Document, Point, Refusal};

/// What one dab adds or takes at the brush's middle, in tenths of a tile's radius.
const DAB: f64 = 3.0;
/// A tap marks a patch that reaches this many squares each way.
const PATCH_SQUARES: u8 = 3;

/// What the brush does to the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shaping {
    #[default]
    Raise,
    Lower,
    Smooth,
}

/// How the tools for scenery are set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Landscaping {
    pub shaping: Shaping,
    /// The brush's radius, in squares of the grid.
    pub reach: u8,
    /// The next prop.
    pub kind: PropKind,
}

impl Default for Landscaping {
    fn default() -> Self {
        Self { shaping: Shaping::Raise, reach: 4, kind: PropKind::default() }
    }
}

impl Document {
    pub fn scenery(&self) -> Option<&Scenery> {
        Some(self.open_map()?.scenery())
    }

    pub fn set_light(&mut self, light: Light) {
        self.edit_map(|file| file.light = (light != Light::Day).then_some(light).into());
    }

    pub fn set_fog(&mut self, fog: bool) {
        self.edit_map(|file| file.fog = fog.then_some(true).into());
    }

    /// One dab of a brush whose radius is `reach` squares.
    pub fn shape_ground(&mut self, at: Point, shaping: Shaping, reach: u8) {
        let (old, middle) = (self.relief(), self.in_squares(at));
        let height = |corner @ [x, y]: [u8; 2]| {
            let away = middle.distance(Point::new(x.into(), y.into())) / f64::from(reach);
            let (own, weight) = (f64::from(old.at(corner)), (1.0 - away * away).max(0.0).powi(2));
            let round = [[x.saturating_sub(1), y], [x + 1, y], [x, y.saturating_sub(1)], [x, y + 1]];
            let change = match shaping {
                Shaping::Raise => DAB,
                Shaping::Lower => -DAB,
                Shaping::Smooth => round.iter().map(|&it| f64::from(old.at(it))).sum::<f64>() / 4.0 - own,
            };
            (own + change * weight).round() as u8
        };
        let mut new = old.clone();
        new.fill(old.corners().map(height));
        if new != old {
            self.edit_map(|file| file.set_relief(&new));
        }
    }

    pub fn prop(&self, at: Anchor) -> Option<Prop> {
        self.scenery()?.props.iter().copied().find(|prop| prop.at == at)
    }

    /// Where an anchor of the open map is.
    pub fn place_of(&self, anchor: Anchor) -> Point {
        let size = self.size();
        let [x, y] = self.scenery().map_or([0.0; 2], |it| it.relief.place(anchor, [size.width, size.height]));
        Point::new(x, y)
    }

    /// The prop on the anchor nearest to the point, or else one whose foot is within `reach` of it.
    pub(crate) fn prop_near(&self, point: Point, reach: f64) -> Option<Anchor> {
        let (props, nearest) = (&self.scenery()?.props, self.anchor_near(point));
        let distance = |anchor: &Anchor| self.place_of(*anchor).distance(point);
        let near = props.iter().map(|prop| prop.at).filter(|at| *at == nearest || distance(at) <= reach);
        near.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Puts a prop on the anchor nearest to the point, in place of any that is there.
    pub fn place_prop(&mut self, kind: PropKind, point: Point) -> Result<Anchor, Refusal> {
        self.become_world();
        let at = self.anchor_near(point);
        self.remove_prop(at);
        if self.scenery().is_some_and(|scenery| scenery.props.len() >= limits::PROPS) {
            return Err(Refusal::TooManyProps);
        }
        self.edit_props(|props| props.push(PropFile::from(&Prop { kind, at, turn: 0 }).into()));
        Ok(at)
    }

    /// Turns a prop clockwise by so many degrees.
    pub fn turn_prop(&mut self, at: Anchor, degrees: i32) {
        let Some(prop) = self.prop(at) else { return };
        let turn = (i32::from(prop.turn) + degrees).rem_euclid(360).unsigned_abs();
        self.edit_props(|props| {
            for file in props.iter_mut().filter_map(Entry::get_mut).filter(|file| file.anchor() == Some(at)) {
                file.turn = (turn > 0).then_some(turn).into();
            }
        });
    }

    pub fn remove_prop(&mut self, at: Anchor) {
        self.edit_props(|props| props.retain(|prop| prop.get().and_then(PropFile::anchor) != Some(at)));
    }

    /// Marks the squares that the rectangle with these corners touches as handmade.
    pub fn mark_handmade(&mut self, one: Point, other: Point) {
        let (grid, one, other) = (self.relief().grid(), self.in_squares(one), self.in_squares(other));
        let from = [one.x.min(other.x), one.y.min(other.y)].map(|squares| squares as u8);
        let to = [one.x.max(other.x), one.y.max(other.y)].map(|squares| squares.ceil() as u8);
        self.add_area(Area { from, to: [0, 1].map(|axis| to[axis].min(grid[axis])) });
    }

    /// Unmarks the areas that hold the point, or if there are none, marks a patch round it.
    pub fn toggle_handmade(&mut self, point: Point) {
        let (grid, at) = (self.relief().grid(), self.anchor_near(point));
        let mut areas = self.open_map().map(|map| map.handmade()).unwrap_or_default();
        if areas.extract_if(.., |area| area.holds(at)).count() > 0 {
            let areas = (!areas.is_empty()).then(|| areas.iter().map(|area| area.file()).collect());
            return self.edit_map(|file| file.handmade = areas.unwrap_or_default());
        }
        let middle = [at.across / 2, at.down / 2];
        let to = [0, 1].map(|axis| (middle[axis] + PATCH_SQUARES).min(grid[axis]));
        self.add_area(Area { from: middle.map(|squares| squares.saturating_sub(PATCH_SQUARES)), to });
    }

    /// The width of one square of the open map's grid.
    pub fn square(&self) -> f64 {
        self.size().width / f64::from(self.scenery().map_or(Relief::USUAL_GRID, |it| it.relief.grid())[0])
    }

    fn add_area(&mut self, area: Area) {
        if (0..2).all(|axis| area.from[axis] < area.to[axis]) {
            self.edit_map(|file| file.handmade.change(|areas| areas.push(area.file().into())));
        }
    }

    fn relief(&mut self) -> Relief {
        self.become_world();
        self.maps[self.open].scenery().relief.clone()
    }

    pub(crate) fn anchor_near(&self, point: Point) -> Anchor {
        let (size, none) = (self.size(), Anchor { across: 0, down: 0 });
        self.scenery().map_or(none, |it| it.relief.nearest([point.x, point.y], [size.width, size.height]))
    }

    fn in_squares(&self, point: Point) -> Point {
        let square = self.place_of(Anchor { across: 2, down: 2 });
        Point::new(point.x / square.x, point.y / square.y)
    }

    fn edit_props(&mut self, edit: impl FnOnce(&mut List<PropFile>)) {
        self.edit_map(|file: &mut MapFile| {
            file.props.change(edit);
            if file.props.get().is_some_and(Vec::is_empty) {
                file.props = Entry::Absent;
            }
        });
    }
}
