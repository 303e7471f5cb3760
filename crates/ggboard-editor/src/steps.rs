//! Where an action's `steps` end, by the rules of the game but on a board that need not be valid.

use std::collections::{HashMap, VecDeque};

use ggboard_rules::model::Direction;

use crate::{Destination, Document, Tile, TileKind};

/// The single steps of one side, or of every piece on a board without sides. Tiles go by their place in the file.
pub(crate) struct Ways {
    side: Option<u32>,
    ahead: Vec<Step>,
    behind: Vec<Step>,
}

#[derive(Clone, Copy)]
struct Step {
    /// `None` where a count stops.
    to: Option<usize>,
    /// Whether there was just one way to go, or the path's proper end.
    is_plain: bool,
}

/// The end of a count.
pub(crate) struct Counted {
    pub(crate) tile: usize,
    /// Whether it met no fork, join or loose end.
    pub(crate) is_plain: bool,
}

impl Ways {
    /// One for each side.
    pub(crate) fn of(document: &Document) -> Vec<Self> {
        let (tiles, sides): (Vec<&Tile>, _) = (document.tiles().collect(), document.sides());
        if sides.is_empty() {
            return vec![Self::new(&tiles, None)];
        }
        sides.into_iter().map(|side| Self::new(&tiles, Some(side))).collect()
    }

    fn new(tiles: &[&Tile], side: Option<u32>) -> Self {
        // Of two tiles with one id, the first is the one that others name.
        let by_id: HashMap<u32, usize> =
            tiles.iter().enumerate().rev().filter_map(|(index, tile)| Some((tile.id()?, index))).collect();
        let exits_of = |tile: &&Tile| {
            if tile.kind() == TileKind::Finish || !tile.is_open_to(side) {
                return Vec::new();
            }
            let linked = || tile.connections().iter().filter_map(|id| by_id.get(id).copied());
            let wanted = side.filter(|_| linked().any(|to| tiles[to].side() == side));
            linked().filter(|&to| tiles[to].side() == wanted).collect()
        };
        let exits: Vec<Vec<usize>> = tiles.iter().map(exits_of).collect();
        let mut entries = vec![Vec::new(); tiles.len()];
        for (from, onward) in exits.iter().enumerate() {
            onward.iter().for_each(|&to| entries[to].push(from));
        }

        let steps = |ways: &[Vec<usize>], back: &[Vec<usize>], end: TileKind, goals: &[TileKind]| {
            let is_goal = |tile: &Tile| goals.contains(&tile.kind()) && tile.is_open_to(side);
            let distances = distances(back, (0..tiles.len()).filter(|&index| is_goal(tiles[index])));
            let step = |(tile, ways): (&&Tile, &Vec<usize>)| match tile.kind() {
                kind if kind == end => Step { to: None, is_plain: true },
                _ => Step {
                    to: ways.iter().copied().min_by_key(|&to| distances[to]),
                    is_plain: ways.len() == 1,
                },
            };
            tiles.iter().zip(ways).map(step).collect()
        };
        Self {
            side,
            ahead: steps(&exits, &entries, TileKind::Finish, &[TileKind::Finish, TileKind::Home]),
            behind: steps(&entries, &exits, TileKind::Start, &[TileKind::Start]),
        }
    }

    /// Counts the [steps](stepping) of the tile at `index`, unless it has none or is closed to this side.
    pub(crate) fn count(&self, index: usize, tile: &Tile) -> Option<Counted> {
        let (direction, count) = stepping(tile).filter(|_| tile.is_open_to(self.side))?;
        let steps = if direction == Direction::Ahead { &self.ahead } else { &self.behind };
        let mut counted = Counted { tile: index, is_plain: true };
        // A ring of tiles has no end to stop at.
        for _ in 0..steps.len().min(count as usize) {
            let Step { to, is_plain } = steps[counted.tile];
            counted.is_plain &= is_plain;
            let Some(to) = to else { break };
            counted.tile = to;
        }
        Some(counted)
    }
}

/// Which way and how far a tile's action moves a piece, if it does so by steps.
pub(crate) fn stepping(tile: &Tile) -> Option<(Direction, u32)> {
    let action = tile.plain()?;
    let Destination::Steps(count) = action.destination else { return None };
    Some((action.kind.direction()?, count))
}

/// The fewest links from any of `sources` to each tile; `usize::MAX` where there is no way.
fn distances(links: &[Vec<usize>], sources: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut distances = vec![usize::MAX; links.len()];
    let mut queue: VecDeque<(usize, usize)> = sources.map(|tile| (tile, 0)).collect();
    while let Some((tile, distance)) = queue.pop_front() {
        if distances[tile] == usize::MAX {
            distances[tile] = distance;
            queue.extend(links[tile].iter().map(|&next| (next, distance + 1)));
        }
    }
    distances
}
