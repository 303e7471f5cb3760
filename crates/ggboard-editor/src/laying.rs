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
        if self.picture().is_some() {
            self.set_painted(true);
        }
    }

    /// The grid that the tiles were laid as, if they were, and its rectangle.
    pub(crate) fn grid(&self) -> Option<(Grid, (Point, Point))> {
        let Origin::Grid(grid, corners) = self.origin else { return None };
        Some((grid, corners.map(|[x, y]| Point::new(x.into(), y.into())).into()))
    }

    /// Replaces the tiles of the open map. They are numbered from 1, and the first `path_len` lead from start to finish.
    ///
    /// Beside tiles on other maps they keep those tiles' radius and are numbered on from them. Portals go to the new
    /// tiles that are nearest, and there is no second start, nor a second finish.
    pub fn lay(&mut self, centres: &[Point], path_len: usize, radius: f64) {
        let before = self.clone();
        let elsewhere = self.take_all(|board, tile| !board.is_here(tile));
        if elsewhere.is_empty() {
            return drop(self.lay_anew(centres, path_len, radius, 1));
        }
        let last_id = elsewhere.iter().filter_map(|tile| tile.id()).max().unwrap_or(0);
        let first_id = last_id.saturating_add(1).min(u32::MAX - limits::TILES as u32);
        let room = centres.len().min(limits::TILES.saturating_sub(elsewhere.len()));
        let new_id = self.lay_anew(&centres[..room], path_len.min(room), self.radius(), first_id);
        for kind in [TileKind::Start, TileKind::Finish]
            .into_iter()
            .filter(|&kind| elsewhere.iter().any(|tile| tile.kind() == kind))
        {
            self.edit_tiles(|tile| tile.kind() == kind, |tile| tile.set_kind(TileKind::Normal));
        }
        let outside: HashSet<u32> = elsewhere.iter().filter_map(|tile| tile.id()).collect();
        for old in before.tiles_here().filter(|old| old.connections().iter().any(|to| outside.contains(to))) {
            let (heir, ways_out) =
                (old.id().map(&new_id), old.connections().iter().copied().filter(|to| outside.contains(to)));
            self.edit_tiles(
                |tile| tile.id() == heir,
                |tile| {
                    tile.set_connections(&distinct(
                        tile.connections().iter().copied().chain(ways_out.clone()),
                    ))
                },
            );
        }
        self.put_back(elsewhere);
        self.edit_tiles(
            |tile| tile.id().is_some_and(|id| outside.contains(&id)),
            |tile| {
                tile.set_connections(&distinct(tile.connections().iter().copied().map(&new_id)));
                tile.retarget(&new_id);
            },
        );
    }

    /// Replaces all tiles. Gives the id of the new one that is nearest to each old one.
    fn lay_anew(
        &mut self,
        centres: &[Point],
        path_len: usize,
        radius: f64,
        first_id: u32,
    ) -> impl Fn(u32) -> u32 + use<> {
        let path_len = path_len.min(limits::TILES) as u32;
        let (reach, old) = (SAME_PLACE * radius.max(self.radius()), self.take_all(|_, _| true));
        self.origin = Origin::Unknown;
        self.set_radius(radius.round());
        for (id, centre) in (first_id..).zip(centres.iter().take(limits::TILES)) {
            self.push(id, centre.rounded());
        }
        self.edit_tiles(
            |_| path_len > 1,
            |tile| match tile.id().map(|id| id - first_id + 1) {
                Some(place) if place == path_len => tile.set_kind(TileKind::Finish),
                Some(place) if place < path_len => {
                    tile.set_connections(&[first_id + place]);
                    tile.set_kind(if place == 1 { TileKind::Start } else { TileKind::Normal });
                }
                _ => {}
            },
        );

        let laid = self.clone();
        let new_id = {
            let (old, laid) = (old.clone(), laid.clone());
            move |id: u32| {
                let was_at = old.iter().find(|tile| tile.id() == Some(id)).map(|tile| tile.position());
                was_at.and_then(|at| laid.tile(laid.tile_at(at, f64::INFINITY)?)?.id()).unwrap_or(id)
            }
        };
        let mut taken = HashSet::new();
        for tile in old.iter().filter(|tile| tile.is_written_on()) {
            if let Some(heir) = laid.tile_at(tile.position(), reach).filter(|&heir| taken.insert(heir)) {
                self.edit_tile(heir, |heir| {
                    heir.inherit(tile);
                    heir.retarget(&new_id);
                });
            }
        }
        self.retarget_cards(&new_id);
        new_id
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

fn distinct(ids: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut seen = HashSet::new();
    ids.filter(|&id| seen.insert(id)).collect()
}
