//! Picks the one trail to propose.

use super::links::{Links, UNLINKED};

use super::{Circle, tour};

/// The search for the longest trail sets out from this many tiles, each time with this many steps for each tile.
const MOST_STARTS: usize = 32;
const SEARCH_STEPS: usize = 20;

/// The indices of the tiles on the path, from end to end: at least two, given two tiles.
pub(super) fn propose(tiles: &[Circle], links: &Links) -> Vec<usize> {
    let order = tour::order(tiles, links);
    let mut roads = Roads::along(&order, tiles, links);
    // The trail begins where a stretch does; the order's own ends are the likeliest.
    let mut loose_ends: Vec<usize> = order.iter().copied().filter(|&tile| roads.0[tile].len() < 2).collect();
    loose_ends.rotate_right(1);
    roads.tie(&loose_ends, links);
    roads.bridge_islands(&order, links);
    Some(roads.longest_trail(&loose_ends)).filter(|path| path.len() >= 2).unwrap_or(order)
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
            if links.cost(a, b) <= links.leap || tiles[a].distance(tiles[b]) <= links.near {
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
                if cost <= links.leap && !self.0[end].contains(&other) {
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
