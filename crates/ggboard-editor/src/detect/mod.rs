//! Finds the round tiles of a board picture, and proposes a path through them.
//!
//! `search` goes through the picture from coarse to fine. At each size, `edges` finds thin colour edges, `arcs`
//! guesses circles from those that bend, and `ring` fits and grades each guess. `family` settles the size of the
//! tiles, `votes` and `paint` look again for circles of that size, and `choose` picks the tiles among them all.
//! `links`, `tour` and `path` put them in order.

mod arcs;
mod choose;
mod edges;
mod family;
mod lettering;
mod links;
mod nearby;
mod paint;
mod path;
mod raster;
mod ring;
mod search;
mod squares;
mod tour;
mod votes;

use raster::Raster;

/// The longer side, in pixels, beyond which a picture seldom holds more for [`detect`].
pub const USEFUL_SIDE_PX: u32 = 2000;

/// A larger picture is shrunk to this many pixels at most, which bounds time and memory.
const MOST_PIXELS: usize = 7_000_000;
/// A raster with a shorter side than this, in pixels, holds no tiles.
const LEAST_SIDE_PX: usize = 16;

/// A tile found in a picture, in the picture's pixels from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Circle {
    pub x: f32,
    pub y: f32,
    pub radius: f32,
}

impl Circle {
    fn distance(self, other: Self) -> f32 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    fn scaled(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor, radius: self.radius * factor }
    }
}

/// What [`detect`] found.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Detection {
    /// The path's tiles from start to finish, then the tiles that lie off it.
    pub tiles: Vec<Circle>,
    /// How many of `tiles` form the path: at least 2, or 0 without tiles.
    pub path_len: usize,
    /// The radius of a typical tile; 0 without tiles.
    pub radius: f32,
}

/// Finds the tiles in `rgba`: rows from the top, four bytes a pixel, alpha not premultiplied.
///
/// A slice of the wrong length holds no tiles.
pub fn detect(rgba: &[u8], width: u32, height: u32) -> Detection {
    if rgba.len() as u128 != u128::from(width) * u128::from(height) * 4 {
        return Detection::default();
    }
    let rasters = pyramid(rgba, width as usize, height as usize);
    let mut tiles = search::tiles(&rasters);
    tiles.truncate(ggboard_rules::limits::TILES);
    if tiles.len() < 2 {
        return Detection::default();
    }
    let radius = median(tiles.iter().map(|tile| tile.radius));
    tiles.sort_by(|a, b| a.y.total_cmp(&b.y));
    let path = path::propose(&tiles, radius, &rasters);
    let mut left: Vec<Option<Circle>> = tiles.into_iter().map(Some).collect();
    let mut tiles: Vec<Circle> = path.iter().filter_map(|&tile| left[tile].take()).collect();
    tiles.extend(left.into_iter().flatten());
    Detection { tiles, path_len: path.len(), radius }
}

/// The picture at halving sizes, finest first.
fn pyramid(rgba: &[u8], width: usize, height: usize) -> Vec<Raster> {
    let factor = ((width * height) as f32 / MOST_PIXELS as f32).sqrt().ceil().max(1.0) as usize;
    let finest =
        (width.min(height) / factor >= LEAST_SIDE_PX).then(|| Raster::from_rgba(rgba, width, factor));
    std::iter::successors(finest, |raster| {
        (raster.width.min(raster.height) >= 4 * LEAST_SIDE_PX).then(|| raster.halved())
    })
    .collect()
}

/// 0 at `none`, 1 at `full`, and level beyond them.
fn ramp(value: f32, none: f32, full: f32) -> f32 {
    ((value - none) / (full - none)).clamp(0.0, 1.0)
}

/// The larger over the smaller.
fn ratio(a: f32, b: f32) -> f32 {
    a.max(b) / a.min(b)
}

/// The value that `share` of `values` lie below; 0 if there are none.
fn quantile(mut values: Vec<f32>, share: f32) -> f32 {
    let rank = (values.len() as f32 * share) as usize;
    if rank < values.len() { *values.select_nth_unstable_by(rank, f32::total_cmp).1 } else { 0.0 }
}

fn median(values: impl Iterator<Item = f32>) -> f32 {
    quantile(values.collect(), 0.5)
}
