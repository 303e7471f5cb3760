//! Finds tiles by their paint, where their edge is too faint or too crowded to be traced.

use super::nearby::Nearby;
use super::raster::{Colour, Raster};
use super::{Circle, median, quantile, ramp};

/// Where a tile's paint shows, in radii: outside its number, inside its outline.
const PAINTED: f32 = 0.66;
/// Colours nearer than this are the same paint.
pub(super) const SAME_PAINT: f32 = 20.0;
/// How many tiles make a paint known.
const LEAST_TILES: usize = 3;
/// How many paints are looked for, the commonest first.
const MOST_PAINTS: usize = 8;
/// A paint that covers more of the ground than this says nothing about tiles.
const MOST_GROUND: f32 = 0.06;
/// The least [`Paint::fit`] of a tile.
const LEAST_FIT: f32 = 0.6;

/// The colour of a tile.
pub(super) fn of(raster: &Raster, tile: Circle) -> Colour {
    Colour::median(&raster.colours_around::<11>(tile.x, tile.y, PAINTED * tile.radius))
}

/// How far the colours of a tile stray from its paint, leaving out the third that a number or a line may cover.
pub(super) fn patchiness(raster: &Raster, tile: Circle) -> f32 {
    let colours = raster.colours_around::<16>(tile.x, tile.y, PAINTED * tile.radius);
    let paint = Colour::median(&colours);
    quantile(colours.map(|colour| colour.distance(paint)).to_vec(), 0.66)
}

/// A colour that several tiles have and the ground has not.
struct Paint {
    colour: Colour,
    /// How far a colour may be from it.
    tolerance: f32,
    /// The least fit to accept, which is higher where the known tiles all fit well.
    least_fit: f32,
}

/// Discs of `radius`, away from `tiles`, in one of the paints of those; the best first.
pub(super) fn discs(raster: &Raster, tiles: &Nearby, radius: f32) -> Vec<Circle> {
    let is_free = |circle: Circle, reach: f32| tiles.within(circle, reach * radius).next().is_none();
    let grid = |step: f32| {
        let [columns, rows] =
            [raster.width, raster.height].map(|side| (side as f32 * raster.scale / step) as usize);
        let at = move |index: usize| (index as f32 + 0.5) * step;
        (0..rows)
            .flat_map(move |row| (0..columns).map(move |column| Circle { x: at(column), y: at(row), radius }))
    };
    let sparse = grid(((raster.width * raster.height) as f32).sqrt() * raster.scale / 30.0);
    let ground: Vec<Colour> =
        sparse.filter(|&spot| is_free(spot, 1.3)).map(|spot| raster.colour_at(spot.x, spot.y)).collect();
    let paints = known_paints(raster, &tiles.circles, &ground);

    let mut found = Vec::new();
    for spot in grid(0.4 * radius).take_while(|_| !paints.is_empty()) {
        let (above, below) = [-0.6, 0.6].map(|side| raster.colour_at(spot.x, spot.y + side * radius)).into();
        let paint = paints.iter().find(|paint| paint.covers(above) && paint.covers(below));
        if let Some(paint) = paint.filter(|_| is_free(spot, 1.4)) {
            found.extend(paint.settle(raster, spot));
        }
    }
    found.sort_by(|a, b| b.1.total_cmp(&a.1));
    found.into_iter().map(|(disc, _)| disc).collect()
}

fn known_paints(raster: &Raster, tiles: &[Circle], ground: &[Colour]) -> Vec<Paint> {
    let mut groups: Vec<(Colour, Vec<Circle>)> = Vec::new();
    for &tile in tiles {
        let colour = of(raster, tile);
        match groups.iter_mut().find(|(first, _)| first.distance(colour) < SAME_PAINT) {
            Some((_, group)) => group.push(tile),
            None => groups.push((colour, vec![tile])),
        }
    }
    groups.retain(|(_, group)| group.len() >= LEAST_TILES);
    groups.sort_by_key(|(_, group)| std::cmp::Reverse(group.len()));
    let paints = groups.iter().take(MOST_PAINTS).filter_map(|(_, group)| {
        let colour = Colour::median(&group.iter().map(|&tile| of(raster, tile)).collect::<Vec<_>>());
        let distances = ground.iter().map(|other| other.distance(colour)).collect();
        let tolerance = (0.6 * quantile(distances, MOST_GROUND)).min(1.3 * SAME_PAINT);
        let mut paint = Paint { colour, tolerance, least_fit: LEAST_FIT };
        let usual_fit = median(group.iter().take(15).map(|&tile| paint.fit(raster, tile)));
        paint.least_fit = LEAST_FIT.max(0.8 * usual_fit);
        let around = group
            .iter()
            .take(15)
            .flat_map(|tile| raster.colours_around::<7>(tile.x, tile.y, 1.4 * tile.radius));
        let stands_out =
            quantile(around.map(|other| other.distance(colour)).collect(), 0.3) > 1.5 * tolerance;
        (stands_out && tolerance > 2.0 && usual_fit > LEAST_FIT).then_some(paint)
    });
    paints.collect()
}

impl Paint {
    fn covers(&self, colour: Colour) -> bool {
        colour.distance(self.colour) < 1.5 * self.tolerance
    }

    /// From 0 to 1, how well the paint fills `disc` and ends with it.
    fn fit(&self, raster: &Raster, disc: Circle) -> f32 {
        let painted = |at: f32| {
            let colours = raster.colours_around::<16>(disc.x, disc.y, at * disc.radius);
            colours.map(|colour| ramp(colour.distance(self.colour), 2.0 * self.tolerance, self.tolerance))
        };
        let inside = painted(PAINTED).iter().sum::<f32>() / 16.0;
        if inside < 0.5 {
            return 0.0;
        }
        // The paint may end at an outline and go on beyond it.
        let beyond = painted(1.0).into_iter().zip(painted(1.2)).map(|(rim, outside)| rim.min(outside));
        inside * inside * (1.0 - beyond.sum::<f32>() / 16.0)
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
