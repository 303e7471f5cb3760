//! Recognises tiles that fill a grid, from any side that it was photographed.

use super::Circle;
use crate::{Corners, Point};

/// A grid has at least this many rows and columns.
const LEAST_SIDE: usize = 3;
/// A tile is on its place if it is within this share of a square of it.
const ASTRAY: f64 = 0.3;
/// Tiles that are more radii apart than this lie along a trail, whose lines say how it winds.
const MOST_STEP: f32 = 2.8;
/// The share of the places that must have a tile, and of the tiles that must be on one.
const LEAST_FILLED: f32 = 0.94;

/// The ways to wind through a grid's rows from its bottom left or its top left, if the tiles are one. A tile that
/// was missed is supplied.
pub(super) fn windings(tiles: &[Circle], radius: f32) -> Option<[Vec<Circle>; 2]> {
    let centres = Vec::from_iter(tiles.iter().map(|tile| Point::new(tile.x.into(), tile.y.into())));
    let farthest = |(x, y): (f64, f64)| {
        centres.iter().copied().max_by(|a, b| (a.x * x + a.y * y).total_cmp(&(b.x * x + b.y * y)))
    };
    let corners =
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|way| farthest(way).unwrap_or_default());
    // The tile in one corner may have been missed.
    let completed = |missing: usize| {
        let ([next, opposite, last], mut corners) =
            ([1, 2, 3].map(|on| corners[(missing + on) % 4]), corners);
        corners[missing] = next.moved(last.x - opposite.x, last.y - opposite.y);
        corners
    };
    [corners]
        .into_iter()
        .chain((0..4).map(completed))
        .find_map(|corners| within(corners, tiles, &centres, radius))
}

fn within(corners: [Point; 4], tiles: &[Circle], centres: &[Point], radius: f32) -> Option<[Vec<Circle>; 2]> {
    let seen = Some(Corners(corners)).filter(Corners::are_sound)?.projection();
    let from_above = seen.inverse();
    let shares = Vec::from_iter(centres.iter().map(|&centre| from_above.of(centre)));

    // The fewest lines that nearly all tiles lie on.
    let place = |share: f64, count: usize| {
        let place = share * (count - 1) as f64;
        ((place - place.round()).abs() < ASTRAY).then(|| (place.round() as usize).min(count - 1))
    };
    let enough = |part: usize, whole: usize| part as f32 >= LEAST_FILLED * whole as f32;
    let lines = |of: fn(&Point) -> f64| {
        (LEAST_SIDE..=tiles.len() / LEAST_SIDE)
            .find(|&count| enough(shares.iter().filter_map(|at| place(of(at), count)).count(), tiles.len()))
    };
    let (columns, rows) = (lines(|at| at.x)?, lines(|at| at.y)?);
    let mut places = vec![None; columns * rows];
    for (&tile, at) in tiles.iter().zip(&shares) {
        if let (Some(column), Some(row)) = (place(at.x, columns), place(at.y, rows)) {
            places[row * columns + column] = Some(tile);
        }
    }
    let filled = places.iter().flatten().count();
    let tile = |column: usize, row: usize| {
        let share = Point::new(column as f64 / (columns - 1) as f64, row as f64 / (rows - 1) as f64);
        places[row * columns + column].unwrap_or_else(|| Circle::at(seen.of(share), radius))
    };
    let winding = |from_bottom: bool| {
        Vec::from_iter((0..rows * columns).map(|index| {
            let (row, along) = (index / columns, index % columns);
            tile(
                if row % 2 == 0 { along } else { columns - 1 - along },
                if from_bottom { rows - 1 - row } else { row },
            )
        }))
    };
    let step = tile(0, 0).distance(tile(1, 0)).min(tile(0, 0).distance(tile(0, 1)));
    (enough(filled, places.len().max(tiles.len())) && step < MOST_STEP * radius)
        .then(|| [true, false].map(winding))
}
