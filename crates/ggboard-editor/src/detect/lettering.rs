//! Tells the round parts of letters and digits from tiles.

use super::Circle;
use super::nearby::Nearby;
use super::raster::{Colour, Raster};

/// The least distance between the colours of ink and paper.
const LEGIBLE: f32 = 25.0;
/// Where a letter's stroke is looked for, in radii: the ring found is its outer edge, or that of its hole.
const STROKES: [(f32, f32); 4] = [(0.88, 1.0), (0.78, 1.0), (1.2, 1.4), (1.4, 1.7)];

/// Whether `circle` is a thick loop of ink on plain paper, with more of that ink, in other shapes than the
/// circles of `peers`, close beside it or grown onto it: an o in a word, or the bowl of a 6.
pub(super) fn is_lettering(raster: &Raster, circle: Circle, peers: &Nearby) -> bool {
    let Circle { x, y, radius } = circle;
    let paper = Colour::median(&raster.colours_around::<5>(x, y, 0.2 * radius));
    let strokes = STROKES.map(|(at, outer)| {
        (Colour::median(&raster.colours_around::<9>(x, y, at * radius)), outer * radius)
    });
    let boldest = strokes.into_iter().max_by(|a, b| a.0.distance(paper).total_cmp(&b.0.distance(paper)));
    let Some((ink, outer)) = boldest.filter(|(ink, _)| ink.distance(paper) > LEGIBLE) else { return false };
    let is_paper = |colour: Colour| colour.distance(paper) < 0.35 * ink.distance(paper);
    let is_ink = |colour: Colour| colour.distance(ink) < 0.5 * ink.distance(paper);

    let neighbours: Vec<Circle> = peers.within(circle, 4.0 * outer).map(|index| peers.circles[index]).collect();
    // The share of ink in a block of points around an offset, all in outer radii; peers count as paper.
    let shares = |centre: (f32, f32), half: (f32, f32)| {
        let (mut inked, mut blank) = (0.0, 0.0);
        for step in 0..49 {
            let (across, down) = ((step % 7) as f32 / 3.0 - 1.0, (step / 7) as f32 / 3.0 - 1.0);
            let (x, y) = (x + (centre.0 + across * half.0) * outer, y + (centre.1 + down * half.1) * outer);
            let on_peer = neighbours.iter().any(|peer| peer.distance(Circle { x, y, radius }) < 1.1 * outer);
            let colour = raster.colour_at(x, y);
            inked += f32::from(!on_peer && is_ink(colour)) / 49.0;
            blank += f32::from(on_peer || is_paper(colour)) / 49.0;
        }
        (inked, blank)
    };
    let beside = [-1.8, 1.8].map(|side| shares((side, 0.0), (0.6, 0.9)));
    let stacked = [-1.6, 1.6].map(|side| shares((0.0, side), (0.9, 0.4)));
    let on_paper = stacked.iter().any(|(_, blank)| *blank > 0.7);
    on_paper && beside.iter().chain(&stacked).any(|(inked, _)| (0.2..0.8).contains(inked))
}
