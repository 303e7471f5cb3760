//! How likely it is that one tile leads to another, from their distance and from what is drawn between them.

use super::nearby::Nearby;
use super::raster::{Colour, Raster};
use super::{Circle, median, quantile, ramp};

/// How many of its nearest tiles a tile may lead to.
const NEIGHBOURS: usize = 8;
/// The cost of two tiles that do not follow each other; a usual step costs about 1.
pub(super) const UNLINKED: f32 = 4.5;
/// How many lanes lie on each side of the straight way between two tiles.
const SIDE_LANES: usize = 18;
/// The width of a lane, in radii.
const LANE: f32 = 0.1;
/// How many points along the way are looked at.
const STATIONS: usize = 7;

/// For each tile, the tiles that may come next to it, cheapest first.
pub(super) struct Links(pub Vec<Vec<(usize, f32)>>);

/// What lies between two tiles.
struct Gap {
    ends: [usize; 2],
    length: f32,
    /// From 0 to 1, how clearly a line or a road joins the tiles.
    drawn: f32,
    /// The colours along the straight way; none if the tiles touch.
    way: Option<[Colour; STATIONS]>,
}

impl Links {
    pub fn between(tiles: &[Circle], radius: f32, raster: &Raster) -> Self {
        let nearby = Nearby::new(6.0 * radius, tiles.iter().copied());
        let nearest: Vec<_> = (0..tiles.len()).map(|tile| nearby.nearest(tile, NEIGHBOURS)).collect();
        let mut pairs = Vec::new();
        for (from, others) in nearest.iter().enumerate() {
            let open = others.iter().filter(|(to, _)| {
                !others.iter().any(|(third, _)| third != to && blocks(tiles[*third], tiles[from], tiles[*to]))
            });
            pairs.extend(open.map(|&(to, _)| [from.min(to), from.max(to)]));
        }
        pairs.sort_unstable();
        pairs.dedup();
        let gaps: Vec<Gap> = pairs.into_iter().map(|ends| Gap::survey(ends, tiles, radius, raster)).collect();

        let plain = Self::priced(&gaps, tiles.len(), |gap| gap.length * (1.0 - 0.45 * gap.drawn));
        let Some(road) = plain.road(&gaps) else { return plain };
        Self::priced(&gaps, tiles.len(), |gap| {
            let off_road = gap.way.map_or(0.0, |way| {
                way.iter().map(|colour| ramp(colour.distance(road), 14.0, 34.0)).sum::<f32>()
                    / STATIONS as f32
            });
            gap.length * (1.0 - 0.45 * gap.drawn) * (1.0 + 0.8 * off_road)
        })
    }

    pub fn cost(&self, from: usize, to: usize) -> f32 {
        self.0[from].iter().find(|(other, _)| *other == to).map_or(UNLINKED, |(_, cost)| *cost)
    }

    /// Scales the prices so that a tile's second-best link, which a trail needs, usually costs 1.
    fn priced(gaps: &[Gap], count: usize, price: impl Fn(&Gap) -> f32) -> Self {
        let mut links = vec![Vec::new(); count];
        for gap in gaps {
            let ([a, b], price) = (gap.ends, price(gap));
            links[a].push((b, price));
            links[b].push((a, price));
        }
        links.iter_mut().for_each(|options| options.sort_by(|a, b| a.1.total_cmp(&b.1)));
        let usual = median(links.iter().filter_map(|options| Some(options.get(1).or(options.first())?.1)));
        for options in &mut links {
            options.iter_mut().for_each(|(_, cost)| *cost = (*cost / usual).min(1.0 + 0.5 * *cost / usual));
            options.retain(|(_, cost)| *cost < UNLINKED);
        }
        Self(links)
    }

    /// The colour between the likeliest pairs of tiles, if most of them agree on one.
    fn road(&self, gaps: &[Gap]) -> Option<Colour> {
        let likely = |gap: &&Gap| self.0[gap.ends[0]].iter().take(2).any(|(to, _)| *to == gap.ends[1]);
        let colours: Vec<Colour> = gaps.iter().filter(likely).filter_map(|gap| gap.way).flatten().collect();
        let road = Colour::median(&colours);
        let spread = quantile(colours.iter().map(|colour| colour.distance(road)).collect(), 0.65);
        (colours.len() * 2 > self.0.len() * STATIONS && spread < 20.0).then_some(road)
    }
}

/// Whether the straight way between two tiles leads through a third.
fn blocks(third: Circle, from: Circle, to: Circle) -> bool {
    let length = from.distance(to);
    let aside = ((to.x - from.x) * (third.y - from.y) - (to.y - from.y) * (third.x - from.x)).abs() / length;
    third.distance(from).max(third.distance(to)) < length && aside < 0.8 * third.radius
}

impl Gap {
    fn survey(ends: [usize; 2], tiles: &[Circle], radius: f32, raster: &Raster) -> Self {
        let [from, to] = ends.map(|end| tiles[end]);
        let distance = from.distance(to);
        // A large tile is no farther from its neighbours for being large.
        let length = distance - from.radius - to.radius + 2.0 * radius;
        let margin = 0.08 * radius + raster.scale;
        let (first, last) = (from.radius + margin, distance - to.radius - margin);
        if last <= first {
            return Self { ends, length, drawn: 0.7, way: None };
        }
        let (dx, dy) = ((to.x - from.x) / distance, (to.y - from.y) / distance);
        let lane = |index: usize| -> [Colour; STATIONS] {
            let aside = (index as f32 - SIDE_LANES as f32) * LANE * radius;
            std::array::from_fn(|station| {
                let along = first + (last - first) * (station as f32 + 0.5) / STATIONS as f32;
                raster.colour_at(from.x + along * dx - aside * dy, from.y + along * dy + aside * dx)
            })
        };
        let lanes: [_; 2 * SIDE_LANES + 1] = std::array::from_fn(lane);
        Self { ends, length, drawn: ramp(stripe(&lanes), 6.0, 24.0), way: Some(lanes[SIDE_LANES]) }
    }
}

/// How far the colour of a stripe near the middle lane is from the colours on both its sides. Each part of the
/// way must show it, so that something drawn across the way does not count, and a dashed line does.
fn stripe(lanes: &[[Colour; STATIONS]; 2 * SIDE_LANES + 1]) -> f32 {
    let parts = [0..3, 2..5, 4..STATIONS].map(|part| {
        let profile = lanes.each_ref().map(|lane| Colour::mean(lane[part.clone()].iter().copied()));
        let contrasts = (SIDE_LANES - 3..=SIDE_LANES + 3).flat_map(|middle| {
            [2, 5, 9, 12, 15].map(|half| {
                let [left, right] = [middle - half, middle + half].map(|side| profile[side]);
                left.distance(profile[middle]).min(right.distance(profile[middle]))
                    - 0.5 * left.distance(right)
            })
        });
        contrasts.fold(0.0, f32::max)
    });
    parts.into_iter().fold(f32::INFINITY, f32::min)
}
