//! The paints of a board's tiles, which also find the tiles whose edge is too faint or too crowded to trace.

use super::{Circle, median, quantile, ramp};
use crate::detect::finder::nearby::Nearby;
use crate::detect::finder::raster::{Colour, Raster};

/// Where a tile's paint shows, in radii: outside its number, inside its outline.
const PAINTED: f32 = 0.66;
/// Where an outline shows, in radii.
const RIM: f32 = 0.88;
/// Colours nearer than this are the same paint.
pub(super) const SAME_PAINT: f32 = 20.0;
/// How many tiles make a paint known.
const LEAST_TILES: usize = 3;
/// How many tiles of a paint are examined.
const EXAMINED: usize = 15;
/// How many paints are looked for, the commonest first.
const MOST_PAINTS: usize = 8;
/// A paint must differ from all of the ground but this share.
const MOST_GROUND: f32 = 0.06;
/// The least [`Probe::fit`] of a tile.
const LEAST_FIT: f32 = 0.6;

/// The colour of a tile.
pub(crate) fn of(raster: &Raster, tile: Circle) -> Colour {
    Colour::median(&raster.colours_around::<11>(tile.x, tile.y, PAINTED * tile.radius))
}

/// How far the colours of a tile stray from its paint, but for the third that a number or a line may cover.
pub(super) fn patchiness(raster: &Raster, tile: Circle) -> f32 {
    let colours = raster.colours_around::<16>(tile.x, tile.y, PAINTED * tile.radius);
    let paint = Colour::median(&colours);
    quantile(colours.map(|colour| colour.distance(paint)).to_vec(), 0.66)
}

/// The paints that several tiles share, each with those tiles; the commonest first.
#[derive(Default)]
pub(super) struct Palette(Vec<(Colour, Vec<Circle>)>);

impl Palette {
    pub fn of(raster: &Raster, tiles: &[Circle]) -> Self {
        let mut paints: Vec<(Colour, Vec<Circle>)> = Vec::new();
        for &tile in tiles {
            let colour = of(raster, tile);
            match paints.iter_mut().find(|(paint, _)| paint.distance(colour) < SAME_PAINT) {
                Some((_, tiles)) => tiles.push(tile),
                None => paints.push((colour, vec![tile])),
            }
        }
        paints.retain(|(_, tiles)| tiles.len() >= LEAST_TILES);
        paints.sort_by_key(|(_, tiles)| std::cmp::Reverse(tiles.len()));
        Self(paints)
    }

    pub fn has(&self, raster: &Raster, circle: Circle) -> bool {
        let colour = of(raster, circle);
        self.0.iter().any(|(paint, _)| paint.distance(colour) < SAME_PAINT)
    }

    /// Discs of `radius` in one of the paints, away from `tiles`; the best first.
    pub fn discs(&self, raster: &Raster, tiles: &Nearby, radius: f32) -> Vec<Circle> {
        let is_free = |spot: Circle| tiles.within(spot, 1.4 * radius).next().is_none();
        let grid = |step: f32| {
            let along = move |side: usize| {
                (0..(side as f32 * raster.scale / step) as usize)
                    .map(move |index| (index as f32 + 0.5) * step)
            };
            along(raster.height).flat_map(move |y| along(raster.width).map(move |x| Circle { x, y, radius }))
        };
        let sparse = grid(raster.longer_side() / 36.0).filter(|&spot| is_free(spot));
        let ground: Vec<Colour> = sparse.map(|spot| raster.colour_at(spot.x, spot.y)).collect();
        let paints = self.0.iter().take(MOST_PAINTS);
        let probes: Vec<Probe> =
            paints.filter_map(|(_, tiles)| Probe::like(raster, tiles, &ground)).collect();

        let mut found = Vec::new();
        for spot in grid(0.4 * radius).take_while(|_| !probes.is_empty()) {
            let [above, below] = [-0.6, 0.6].map(|side| raster.colour_at(spot.x, spot.y + side * radius));
            let probe = probes.iter().find(|probe| probe.matches(above) && probe.matches(below));
            found.extend(probe.filter(|_| is_free(spot)).and_then(|probe| probe.settle(raster, spot)));
        }
        found.sort_by(|a, b| b.1.total_cmp(&a.1));
        found.into_iter().map(|(disc, _)| disc).collect()
    }
}

/// Recognises discs of one paint.
struct Probe {
    paint: Colour,
    /// The colour at the rim, if the tiles are outlined.
    outline: Option<Colour>,
    /// How far a colour may be from the paint.
    tolerance: f32,
    /// The least fit to accept, which is higher where the known tiles all fit well.
    least_fit: f32,
}

impl Probe {
    /// A probe for the paint of `tiles`, if that sets them apart from the ground.
    fn like(raster: &Raster, tiles: &[Circle], ground: &[Colour]) -> Option<Self> {
        let tiles = &tiles[..tiles.len().min(EXAMINED)];
        let paint = Colour::median(&tiles.iter().map(|&tile| of(raster, tile)).collect::<Vec<_>>());
        let from_paint = |colours: &[Colour], share| {
            quantile(colours.iter().map(|colour| colour.distance(paint)).collect(), share)
        };
        let tolerance = (0.6 * from_paint(ground, MOST_GROUND)).min(1.3 * SAME_PAINT);
        let around =
            tiles.iter().flat_map(|tile| raster.colours_around::<7>(tile.x, tile.y, 1.4 * tile.radius));
        let stands_out = tolerance > 2.0 && from_paint(&around.collect::<Vec<_>>(), 0.3) > 1.5 * tolerance;
        let rims =
            tiles.iter().flat_map(|tile| raster.colours_around::<7>(tile.x, tile.y, RIM * tile.radius));
        let rims: Vec<Colour> = rims.collect();
        let outline = (from_paint(&rims, 0.2) > 1.5 * SAME_PAINT).then(|| Colour::median(&rims));
        let probe = Self { paint, outline, tolerance, least_fit: LEAST_FIT };
        let usual_fit = median(tiles.iter().map(|&tile| probe.fit(raster, tile)));
        (stands_out && usual_fit > LEAST_FIT)
            .then_some(Self { least_fit: LEAST_FIT.max(0.8 * usual_fit), ..probe })
    }

    fn matches(&self, colour: Colour) -> bool {
        colour.distance(self.paint) < 1.5 * self.tolerance
    }

    /// From 0 to 1, how well the paint fills `disc` and ends with it.
    fn fit(&self, raster: &Raster, disc: Circle) -> f32 {
        let painted = |at: f32| {
            let colours = raster.colours_around::<16>(disc.x, disc.y, at * disc.radius);
            colours.map(|colour| ramp(colour.distance(self.paint), 2.0 * self.tolerance, self.tolerance))
        };
        let inside = painted(PAINTED).iter().sum::<f32>() / 16.0;
        if inside < 0.5 {
            return 0.0;
        }
        // The paint may end at an outline and go on beyond it.
        let beyond = painted(1.0).into_iter().zip(painted(1.2)).map(|(rim, outside)| rim.min(outside));
        let outlined = self.outline.map_or(1.0, |ink| {
            let rim = raster.colours_around::<16>(disc.x, disc.y, RIM * disc.radius);
            rim.iter().filter(|colour| colour.distance(ink) < 0.7 * self.paint.distance(ink)).count() as f32
                / 16.0
        });
        inside * inside * outlined.sqrt() * (1.0 - beyond.sum::<f32>() / 16.0)
    }

    /// Moves `disc` to where it fits best, and gives it with its fit if that is good enough.
    fn settle(&self, raster: &Raster, disc: Circle) -> Option<(Circle, f32)> {
        let mut best = Some((disc, self.fit(raster, disc))).filter(|(_, fit)| *fit > 0.5 * self.least_fit)?;
        for step in [0.15, 0.08].map(|share| share * disc.radius) {
            for (dx, dy) in [(-step, 0.0), (step, 0.0), (0.0, -step), (0.0, step)] {
                let moved = Circle { x: best.0.x + dx, y: best.0.y + dy, ..disc };
                let fit = self.fit(raster, moved);
                best = if fit > best.1 { (moved, fit) } else { best };
            }
        }
        (best.1 >= self.least_fit).then_some(best)
    }
}
