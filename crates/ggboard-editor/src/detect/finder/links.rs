//! What it costs to go from one tile to another, by their distance and by what the network sees between them.

use super::nearby::Nearby;
use super::network::Maps;
use super::{Circle, median};

/// How many of its nearest tiles a tile may lead to.
const NEIGHBOURS: usize = 10;
/// The cost of two tiles that do not follow each other; a usual step costs about 1.
pub(super) const UNLINKED: f32 = 4.5;
/// What a step costs more where the network sees no link at all.
const UNSEEN: f32 = 2.2;
/// A step costs this much where the network mostly doubts the link.
const LEAP: f32 = 2.6;
/// The share of a usual step's cost that comes from its length.
const LENGTH: f32 = 0.35;

/// For each tile, the tiles that may come next to it, cheapest first.
pub(super) struct Links {
    pub from: Vec<Vec<(usize, f32)>>,
    /// A step that costs more is a leap, taken only where nothing else joins two trails.
    pub leap: f32,
    /// No step this short is one, in the picture's pixels.
    pub near: f32,
}

impl Links {
    pub fn between(tiles: &[Circle], maps: &Maps) -> Self {
        let nearby = Nearby::new(6.0 * median(tiles.iter().map(|tile| tile.radius)), tiles.iter().copied());
        let nearest: Vec<_> = (0..tiles.len()).map(|tile| nearby.nearest(tile, NEIGHBOURS)).collect();
        let step = median(nearest.iter().filter_map(|others| Some(others.get(1).or(others.first())?.1)));
        let mut from = vec![Vec::new(); tiles.len()];
        for (tile, others) in nearest.iter().enumerate() {
            for (rank, &(to, distance)) in others.iter().enumerate() {
                let is_barred =
                    others[..rank].iter().any(|&(third, _)| blocks(tiles[third], tiles[tile], tiles[to]));
                let cost = 1.0
                    + LENGTH * (distance / step - 1.0)
                    + UNSEEN * (1.0 - maps.link(tiles[tile], tiles[to]));
                if !is_barred && cost < UNLINKED && from[tile].iter().all(|&(other, _)| other != to) {
                    from[tile].push((to, cost));
                    from[to].push((tile, cost));
                }
            }
        }
        from.iter_mut().for_each(|links| links.sort_by(|a, b| a.1.total_cmp(&b.1)));
        Self { from, leap: LEAP, near: 0.0 }
    }

    pub fn cost(&self, from: usize, to: usize) -> f32 {
        self.from[from].iter().find(|(other, _)| *other == to).map_or(UNLINKED, |(_, cost)| *cost)
    }
}

/// Whether the straight way between two tiles leads through a third.
pub(super) fn blocks(third: Circle, from: Circle, to: Circle) -> bool {
    let length = from.distance(to);
    let aside = ((to.x - from.x) * (third.y - from.y) - (to.y - from.y) * (third.x - from.x)).abs() / length;
    third.distance(from).max(third.distance(to)) < length && aside < 0.8 * third.radius
}
