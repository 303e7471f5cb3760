//! Tells the round parts of letters and digits from tiles.

use std::f32::consts::TAU;

use super::nearby::Nearby;
use super::raster::{Colour, Raster};
use super::{Circle, median, quantile};

/// How many directions a loop is looked at in.
const RAYS: usize = 24;
/// The distance between the points of a ray, in radii.
const STEP: f32 = 0.08;
/// The points of a ray at which a stroke may begin: the ring found is its outer edge, or that of its hole.
const STROKE_STEPS: std::ops::Range<usize> = 4..18;
/// The least distance between the colours of ink and paper.
const LEGIBLE: f32 = 12.0;
/// The thinnest stroke of a letter, as a share of its loop's radius.
const THINNEST_STROKE: f32 = 0.12;

/// An empty loop of ink.
struct Loop {
    paper: Colour,
    /// How far the colour of the ink is from the paper's.
    boldness: f32,
    /// The outer radius, in the picture's pixels.
    radius: f32,
    /// Whether it is as round and as evenly thick as one drawn with compasses.
    is_even: bool,
}

/// Whether `circle` is a thick, empty loop of ink on plain paper, with more ink grown onto it or close beside
/// it that is none of `peers`: an o in a word, or the bowl of a 6.
pub(super) fn is_lettering(raster: &Raster, circle: Circle, peers: &Nearby) -> bool {
    let Some(found) = Loop::around(raster, circle) else { return false };
    let others = peers.within(circle, 3.2 * found.radius).map(|index| peers.circles[index]);
    let others: Vec<Circle> = others.filter(|peer| peer.distance(circle) > 1.95 * found.radius).collect();
    let (mut inked_rays, mut blank_rays) = (0, 0);
    for (dx, dy) in directions() {
        let points = (0..8).map(|step| {
            let reach = (1.2 + 0.1 * step as f32) * found.radius + 0.5 * raster.scale;
            Circle { x: circle.x + dx * reach, y: circle.y + dy * reach, radius: 0.0 }
        });
        let marks = points
            .filter(|&point| others.iter().all(|peer| peer.distance(point) > 1.15 * found.radius))
            .map(|point| raster.colour_at(point.x, point.y).distance(found.paper) / found.boldness);
        let boldest = marks.fold(0.0, f32::max);
        inked_rays += usize::from(boldest > 0.5);
        blank_rays += usize::from(boldest < 0.25);
    }
    // An outlined tile has ink beside it too, where lines lead to the next.
    let least_inked = if found.is_even { RAYS / 3 } else { RAYS / 8 };
    blank_rays >= RAYS / 8 && inked_rays >= least_inked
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
        let is_even = [inner, outer].iter().all(|[least, _, most]| most - least <= (0.7 * pixel).max(1.0));
        is_loop.then_some(Self { paper, boldness, radius: (outer[1] - 0.5) * STEP * circle.radius, is_even })
    }
}
