//! What there is to draw of each tile, with ids resolved to places, so that a view can redraw only what changed.

use std::cell::LazyCell;

use ggboard_rules::Meet;

use crate::steps::{Ways, stepping};
use crate::{ActionKind, Document, Point, Tile, TileKey, TileKind};

/// One tile and the arrows that leave it.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub key: TileKey,
    pub id: Option<u32>,
    pub position: Point,
    pub kind: TileKind,
    pub side: Option<u32>,
    /// Its own rule for pieces that meet.
    pub meet: Option<Meet>,
    pub caption: String,
    /// Where its connections end.
    pub connections: Vec<Point>,
    pub action: Option<ActionKind>,
    /// Where its action can send a piece, of any side.
    pub jumps: Vec<Point>,
    /// Its connections and jumps that end on another map, which the two lists above leave out: that map, and the tile's caption.
    pub portals: Vec<(usize, String)>,
}

impl Document {
    /// A sketch of each tile on the open map, in the file's order. Arrows to tiles that do not exist are left out.
    pub fn sketches(&self) -> Vec<Sketch> {
        let by_id = self.by_id();
        let tiles: Vec<&Tile> = self.tiles().collect();
        let ways = LazyCell::new(|| Ways::of(self));
        let find = |id: u32| by_id.get(&id).copied();
        let sketch = |(index, tile): (usize, &Tile)| {
            let mut jumps: Vec<&Tile> = if stepping(tile).is_some() {
                let ends = ways.iter().filter_map(|ways| ways.count(index, tile)).map(|counted| counted.tile);
                ends.filter(|&end| end != index).map(|end| tiles[end]).collect()
            } else {
                tile.targets().filter_map(find).collect()
            };
            jumps.dedup_by_key(|end| end.key());
            let onward: Vec<&Tile> = tile.connections().iter().copied().filter_map(find).collect();
            let here = |ends: &[&Tile]| {
                ends.iter().filter(|end| self.is_here(end)).map(|end| end.position()).collect()
            };
            let far = onward.iter().chain(&jumps).filter(|end| !self.is_here(end));
            Sketch {
                key: tile.key(),
                id: tile.id(),
                position: tile.position(),
                kind: tile.kind(),
                side: tile.side(),
                meet: tile.meet(),
                caption: tile.caption(),
                connections: here(&onward),
                jumps: here(&jumps),
                portals: far.map(|end| (self.map_of(end), end.caption())).collect(),
                action: tile.plain().map(|action| action.kind),
            }
        };
        self.tiles().enumerate().filter(|(_, tile)| self.is_here(tile)).map(sketch).collect()
    }
}
