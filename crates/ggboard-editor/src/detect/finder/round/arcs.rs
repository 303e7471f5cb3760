//! Follows edges into smooth curves, and guesses a circle from every stretch that bends like one.

use super::Circle;
use super::edges::{EdgePoint, Edges};
use super::ring::{Fitter, Guess, Ring};

/// The cosine of the sharpest turn from one point of a curve to the next: 35°.
const SMOOTH_TURN: f32 = 0.82;
/// The fewest points that say anything about a circle.
const SHORTEST_ARC: usize = 8;
/// How many points of a stretch the guess is made from.
const SAMPLES: usize = 8;
/// The least angle that an arc spans, in radians.
const LEAST_SPAN: f32 = 0.9;
/// The cosine of the most by which an arc's normal may miss the centre: 22°.
const RADIAL: f32 = 0.927;
/// A circle this large, in pixels, is left to the next coarser raster.
const LARGEST_RADIUS_PX: f32 = 34.0;

/// Fits a ring to each arc of at least `least_radius` that no earlier ring of `fitter` explains.
pub(super) fn rings(edges: &Edges, fitter: &mut Fitter, least_radius: f32) -> Vec<Ring> {
    let mut rings = Vec::new();
    let mut followed = vec![false; edges.points.len()];
    let mut curve = Vec::new();
    let shortest = SHORTEST_ARC.max((least_radius * 1.5) as usize);
    for first in 0..edges.points.len() {
        if std::mem::replace(&mut followed[first], true) {
            continue;
        }
        curve.clear();
        follow(edges, first, -1.0, &mut followed, &mut curve);
        curve.reverse();
        curve.push(first);
        follow(edges, first, 1.0, &mut followed, &mut curve);

        // Long stretches go first: they guess best, and then spare the work on their parts.
        let mut length = curve.len().min((LARGEST_RADIUS_PX * 6.0) as usize);
        while length >= shortest {
            for stretch in curve.windows(length).step_by(length / 2) {
                if [length / 4, length * 3 / 4].iter().any(|&i| fitter.has_tried(stretch[i])) {
                    continue;
                }
                let samples =
                    std::array::from_fn(|i| edges.points[stretch[i * (length - 1) / (SAMPLES - 1)]]);
                if let Some(guess) = guess(&samples, length, least_radius) {
                    rings.extend(fitter.fit(guess));
                    fitter.mark_tried(stretch);
                }
            }
            length = length * 3 / 5;
        }
    }
    rings
}

/// Appends the points that continue the edge from `start`, with the lighter side on one hand or the other.
fn follow(edges: &Edges, start: usize, hand: f32, followed: &mut [bool], curve: &mut Vec<usize>) {
    let mut here = edges.points[start];
    loop {
        let (tx, ty) = (-here.ny * hand, here.nx * hand);
        let (sx, sy) = (if tx < 0.0 { -1 } else { 1 }, if ty < 0.0 { -1 } else { 1 });
        let (long, short) = (tx.abs().max(ty.abs()), tx.abs().min(ty.abs()));
        let ((ax, ay), (bx, by)) = if tx.abs() > ty.abs() { ((sx, 0), (0, sy)) } else { ((0, sy), (sx, 0)) };
        // Steps along and across the nearer axis, likeliest first; the last ones leap a missing point.
        let steps = if short < 0.5 * long {
            [(1, 0), (1, 1), (1, -1), (2, 0), (2, 1)]
        } else {
            [(1, 0), (0, 1), (1, 1), (2, 1), (2, 2)]
        };
        let (x, y) = (here.x as i32, here.y as i32);
        let next = steps.iter().find_map(|(along, across)| {
            let index = edges.at(x + along * ax + across * bx, y + along * ay + across * by)?;
            let point = &edges.points[index];
            (!followed[index] && point.nx * here.nx + point.ny * here.ny > SMOOTH_TURN).then_some(index)
        });
        let Some(next) = next else { return };
        followed[next] = true;
        curve.push(next);
        here = edges.points[next];
    }
}

/// The least-squares circle through a stretch of `length` points, if they follow it.
fn guess(samples: &[EdgePoint; SAMPLES], length: usize, least_radius: f32) -> Option<Guess> {
    let bend = |a: &EdgePoint, b: &EdgePoint| a.nx * b.ny - a.ny * b.nx;
    let turn: f32 = samples.array_windows().map(|[a, b]| bend(a, b)).sum();
    if turn.abs() < 0.8 * LEAST_SPAN {
        return None;
    }
    let mean_x = samples.iter().map(|point| point.x).sum::<f32>() / SAMPLES as f32;
    let mean_y = samples.iter().map(|point| point.y).sum::<f32>() / SAMPLES as f32;
    let [mut xx, mut xy, mut yy, mut xz, mut yz] = [0.0_f32; 5];
    for point in samples {
        let (x, y) = (point.x - mean_x, point.y - mean_y);
        let z = x * x + y * y;
        (xx, xy, yy, xz, yz) = (xx + x * x, xy + x * y, yy + y * y, xz + x * z, yz + y * z);
    }
    let divisor = 2.0 * (xx * yy - xy * xy);
    let (x, y) = ((xz * yy - yz * xy) / divisor, (yz * xx - xz * xy) / divisor);
    let radius = (x * x + y * y + (xx + yy) / SAMPLES as f32).sqrt();
    if !(least_radius..LARGEST_RADIUS_PX).contains(&radius) || (length as f32) < LEAST_SPAN * radius {
        return None;
    }
    let circle = Circle { x: x + mean_x, y: y + mean_y, radius };
    let mut outward = 0.0;
    for point in samples {
        let (dx, dy) = (point.x - circle.x, point.y - circle.y);
        let distance = (dx * dx + dy * dy).sqrt();
        let facing = (dx * point.nx + dy * point.ny) / distance;
        if facing.abs() < RADIAL || (distance - radius).abs() > 0.3 + 0.14 * radius {
            return None;
        }
        outward += facing;
    }
    Some(Guess { circle, polarity: f32::signum(outward) })
}
