//! Picks the one trail to propose, and the end at which it starts.

use super::links::{Links, UNLINKED};
use super::raster::Raster;
use super::{Circle, median, paint, tour};

/// A step that costs more than this many usual ones is a leap, taken only where nothing else joins two trails.
const LEAP: f32 = 1.75;
/// Lines are looked for where tiles are this small, in pixels: noise has averaged out, and lines have not.
const CALM_RADIUS_PX: f32 = 7.0;
/// The search for the longest trail sets out from this many tiles, each time with this many steps for each tile.
const MOST_STARTS: usize = 32;
const SEARCH_STEPS: usize = 20;

/// The indices of the tiles on the path, from start to finish: at least two, given two tiles.
pub(super) fn propose(tiles: &[Circle], radius: f32, rasters: &[Raster]) -> Vec<usize> {
    let calm = rasters.iter().rfind(|raster| radius / raster.scale >= CALM_RADIUS_PX).unwrap_or(&rasters[0]);
    let links = Links::between(tiles, radius, calm);
    let order = tour::order(tiles, &links);
    let mut roads = Roads::along(&order, tiles, &links);
    // The trail begins where a stretch does; the order's own ends are the likeliest.
    let mut loose_ends: Vec<usize> = order.iter().copied().filter(|&tile| roads.0[tile].len() < 2).collect();
    loose_ends.rotate_right(1);
    roads.tie(&loose_ends, &links);
    roads.bridge_islands(&order, &links);
    let mut path = roads.longest_trail(&loose_ends);
    if path.len() < 2 {
        path = order;
    }
    let (start, finish) = (tiles[path[0]], tiles[path[path.len() - 1]]);
    let runs_backwards = numbers_shrink(&path, tiles, &rasters[0])
        .or_else(|| spirals_outward(&path, tiles))
        .unwrap_or(start.x + 0.25 * start.y > finish.x + 0.25 * finish.y);
    if runs_backwards {
        path.reverse();
    }
    path
}

/// The tiles that each tile is joined to.
///
/// A board with forks has no order through all its tiles, so the tour falls into stretches. Tied together
/// again, they make the board's network of roads.
struct Roads(Vec<Vec<usize>>);

impl Roads {
    /// The steps of `order` that are no leaps.
    fn along(order: &[usize], tiles: &[Circle], links: &Links) -> Self {
        let mut roads = Self(vec![Vec::new(); order.len()]);
        for &[a, b] in order.array_windows() {
            if links.cost(a, b).min(tiles[a].distance(tiles[b]) / links.step) <= LEAP {
                roads.join(a, b);
            }
        }
        roads
    }

    fn join(&mut self, a: usize, b: usize) {
        self.0[a].push(b);
        self.0[b].push(a);
    }

    fn tie(&mut self, loose_ends: &[usize], links: &Links) {
        for &end in loose_ends {
            for &(other, cost) in links.from[end].iter().take(2) {
                if cost <= LEAP && !self.0[end].contains(&other) {
                    self.join(end, other);
                }
            }
        }
    }

    /// Takes the leaps of `order` that join what no road does.
    fn bridge_islands(&mut self, order: &[usize], links: &Links) {
        let mut island = vec![None; order.len()];
        for first in 0..order.len() {
            let mut waiting = vec![first];
            while let Some(tile) = waiting.pop() {
                if island[tile].is_none() {
                    island[tile] = Some(first);
                    waiting.extend(&self.0[tile]);
                }
            }
        }
        for &[a, b] in order.array_windows() {
            if island[a] != island[b] && links.cost(a, b) < UNLINKED {
                self.join(a, b);
            }
        }
    }

    /// The longest walk from one of `starts` that repeats no tile, as far as a bounded search can tell.
    fn longest_trail(&self, starts: &[usize]) -> Vec<usize> {
        let mut longest = Vec::new();
        for &start in starts.iter().filter(|&&tile| !self.0[tile].is_empty()).take(MOST_STARTS) {
            let mut on_trail = vec![false; self.0.len()];
            on_trail[start] = true;
            let mut trail = vec![(start, self.0[start].iter())];
            for _ in 0..self.0.len() * SEARCH_STEPS {
                let Some((_, untried)) = trail.last_mut() else { break };
                if let Some(&next) = untried.find(|&&next| !on_trail[next]) {
                    on_trail[next] = true;
                    trail.push((next, self.0[next].iter()));
                    continue;
                }
                if trail.len() > longest.len() {
                    longest = trail.iter().map(|(tile, _)| *tile).collect();
                }
                if let Some((tile, _)) = trail.pop() {
                    on_trail[tile] = false;
                }
            }
        }
        longest
    }
}

/// Whether the numbers are wider on the first tiles than on the last, if they differ: 1 to 9 have one digit.
fn numbers_shrink(path: &[usize], tiles: &[Circle], raster: &Raster) -> Option<bool> {
    let width = |end: &[usize]| median(end.iter().map(|&tile| ink_width(tiles[tile], raster)));
    let (first, last) = (width(path.get(..8).filter(|_| path.len() >= 14)?), width(&path[path.len() - 8..]));
    (first.min(last) > 0.0 && first.max(last) > 1.4 * first.min(last)).then_some(first > last)
}

/// How wide the writing on a tile is, in columns of a grid laid over it.
fn ink_width(tile: Circle, raster: &Raster) -> f32 {
    let paint = paint::of(raster, tile);
    let boldest: [f32; 25] = std::array::from_fn(|column| {
        let x = tile.x + (column as f32 - 12.0) * 0.05 * tile.radius;
        let colours = (-5..=5).map(|row| raster.colour_at(x, tile.y + row as f32 * 0.08 * tile.radius));
        colours.map(|colour| colour.distance(paint)).fold(0.0, f32::max)
    });
    let ink = (0.5 * boldest.into_iter().fold(0.0, f32::max)).max(15.0);
    boldest.iter().filter(|&&contrast| contrast > ink).count() as f32
}

/// Whether the path starts at the heart of a spiral, if one of its ends lies there.
fn spirals_outward(path: &[usize], tiles: &[Circle]) -> Option<bool> {
    let mean =
        |of: fn(&Circle) -> f32| path.iter().map(|&tile| of(&tiles[tile])).sum::<f32>() / path.len() as f32;
    let heart = Circle { x: mean(|tile| tile.x), y: mean(|tile| tile.y), radius: 0.0 };
    let [first, last] = [path.first()?, path.last()?].map(|&tile| tiles[tile].distance(heart));
    (first.min(last) < 0.45 * first.max(last)).then_some(first < last)
}
