//! Finds round tiles by their edges: to a fraction of a pixel, and down to dots that the network cannot see.
//!
//! It goes through the picture from coarse to fine, and stops as soon as more detail cannot matter. At each size,
//! `edges` finds thin colour edges, `arcs` guesses circles from those that bend, and `ring` fits and grades each
//! guess. `family` settles the size of the tiles, `votes` and `paint` look again for circles of that size, and
//! `choose` picks the tiles among them all.

mod arcs;
mod choose;
mod edges;
mod family;
mod lettering;
mod paint;
mod ring;
mod squares;
mod votes;

use self::edges::Edges;
use self::family::Family;
pub(super) use self::paint::of as paint_of;
use self::ring::{Fitter, Guess, Ring};
use super::raster::Raster;
use super::{Circle, median, quantile, ramp, ratio};

/// The smallest tile, in pixels of the finest raster.
const LEAST_RADIUS_PX: f32 = 3.5;
/// The smallest circle worth a guess where a finer raster is still to come, in pixels.
const LEAST_COARSE_RADIUS_PX: f32 = 6.0;
/// From this radius, in pixels, a circle can be told from a hexagon or a rounded square.
const SHARP_RADIUS_PX: f32 = 13.0;
/// This many sure tiles of one size end the search for smaller ones.
const CONVINCING_TILES: f32 = 20.0;
/// Square tiles are looked for on a raster at least this wide or high, in pixels.
const SQUARES_SIDE_PX: usize = 300;

/// What has been found so far. Rings are in the picture's own pixels.
#[derive(Default)]
struct Search {
    rings: Vec<Ring>,
    /// Rings too small to judge on the raster where they were found.
    blurry: Vec<Ring>,
    /// The edges of each raster searched, coarsest first, with its scale.
    edges: Vec<(Edges, f32)>,
}

/// The tiles in a picture, given at halving sizes from the finest.
pub(super) fn tiles(rasters: &[Raster]) -> Option<Vec<Circle>> {
    let finest = rasters.first()?;
    let (mut search, mut family) = (Search::default(), None);
    for (level, raster) in rasters.iter().enumerate().rev() {
        search.scan(raster, level == 0);
        family = Family::strongest(&search.rings, finest);
        let is_settled = |family: &Family| {
            family.weight >= CONVINCING_TILES
                && family.radius >= 1.2 * SHARP_RADIUS_PX * raster.scale
                && family.radii(finest).start >= LEAST_COARSE_RADIUS_PX * raster.scale
        };
        if family.as_ref().is_some_and(is_settled) {
            break;
        }
    }
    let family = family.filter(|family| !search.is_decoration_on_squares(family))?;
    let mut rings = search.look_again(&family);
    rings.extend(search.rings.into_iter().chain(search.blurry));
    Some(choose::tiles(rings, &family, finest)).filter(|tiles| !tiles.is_empty())
}

impl Search {
    fn scan(&mut self, raster: &Raster, is_finest: bool) {
        let edges = Edges::of(raster);
        let mut fitter = Fitter::new(&edges);
        let again = self.blurry.drain(..).map(|ring| ring.scaled(1.0 / raster.scale));
        let mut found: Vec<Ring> = again
            .filter_map(|Ring { circle, polarity, .. }| fitter.fit(Guess { circle, polarity }))
            .collect();
        let least_radius = if is_finest { LEAST_RADIUS_PX } else { LEAST_COARSE_RADIUS_PX };
        found.extend(arcs::rings(&edges, &mut fitter, least_radius));
        for ring in found {
            let is_sharp = is_finest || ring.circle.radius >= SHARP_RADIUS_PX;
            if is_sharp { &mut self.rings } else { &mut self.blurry }.push(ring.scaled(raster.scale));
        }
        self.edges.push((edges, raster.scale));
    }

    /// Whether the members are far smaller than the squares of a grid, and not simply one to a square.
    fn is_decoration_on_squares(&self, family: &Family) -> bool {
        let detailed = self.edges.iter().find(|(edges, _)| edges.width.max(edges.height) >= SQUARES_SIDE_PX);
        detailed.and_then(|(edges, scale)| Some(squares::side(edges)? * scale)).is_some_and(|side| {
            let is_one_each =
                family.weight >= CONVINCING_TILES && ratio(family.members.spacing(), side) < 1.1;
            family.radius < 0.13 * side && !is_one_each
        })
    }

    /// More rings of the size of `family`, away from its members.
    fn look_again(&self, family: &Family) -> Vec<Ring> {
        let sharp = self.edges.iter().find(|(_, scale)| family.radius / scale >= SHARP_RADIUS_PX);
        let Some((edges, scale)) = sharp.or(self.edges.last()) else { return Vec::new() };
        let mut fitter = Fitter::new(edges);
        votes::guesses(edges, family.radius / scale, 0.2 * family.contrast)
            .into_iter()
            .filter(|guess| {
                family.members.within(guess.circle.scaled(*scale), family.radius).next().is_none()
            })
            .filter_map(|guess| Some(fitter.fit(guess)?.scaled(*scale)))
            .collect()
    }
}
