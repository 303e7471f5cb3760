//! Picks the tiles among the peaks. Tiles lead to each other, and decoration leads nowhere.

use super::links::Links;
use super::nearby::Nearby;
use super::peaks::Peak;
use super::search::Sight;
use super::{CLEAR, Circle, TILE, median, ratio};

/// A peak that is this strong is a tile if it lies between two, on their way.
const FAINT: f32 = 0.2;
/// They are at least this many usual steps apart.
const GAP: f32 = 1.6;
/// The tiles before and after a corner are at least this many.
const CORNER: f32 = 1.25;
/// So many linked tiles are a stretch of the trail.
const LEAST_STRETCH: usize = 4;
/// A tile that stands apart has the usual size, within this ratio.
const SAME_SIZE: f32 = 1.35;
/// And is at most this much weaker than those of the trail.
const WEAKER: f32 = 0.1;
/// One at a loose end of the trail, at most this much.
const MUCH_WEAKER: f32 = 0.25;

pub(super) fn tiles(sight: &Sight) -> Vec<Peak> {
    let peaks = Vec::from_iter(
        sight.peaks.iter().take_while(|peak| peak.strength >= FAINT).take(ggboard_rules::limits::TILES),
    );
    let circles = Vec::from_iter(peaks.iter().map(|peak| peak.circle));
    let links = Links::between(&circles, &sight.maps);
    let linked = |tile: usize| {
        let (others, circles) = (links.from[tile].iter().map(|&(other, _)| other), &circles);
        others.filter(move |&other| sight.maps.link(circles[tile], circles[other]) >= TILE)
    };
    let is_strong = |tile: &usize| peaks[*tile].strength >= TILE;
    let spacing = Nearby::new(4.0 * sight.radius(), sight.tiles().map(|peak| peak.circle)).spacing();
    let is_bridge = |tile: usize| {
        let ends = Vec::from_iter(linked(tile).filter(is_strong).map(|end| circles[end]));
        let lies_between = |a: Circle, b: Circle| {
            a.distance(b)
                > (1.3 * a.distance(circles[tile]).max(b.distance(circles[tile]))).max(GAP * spacing)
        };
        let has_room =
            ends.iter().all(|end| end.distance(circles[tile]) > 0.85 * (end.radius + circles[tile].radius));
        has_room && ends.iter().any(|&a| ends.iter().any(|&b| lies_between(a, b)))
    };
    // Decoration beside the trail hangs on it by one link, or by two tiles that need nothing between them.
    let usual = median(sight.tiles().map(|peak| peak.strength));
    let is_needed = |tile: usize| {
        let ends = || linked(tile).filter(is_strong).map(|end| circles[end]);
        ends().any(|a| ends().any(|b| a.distance(b) > CORNER * spacing))
    };
    let holds =
        |tile: usize| is_strong(&tile) && (peaks[tile].strength > usual - MUCH_WEAKER || is_needed(tile));
    let is_candidate = Vec::from_iter((0..peaks.len()).map(|tile| holds(tile) || is_bridge(tile)));

    let (mut seen, mut stretches) = (vec![false; peaks.len()], Vec::new());
    for first in 0..peaks.len() {
        let (mut waiting, mut stretch) = (vec![first], Vec::new());
        while let Some(tile) = waiting.pop() {
            if is_candidate[tile] && !std::mem::replace(&mut seen[tile], true) {
                stretch.push(tile);
                waiting.extend(linked(tile));
            }
        }
        stretches.extend((!stretch.is_empty()).then_some(stretch));
    }

    let strength = |stretch: &[usize]| median(stretch.iter().map(|&tile| peaks[tile].strength));
    let radius = |stretch: &[usize]| median(stretch.iter().map(|&tile| circles[tile].radius));
    let clear = Vec::from_iter((0..peaks.len()).filter(|&tile| peaks[tile].strength >= CLEAR));
    let (usual_strength, usual_radius) = (strength(&clear), radius(&clear));
    stretches.retain(|stretch| {
        let is_alike = ratio(radius(stretch), usual_radius) < SAME_SIZE;
        let least = match (stretch.len() >= LEAST_STRETCH, is_alike) {
            (true, true) => TILE + WEAKER,
            (true, false) => CLEAR,
            (false, true) => usual_strength - WEAKER,
            (false, false) => usual_strength - WEAKER / 4.0,
        };
        strength(stretch) >= least
    });
    stretches.concat().into_iter().map(|tile| *peaks[tile]).collect()
}
