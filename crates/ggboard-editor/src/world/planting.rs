//! Places a site's props: clear of the trail, of one another and of what is handmade.

use ggboard_rules::scenery::{Prop, PropKind, Relief};

use super::events::Event;
use super::field::away_from;
use super::site::{Kept, RADIUS_PX, Site};
use super::trail::Trail;
use crate::{ActionKind, Point};

/// The way that a prop faces at each eighth of a turn, from down the picture and clockwise.
const FACINGS: [(f64, f64); 8] = [
    (0.0, 1.0),
    (-0.707, 0.707),
    (-1.0, 0.0),
    (-0.707, -0.707),
    (0.0, -1.0),
    (0.707, -0.707),
    (1.0, 0.0),
    (0.707, 0.707),
];

pub(super) struct Planting<'a> {
    site: Site,
    relief: &'a Relief,
    kept: &'a Kept,
    ways: &'a [[Point; 2]],
    pub(super) props: Vec<Prop>,
}

impl<'a> Planting<'a> {
    /// It begins with the handmade props.
    pub(super) fn new(site: Site, relief: &'a Relief, kept: &'a Kept, ways: &'a [[Point; 2]]) -> Self {
        let props =
            kept.scenery.props.iter().filter(|prop| kept.areas.iter().any(|area| area.holds(prop.at)));
        Self { site, relief, kept, ways, props: props.copied().collect() }
    }

    /// Puts a prop on the anchor nearest to the point, if there is room for it.
    pub(super) fn plant(&mut self, kind: PropKind, point: Point, turn: u16) -> bool {
        let point = self.snapped(point);
        let crowds = |other: &Prop| self.place(other).distance(point) < girth(kind) + girth(other.kind);
        self.is_clear(kind, point) && !self.props.iter().any(crowds) && self.put(kind, point, turn)
    }

    /// Whether a prop there would neither stand on the trail nor, as the cameras first look, in front of it.
    fn is_clear(&self, kind: PropKind, point: Point) -> bool {
        let top = point.moved(0.0, -0.62 * f64::from(kind.size()) * RADIUS_PX);
        [point, top].into_iter().all(|part| away_from(self.ways, part) > 1.15 * RADIUS_PX + girth(kind))
    }

    /// Likewise wherever the anchor is free, for what is built together.
    pub(super) fn put(&mut self, kind: PropKind, point: Point, turn: u16) -> bool {
        let at = self.relief.nearest([point.x, point.y], self.size());
        let is_free =
            !self.kept.is_within(0.0, self.snapped(point)) && self.props.iter().all(|prop| prop.at != at);
        self.props.extend(is_free.then_some(Prop { kind, at, turn }));
        is_free
    }

    /// Plants a prop beside a tile and facing it; behind it, as the camera first looks, if there is room there.
    pub(super) fn beside(&mut self, kind: PropKind, tile: Point) {
        let away = 1.6 * RADIUS_PX + girth(kind);
        let spots = [1.0, 1.4]
            .into_iter()
            .flat_map(|out| [0, 1, 7, 2, 6, 3, 5, 4].map(|eighth| (out * away, eighth)));
        for (away, eighth) in spots {
            let (x, y) = FACINGS[eighth];
            if self.plant(kind, tile.moved(-x * away, -y * away), 45 * eighth as u16) {
                return;
            }
        }
    }

    /// A door beyond a portal's tile, as seen from the tile next to that, between two torches.
    pub(super) fn door(&mut self, [tile, neighbour]: [Point; 2]) {
        let toward = |&(x, y): &(f64, f64)| x * (neighbour.x - tile.x) + y * (neighbour.y - tile.y);
        // It never turns its back on the camera, which would hide the tile.
        let eighths = [0, 1, 7, 2, 6].into_iter();
        let eighth =
            eighths.max_by(|&a, &b| toward(&FACINGS[a]).total_cmp(&toward(&FACINGS[b]))).unwrap_or(0);
        let (x, y) = FACINGS[eighth];
        self.put(PropKind::Door, tile.moved(-48.0 * x, -48.0 * y), 45 * eighth as u16);
        for side in [-48.0, 48.0] {
            self.put(PropKind::Torch, tile.moved(side * y - 16.0 * x, -side * x - 16.0 * y), 0);
        }
    }

    /// A chest by each tile that draws a card, and a torch by each duel.
    pub(super) fn mark_events(&mut self, trail: &Trail, events: &[Option<Event>]) {
        let site = self.site;
        for (stop, event) in trail.stops.iter().zip(events).filter(|(stop, _)| stop.site == site) {
            match event.as_ref().and_then(|event| Some(event.action.as_ref()?.kind)) {
                Some(ActionKind::DrawCard) => self.beside(PropKind::Chest, stop.at),
                Some(ActionKind::Challenge) => self.beside(PropKind::Torch, stop.at),
                _ => {}
            }
        }
    }

    fn size(&self) -> [f64; 2] {
        [self.site.size().width, self.site.size().height]
    }

    fn snapped(&self, point: Point) -> Point {
        let [x, y] = self.relief.place(self.relief.nearest([point.x, point.y], self.size()), self.size());
        Point::new(x, y)
    }

    fn place(&self, prop: &Prop) -> Point {
        let [x, y] = self.relief.place(prop.at, self.size());
        Point::new(x, y)
    }
}

/// How much ground a prop needs round its anchor, in pixels. Trees may touch.
fn girth(kind: PropKind) -> f64 {
    let is_slim =
        matches!(kind, PropKind::Pine | PropKind::Oak | PropKind::Palm | PropKind::Torch | PropKind::Pillar);
    f64::from(kind.size()) * RADIUS_PX * if is_slim { 0.24 } else { 0.42 }
}
