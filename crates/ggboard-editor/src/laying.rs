//! Edits that lay many tiles at once. What the author wrote on the old tiles stays where it was on the picture.

use std::collections::HashSet;

use ggboard_rules::limits;

use crate::detect::Detection;
use crate::document::Origin;
use crate::{Corner, Document, Grid, Point, Refusal, Tile, TileKey, TileKind};

/// A new tile is an old one if their centres are at most this many radii apart.
const SAME_PLACE: f64 = 1.2;
/// A branch that stops within this many radii of a tile was meant to reach it.
const NEARLY_THERE: f64 = 4.0;
/// A tile's radius as a share of a grid's square: it leaves room for the arrow to the next.
const RADIUS_SHARE: f64 = 0.3;

impl Document {
    /// Replaces the tiles with those found in the picture, when that was `width` pixels wide and `height` high.
    pub fn lay_detected(&mut self, found: &Detection, width: u32, height: u32) {
        let (centres, radius) = self.placed(found, width, height);
        self.lay(&centres, found.path_len, radius);
        self.set_painted(true);
    }

    /// The centres and the radius of what was found, in the board's pixels.
    pub fn placed(&self, found: &Detection, width: u32, height: u32) -> (Vec<Point>, f64) {
        let size = self.size();
        let (across, down) = (size.width / f64::from(width), size.height / f64::from(height));
        let centres =
            found.tiles.iter().map(|tile| Point::new(f64::from(tile.x) * across, f64::from(tile.y) * down));
        (centres.collect(), f64::from(found.radius) * across.min(down))
    }

    /// Replaces the tiles with a path over the rectangle that has these opposite corners.
    pub fn lay_grid(&mut self, grid: Grid, (one, other): (Point, Point)) {
        let grid @ Grid { columns, rows, start, winds } = grid.within_limits();
        let [one, other] = [one, other].map(Point::rounded);
        let top_left = Point::new(one.x.min(other.x), one.y.min(other.y));
        let width = (one.x - other.x).abs() / f64::from(columns);
        let height = (one.y - other.y).abs() / f64::from(rows);
        let from_right = matches!(start, Corner::BottomRight | Corner::TopRight);
        let from_bottom = matches!(start, Corner::BottomLeft | Corner::BottomRight);

        let centres: Vec<Point> = (0..columns * rows)
            .map(|index| {
                let (row, along) = (index / columns, index % columns);
                let column = if (winds && row % 2 == 1) == from_right { along } else { columns - 1 - along };
                let row = if from_bottom { rows - 1 - row } else { row };
                top_left.moved((f64::from(column) + 0.5) * width, (f64::from(row) + 0.5) * height)
            })
            .collect();
        self.lay(&centres, centres.len(), width.min(height) * RADIUS_SHARE);
        self.origin = Origin::Grid(grid, [one, other].map(|corner| [corner.x as u32, corner.y as u32]));
        if self.picture.is_some() {
            self.set_painted(true);
        }
    }

    /// The grid that the tiles were laid as, if they were, and its rectangle.
    pub(crate) fn grid(&self) -> Option<(Grid, (Point, Point))> {
        let Origin::Grid(grid, corners) = self.origin else { return None };
        Some((grid, corners.map(|[x, y]| Point::new(x.into(), y.into())).into()))
    }

    /// Replaces the tiles. They are numbered from 1, and the first `path_len` lead from start to finish.
    pub fn lay(&mut self, centres: &[Point], path_len: usize, radius: f64) {
        let path_len = path_len.min(limits::TILES) as u32;
        let (reach, old) = (SAME_PLACE * radius.max(self.radius()), self.take_all());
        self.origin = Origin::Unknown;
        self.set_radius(radius.round());
        for (id, centre) in (1..).zip(centres.iter().take(limits::TILES)) {
            self.push(id, centre.rounded());
        }
        self.edit_tiles(
            |_| path_len > 1,
            |tile| match tile.id() {
                Some(id) if id == path_len => tile.set_kind(TileKind::Finish),
                Some(id) if id < path_len => {
                    tile.set_connections(&[id + 1]);
                    tile.set_kind(if id == 1 { TileKind::Start } else { TileKind::Normal });
                }
                _ => {}
            },
        );

        let laid = self.clone();
        let new_id = |id: u32| {
            let was_at = old.iter().find(|tile| tile.id() == Some(id)).map(|tile| tile.position());
            was_at.and_then(|at| laid.tile(laid.tile_at(at, f64::INFINITY)?)?.id()).unwrap_or(id)
        };
        let mut taken = HashSet::new();
        for tile in old.iter().filter(|tile| tile.is_written_on()) {
            if let Some(heir) = laid.tile_at(tile.position(), reach).filter(|&heir| taken.insert(heir)) {
                self.edit_tile(heir, |heir| {
                    heir.inherit(tile);
                    heir.retarget(new_id);
                });
            }
        }
        self.retarget_cards(new_id);
    }

    /// Adds a way through these places, by the tiles that are there already. One that leaves the finish
    /// makes the path longer.
    pub(crate) fn lay_branch(&mut self, centres: &[Point]) -> Result<(), Refusal> {
        let before = self.clone();
        let old_tile = |at: &Point, radii: f64| before.tile_at(*at, radii * before.radius());
        let mut way: Vec<TileKey> = Vec::from_iter(centres.first().and_then(|at| old_tile(at, NEARLY_THERE)));
        for at in centres {
            way.push(old_tile(at, SAME_PLACE).map_or_else(|| self.add(*at), Ok)?);
        }
        let leaves_finish =
            way.first().and_then(|&key| self.tile(key)).map(Tile::kind) == Some(TileKind::Finish);
        way.extend(centres.last().and_then(|at| old_tile(at, NEARLY_THERE)).filter(|_| !leaves_finish));
        for &[from, to] in way.array_windows() {
            let is_backwards =
                self.tile(from).is_some_and(|from| self.leading_to(from).any(|tile| tile.key() == to));
            if !is_backwards {
                self.connect(from, to)?;
            }
        }
        Ok(())
    }

    /// How many more tiles have something written on them here than in `next`.
    pub(crate) fn loss_in(&self, next: &Self) -> usize {
        let written = |board: &Self| board.tiles().filter(|tile| tile.is_written_on()).count();
        written(self)
            .saturating_sub(written(next))
            .max(self.action_count().saturating_sub(next.action_count()))
    }
}
