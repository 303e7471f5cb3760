//! Where a board lies in the scene's world. X runs right, Y up and Z down the picture; the board's centre
//! is the origin and one unit is a tile's radius, so every board is drawn at a size that floats handle well.

use std::collections::HashMap;

use glam::Vec2;

use crate::terrain::Terrain;
use crate::{Layout, Tile, motion};

/// The longest board, in units. Beyond it an `f32` would make pieces tremble, so tiles are drawn larger.
const MAX_LENGTH: f32 = 30_000.0;

/// A board's measures in world units. Points are X and Z.
#[derive(Clone, Debug)]
pub struct Plan {
    /// Half the size of the card that the picture and every tile lie on.
    pub half: Vec2,
    /// The picture's top left and bottom right.
    pub picture: [Vec2; 2],
    pub terrain: Terrain,
    unit: f32,
    /// Each tile's point, and the tile that its first connection leads to.
    tiles: HashMap<u32, (Vec2, Option<u32>)>,
}

impl Plan {
    pub fn new(layout: &Layout) -> Self {
        // Squares of lengths must stay finite too.
        let tame = |x: f32, y: f32| Vec2::new(x, y).clamp(Vec2::splat(-1e15), Vec2::splat(1e15));
        let point = |tile: &Tile| tame(tile.x, tile.y);
        let size = tame(layout.width, layout.height).max(Vec2::ZERO);
        let radius = layout.tile_radius.clamp(1e-6, 1e15);
        let (min, max) =
            layout.tiles.iter().map(point).fold((Vec2::ZERO, size), |(min, max), point| {
                (min.min(point - radius), max.max(point + radius))
            });
        let centre = (min + max) / 2.0;
        let unit = radius.max((max - min).max_element() / MAX_LENGTH);
        let half = (max - min) / 2.0 / unit;
        let border = 0.2 + 0.02 * half.min_element();
        let place =
            |tile: &Tile| (tile.id, ((point(tile) - centre) / unit, tile.connections.first().copied()));
        let picture = [-centre / unit, (size - centre) / unit];
        let terrain = layout.scenery.as_ref().map(|scenery| {
            let heights = scenery.heights.iter().map(|&tenths| f32::from(tenths) / 10.0);
            Terrain::new(picture, scenery.grid.map(u32::from).into(), heights)
        });
        Self {
            half: half + border,
            picture,
            terrain: terrain.unwrap_or_default(),
            unit,
            tiles: layout.tiles.iter().map(place).collect(),
        }
    }

    /// Where a point of the picture is.
    pub fn point(&self, pixels: Vec2) -> Vec2 {
        self.picture[0] + pixels / self.unit
    }

    /// A tile's centre.
    pub fn tile(&self, id: u32) -> Option<Vec2> {
        self.tiles.get(&id).map(|&(point, _)| point)
    }

    /// The direction in which play leaves a tile. Where it leaves for another map, that in which it came.
    pub fn onward(&self, id: u32) -> Option<Vec2> {
        let &(point, next) = self.tiles.get(&id)?;
        let came_from =
            || self.tiles.iter().filter(|(_, tile)| tile.1 == Some(id)).min_by_key(|(id, _)| **id);
        match self.tile(next?) {
            Some(next) => (next - point).try_normalize(),
            None => (point - came_from()?.1.0).try_normalize(),
        }
    }

    /// The height of a hopping piece, in units.
    pub fn hop_height(&self, t: f32) -> f32 {
        motion::hop_height(t) / self.pixels_of_height()
    }

    /// The height of a piece that jumps `distance` units, in units.
    pub fn jump_height(&self, t: f32, distance: f32) -> f32 {
        motion::jump_height(t, distance * self.pixels_of_height()) / self.pixels_of_height()
    }

    fn pixels_of_height(&self) -> f32 {
        self.unit / motion::height_scale(self.unit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::TileLook;

    fn board(tile_radius: f32, points: &[[f32; 2]]) -> Plan {
        let tile = |(id, &[x, y]): (u32, &[f32; 2])| Tile {
            id,
            x,
            y,
            look: TileLook::Normal,
            label: String::new(),
            connections: vec![id + 1],
            jumps: vec![],
            side: None,
            safe: false,
            asks: false,
            contests: false,
            portal: false,
        };
        let tiles = (0..).zip(points).map(tile).collect();
        Plan::new(&Layout {
            width: 1200.0,
            height: 900.0,
            tile_radius,
            picture: None,
            painted: false,
            tiles,
            scenery: None,
        })
    }

    #[test]
    fn tiles_keep_their_place_on_the_picture() {
        let plan = board(20.0, &[[600.0, 450.0], [600.0, 50.0]]);
        assert_eq!(plan.picture, [Vec2::new(-30.0, -22.5), Vec2::new(30.0, 22.5)]);
        assert_eq!([plan.tile(1), plan.tile(2)], [Some(Vec2::new(0.0, -20.0)), None]);
        assert_eq!([plan.onward(0), plan.onward(1)], [Some(Vec2::NEG_Y); 2], "the last leads off this map");
        assert_eq!(plan.hop_height(0.5), 38.0 / 20.0);
    }

    #[test]
    fn the_card_holds_every_tile_however_absurd_the_board() {
        for radius in [0.0, 0.01, 22.0, 1e30] {
            for far in [-300.0, 5000.0, 1e9, f32::MAX] {
                let plan = board(radius, &[[10.0, 10.0], [far, -far]]);
                assert!(plan.half.max_element() < MAX_LENGTH, "{radius} {far}");
                for id in 0..2 {
                    assert!(plan.tile(id).unwrap().abs().cmple(plan.half).all(), "{radius} {far}");
                }
            }
        }
    }
}
