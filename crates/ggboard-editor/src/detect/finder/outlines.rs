//! Tells tiles from numbers or pictures that merely stand in rows: a tile has an edge.

use std::f32::consts::TAU;

use super::raster::Raster;
use super::{Circle, median};

/// Where the edge is looked for, in radii from the centre, and in how many directions.
const REACH: (f32, f32) = (0.8, 1.4);
const RAYS: usize = 12;
/// A smaller change of colour is no edge, in levels of 255.
const LEAST_CONTRAST: f32 = 5.0;
/// The share of the directions in which a usual tile has one. A long cell has none near its ends.
const LEAST_SHARE: f32 = 0.4;
/// How many tiles are examined.
const EXAMINED: usize = 24;

pub(super) fn are_there(tiles: &[Circle], raster: &Raster) -> bool {
    let share = |tile: &Circle| {
        let crosses_edge = |&ray: &usize| {
            let (sin, cos) = (TAU * ray as f32 / RAYS as f32).sin_cos();
            let colour = |away: f32| raster.colour_at(tile.x + away * cos, tile.y + away * sin);
            let (first, pixels) = (REACH.0 * tile.radius, (REACH.1 - REACH.0) * tile.radius / raster.scale);
            (1..=pixels.ceil() as usize).any(|step| {
                colour(first + step as f32 * raster.scale).distance(colour(first)) > LEAST_CONTRAST
            })
        };
        (0..RAYS).filter(crosses_edge).count() as f32 / RAYS as f32
    };
    median(tiles.iter().step_by(tiles.len() / EXAMINED + 1).map(share)) >= LEAST_SHARE
}
