//! Orders all tiles so that steps are cheap and turns are gentle.

use std::ops::Range;

use super::links::{Links, UNLINKED};
use super::{Circle, ratio};

/// The cost of a right-angled turn, in usual steps.
const TURN: f32 = 0.3;
/// How many of a tile's links a move may use.
const TRIED_LINKS: usize = 5;
/// The most passes of improvement; few boards need more than three.
const MOST_PASSES: usize = 8;

/// A run of places in the order, and whether it is walked backwards.
type Piece = (Range<usize>, bool);

/// An order of the tiles. Where the trail breaks off, neighbours in it are unlinked.
struct Tour<'a> {
    tiles: &'a [Circle],
    links: &'a Links,
    order: Vec<usize>,
    place: Vec<usize>,
}

pub(super) fn order(tiles: &[Circle], links: &Links) -> Vec<usize> {
    let mut tour = Tour { tiles, links, order: Vec::new(), place: vec![0; tiles.len()] };
    tour.adopt(greedy(tiles, links));
    for _ in 0..MOST_PASSES {
        if (0..tiles.len()).filter(|&tile| !tour.is_smooth_at(tile) && tour.improve_at(tile)).count() == 0 {
            break;
        }
    }
    tour.order
}

/// The cost of the turn at `via`: 0 straight on, and four right angles' worth straight back.
/// Turning into a leap costs more, since a trail that breaks off mostly goes on straight ahead.
fn turn(from: Circle, via: Circle, to: Circle) -> f32 {
    let along = (via.x - from.x) * (to.x - via.x) + (via.y - from.y) * (to.y - via.y);
    let (before, after) = (from.distance(via), via.distance(to));
    let bend = 1.0 - along / (before * after);
    TURN * bend * bend.max(1.0) * ratio(before, after).min(3.0)
}

/// Takes the cheapest links that keep every tile on a simple chain, and strings the chains together.
fn greedy(tiles: &[Circle], links: &Links) -> Vec<usize> {
    // A link is the better for having a good one to go on with, at each end.
    let onward = |from: usize, via: usize| {
        let others = links.from[via].iter().filter(|(to, _)| *to != from);
        others.map(|&(to, cost)| cost + turn(tiles[from], tiles[via], tiles[to])).fold(1.5, f32::min)
    };
    let mut steps = Vec::new();
    for (a, options) in links.from.iter().enumerate() {
        let once = options.iter().filter(|(b, _)| a < *b);
        steps.extend(once.map(|&(b, cost)| (cost + 0.25 * (onward(a, b) + onward(b, a)), a, b)));
    }
    steps.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut joined = vec![Vec::new(); tiles.len()];
    let mut far_end: Vec<usize> = (0..tiles.len()).collect();
    for (_, a, b) in steps {
        if joined[a].len() < 2 && joined[b].len() < 2 && far_end[a] != b {
            joined[a].push(b);
            joined[b].push(a);
            let (end_a, end_b) = (far_end[a], far_end[b]);
            (far_end[end_a], far_end[end_b]) = (end_b, end_a);
        }
    }
    let mut order = Vec::new();
    for end in (0..tiles.len()).filter(|&tile| joined[tile].len() < 2 && tile <= far_end[tile]) {
        let onward =
            |&(from, here): &(usize, usize)| Some((here, *joined[here].iter().find(|&&to| to != from)?));
        order.extend(std::iter::successors(Some((end, end)), onward).map(|(_, tile)| tile));
    }
    order
}

impl Tour<'_> {
    fn adopt(&mut self, order: Vec<usize>) {
        order.iter().enumerate().for_each(|(place, &tile)| self.place[tile] = place);
        self.order = order;
    }

    /// Whether the order runs through `tile` so well that no improvement can begin there.
    fn is_smooth_at(&self, tile: usize) -> bool {
        let place = self.place[tile];
        let Some(&[from, _, to]) = self.order.get(place.wrapping_sub(1)..place + 2) else { return false };
        let steps = self.links.cost(from, tile).max(self.links.cost(tile, to));
        steps + turn(self.tiles[from], self.tiles[tile], self.tiles[to]) < 1.0 + 0.5 * TURN
    }

    /// Tries to drop a step of `tile` for a link that may be better, cutting the order in up to three places.
    fn improve_at(&mut self, tile: usize) -> bool {
        let count = self.order.len();
        let cuts_at = |tile: usize| [self.place[tile], self.place[tile] + 1];
        let tried = |tile: usize| self.links.from[tile].iter().take(TRIED_LINKS).copied();
        let beyond = |cut: usize, tile: usize| {
            self.order.get(if cut == self.place[tile] { cut.wrapping_sub(1) } else { cut }).copied()
        };
        for first in cuts_at(tile) {
            let dropped = beyond(first, tile).map_or(UNLINKED, |other| self.links.cost(tile, other));
            for (other, cost) in
                tried(tile).filter(|&(other, _)| self.place[other].abs_diff(self.place[tile]) > 1)
            {
                for second in cuts_at(other).into_iter().filter(|_| cost < dropped + TURN) {
                    let freed =
                        beyond(second, other).into_iter().flat_map(tried).flat_map(|(next, _)| cuts_at(next));
                    for third in [0, count].into_iter().chain(freed) {
                        if let Some(pieces) = self.better_joining([first, second, third]) {
                            let places = pieces.into_iter().flat_map(|piece| walk(&piece, 0..piece.0.len()));
                            self.adopt(places.map(|place| self.order[place]).collect());
                            return true;
                        }
                    }
                }
            }
        }
        false
    }

    /// A cheaper way to join the pieces between `cuts`, if there is one.
    fn better_joining(&self, mut cuts: [usize; 3]) -> Option<[Piece; 4]> {
        cuts.sort_unstable();
        let (head, tail) = ((0..cuts[0], false), (cuts[2]..self.order.len(), false));
        let (a, b) = (cuts[0]..cuts[1], cuts[1]..cuts[2]);
        let mut joinings = (0..8).map(|way| {
            let (first, second) = if way & 4 == 0 { (&a, &b) } else { (&b, &a) };
            [head.clone(), (first.clone(), way & 1 != 0), (second.clone(), way & 2 != 0), tail.clone()]
        });
        let present = joinings.next()?;
        let (steps, turns) = (self.steps_between(&present), self.turns_between(&present));
        joinings.find(|pieces| {
            let saved = steps - self.steps_between(pieces) - 1e-3;
            saved > -2.0 * TURN && saved + turns > self.turns_between(pieces)
        })
    }

    /// The cost of the steps from each piece to the next.
    fn steps_between(&self, pieces: &[Piece; 4]) -> f32 {
        let (mut total, mut last) = (0.0, None);
        for (places, backwards) in pieces.iter().filter(|(places, _)| !places.is_empty()) {
            let ends = (self.order[places.start], self.order[places.end - 1]);
            let (entry, exit) = if *backwards { (ends.1, ends.0) } else { ends };
            total += last.replace(exit).map_or(0.0, |last| self.links.cost(last, entry));
        }
        total
    }

    /// The cost of the turns at the ends of the pieces.
    fn turns_between(&self, pieces: &[Piece; 4]) -> f32 {
        let mut total = 0.0;
        let mut behind = [None; 2];
        for piece in pieces {
            let length = piece.0.len();
            for part in [0..length.min(2), length.saturating_sub(2).max(2)..length] {
                if part.start > 2 {
                    behind = [None; 2];
                }
                for tile in walk(piece, part).map(|place| self.order[place]) {
                    if let [Some(from), Some(via)] = behind
                        && self.links.cost(from, via).max(self.links.cost(via, tile)) < UNLINKED
                    {
                        total += turn(self.tiles[from], self.tiles[via], self.tiles[tile]);
                    }
                    behind = [behind[1], Some(tile)];
                }
            }
        }
        total
    }
}

/// The places of some steps of a piece, in the direction that it is walked.
fn walk((places, backwards): &Piece, steps: Range<usize>) -> impl Iterator<Item = usize> + use<> {
    let (start, end, backwards) = (places.start, places.end, *backwards);
    steps.map(move |step| if backwards { end - 1 - step } else { start + step })
}
