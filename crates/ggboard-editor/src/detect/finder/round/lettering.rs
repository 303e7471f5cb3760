//! Tells the round parts of letters and digits from tiles.

use std::f32::consts::TAU;

use super::ring::Ring;
use super::{Circle, median, paint, quantile};
use crate::detect::finder::nearby::Nearby;
use crate::detect::finder::raster::{Colour, Raster};

/// How many directions a loop is looked at in.
const RAYS: usize = 24;
/// The distance between the points of a ray, in radii.
const STEP: f32 = 0.08;
/// The points of a ray at which a stroke may begin: the ring found is its outer edge, or that of its hole.
const STROKE_STEPS: std::ops::Range<usize> = 4..18;
/// How many points of a ray lie beyond the loop, out to about twice its radius.
const OUTER_POINTS: usize = 8;
/// The least distance between the colours of ink and paper.
const LEGIBLE: f32 = 12.0;
/// The thinnest stroke of a letter, as a share of its loop's radius.
const THINNEST_STROKE: f32 = 0.12;
/// The thickest outline of a tile, likewise.
const THICKEST_OUTLINE: f32 = 0.2;

/// An empty loop of ink.
struct Loop {
    paper: Colour,
    /// How far the colour of the ink is from the paper's.
    boldness: f32,
    /// The outer radius, in the picture's pixels.
    radius: f32,
    /// Whether it is as round, as thin and as even as the outline of a tile.
    is_even: bool,
}

/// Whether `circle` is a thick, empty loop of ink on plain paper, with more ink grown onto it or close beside
/// it that is none of `peers`: an o in a word, or the bowl of a 6.
pub(super) fn is_lettering(raster: &Raster, circle: Circle, peers: &Nearby) -> bool {
    let Some(found) = Loop::around(raster, circle) else { return false };
    let others = peers.within(circle, 3.6 * found.radius).map(|index| peers.circles[index]);
    let others: Vec<Circle> = others.filter(|peer| peer.distance(circle) > 1.95 * found.radius).collect();
    let stroke = (found.radius - circle.radius).max(0.0);
    let (mut inked, mut all_marks) = (Vec::new(), Vec::new());
    for (dx, dy) in directions() {
        let points = (0..OUTER_POINTS).map(|step| {
            let reach = (1.2 + 0.1 * step as f32) * found.radius + 0.5 * raster.scale;
            Circle { x: circle.x + dx * reach, y: circle.y + dy * reach, radius: 0.0 }
        });
        let marks = points
            .filter(|&point| {
                others.iter().all(|peer| peer.distance(point) > 1.15 * found.radius.max(peer.radius + stroke))
            })
            .map(|point| raster.colour_at(point.x, point.y).distance(found.paper) / found.boldness);
        inked.push(marks.inspect(|&mark| all_marks.push(mark)).filter(|&mark| mark > 0.5).count());
    }
    // Ink all along a ray is a line that leads away, unless the loop is uneven, as at the stem of a letter.
    let most_ink = if found.is_even { OUTER_POINTS - 2 } else { OUTER_POINTS };
    let inked_rays = inked.iter().filter(|points| (1..=most_ink).contains(points)).count();
    // An outlined tile has ink beside it too, where lines lead to the next.
    let least_inked = if found.is_even { RAYS / 3 } else { RAYS / 8 };
    // Paper shows through a letter, while a tile seldom has the very colour of the ground.
    let hole_is_ground = quantile(all_marks, 0.2) < if found.is_even { 0.07 } else { 0.2 };
    hole_is_ground && inked_rays >= least_inked
}

/// Whether `ring` is filled with another colour than the ground around it.
pub(super) fn is_solid(raster: &Raster, ring: &Ring, peers: &Nearby) -> bool {
    let Circle { x, y, radius } = ring.circle;
    let outside = [1.7, 2.3, 3.1, 4.0].map(|reach| raster.colours_around::<12>(x, y, reach * radius));
    let inside = raster.colours_around::<7>(x, y, 0.15 * radius);
    let core = Colour::median(&inside);
    let apart = quantile(outside.as_flattened().iter().map(|colour| colour.distance(core)).collect(), 0.22);
    let is_letter = || is_lettering(raster, ring.circle, peers);
    if is_flat(raster, ring) {
        let faint = (0.05 * ring.contrast).max(8.0);
        return apart > 1.5 * faint || (apart > faint && !is_letter());
    }
    // Blur tints a narrow hole with its ink.
    apart > 0.2 * ring.contrast
        && paint::patchiness(raster, ring.circle) < 0.3 * ring.contrast
        && !is_letter()
}

/// Whether `ring` is filled evenly, to its centre.
pub(super) fn is_flat(raster: &Raster, ring: &Ring) -> bool {
    let Circle { x, y, radius } = ring.circle;
    let (centre, around) = (raster.colour_at(x, y), raster.colours_around::<8>(x, y, 0.42 * radius));
    around.iter().all(|colour| colour.distance(centre) < 0.2 * ring.contrast)
}

fn directions() -> impl Iterator<Item = (f32, f32)> {
    (0..RAYS).map(|ray| ((ray as f32 + 0.5) * TAU / RAYS as f32).sin_cos())
}

impl Loop {
    fn around(raster: &Raster, circle: Circle) -> Option<Self> {
        let hole = raster.colours_around::<7>(circle.x, circle.y, 0.2 * circle.radius);
        let paper = Colour::median(&hole);
        let rays: Vec<[f32; 28]> = directions()
            .map(|(dx, dy)| {
                std::array::from_fn(|step| {
                    let reach = step as f32 * STEP * circle.radius;
                    raster.colour_at(circle.x + dx * reach, circle.y + dy * reach).distance(paper)
                })
            })
            .collect();
        let boldness = median(rays.iter().map(|ray| ray[STROKE_STEPS].iter().copied().fold(0.0, f32::max)));
        let is_ink = |mark: &f32| *mark > 0.45 * boldness;
        // Where each ray enters the ink and leaves it.
        let strokes: Vec<(f32, f32)> = rays
            .iter()
            .filter_map(|ray| {
                let inner = ray.iter().position(is_ink).filter(|&step| step < STROKE_STEPS.end)?;
                let width = ray[inner..].iter().position(|mark| !is_ink(mark))?;
                Some((inner as f32, (inner + width) as f32))
            })
            .collect();
        let spread = |of: fn(&(f32, f32)) -> f32| {
            [0.15, 0.5, 0.8].map(|share| quantile(strokes.iter().map(of).collect(), share))
        };
        let (inner, outer) = (spread(|stroke| stroke.0), spread(|stroke| stroke.1));
        let width = median(strokes.iter().map(|(inner, outer)| outer - inner));
        // A number on a tile also has ink around a gap, but not all round, nor out at the ring.
        let is_loop = boldness > LEGIBLE
            && strokes.len() * 2 >= RAYS
            && inner[0] >= 0.4 * inner[1]
            && outer[1] * STEP > 0.85
            && width >= THINNEST_STROKE * outer[1];
        let pixel = raster.scale / (STEP * circle.radius);
        let is_even = width < THICKEST_OUTLINE * outer[1] + pixel
            && [inner, outer].iter().all(|[least, _, most]| most - least <= (0.7 * pixel).max(1.0));
        is_loop.then_some(Self { paper, boldness, radius: (outer[1] - 0.5) * STEP * circle.radius, is_even })
    }
}
