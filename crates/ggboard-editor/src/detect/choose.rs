//! Chooses the tiles among all the rings of a picture.
//!
//! What sets tiles apart from eyes, wheels and the letter o is that they are many and alike. So the size with
//! the most evidence is settled first, and every other ring is judged by how well it fits in with those.

use super::lettering::is_lettering;
use super::nearby::Nearby;
use super::raster::{Colour, Raster};
use super::ring::Ring;
use super::{Circle, median, ramp};

/// Radii within this ratio of a size count as that size.
const SAME_SIZE: f32 = 1.15;
/// Evidence grows with this power of the radius, so that the dots of a dotted line lose to the tiles it joins.
const SIZE_POWER: f32 = 1.3;
/// So many clear rings of one size are common in mere decoration.
const CHANCE_RINGS: f32 = 2.5;
/// The sizes that other tiles may have, as multiples of the usual one.
const OTHER_SIZES: std::ops::Range<f32> = 0.45..3.0;
/// Colours nearer than this are the same paint.
const SAME_PAINT: f32 = 20.0;

/// The rings of the size that most looks like a board's tiles.
pub(super) struct Family {
    members: Vec<Ring>,
    pub radius: f32,
    pub contrast: f32,
    /// The number of members, each counted by how sure it is.
    pub weight: f32,
}

impl Family {
    pub fn strongest(rings: &[Ring], raster: &Raster) -> Option<Self> {
        let mut clear: Vec<Ring> = rings.iter().copied().filter(|ring| certainty(ring, raster) > 0.0).collect();
        clear.sort_by(|a, b| b.quality.total_cmp(&a.quality));
        let radii = clear.iter().map(|ring| ring.circle.radius);
        let (least, most) = (radii.clone().reduce(f32::min)?, radii.reduce(f32::max)?);
        let sizes = std::iter::successors(Some(least), |size| Some(size * 1.07)).take_while(|size| *size <= most);
        let mut families: Vec<Self> = sizes.map(|size| Self::of_size(&clear, size, raster)).collect();
        families.sort_by(|a, b| b.evidence().total_cmp(&a.evidence()));
        families.into_iter().find(|family| family.is_plausible(raster))
    }

    fn of_size(best_first: &[Ring], size: f32, raster: &Raster) -> Self {
        let mut taken = Nearby::new(4.0 * size, []);
        let mut members = Vec::new();
        for ring in best_first.iter().filter(|ring| ratio(ring.circle.radius, size) < SAME_SIZE) {
            if taken.within(ring.circle, size).next().is_none() {
                taken.push(ring.circle);
                members.push(*ring);
            }
        }
        Self {
            radius: median(members.iter().map(|ring| ring.circle.radius)),
            contrast: median(members.iter().map(|ring| ring.contrast)),
            weight: members.iter().map(|ring| certainty(ring, raster)).sum(),
            members,
        }
    }

    pub fn circles(&self) -> impl Iterator<Item = Circle> {
        self.members.iter().map(|ring| ring.circle)
    }

    fn evidence(&self) -> f32 {
        (self.weight - CHANCE_RINGS).max(0.01 * self.weight) * self.radius.powf(SIZE_POWER)
    }

    fn is_plausible(&self, raster: &Raster) -> bool {
        // The smaller the rings, the more of them any picture has.
        let side = raster.width.max(raster.height) as f32 * raster.scale;
        if self.weight < (side / self.radius / 16.0).clamp(1.8, 8.0) {
            return false;
        }
        let peers = Nearby::new(4.0 * self.radius, self.circles());
        let sample = peers.circles.iter().step_by(self.members.len() / 24 + 1);
        let letters = sample.clone().filter(|&&circle| is_lettering(raster, circle, &peers)).count();
        letters * 2 < sample.count()
    }
}

/// From 0 to 1, how sure it is that a ring was drawn as a circle.
fn certainty(ring: &Ring, raster: &Raster) -> f32 {
    // Any speck is round once it is only a few pixels wide, so small rings must be better, and stand out.
    let small = ramp(ring.circle.radius / raster.scale, 9.0, 4.0);
    ramp(ring.quality, 0.62 + 0.15 * small, 0.88 + 0.09 * small)
        * ramp(ring.ovalness, 0.2 - 0.1 * small, 0.12 - 0.08 * small)
        * ramp(ring.contrast, 20.0 * small - 1.0, 40.0 * small)
}

fn ratio(a: f32, b: f32) -> f32 {
    a.max(b) / a.min(b)
}

/// The colour of a tile, sampled between its number and its outline.
pub(super) fn paint(raster: &Raster, tile: Circle) -> Colour {
    Colour::median(&raster.colours_around::<11>(tile.x, tile.y, 0.66 * tile.radius))
}

/// The tiles chosen so far.
struct Chosen<'a> {
    raster: &'a Raster,
    family: &'a Family,
    tiles: Nearby,
    paints: Vec<Colour>,
}

impl Chosen<'_> {
    fn add(&mut self, tile: Circle) {
        self.tiles.push(tile);
        self.paints.push(paint(self.raster, tile));
    }

    /// Tiles may overlap a little, but none lies inside another.
    fn has_room_for(&self, circle: Circle) -> bool {
        let reach = circle.radius + OTHER_SIZES.end * self.family.radius;
        self.tiles.within(circle, reach).map(|index| self.tiles.circles[index]).all(|tile| {
            let (small, large) = (tile.radius.min(circle.radius), tile.radius.max(circle.radius));
            tile.distance(circle) > large + 0.25 * small
        })
    }

    fn count_painted_like(&self, circle: Circle) -> usize {
        let colour = paint(self.raster, circle);
        self.paints.iter().filter(|other| other.distance(colour) < SAME_PAINT).take(3).count()
    }
}

/// The rings that are tiles, given the strongest family among them.
pub(super) fn tiles(rings: &[Ring], family: &Family, raster: &Raster) -> Vec<Circle> {
    let usual = family.radius;
    let quality = median(family.members.iter().map(|ring| ring.quality));
    let ovalness = median(family.members.iter().map(|ring| ring.ovalness));
    let mut rings: Vec<Ring> = rings.to_vec();
    rings.retain(|ring| OTHER_SIZES.contains(&(ring.circle.radius / usual)) && ring.ovalness < 2.0 * ovalness + 0.07);
    let rank = |ring: &Ring| ring.quality - ratio(ring.circle.radius, usual);
    rings.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
    let mut chosen = Chosen { raster, family, tiles: Nearby::new(4.0 * usual, []), paints: Vec::new() };

    let is_clear = |ring: &Ring| ring.quality >= quality - 0.17 && certainty(ring, raster) > 0.0;
    for ring in rings.iter().filter(|ring| ratio(ring.circle.radius, usual) < SAME_SIZE && is_clear(ring)) {
        if chosen.has_room_for(ring.circle) {
            chosen.add(ring.circle);
        }
    }
    let spacing = chosen.tiles.spacing();
    let peers = Nearby::new(4.0 * usual, family.circles());

    // Each tile admitted may be the neighbour that vouches for the next.
    loop {
        let before = chosen.paints.len();
        rings.retain(|ring| chosen.has_room_for(ring.circle));
        for ring in &rings {
            let (circle, size) = (ring.circle, ring.circle.radius / usual);
            let neighbours = |spacings: f32| chosen.tiles.within(circle, spacings * spacing + circle.radius - usual).count();
            let fits_in = if is_clear(ring) {
                let twins = rings.iter().filter(|other| {
                    is_clear(other)
                        && ratio(other.circle.radius, circle.radius) < 1.08
                        && other.circle.distance(circle) > circle.radius
                });
                (neighbours(2.2) > 0 && size > 0.7) || (twins.take(3).count() == 3 && certainty(ring, raster) > 0.8)
            } else {
                let doubts = usize::from(ratio(size, 1.0) > 1.08)
                    + usize::from(chosen.count_painted_like(circle) == 0)
                    + usize::from(neighbours(1.6) == 0)
                    + usize::from(neighbours(1.6) < 2)
                    + 2 * usize::from(neighbours(0.7) > 0)
                    + 2 * usize::from(ring.contrast < 0.25 * family.contrast);
                let small = ramp(usual / raster.scale, 12.0, 5.0);
                let least_quality = 0.42 + 0.1 * small + 0.11 * doubts as f32;
                let least_quality = if ratio(size, 1.0) < SAME_SIZE { least_quality } else { least_quality + 0.15 };
                size > 0.75 && ring.quality >= least_quality
            };
            if fits_in && chosen.has_room_for(circle) && !is_lettering(raster, circle, &peers) {
                chosen.add(circle);
            }
        }
        if chosen.paints.len() == before {
            break;
        }
    }
    // A lone circle in a paint of its own is a logo or a sun.
    let belongs = |&tile: &Circle| {
        chosen.tiles.within(tile, 3.0 * spacing + tile.radius).nth(1).is_some()
            || (chosen.count_painted_like(tile) > 1 && !is_lettering(raster, tile, &peers))
    };
    chosen.tiles.circles.iter().copied().filter(belongs).collect()
}
