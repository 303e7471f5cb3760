//! Gathers the votes of the network's places into one peak for each tile that there may be.

use super::nearby::Nearby;
use super::network::{Maps, Vote};
use super::{Circle, median};

/// A weaker vote is not counted.
const LEAST_STRENGTH: f32 = 0.08;
/// Tiles may overlap, but their centres are at least this share of their two radii apart.
const LEAST_APART: f32 = 0.6;
/// Votes for centres within this many radii of the strongest one's are for the same place.
const SAME_CENTRE: f32 = 0.35;
/// Likewise for the peaks of two looks.
const SAME_TILE: f32 = 0.8;

/// Where a tile may be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Peak {
    pub circle: Circle,
    /// From 0 to 1: how surely it is a tile.
    pub strength: f32,
}

/// The strongest first.
pub(super) fn of(maps: &Maps) -> Vec<Peak> {
    let mut votes: Vec<Vote> = maps.votes(LEAST_STRENGTH).collect();
    votes.sort_by(|a, b| b.strength.total_cmp(&a.strength));
    let side = 4.0 * median(votes.iter().map(|vote| vote.circle.radius));
    let (all, mut taken) = (Nearby::new(side, votes.iter().map(|vote| vote.circle)), Nearby::new(side, []));
    let mut peaks = Vec::new();
    for Vote { circle, strength } in &votes {
        let is_on = |other: usize| {
            taken.circles[other].distance(*circle)
                < LEAST_APART * (taken.circles[other].radius + circle.radius)
        };
        if taken.within(*circle, 3.0 * circle.radius).any(is_on) {
            continue;
        }
        let agreeing: Vec<&Vote> =
            all.within(*circle, SAME_CENTRE * circle.radius).map(|index| &votes[index]).collect();
        let weight: f32 = agreeing.iter().map(|vote| vote.strength).sum();
        let mean =
            |of: fn(&Vote) -> f32| agreeing.iter().map(|vote| vote.strength * of(vote)).sum::<f32>() / weight;
        let circle = Circle {
            x: mean(|vote| vote.circle.x),
            y: mean(|vote| vote.circle.y),
            radius: mean(|vote| vote.circle.radius),
        };
        taken.push(circle);
        peaks.push(Peak { circle, strength: *strength });
    }
    peaks
}

/// The peaks of one look, each as strong as that and another look find it on average. The strongest first.
pub(super) fn agreed(mut peaks: Vec<Peak>, others: &[Peak]) -> Vec<Peak> {
    let nearby = Nearby::new(
        4.0 * median(others.iter().map(|peak| peak.circle.radius)),
        others.iter().map(|peak| peak.circle),
    );
    for Peak { circle, strength } in &mut peaks {
        let twin = nearby.within(*circle, SAME_TILE * circle.radius).min().map(|index| others[index]);
        if let Some(twin) = twin {
            let mean = |own: f32, other: f32| {
                (own * *strength + other * twin.strength) / (*strength + twin.strength)
            };
            *circle = Circle {
                x: mean(circle.x, twin.circle.x),
                y: mean(circle.y, twin.circle.y),
                radius: mean(circle.radius, twin.circle.radius),
            };
        }
        *strength = (*strength + twin.map_or(0.0, |twin| twin.strength)) / 2.0;
    }
    peaks.sort_by(|a, b| b.strength.total_cmp(&a.strength));
    peaks
}
