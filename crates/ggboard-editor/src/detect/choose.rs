//! Chooses the tiles: first the clear rings of the usual size, then whatever fits in with those.

use std::ops::Range;

use super::family::{Family, SAME_SIZE, certainty};
use super::lettering::is_lettering;
use super::nearby::Nearby;
use super::paint::{self, SAME_PAINT};
use super::raster::{Colour, Raster};
use super::ring::Ring;
use super::{Circle, median, ratio};

/// The sizes that tiles may have, as multiples of the usual one.
const SIZES: Range<f32> = 0.45..3.0;
/// A size that so many sure rings have is one of the board's.
const ESTABLISHED: usize = 4;
/// The quality that a broken ring needs if all else speaks for it, and what each doubt adds.
const LEAST_QUALITY: f32 = 0.4;
const QUALITY_PER_DOUBT: f32 = 0.09;
/// The most rounds in which tiles vouch for their neighbours.
const MOST_ROUNDS: usize = 12;

/// The tiles chosen so far, and what is known of the board.
struct Chosen<'a> {
    raster: &'a Raster,
    family: &'a Family,
    tiles: Nearby,
    paints: Vec<Colour>,
    /// The usual distance from a tile to the next.
    spacing: f32,
    /// The usual [`paint::patchiness`].
    patchiness: f32,
    /// The radii of the sure rings, ascending.
    sure_radii: Vec<f32>,
    refuses_lettering: bool,
}

/// The tiles of a picture, given its rings and the strongest family among them.
pub(super) fn tiles(mut rings: Vec<Ring>, family: &Family, raster: &Raster) -> Vec<Circle> {
    let usual = family.radius;
    rings.retain(|ring| {
        SIZES.contains(&(ring.circle.radius / usual)) && ring.ovalness < 2.0 * family.ovalness + 0.08
    });
    let rank = |ring: &Ring| ring.quality - ratio(ring.circle.radius, usual);
    rings.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
    let mut chosen = Chosen {
        raster,
        family,
        tiles: Nearby::new(4.0 * usual, []),
        paints: Vec::new(),
        spacing: 0.0,
        patchiness: median(family.members.circles.iter().map(|&tile| paint::patchiness(raster, tile))),
        sure_radii: Vec::new(),
        refuses_lettering: !family.resembles_writing(raster),
    };
    chosen.begin_with(rings.iter().filter(|ring| ratio(ring.circle.radius, usual) < SAME_SIZE));
    chosen.spacing = chosen.tiles.spacing();
    chosen.note_sure_radii(&rings);
    let mut discs = paint::discs(raster, &chosen.tiles, usual);

    // Each tile admitted may be the neighbour that vouches for the next.
    for _ in 0..MOST_ROUNDS {
        let before = chosen.paints.len();
        rings.retain(|ring| {
            chosen.has_room_for(ring.circle) && !(chosen.fits_in(ring) && chosen.admit(ring.circle))
        });
        discs.retain(|&disc| chosen.has_room_for(disc) && !(chosen.fills_gap(disc) && chosen.admit(disc)));
        if chosen.paints.len() == before {
            break;
        }
    }
    // A lone circle in a paint of its own is a logo or a sun.
    let belongs = |&tile: &Circle| chosen.neighbours(tile, 3.0) > 1 || chosen.painted_like(tile) > 1;
    chosen.tiles.circles.iter().copied().filter(belongs).collect()
}

impl Chosen<'_> {
    /// Admits the clear rings. Those that look like letters come last, when the board's paints are known.
    fn begin_with<'r>(&mut self, rings: impl Iterator<Item = &'r Ring>) {
        let mut refused = Vec::new();
        for ring in rings {
            if self.is_clear(ring) && self.has_room_for(ring.circle) && !self.admit(ring.circle) {
                refused.push(ring.circle);
            }
        }
        for circle in refused {
            self.admit(circle);
        }
    }

    fn admit(&mut self, circle: Circle) -> bool {
        let is_tile = self.has_room_for(circle) && !self.is_letter(circle);
        if is_tile {
            self.tiles.push(circle);
            self.paints.push(paint::of(self.raster, circle));
        }
        is_tile
    }

    fn note_sure_radii(&mut self, rings: &[Ring]) {
        let mut sure = Nearby::new(4.0 * self.family.radius, self.tiles.circles.iter().copied());
        for ring in rings.iter().filter(|ring| self.is_clear(ring) && certainty(ring, self.raster) > 0.5) {
            let is_new = sure.within(ring.circle, ring.circle.radius).next().is_none();
            if is_new && self.has_room_for(ring.circle) && !self.is_letter(ring.circle) {
                sure.push(ring.circle);
            }
        }
        self.sure_radii = sure.circles.iter().map(|circle| circle.radius).collect();
        self.sure_radii.sort_by(f32::total_cmp);
    }

    fn fits_in(&self, ring: &Ring) -> bool {
        let (circle, size) = (ring.circle, ring.circle.radius / self.family.radius);
        let is_known_size = self.is_established(circle.radius, 1.08);
        if self.is_clear(ring) {
            let is_plain = self.painted_like(circle) > 0 || certainty(ring, self.raster) > 0.6;
            return (size > 0.7 && is_plain && self.neighbours(circle, 2.2) > 0)
                || (is_known_size && certainty(ring, self.raster) > 0.8);
        }
        let neighbours = self.neighbours(circle, 1.6);
        let doubts = [
            (1.0, !is_known_size),
            (1.5, !self.is_established(circle.radius, SAME_SIZE)),
            (3.0, size < 0.75 && !is_known_size),
            (1.5, self.painted_like(circle) == 0),
            (1.0, neighbours == 0),
            (0.5, neighbours < 2),
            (1.5, !self.fills_gap(circle)),
            (1.5, paint::patchiness(self.raster, circle) > self.patchiness + SAME_PAINT),
            (1.0, self.neighbours(circle, 0.7) > 0),
            (1.0, ring.contrast < 0.25 * self.family.contrast),
            (1.5, ring.angularity > 0.5),
            (1.0, circle.radius < 8.0 * self.raster.scale),
        ];
        let doubt: f32 = doubts.iter().filter(|(_, holds)| *holds).map(|(weight, _)| weight).sum();
        ring.quality >= LEAST_QUALITY + QUALITY_PER_DOUBT * doubt
    }

    /// Whether a circle is where a tile is missing: next to a loose end of the trail, or amid a field of tiles.
    fn fills_gap(&self, circle: Circle) -> bool {
        let is_loose = |tile: usize| self.neighbours(self.tiles.circles[tile], 1.3) < 3;
        self.neighbours(circle, 0.7) == 0
            && (self.neighbours(circle, 1.6) >= 4
                || self.tiles.within(circle, 1.6 * self.spacing).any(is_loose))
    }

    fn is_clear(&self, ring: &Ring) -> bool {
        ring.quality >= self.family.quality - 0.17 && certainty(ring, self.raster) > 0.0
    }

    fn is_letter(&self, circle: Circle) -> bool {
        self.refuses_lettering
            && (self.painted_like(circle) < 2 || circle.radius < 0.7 * self.family.radius)
            && is_lettering(self.raster, circle, &self.family.members)
    }

    fn is_established(&self, radius: f32, within: f32) -> bool {
        let below = |limit: f32| self.sure_radii.partition_point(|&other| other < limit);
        below(radius * within) - below(radius / within) >= ESTABLISHED
    }

    /// Tiles may overlap a little, but none lies inside another.
    fn has_room_for(&self, circle: Circle) -> bool {
        let reach = circle.radius + SIZES.end * self.family.radius;
        self.tiles.within(circle, reach).map(|index| self.tiles.circles[index]).all(|tile| {
            let (small, large) = (tile.radius.min(circle.radius), tile.radius.max(circle.radius));
            tile.distance(circle) > large + 0.25 * small
        })
    }

    /// How many tiles lie within some spacings of `circle`, allowing for its size.
    fn neighbours(&self, circle: Circle, spacings: f32) -> usize {
        self.tiles.within(circle, spacings * self.spacing + circle.radius - self.family.radius).count()
    }

    /// How many tiles have the paint of `circle`, up to two.
    fn painted_like(&self, circle: Circle) -> usize {
        let colour = paint::of(self.raster, circle);
        self.paints.iter().filter(|other| other.distance(colour) < SAME_PAINT).take(2).count()
    }
}
