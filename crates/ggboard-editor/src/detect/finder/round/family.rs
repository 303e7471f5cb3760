//! Finds the size of a board's tiles among all the rings of a picture.
//!
//! What sets tiles apart from eyes, wheels and the letter o is that they are many and alike.

use std::ops::Range;

use super::lettering::{is_flat, is_lettering, is_solid};
use super::ring::Ring;
use super::{Circle, median, ramp, ratio};
use crate::detect::finder::nearby::Nearby;
use crate::detect::finder::raster::Raster;

/// Radii within this ratio of a size count as that size.
pub(super) const SAME_SIZE: f32 = 1.15;
/// Evidence grows with this power of the radius, so that the dots of a dotted line lose to the tiles it joins.
const SIZE_POWER: f32 = 1.3;
/// So many clear rings of one size are common in mere decoration.
const CHANCE_RINGS: f32 = 2.5;
/// A tile may be this many times as large as the usual one.
pub(super) const LARGEST_SIZE: f32 = 3.5;
/// A family with a larger share of letters is writing.
const MOST_LETTERS: f32 = 0.25;
/// Solid members must weigh this share of their family, since some letters of any text pass for solid.
const LEAST_DOTS: f32 = 0.12;
/// Smaller circles, in pixels, cannot be told from the holes of letters unless they lie in rows.
const LEAST_SCATTERED_RADIUS_PX: f32 = 4.2;
/// How many members are examined to judge a family.
const EXAMINED: usize = 32;

/// Clear rings of one size, none inside another.
pub(super) struct Family {
    rings: Vec<Ring>,
    pub members: Nearby,
    /// Whether they are small, scattered and solid, like the towns on a map.
    pub is_dots: bool,
    /// The number of members, each counted by how sure it is.
    pub weight: f32,
    // The medians of the members.
    pub radius: f32,
    pub quality: f32,
    pub ovalness: f32,
    pub contrast: f32,
}

impl Family {
    /// The family that most looks like a board's tiles, if any does.
    pub fn strongest(rings: &[Ring], raster: &Raster) -> Option<Self> {
        let mut clear: Vec<Ring> =
            rings.iter().copied().filter(|ring| certainty(ring, raster) > 0.0).collect();
        clear.sort_by(|a, b| b.quality.total_cmp(&a.quality));
        let radii = clear.iter().map(|ring| ring.circle.radius);
        let (least, most) = (radii.clone().reduce(f32::min)?, radii.reduce(f32::max)?);
        let sizes =
            std::iter::successors(Some(least), |size| Some(size * 1.07)).take_while(|size| *size <= most);
        let mut families: Vec<Self> = sizes.map(|size| Self::of_size(&clear, size, raster)).collect();
        families.retain(|family| family.is_numerous(raster));
        families.sort_by(|a, b| b.evidence().total_cmp(&a.evidence()));

        let mut letters = Nearby::new(4.0 * families.first()?.radius, []);
        let mut best: Option<Self> = None;
        for family in families {
            if best.as_ref().is_some_and(|best| best.evidence() >= family.evidence()) {
                break;
            }
            let rest = family.without_writing(raster, &mut letters);
            best = best.into_iter().chain(rest).max_by(|a, b| a.evidence().total_cmp(&b.evidence()));
        }
        best
    }

    fn of_size(best_first: &[Ring], size: f32, raster: &Raster) -> Self {
        let mut members = Nearby::new(4.0 * size, []);
        let mut rings = Vec::new();
        for ring in best_first.iter().filter(|ring| ratio(ring.circle.radius, size) < SAME_SIZE) {
            if members.within(ring.circle, size).next().is_none() {
                members.push(ring.circle);
                rings.push(*ring);
            }
        }
        let usual = |of: fn(&Ring) -> f32| median(rings.iter().map(of));
        Self {
            members,
            weight: rings.iter().map(|ring| certainty(ring, raster)).sum(),
            radius: usual(|ring| ring.circle.radius),
            quality: usual(|ring| ring.quality),
            ovalness: usual(|ring| ring.ovalness),
            contrast: usual(|ring| ring.contrast),
            is_dots: false,
            rings,
        }
    }

    /// The radii that the board's other tiles may have. Much smaller circles are decoration, unless they are
    /// large for the picture.
    pub fn radii(&self, raster: &Raster) -> Range<f32> {
        (raster.longer_side() / 130.0).clamp(0.25 * self.radius, 0.45 * self.radius)
            ..LARGEST_SIZE * self.radius
    }

    /// Whether `ring` is more oval than the members, by more than measuring explains.
    pub fn is_oval(&self, ring: &Ring) -> bool {
        ring.ovalness > self.ovalness + 0.045
    }

    fn evidence(&self) -> f32 {
        (self.weight - CHANCE_RINGS).max(0.01 * self.weight) * self.radius.powf(SIZE_POWER)
    }

    /// The smaller the rings, the more of them any picture has.
    fn is_numerous(&self, raster: &Raster) -> bool {
        self.weight >= (raster.longer_side() / self.radius / 14.0).clamp(1.8, 8.0)
    }

    /// What is left of the family without its letters and digits; those of a family that is nothing else are
    /// added to `letters`.
    fn without_writing(self, raster: &Raster, letters: &mut Nearby) -> Option<Self> {
        if self.is_in_rows() {
            return Some(self);
        }
        if self.is_in_pairs() {
            return None;
        }
        let is_known_letter = |circle: Circle| {
            let mut near = letters.within(circle, 4.0 * circle.radius).map(|index| letters.circles[index]);
            near.any(|letter| letter.distance(circle) < letter.radius.max(1.5 * circle.radius))
        };
        // The dots of a map are as small as the letters of its labels, but no ground shows through them.
        let (solid, hollow): (Vec<Ring>, Vec<Ring>) = self
            .rings
            .iter()
            .partition(|ring| !is_known_letter(ring.circle) && is_solid(raster, ring, &self.members));
        let is_small = self.radius < (12.0 * raster.scale).max(raster.longer_side() / 60.0);
        if is_small && !solid.is_empty() {
            let dots = Self::of_dots(&solid, raster);
            if dots.is_numerous(raster)
                && !dots.is_in_pairs()
                && !dots.is_rough(raster)
                && dots.weight > LEAST_DOTS * self.weight
            {
                return Some(dots);
            }
        }
        let is_letter =
            |circle: Circle| is_known_letter(circle) || is_lettering(raster, circle, &self.members);
        if (is_small && self.is_rough(raster))
            || self.share(|index| is_letter(self.rings[index].circle)) > MOST_LETTERS
        {
            hollow
                .iter()
                .filter(|ring| !is_flat(raster, ring) || is_lettering(raster, ring.circle, &self.members))
                .for_each(|ring| letters.push(ring.circle));
            return None;
        }
        Some(self)
    }

    fn of_dots(solid: &[Ring], raster: &Raster) -> Self {
        let size = median(solid.iter().map(|ring| ring.circle.radius));
        // Roads that meet in a dot spoil its edge, but not its even fill.
        let sure = |ring: &Ring| certainty(ring, raster).max(if is_flat(raster, ring) { 0.7 } else { 0.0 });
        Self { is_dots: true, weight: solid.iter().map(sure).sum(), ..Self::of_size(solid, size, raster) }
    }

    /// Whether the members are only roughly circles, as the bowls of digits are.
    fn is_rough(&self, raster: &Raster) -> bool {
        self.ovalness > 0.06
            || self.radius < LEAST_SCATTERED_RADIUS_PX * raster.scale
            || self.weight < (0.45 * self.rings.len() as f32).min(16.0)
            || (self.quality < 0.8 && self.share(|index| is_flat(raster, &self.rings[index])) < 0.5)
    }

    /// Whether most members have a close neighbour on two sides, as on a trail.
    fn is_in_rows(&self) -> bool {
        let between_two = |index| match self.members.nearest(index, 2)[..] {
            [(_, first), (_, second)] => second < (1.35 * first).min(6.0 * self.radius),
            _ => false,
        };
        self.share(between_two) > 0.6
    }

    /// Whether the members come two by two, as eyes and wheels do.
    fn is_in_pairs(&self) -> bool {
        let is_paired = |index| match self.members.nearest(index, 2)[..] {
            [(_, first), (_, second)] => first < 4.0 * self.radius && second > 2.5 * first,
            _ => false,
        };
        self.share(is_paired) > 0.6
    }

    fn share(&self, holds: impl Fn(usize) -> bool) -> f32 {
        let count = self.members.circles.len();
        let examined = (0..count).step_by(count.div_ceil(EXAMINED));
        examined.clone().filter(|&index| holds(index)).count() as f32 / examined.len() as f32
    }
}

/// From 0 to 1, how sure it is that a ring was drawn as a circle.
pub(super) fn certainty(ring: &Ring, raster: &Raster) -> f32 {
    // Any speck is round once it is only a few pixels wide, so small rings must be better, and stand out.
    let small = ramp(ring.circle.radius / raster.scale, 9.0, 4.0);
    ramp(ring.quality, 0.65 + 0.03 * small, 0.88 + 0.07 * small)
        * ramp(ring.ovalness, 0.2 - 0.1 * small, 0.12 - 0.08 * small)
        * ramp(ring.angularity, 0.5, 0.3)
        * ramp(ring.contrast, 20.0 * small - 1.0, 40.0 * small)
}
