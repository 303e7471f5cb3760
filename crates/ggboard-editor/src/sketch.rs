//! What there is to draw of each tile, with ids resolved to places, so that a view can redraw only what changed.

use std::cell::LazyCell;
use std::collections::HashMap;

use ggboard_rules::model::Direction;

use crate::{ActionKind, Destination, Document, Point, Tile, TileKey, TileKind};

/// One tile and the arrows that leave it.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub key: TileKey,
    pub id: Option<u32>,
    pub position: Point,
    pub kind: TileKind,
    pub caption: String,
    /// Where its connections end.
    pub connections: Vec<Point>,
    pub action: Option<ActionKind>,
    /// Where its action can send a piece.
    pub jumps: Vec<Point>,
}

impl Document {
    /// A sketch of each tile, in the file's order. Arrows to tiles that do not exist are left out.
    pub fn sketches(&self) -> Vec<Sketch> {
        let by_id = self.by_id();
        let previous = LazyCell::new(|| {
            let links = self
                .tiles()
                .flat_map(|tile| tile.connections().iter().filter_map(|&to| Some((to, tile.id()?))));
            links.collect::<HashMap<u32, u32>>()
        });
        let ahead = |id: u32| by_id.get(&id)?.connections().first().copied();
        let behind = |id: u32| previous.get(&id).copied();
        let walk = |tile: &Tile, steps: u32, step: &dyn Fn(u32) -> Option<u32>| {
            // A ring of tiles has no end to stop at.
            let steps = (steps as usize).min(by_id.len());
            std::iter::successors(tile.id(), |&id| step(id)).take(steps + 1).skip(1).last()
        };
        let places = |ids: &[u32]| ids.iter().filter_map(|id| Some(by_id.get(id)?.position())).collect();

        let sketch = |tile: &Tile| {
            let action = tile.action().map(|action| (action.kind.direction(), action.destination));
            let mut targets: Vec<u32> = match action {
                Some((Some(Direction::Ahead), Destination::Steps(steps))) => {
                    Vec::from_iter(walk(tile, steps, &ahead))
                }
                Some((Some(Direction::Behind), Destination::Steps(steps))) => {
                    Vec::from_iter(walk(tile, steps, &behind))
                }
                Some(_) => tile.targets().collect(),
                None => Vec::new(),
            };
            targets.dedup();
            Sketch {
                key: tile.key(),
                id: tile.id(),
                position: tile.position(),
                kind: tile.kind(),
                caption: tile.caption(),
                connections: places(tile.connections()),
                jumps: places(&targets),
                action: tile.action().map(|action| action.kind),
            }
        };
        self.tiles().map(sketch).collect()
    }
}
