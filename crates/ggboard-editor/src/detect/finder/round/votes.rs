//! A second look for circles of a known radius, which finds those whose edge is too broken to follow.

use super::Circle;
use super::edges::Edges;
use super::ring::{Guess, sector_of};

/// The side of a cell that collects votes, in radii.
const CELL: f32 = 0.15;
/// Of 32 directions, how many must point at a centre.
const LEAST_DIRECTIONS: u32 = 14;

/// The places that edges of `least_contrast` face from all round, at about `radius`.
pub(super) fn guesses(edges: &Edges, radius: f32, least_contrast: f32) -> Vec<Guess> {
    let cell = (radius * CELL).max(1.2);
    let [columns, rows] = [edges.width, edges.height].map(|side| (side as f32 / cell) as usize + 2);
    // A bit for each direction, not a count: a long straight edge or a square then weighs little.
    let mut directions = vec![0_u32; columns * rows];
    let (per_pixel, reach) = (1.0 / cell, radius / cell);
    for point in edges.points.iter().filter(|point| point.contrast >= least_contrast) {
        let sector = sector_of(point.nx, point.ny, 32);
        for (reach, bit) in [(reach, 1_u32 << sector), (-reach, 1 << (sector ^ 16))] {
            let column = (point.x * per_pixel + point.nx * reach) as i32 as usize;
            let row = (point.y * per_pixel + point.ny * reach) as i32 as usize;
            if column < columns && row < rows {
                directions[row * columns + column] |= bit;
            }
        }
    }
    let (upper, lower) = (directions.array_windows(), directions[columns..].array_windows());
    let counts: Vec<u8> =
        upper.zip(lower).map(|([a, b], [c, d])| (a | b | c | d).count_ones() as u8).collect();
    let is_peak = |at: usize| {
        let beats = |step: usize| {
            counts.get(at.wrapping_sub(step)) < Some(&counts[at])
                && counts.get(at + step) <= Some(&counts[at])
        };
        [1, columns - 1, columns, columns + 1].into_iter().all(beats)
    };
    (0..counts.len())
        .filter(|&at| u32::from(counts[at]) >= LEAST_DIRECTIONS && is_peak(at))
        .map(|at| {
            let [x, y] = [at % columns, at / columns].map(|index| (index + 1) as f32 * cell);
            Guess { circle: Circle { x, y, radius }, polarity: 0.0 }
        })
        .collect()
}
