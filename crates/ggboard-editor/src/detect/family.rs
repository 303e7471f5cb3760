//! Finds the size of a board's tiles among all the rings of a picture.
//!
//! What sets tiles apart from eyes, wheels and the letter o is that they are many and alike.

use super::lettering::is_lettering;
use super::nearby::Nearby;
use super::raster::Raster;
use super::ring::Ring;
use super::{Circle, median, ramp, ratio};

/// Radii within this ratio of a size count as that size.
pub(super) const SAME_SIZE: f32 = 1.15;
/// Evidence grows with this power of the radius, so that the dots of a dotted line lose to the tiles it joins.
const SIZE_POWER: f32 = 1.3;
/// So many clear rings of one size are common in mere decoration.
const CHANCE_RINGS: f32 = 2.5;
/// How many members are examined to judge a family.
const EXAMINED: usize = 32;

/// Clear rings of one size, none inside another.
pub(super) struct Family {
    pub members: Nearby,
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
        families.into_iter().find(|family| {
            let is_writing = family.is_writing(raster, &letters);
            if is_writing {
                family.members.circles.iter().for_each(|&circle| letters.push(circle));
            }
            !is_writing
        })
    }

    fn of_size(best_first: &[Ring], size: f32, raster: &Raster) -> Self {
        let mut members = Nearby::new(4.0 * size, []);
        let mut rings = Vec::new();
        for ring in best_first.iter().filter(|ring| ratio(ring.circle.radius, size) < SAME_SIZE) {
            if members.within(ring.circle, size).next().is_none() {
                members.push(ring.circle);
                rings.push(ring);
            }
        }
        let usual = |of: fn(&Ring) -> f32| median(rings.iter().copied().map(of));
        Self {
            members,
            weight: rings.iter().map(|ring| certainty(ring, raster)).sum(),
            radius: usual(|ring| ring.circle.radius),
            quality: usual(|ring| ring.quality),
            ovalness: usual(|ring| ring.ovalness),
            contrast: usual(|ring| ring.contrast),
        }
    }

    fn evidence(&self) -> f32 {
        (self.weight - CHANCE_RINGS).max(0.01 * self.weight) * self.radius.powf(SIZE_POWER)
    }

    /// The smaller the rings, the more of them any picture has.
    fn is_numerous(&self, raster: &Raster) -> bool {
        self.weight >= (raster.longer_side() / self.radius / 14.0).clamp(1.8, 8.0)
    }

    /// Whether the members are letters and digits; `letters` are those known already.
    fn is_writing(&self, raster: &Raster, letters: &Nearby) -> bool {
        let is_letter = |circle: Circle| {
            letters.within(circle, 1.5 * circle.radius).next().is_some()
                || is_lettering(raster, circle, &self.members)
        };
        let is_rough = self.ovalness > 0.06 || self.weight < 0.45 * self.members.circles.len() as f32;
        let is_small = self.radius < (12.0 * raster.scale).max(raster.longer_side() / 60.0);
        !self.is_in_rows()
            && ((is_small && is_rough) || self.share(|index| is_letter(self.members.circles[index])) > 0.35)
    }

    /// Whether most members have a close neighbour on two sides, as on a trail.
    fn is_in_rows(&self) -> bool {
        let between_two = |index| match self.members.nearest(index, 2)[..] {
            [(_, first), (_, second)] => second < (1.35 * first).min(6.0 * self.radius),
            _ => false,
        };
        self.share(between_two) > 0.6
    }

    /// Whether the tiles themselves look like letters, so that no ring can be blamed for it.
    pub fn resembles_writing(&self, raster: &Raster) -> bool {
        self.share(|index| is_lettering(raster, self.members.circles[index], &self.members)) > 0.15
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
    ramp(ring.quality, 0.6 + 0.12 * small, 0.86 + 0.09 * small)
        * ramp(ring.ovalness, 0.2 - 0.1 * small, 0.12 - 0.08 * small)
        * ramp(ring.angularity, 0.5, 0.3)
        * ramp(ring.contrast, 20.0 * small - 1.0, 40.0 * small)
}
