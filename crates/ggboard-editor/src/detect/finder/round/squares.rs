//! Recognises a board of square tiles, whose eyes, spots and digits are round but no tiles.

use super::edges::{EdgePoint, Edges};
use super::{median, ratio};

/// The cosine of the most by which a line may lean: 12°.
const UPRIGHT: f32 = 0.978;
/// The least contrast of a line, in levels of 255: the graticule of a map is fainter.
const LEAST_CONTRAST: f32 = 20.0;
/// The share of the picture that a line must cross.
const LEAST_LENGTH: f32 = 0.35;
/// Edges nearer than this share of the picture belong to one line.
const LINE_WIDTH: f32 = 0.02;
/// How many equal squares there must be each way.
const LEAST_SQUARES: usize = 4;

/// The side of the squares, in the pixels of `edges`, if long lines divide the picture evenly both ways.
pub(super) fn side(edges: &Edges) -> Option<f32> {
    let across = pitch(edges, edges.width, edges.height, |point| (point.x, point.nx))?;
    let down = pitch(edges, edges.height, edges.width, |point| (point.y, point.ny))?;
    (ratio(across, down) < 1.6).then_some(across.min(down))
}

/// The distance between the lines that cross one axis; `on_axis` gives a point's place and normal on it.
fn pitch(edges: &Edges, extent: usize, length: usize, on_axis: fn(&EdgePoint) -> (f32, f32)) -> Option<f32> {
    let mut counts = vec![0; extent];
    for (place, normal) in edges.points.iter().filter(|point| point.contrast > LEAST_CONTRAST).map(on_axis) {
        counts[place as usize] += usize::from(normal.abs() > UPRIGHT);
    }
    let mut lines: Vec<f32> = Vec::new();
    for (place, [a, b]) in counts.array_windows().enumerate() {
        let is_new = lines.last().is_none_or(|last| place as f32 - last > LINE_WIDTH * extent as f32);
        if is_new && (a + b) as f32 > LEAST_LENGTH * length as f32 {
            lines.push(place as f32);
        }
    }
    let gaps = lines.array_windows().map(|[a, b]| b - a);
    let usual = median(gaps.clone());
    (gaps.filter(|&gap| ratio(gap, usual) < 1.15).count() >= LEAST_SQUARES).then_some(usual)
}
