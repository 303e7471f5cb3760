//! Chooses the tiles: first the clear rings of the usual size, then whatever fits in with those.

use super::family::{Family, LARGEST_SIZE, SAME_SIZE, certainty};
use super::lettering::{is_lettering, is_solid};
use super::paint::{self, Palette, SAME_PAINT};
use super::ring::Ring;
use super::{Circle, median, ratio};
use crate::detect::finder::nearby::Nearby;
use crate::detect::finder::raster::Raster;

/// A size that so many sure rings have is one of the board's.
const ESTABLISHED: usize = 4;
/// The quality that a ring needs if all else speaks for it, and what each doubt adds.
const LEAST_QUALITY: f32 = 0.4;
const QUALITY_PER_DOUBT: f32 = 0.09;
/// The most rounds in which tiles vouch for their neighbours.
const MOST_ROUNDS: usize = 12;

/// The tiles chosen so far, and what the first of them told of the board.
struct Chosen<'a> {
    raster: &'a Raster,
    family: &'a Family,
    tiles: Nearby,
    palette: Palette,
    /// The usual distance from a tile to the next.
    spacing: f32,
    /// The usual [`paint::patchiness`].
    patchiness: f32,
    /// The radii of the sure rings, ascending.
    sure_radii: Vec<f32>,
}

/// The tiles of a picture, given its rings and the strongest family among them.
pub(super) fn tiles(mut rings: Vec<Ring>, family: &Family, raster: &Raster) -> Vec<Circle> {
    let radii = family.radii(raster);
    rings.retain(|ring| radii.contains(&ring.circle.radius) && ring.ovalness < 2.0 * family.ovalness + 0.08);
    let rank = |ring: &Ring| ring.quality - ratio(ring.circle.radius, family.radius);
    rings.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
    let mut chosen = Chosen::first(&rings, family, raster);
    let mut discs = chosen.palette.discs(raster, &chosen.tiles, family.radius);

    // Each tile admitted may be the neighbour that vouches for the next.
    for _ in 0..MOST_ROUNDS {
        let before = chosen.tiles.circles.len();
        rings.retain(|ring| chosen.consider(ring.circle, |chosen| chosen.fits_in(ring)));
        discs.retain(|&disc| chosen.consider(disc, |chosen| chosen.fills_gap(disc)));
        if chosen.tiles.circles.len() == before {
            break;
        }
    }
    // A lone circle in a paint of its own is a logo or a sun.
    let belongs = |&tile: &Circle| chosen.neighbours(tile, 3.0) > 1 || chosen.palette.has(raster, tile);
    chosen.tiles.circles.iter().copied().filter(belongs).collect()
}

impl<'a> Chosen<'a> {
    /// Chooses the rings that need nothing to vouch for them.
    fn first(best_first: &[Ring], family: &'a Family, raster: &'a Raster) -> Self {
        let mut chosen = Self {
            raster,
            family,
            tiles: Nearby::new(4.0 * family.radius, []),
            palette: Palette::default(),
            spacing: family.members.spacing(),
            patchiness: median(family.members.circles.iter().map(|&tile| paint::patchiness(raster, tile))),
            sure_radii: Vec::new(),
        };
        for ring in best_first {
            let misfit = ratio(ring.circle.radius, family.radius);
            let is_typical = misfit < 1.04 && ring.quality > family.quality - 0.05;
            if misfit < SAME_SIZE && ring.quality >= family.quality - 0.17 && certainty(ring, raster) > 0.0 {
                chosen.consider(ring.circle, |chosen| {
                    if family.is_dots {
                        is_solid(raster, ring, &family.members) && !family.is_oval(ring)
                    } else {
                        is_typical || !chosen.is_letter(ring.circle)
                    }
                });
            }
        }
        chosen.palette = Palette::of(raster, &chosen.tiles.circles);

        let mut sure = Nearby::new(4.0 * family.radius, chosen.tiles.circles.iter().copied());
        for ring in best_first.iter().filter(|ring| certainty(ring, raster) > 0.5) {
            let is_new = sure.within(ring.circle, ring.circle.radius).next().is_none();
            if is_new && chosen.has_room_for(ring.circle) && !chosen.is_letter(ring.circle) {
                sure.push(ring.circle);
            }
        }
        chosen.sure_radii = sure.circles.iter().map(|circle| circle.radius).collect();
        chosen.sure_radii.sort_by(f32::total_cmp);
        chosen
    }

    /// Admits `circle` if it has room and `is_tile`. Says whether it is worth considering again.
    fn consider(&mut self, circle: Circle, is_tile: impl Fn(&Self) -> bool) -> bool {
        if !self.has_room_for(circle) {
            return false;
        }
        let is_tile = is_tile(self);
        if is_tile {
            self.tiles.push(circle);
        }
        !is_tile
    }

    /// The more a ring differs from the board's tiles, the more complete it must be.
    fn fits_in(&self, ring: &Ring) -> bool {
        let (circle, size) = (ring.circle, ring.circle.radius / self.family.radius);
        let (is_known_size, neighbours) =
            (self.is_established(circle.radius, 1.08), self.neighbours(circle, 1.6));
        let is_oval = self.family.is_oval(ring);
        let doubts: [(f32, &dyn Fn() -> bool); 17] = [
            (1.0, &|| !is_known_size),
            (1.0, &|| !self.is_established(circle.radius, SAME_SIZE)),
            (1.0, &|| size < 0.75),
            (2.0, &|| size < 0.75 && !is_known_size),
            (1.0, &|| neighbours == 0),
            (0.5, &|| neighbours < 2),
            (1.0, &|| ring.contrast < 0.25 * self.family.contrast),
            (1.5, &|| ring.angularity > 0.5),
            (3.0, &|| !is_known_size && (ring.angularity > 0.45 || is_oval)),
            (1.0, &|| circle.radius < 8.0 * self.raster.scale),
            (1.5, &|| !self.palette.has(self.raster, circle)),
            (1.5, &|| !self.fills_gap(circle)),
            (1.5, &|| paint::patchiness(self.raster, circle) > self.patchiness + SAME_PAINT),
            (2.5, &|| self.family.is_dots && size < 1.0 / SAME_SIZE),
            (2.5, &|| self.family.is_dots && is_oval),
            (3.0, &|| self.family.is_dots && !is_solid(self.raster, ring, &self.family.members)),
            (3.5, &|| self.is_letter(circle)),
        ];
        // Chance seldom draws the very size of the tiles in the very place of one.
        let credit = if ratio(size, 1.0) < 1.035 && self.is_in_row(circle) { 2.0 } else { 0.0 };
        let spare = (ring.quality - LEAST_QUALITY) / QUALITY_PER_DOUBT + credit;
        let weigh = |spare: f32, (weight, holds): &(f32, &dyn Fn() -> bool)| {
            Some(if holds() { spare - weight } else { spare }).filter(|spare| *spare >= 0.0)
        };
        doubts.iter().try_fold(spare, weigh).is_some()
    }

    /// Whether a circle is where a tile is missing: next to a loose end of the trail, or amid a field of tiles.
    /// The dots of a map may be anywhere.
    fn fills_gap(&self, circle: Circle) -> bool {
        if self.family.is_dots {
            return self.tiles.within(circle, 3.0 * self.family.radius).next().is_none();
        }
        let is_loose = |tile: usize| self.neighbours(self.tiles.circles[tile], 1.3) < 3;
        self.tiles.within(circle, 0.7 * self.spacing).next().is_none()
            && (self.neighbours(circle, 1.6) >= 4 || self.around(circle, 1.6).any(is_loose))
    }

    /// Whether `circle` has a neighbour on two opposite sides.
    fn is_in_row(&self, circle: Circle) -> bool {
        let around: Vec<Circle> = self.around(circle, 1.35).map(|index| self.tiles.circles[index]).collect();
        let are_opposite =
            |a: Circle, b: Circle| a.distance(b) > 0.85 * (a.distance(circle) + b.distance(circle));
        !self.family.is_dots && around.iter().any(|&a| around.iter().any(|&b| are_opposite(a, b)))
    }

    fn is_letter(&self, circle: Circle) -> bool {
        is_lettering(self.raster, circle, &self.family.members)
    }

    fn is_established(&self, radius: f32, within: f32) -> bool {
        let below = |limit: f32| self.sure_radii.partition_point(|&other| other < limit);
        below(radius * within) - below(radius / within) >= ESTABLISHED
    }

    /// Tiles may overlap a little, but none lies inside another.
    fn has_room_for(&self, circle: Circle) -> bool {
        let reach = circle.radius + LARGEST_SIZE * self.family.radius;
        self.tiles.within(circle, reach).map(|index| self.tiles.circles[index]).all(|tile| {
            let (small, large) = (tile.radius.min(circle.radius), tile.radius.max(circle.radius));
            tile.distance(circle) > large + 0.25 * small
        })
    }

    /// The tiles within some spacings of `circle`, or farther if it is large.
    fn around(&self, circle: Circle, spacings: f32) -> impl Iterator<Item = usize> {
        self.tiles.within(circle, spacings * self.spacing + (circle.radius - self.family.radius).max(0.0))
    }

    fn neighbours(&self, circle: Circle, spacings: f32) -> usize {
        self.around(circle, spacings).count()
    }
}
