//! Tells at which end a path starts.

use super::picture::Picture;
use super::raster::Raster;
use super::round::paint_of;
use super::{Circle, median};

/// So many tiles at each end are compared: they have one digit at the start.
const END_TILES: usize = 8;

/// Whether it runs from its finish: by the numbers on it, else inward on a spiral, else from the left.
pub(super) fn runs_backwards(path: &[Circle], picture: &Picture) -> bool {
    let (start, finish) = (path[0], path[path.len() - 1]);
    numbers_shrink(path, picture)
        .or_else(|| spirals_outward(path))
        .unwrap_or(start.x + 0.25 * start.y > finish.x + 0.25 * finish.y)
}

/// Whether the writing is wider on the first tiles than on the last, if it differs.
pub(super) fn numbers_shrink(path: &[Circle], picture: &Picture) -> Option<bool> {
    let width = |end: &[Circle]| median(end.iter().map(|&tile| ink_width(tile, &picture.rasters[0])));
    let first = width(path.get(..END_TILES).filter(|_| path.len() >= 14)?);
    let last = width(&path[path.len() - END_TILES..]);
    (first.min(last) > 0.0 && first.max(last) > 1.4 * first.min(last)).then_some(first > last)
}

/// How wide the writing on a tile is, in columns of a grid laid over it.
fn ink_width(tile: Circle, raster: &Raster) -> f32 {
    let paint = paint_of(raster, tile);
    let boldest: [f32; 25] = std::array::from_fn(|column| {
        let x = tile.x + (column as f32 - 12.0) * 0.05 * tile.radius;
        let colours = (-5..=5).map(|row| raster.colour_at(x, tile.y + row as f32 * 0.08 * tile.radius));
        colours.map(|colour| colour.distance(paint)).fold(0.0, f32::max)
    });
    let ink = (0.5 * boldest.into_iter().fold(0.0, f32::max)).max(15.0);
    boldest.iter().filter(|&&contrast| contrast > ink).count() as f32
}

/// Whether the path starts at the heart of a spiral, if one of its ends lies there.
fn spirals_outward(path: &[Circle]) -> Option<bool> {
    let mean = |of: fn(&Circle) -> f32| path.iter().map(of).sum::<f32>() / path.len() as f32;
    let heart = Circle { x: mean(|tile| tile.x), y: mean(|tile| tile.y), radius: 0.0 };
    let [first, last] = [path.first()?, path.last()?].map(|tile| tile.distance(heart));
    (first.min(last) < 0.6 * first.max(last)).then_some(first < last)
}
