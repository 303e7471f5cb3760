//! Picks the tiles that lie under a drawn line, and puts them in its order.

use super::nearby::Nearby;
use super::peaks::Peak;
use super::{Circle, TILE, median};
use crate::{Line, Size};

/// A line passes through a tile if it comes within this many radii of its centre.
const THROUGH: f32 = 0.75;
/// It is meant for one that it misses by less: in radii, in steps from tile to tile, and as a share of the picture.
const NEAR: (f32, f32, f32) = (1.3, 0.45, 0.015);
/// A gap of more steps than this lacks a tile, if the network saw a trace of one; without that, the second figure.
const GAP: (f32, f32) = (1.5, 1.8);
/// No tile is put nearer to another than this many steps.
const LEAST_STEP: f32 = 0.6;
/// The steps of a regular trail differ from the usual one by less than this share.
const REGULAR: f32 = 0.12;
/// If tiles are seen along less than this share of the line, and are not many, they are not what it was drawn through.
const LEAST_COVER: f32 = 0.45;
const MANY: usize = 20;
/// Nor if they are more than this many radii apart.
const MOST_STEP_RADII: f32 = 25.0;

/// A tile, and how far along the line it is.
#[derive(Clone, Copy)]
struct Stop {
    circle: Circle,
    strength: f32,
    far: f32,
}

/// The cells under the line, unless none can be told apart.
pub(super) fn cells(peaks: &[Peak], line: &Line, picture: Size) -> Option<Vec<Circle>> {
    let tiles = || peaks.iter().filter(|peak| peak.strength >= TILE).map(|peak| peak.circle);
    let radius = Some(median(tiles().map(|tile| tile.radius))).filter(|&radius| radius > 0.0)?;
    let spacing = Nearby::new(4.0 * radius, tiles()).spacing();
    let slack = (NEAR.1 * spacing).max(NEAR.2 * picture.width.max(picture.height) as f32);
    let pace = radius / 8.0;
    let points = Nearby::new(4.0 * radius, line.every(pace.into()).map(|point| Circle::at(point, radius)));

    let stop = |peak: &Peak| {
        let place = nearest_pass(&points, peak.circle, slack.max(NEAR.0 * peak.circle.radius.max(radius)))?;
        Some(Stop { circle: peak.circle, strength: peak.strength, far: place as f32 * pace })
    };
    let (mut stops, faint): (Vec<Stop>, Vec<Stop>) =
        peaks.iter().filter_map(stop).partition(|stop| stop.strength >= TILE);
    stops.sort_by(|a, b| a.far.total_cmp(&b.far));

    let gaps =
        |stops: &[Stop]| stops.array_windows().map(|[a, b]| a.circle.distance(b.circle)).collect::<Vec<_>>();
    let (step, length) = (median(gaps(&stops).into_iter()), line.length() as f32);
    if stops.len() < 2
        || step > MOST_STEP_RADII * radius
        || (stops.len() < MANY && step * (stops.len() as f32) < LEAST_COVER * length)
    {
        return None;
    }
    let is_regular = median(gaps(&stops).into_iter().map(|gap| (gap / step - 1.0).abs())) < REGULAR / 2.0;
    let unseen = |far: f32| Stop { circle: Circle::at(line.at(far.into()), radius), strength: 0.0, far };

    // The line begins and ends on a tile, whatever is drawn there.
    for (far, index) in [(length, stops.len() - 1), (0.0, 0)] {
        let (end, last) = (unseen(far), stops[index]);
        if end.circle.distance(last.circle) > (0.5 * step).max(last.circle.radius) + 0.6 * radius {
            let seen = faint.iter().find(|stop| {
                stop.circle.distance(end.circle) < radius
                    && stop.circle.distance(last.circle) > LEAST_STEP * step
            });
            stops.insert(if far == 0.0 { 0 } else { index + 1 }, Stop { far, ..*seen.unwrap_or(&end) });
        }
    }

    let mut index = 1;
    while let Some(&[before, after]) = stops.get(index - 1..=index) {
        // Large tiles stand farther apart.
        let larger = (before.circle.radius - radius).max(0.0) + (after.circle.radius - radius).max(0.0);
        let steps = (before.circle.distance(after.circle) - larger) / step;
        let fits = |stop: &&Stop| {
            (before.far..after.far).contains(&stop.far)
                && stops.iter().all(|other| other.circle.distance(stop.circle) > LEAST_STEP * step)
        };
        let seen = faint.iter().find(fits).copied().filter(|_| steps > GAP.0);
        let guessed = unseen(before.far + (after.far - before.far) / steps.round());
        match seen.or(Some(guessed).filter(|guessed| is_regular && steps > GAP.1 && fits(&guessed))) {
            Some(missing) => stops.insert(index, missing),
            None => index += 1,
        }
    }
    Some(stops.into_iter().map(|stop| stop.circle).collect())
}

/// The index of the point at which the line comes nearest to a tile, if within `reach`. Where it passes through the
/// tile twice, the first time counts.
fn nearest_pass(points: &Nearby, tile: Circle, reach: f32) -> Option<usize> {
    let mut near: Vec<usize> = points.within(tile, reach).collect();
    near.sort_unstable();
    let distance = |index: &usize| points.circles[*index].distance(tile);
    let nearest = |a: &usize, b: &usize| distance(a).total_cmp(&distance(b));
    let passes = || near.chunk_by(|a, b| a + 1 == *b).filter_map(|pass| pass.iter().copied().min_by(nearest));
    passes().find(|pass| distance(pass) < THROUGH * tile.radius).or_else(|| passes().min_by(nearest))
}
