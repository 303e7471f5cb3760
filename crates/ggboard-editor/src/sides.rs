//! Sides, and the brush that gives tiles theirs.

use std::collections::BTreeSet;

use ggboard_rules::limits;

use crate::{Document, Point, Tile, TileKey, TileKind};

/// What the side tool gives to each tile that it touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush {
    /// `None` opens the tile to all sides.
    pub side: Option<u32>,
    /// The type that the tile takes too, if any.
    pub kind: Option<TileKind>,
}

impl Default for Brush {
    fn default() -> Self {
        Self { side: Some(0), kind: None }
    }
}

impl Document {
    /// The sides that tiles have, rising, of those that a board may have.
    pub fn sides(&self) -> BTreeSet<u32> {
        self.tiles().filter_map(Tile::side).filter(|&side| (side as usize) < limits::SIDES).collect()
    }

    pub fn paint(&mut self, key: TileKey, brush: Brush) {
        self.edit_tile(key, |tile| tile.set_side(brush.side));
        if let Some(kind) = brush.kind {
            self.set_kind(key, kind);
        }
    }

    /// Paints every tile that a stroke crosses, however quick the hand.
    pub(crate) fn paint_along(&mut self, from: Point, to: Point, brush: Brush) {
        let radius = self.radius();
        let crossed =
            self.tiles_here().filter(|tile| tile.position().distance_to_segment(from, to) <= radius);
        for key in crossed.map(Tile::key).collect::<Vec<_>>() {
            self.paint(key, brush);
        }
    }
}
