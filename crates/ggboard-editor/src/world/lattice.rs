//! The places of a site where tiles may lie, and ways over them that neither cross nor crowd one another.

use pathfinding::directed::dijkstra::dijkstra;

use super::field::noise;
use super::site::{Kept, RADIUS_PX, SQUARE_PX, Site};
use crate::Point;

/// Between neighbours. On the island each has six, and underground four, which makes corridors straight.
pub(super) const SPACING_PX: f64 = 2.0 * SQUARE_PX;
/// What a step costs at least, and what it costs more for each tile that it would lie beside.
const STEP_COST: u32 = 10;
const CROWDING_COST: u32 = 60;

pub(super) struct Lattice {
    places: Vec<Point>,
    neighbours: Vec<Vec<usize>>,
    /// Rough ground, which makes a way wind.
    costs: Vec<u32>,
    taken: Vec<bool>,
}

impl Lattice {
    pub(super) fn new(site: Site, kept: &Kept, seed: u32) -> Self {
        let (size, is_open_air) = (site.size(), site == Site::Island);
        let (shift, down, margin) = if is_open_air { (0.5, 0.875, 3.0) } else { (0.0, 1.0, 2.0) };
        let rows = 0..=((size.height / SPACING_PX - 2.0 * margin) / down) as u32;
        let columns = 0..=(size.width / SPACING_PX - 2.0 * margin) as u32;
        let place = |column: u32, row: u32| {
            let across = f64::from(column) + shift * f64::from(row % 2);
            Point::new(margin + across, margin + down * f64::from(row)).scaled(SPACING_PX)
        };
        let places = rows.flat_map(|row| columns.clone().map(move |column| place(column, row)));
        let places: Vec<_> = places.filter(|&place| !kept.is_within(2.2 * RADIUS_PX, place)).collect();
        let beside = |from: &Point| {
            (0..places.len())
                .filter(|&to| (1.0..1.1 * SPACING_PX).contains(&from.distance(places[to])))
                .collect()
        };
        let (rough, weight) = (noise(seed, 70.0, 1), if is_open_air { 14.0 } else { 0.0 });
        Self {
            neighbours: places.iter().map(beside).collect(),
            costs: places.iter().map(|&place| STEP_COST + (weight * (1.0 + rough(place))) as u32).collect(),
            taken: vec![false; places.len()],
            places,
        }
    }

    pub(super) fn point(&self, place: usize) -> Point {
        self.places[place]
    }

    /// The free place nearest to a point, which had better not lie beside a tile.
    pub(super) fn near(&self, point: Point) -> Option<usize> {
        let badness = |&place: &usize| {
            self.places[place].distance(point) + 0.45 * SPACING_PX * f64::from(self.crowd(place))
        };
        (0..self.places.len())
            .filter(|&place| !self.taken[place])
            .min_by(|a, b| badness(a).total_cmp(&badness(b)))
    }

    /// The places after `from` on the cheapest way to `to`, that one included. Only the two ends may be taken.
    pub(super) fn way(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        let steps = |&place: &usize| {
            let free = self.neighbours[place].iter().filter(|&&next| !self.taken[next] || next == to);
            free.map(|&next| (next, self.costs[next] + CROWDING_COST * self.crowd(next))).collect::<Vec<_>>()
        };
        Some(dijkstra(&from, steps, |&place| place == to)?.0.split_off(1))
    }

    pub(super) fn take(&mut self, place: usize) {
        self.taken[place] = true;
    }

    fn crowd(&self, place: usize) -> u32 {
        self.neighbours[place].iter().map(|&other| u32::from(self.taken[other])).sum()
    }
}
