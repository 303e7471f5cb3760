//! Where a world's tiles lie: from the beach to the mountain, through the cave, on to the castle, and into the lair.

use fastrand::Rng;

use super::handmade::{Handmade, Stretch};
use super::lattice::Lattice;
use super::site::{SQUARE_PX, Site};
use crate::Point;

/// Directions round the island, 30° apart.
#[rustfmt::skip]
const ROUND: [(f64, f64); 12] = [
    (0.0, 1.0), (0.5, 0.866), (0.866, 0.5), (1.0, 0.0), (0.866, -0.5), (0.5, -0.866),
    (0.0, -1.0), (-0.5, -0.866), (-0.866, -0.5), (-1.0, 0.0), (-0.866, 0.5), (-0.5, 0.866),
];
/// Half the island's width and height, in pixels.
pub(super) const ISLAND_PX: (f64, f64) = (790.0, 570.0);
/// Trails that are tried for one on which no way is blocked, before the last has to do.
const TRIES: u32 = 12;
/// The tiles of the road that a fork's other way goes round, and how many it may have itself.
const BYPASSED: usize = 3;
const LONG_WAY: std::ops::RangeInclusive<usize> = 4..=7;
/// How far a tile in the open is drawn toward each of its neighbours, which rounds the bends.
const ROUNDING: f64 = 0.14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Road,
    ShortWay,
    LongWay,
}

/// A new tile.
pub(super) struct Stop {
    pub(super) site: Site,
    pub(super) at: Point,
    pub(super) part: Part,
    place: usize,
}

/// A tile at one end of a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    /// By its place among the stops.
    New(usize),
    /// By its id.
    Kept(u32),
}

#[derive(Default)]
pub(super) struct Trail {
    /// In the order in which a piece meets them, a long way after its short one.
    pub(super) stops: Vec<Stop>,
    pub(super) links: Vec<(End, End)>,
    /// Where the trail has got to. Once it is laid, these need a finish.
    pub(super) ends: Vec<End>,
    pub(super) mountain: Point,
    pub(super) castle: Point,
    /// The middles of the rooms, in the order of the trail.
    pub(super) rooms: Vec<(Site, Point)>,
    /// Those tiles that stay and are at the end of a stretch.
    kept_ends: Vec<(u32, Site, Point)>,
    is_blocked: bool,
}

enum Goal<'a> {
    Point(Point),
    Stretch(&'a Stretch),
}

pub(super) fn lay(handmade: &Handmade, random: &mut Rng) -> Trail {
    (1..TRIES)
        .map(|_| attempt(handmade, random))
        .find(|trail| !trail.is_blocked)
        .unwrap_or_else(|| attempt(handmade, random))
}

fn attempt(handmade: &Handmade, random: &mut Rng) -> Trail {
    let (first, turn, middle) =
        (random.u32(11..=13), if random.bool() { 1 } else { 11 }, Site::Island.size().centre());
    let mut round = |step: u32, out: f64| {
        let ((x, y), out) = (ROUND[((first + step * turn) % 12) as usize], out + 0.1 * (random.f64() - 0.5));
        middle.moved(x * out * ISLAND_PX.0, y * out * ISLAND_PX.1)
    };
    let outward = vec![round(0, 0.82), round(1, 0.58), round(2, 0.78), round(3, 0.56), round(4, 0.72)];
    let (mountain, castle) = (round(5, 0.64), middle.moved(0.0, -40.0));
    let onward = vec![
        round(6, 0.7),
        round(7, 0.76),
        round(8, 0.58),
        round(9, 0.72),
        round(10, 0.44),
        castle.moved(0.0, 190.0),
        castle.moved(0.0, 80.0),
    ];
    let [first_row, last_row] = [16, 16].map(|least| f64::from(least + 2 * random.u32(0..=1)));
    let mut rooms = |middles: &[(f64, f64)]| {
        let is_mirrored = random.bool();
        let room =
            |&(x, y): &(f64, f64)| Point::new(if is_mirrored { 32.0 - x } else { x }, y).scaled(SQUARE_PX);
        middles.iter().map(room).collect::<Vec<_>>()
    };
    let cave = rooms(&[(4.0, first_row), (4.0, 6.0), (18.0, 6.0), (26.0, last_row)]);
    let lair = rooms(&[(4.0, 10.0), (4.0, 20.0), (20.0, 14.0)]);

    let mut trail = Trail { mountain, castle, ..Trail::default() };
    trail.rooms.extend(
        cave.iter().map(|&room| (Site::Cave, room)).chain(lair.iter().map(|&room| (Site::Lair, room))),
    );
    let mut lattices = Site::ALL.map(|site| Some(Lattice::new(site, handmade.on(site)?.1, random.u32(..))));
    let legs = [
        (Some(Site::Island), outward),
        (Some(Site::Cave), with_elbows(&cave, false)),
        (Some(Site::Island), onward),
        (None, Vec::new()),
        (Some(Site::Lair), with_elbows(&lair, true)),
    ];
    for (leg, (site, points)) in legs.into_iter().enumerate() {
        let is_on_leg = |stretch: &&Stretch| {
            stretch.site == site && (site != Some(Site::Island) || stretch.is_past_cave == (leg > 0))
        };
        let goals = goals(points, handmade.stretches.iter().filter(is_on_leg));
        let mut lattice = site.and_then(|site| Some((site, lattices[site as usize].as_mut()?)));
        let first = trail.stops.len();
        trail.follow(&goals, &mut lattice);
        if let Some((site, lattice)) = lattice.filter(|(site, _)| *site != Site::Lair) {
            trail.is_blocked |= trail.fork(site, lattice, first, random).is_none();
        }
    }
    trail.round_bends();
    trail
}

/// A corridor runs straight, and turns once. It goes up or down first, but for the last one of the lair, which ends facing the dragon.
fn with_elbows(rooms: &[Point], is_lair: bool) -> Vec<Point> {
    let mut points = Vec::from_iter(rooms.first().copied());
    for (index, &[from, to]) in rooms.array_windows().enumerate() {
        let is_across_first = is_lair && index + 2 == rooms.len();
        points
            .extend([if is_across_first { Point::new(to.x, from.y) } else { Point::new(from.x, to.y) }, to]);
    }
    points.dedup();
    points
}

/// Puts each stretch, in their order, where it is least out of the way. One with the start or without a way on has
/// nothing before it, or after.
fn goals<'a>(points: Vec<Point>, stretches: impl Iterator<Item = &'a Stretch>) -> Vec<Goal<'a>> {
    let (mut goals, mut points) = (Vec::new(), &points[..]);
    for stretch in stretches {
        let entry = stretch.entries.first().map(|&(_, at)| at).unwrap_or_default();
        let nearest = (0..points.len())
            .min_by(|&a, &b| points[a].distance(entry).total_cmp(&points[b].distance(entry)));
        // It stands in for the point that is nearest, unless that is the first or the last, where a start or a portal is.
        let least = usize::from(goals.is_empty());
        let before = nearest.filter(|_| !stretch.has_start).map_or(0, |nearest| nearest.max(least));
        goals.extend(points[..before].iter().copied().map(Goal::Point));
        goals.push(Goal::Stretch(stretch));
        let rest = if stretch.exits.is_empty() {
            points.len()
        } else {
            (before + 1).min(points.len().saturating_sub(1))
        };
        points = &points[rest..];
    }
    goals.extend(points.iter().copied().map(Goal::Point));
    goals
}

impl Trail {
    /// The connections within a site.
    pub(super) fn ways(&self, site: Site) -> Vec<[Point; 2]> {
        self.links
            .iter()
            .filter_map(|&(from, to)| Some([self.place_on(site, from)?, self.place_on(site, to)?]))
            .collect()
    }

    /// The new tiles of a site that lead to another map or are led to from one, each with a neighbour on the site.
    pub(super) fn portals(&self, site: Site) -> Vec<[Point; 2]> {
        let links = || self.links.iter().flat_map(|&(from, to)| [(from, to), (to, from)]);
        let portal = |(here, there): (End, End)| {
            let at = self
                .place_on(site, here)
                .filter(|_| matches!(here, End::New(_)) && self.place_on(site, there).is_none())?;
            Some([at, links().filter(|link| link.0 == here).find_map(|link| self.place_on(site, link.1))?])
        };
        links().filter_map(portal).collect()
    }

    fn place_on(&self, site: Site, end: End) -> Option<Point> {
        match end {
            End::New(index) => Some(&self.stops[index]).filter(|stop| stop.site == site).map(|stop| stop.at),
            End::Kept(id) => {
                self.kept_ends.iter().find(|kept| (kept.0, kept.1) == (id, site)).map(|kept| kept.2)
            }
        }
    }

    /// Without a lattice there are no new tiles.
    fn follow(&mut self, goals: &[Goal], lattice: &mut Option<(Site, &mut Lattice)>) {
        let mut last = None;
        for goal in goals {
            let (point, stretch) = match *goal {
                Goal::Point(point) => (Some(point), None),
                Goal::Stretch(it) => {
                    (it.entries.first().filter(|_| last.is_some()).map(|entry| entry.1), Some(it))
                }
            };
            if let (Some((site, lattice)), Some(point)) = (lattice.as_mut(), point) {
                last = self.walk(*site, lattice, last, point).or(last);
            }
            let Some(stretch) = stretch else { continue };
            let ends = stretch.entries.iter().chain(&stretch.exits);
            self.kept_ends.extend(ends.filter_map(|&(id, at)| Some((id, stretch.site?, at))));
            stretch.entries.iter().for_each(|&(id, _)| self.lead_to(End::Kept(id)));
            self.ends = stretch.exits.iter().map(|&(id, _)| End::Kept(id)).collect();
            if let (Some((site, lattice)), Some(&(_, exit))) = (lattice.as_mut(), stretch.exits.last()) {
                last = self.walk(*site, lattice, None, exit);
            }
        }
    }

    /// Lays tiles from a place, or else from the nearest to the point, to that nearest. Gives the last.
    fn walk(&mut self, site: Site, lattice: &mut Lattice, from: Option<usize>, to: Point) -> Option<usize> {
        let to = lattice.near(to)?;
        let way = from.map_or(Some(vec![to]), |from| lattice.way(from, to));
        self.is_blocked |= way.is_none();
        for place in way.unwrap_or(vec![to]) {
            lattice.take(place);
            let new = End::New(self.stops.len());
            self.stops.push(Stop { site, at: lattice.point(place), part: Part::Road, place });
            self.lead_to(new);
            self.ends = vec![new];
        }
        Some(to)
    }

    fn lead_to(&mut self, end: End) {
        self.links.extend(self.ends.iter().map(|&from| (from, end)));
    }

    /// Adds a longer way round some tiles of the leg that begins with the stop `first`.
    fn fork(&mut self, site: Site, lattice: &mut Lattice, first: usize, random: &mut Rng) -> Option<()> {
        let choices = self.stops.len().checked_sub(first + BYPASSED + 5).filter(|&choices| choices > 0)?;
        let offset = random.u32(0..choices as u32) as usize;
        let (from, way) =
            (0..choices).map(|choice| first + 2 + (offset + choice) % choices).find_map(|from| {
                let is_whole =
                    (from..=from + BYPASSED).all(|it| self.links.contains(&(End::New(it), End::New(it + 1))));
                let mut way = lattice.way(self.stops[from].place, self.stops[from + BYPASSED + 1].place)?;
                way.pop();
                (is_whole && LONG_WAY.contains(&way.len())).then_some((from, way))
            })?;
        let (join, count) = (from + BYPASSED + 1, way.len());
        self.stops[from + 1..join].iter_mut().for_each(|stop| stop.part = Part::ShortWay);
        for end in self.links.iter_mut().flat_map(|(from, to)| [from, to]).chain(&mut self.ends) {
            if let End::New(index) = end
                && *index >= join
            {
                *index += count;
            }
        }
        way.iter().for_each(|&place| lattice.take(place));
        let stops =
            way.into_iter().map(|place| Stop { site, at: lattice.point(place), part: Part::LongWay, place });
        self.stops.splice(join..join, stops);
        self.links.push((End::New(from), End::New(join)));
        self.links.extend((join..join + count).map(|index| (End::New(index), End::New(index + 1))));
        Some(())
    }

    /// But for hairpins, whose tiles would touch.
    fn round_bends(&mut self) {
        let ways = self.ways(Site::Island);
        for stop in self.stops.iter_mut().filter(|stop| stop.site == Site::Island) {
            let beside =
                ways.iter().filter_map(|&[a, b]| (a == stop.at).then_some(b).or((b == stop.at).then_some(a)));
            if let [a, b] = beside.collect::<Vec<_>>()[..]
                && (3.0 * SQUARE_PX..5.0 * SQUARE_PX).contains(&a.distance(b))
            {
                stop.at = stop.at.towards(a.towards(b, 0.5), 2.0 * ROUNDING).rounded();
            }
        }
    }
}
