//! Counts the `steps` of a version 1 file, which may cross no fork and no join.

use super::action::{Aim, DraftAction};
use crate::model::Direction;
use crate::{Tile, TileKind};

/// A tile that a count cannot pass.
#[derive(Clone, Copy)]
pub(super) struct Blocked {
    pub(super) tile: usize,
    /// Whether it has several ways on, rather than none.
    pub(super) branches: bool,
}

/// By tile, where its action's steps end; on itself if it has none.
pub(super) fn count(tiles: &[Tile], actions: &[Option<DraftAction>]) -> Vec<Result<usize, Blocked>> {
    let mut entries = vec![Vec::new(); tiles.len()];
    for (from, tile) in tiles.iter().enumerate().filter(|(_, tile)| !tile.is_finish()) {
        tile.exits.iter().for_each(|&to| entries[to].push(from));
    }
    let mut ends: Vec<_> = (0..tiles.len()).map(Ok).collect();
    for direction in [Direction::Behind, Direction::Ahead] {
        let steps = actions.iter().map(|action| match action {
            Some(DraftAction { plain, aim: Some(Aim::Steps { steps, .. }), .. })
                if plain.kind.direction() == Some(direction) =>
            {
                *steps
            }
            _ => 0,
        });
        let next = tiles.iter().enumerate().map(|(index, tile)| {
            let (end, ways) = match direction {
                Direction::Ahead => (TileKind::Finish, &tile.exits),
                Direction::Behind => (TileKind::Start, &entries[index]),
            };
            match ways[..] {
                _ if tile.kind == end => Ok(index),
                [way] => Ok(way),
                _ => Err(Blocked { tile: index, branches: !ways.is_empty() }),
            }
        });
        follow(&mut ends, next.collect(), &steps.collect::<Vec<_>>());
    }
    ends
}

/// Takes each `ends[t]` along `next` for `steps[t]` steps.
///
/// The stride doubles each round, so four billion steps round a ring cost 32 passes over the board.
fn follow(ends: &mut [Result<usize, Blocked>], mut next: Vec<Result<usize, Blocked>>, steps: &[u32]) {
    let bits = steps.iter().max().and_then(|most| most.checked_ilog2()).map_or(0, |highest| highest + 1);
    for bit in 0..bits {
        for (end, steps) in ends.iter_mut().zip(steps) {
            if steps >> bit & 1 == 1 {
                *end = end.and_then(|tile| next[tile]);
            }
        }
        next = next.iter().map(|halfway| halfway.and_then(|tile| next[tile])).collect();
    }
}
