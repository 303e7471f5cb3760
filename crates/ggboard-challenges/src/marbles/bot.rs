//! A bot picks a target, and errs in heading and power by its skill.

use ggboard_rules::Rng;

use super::ground::{Spot, distance};
use super::shot::Shot;
use crate::challenge::Skill;

/// A flat shot at full power would roll this many centimetres, and any other by the square of its power.
const FULL_ROLL: f32 = 590.0;

/// The centimetres that a shot should still have in it at its target, to send that out of the triangle.
const FOLLOW_THROUGH: f32 = 140.0;

/// The nearest target is the hardest to miss.
pub(super) fn at_a_marble(
    from: Spot,
    targets: impl Iterator<Item = Spot>,
    skill: Skill,
    rng: &mut Rng,
) -> Shot {
    let target = targets.min_by(|&one, &other| distance(from, one).total_cmp(&distance(from, other)));
    aimed(from, target.unwrap_or(from), FOLLOW_THROUGH, skill, rng)
}

/// A shot that would stop `beyond` so many centimetres past `to`, but for the hand that makes it.
pub(super) fn aimed(from: Spot, to: Spot, beyond: f32, skill: Skill, rng: &mut Rng) -> Shot {
    let (degrees, share) = match skill {
        Skill::Good => (0.8, 0.04),
        Skill::Careless => (22.0, 0.7),
    };
    let mut error = || (rng.below(1_001) + rng.below(1_001)) as f32 / 1_000.0 - 1.0;
    let heading = libm::atan2f(to[0] - from[0], from[1] - to[1]).to_degrees();
    let power = ((distance(from, to) + beyond) / FULL_ROLL).sqrt();
    Shot::flat(heading + degrees * error(), power * (1.0 + share * error()))
}
