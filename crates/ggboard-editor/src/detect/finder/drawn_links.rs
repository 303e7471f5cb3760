//! How likely it is that one round tile leads to another, from their distance and from what is drawn between them.

use super::links::{Links, UNLINKED, blocks};
use super::nearby::Nearby;
use super::raster::{Colour, Raster};
use super::{Circle, median, quantile, ramp};

/// How many of its nearest tiles a tile may lead to; twice as many across empty ground.
const NEIGHBOURS: usize = 8;
/// What a step costs more, as a share, where the board's lines or its road do not lead that way.
const UNDRAWN: f32 = 0.8;
const OFF_ROAD: f32 = 0.7;
/// The most that both add, in usual steps.
const MOST_PENALTY: f32 = 1.2;
/// A step that costs more than this many usual ones, and is that much longer, is a leap.
const LEAP: f32 = 1.75;
/// Lines are looked for where tiles are this small, in pixels: noise has averaged out, and lines have not.
const CALM_RADIUS_PX: f32 = 7.0;
/// How many lanes lie on each side of the straight way between two tiles.
const SIDE_LANES: usize = 18;
/// The width of a lane, in radii.
const LANE: f32 = 0.1;
/// How many points along the way are looked at.
const STATIONS: usize = 7;

/// What lies between two tiles.
struct Gap {
    ends: [usize; 2],
    length: f32,
    /// None if the tiles all but touch.
    way: Option<Way>,
}

/// The straight way from one tile's edge to another's.
struct Way {
    colours: [Colour; STATIONS],
    /// How much a line or a road along it stands out.
    stripe: f32,
}

impl Links {
    /// `rasters` has the picture at halving sizes.
    pub fn drawn(tiles: &[Circle], radius: f32, rasters: &[Raster]) -> Self {
        let raster =
            rasters.iter().rfind(|raster| radius / raster.scale >= CALM_RADIUS_PX).unwrap_or(&rasters[0]);
        let nearby = Nearby::new(6.0 * radius, tiles.iter().copied());
        let nearest: Vec<_> = (0..tiles.len()).map(|tile| nearby.nearest(tile, 2 * NEIGHBOURS)).collect();
        let mut pairs = Vec::new();
        for (from, others) in nearest.iter().enumerate() {
            for (rank, &(to, distance)) in others.iter().enumerate() {
                let mut thirds = others[..rank].iter().map(|&(third, near)| (tiles[third], near));
                let is_barred = thirds.any(|(third, near)| {
                    let is_between = near.hypot(third.distance(tiles[to])) < distance;
                    blocks(third, tiles[from], tiles[to]) || (rank >= NEIGHBOURS && is_between)
                });
                pairs.extend((!is_barred).then_some([from.min(to), from.max(to)]));
            }
        }
        pairs.sort_unstable();
        pairs.dedup();
        let gaps: Vec<Gap> =
            pairs.into_iter().map(|ends| Gap::survey(ends, &nearby, radius, raster)).collect();

        // Lines are believed only as far as they single out two links for each tile.
        let [clear, faint] = [1, 3].map(|rank| usual_stripe(&gaps, tiles.len(), rank));
        let trust = ramp(clear / (faint + 1.0), 1.3, 2.5);
        let undrawn =
            |gap: &Gap| gap.way.as_ref().map_or(0.0, |way| ramp(way.stripe, 0.5 * clear, 0.15 * clear));
        let price =
            |gap: &Gap| gap.length * if trust > 0.0 { 1.0 + UNDRAWN * trust * undrawn(gap) } else { 1.0 };
        let links = Self::priced(&gaps, tiles.len(), price);
        let Some((road, tolerance)) = links.road(&gaps) else { return links };
        Self::priced(&gaps, tiles.len(), |gap| {
            let colours = gap.way.iter().flat_map(|way| way.colours);
            let astray: f32 =
                colours.map(|colour| ramp(colour.distance(road), tolerance, 2.0 * tolerance)).sum();
            price(gap) * (1.0 + OFF_ROAD * astray / STATIONS as f32)
        })
    }

    /// Scales the prices so that a tile's second-best link, which a trail needs, usually costs 1.
    fn priced(gaps: &[Gap], count: usize, price: impl Fn(&Gap) -> f32) -> Self {
        let mut offers = vec![Vec::new(); count];
        for gap in gaps {
            let ([a, b], price) = (gap.ends, price(gap));
            offers[a].push((b, price, gap.length));
            offers[b].push((a, price, gap.length));
        }
        offers.iter_mut().for_each(|offers| offers.sort_by(|a, b| a.1.total_cmp(&b.1)));
        let second_best = offers.iter().filter_map(|offers| offers.get(1).or(offers.first()));
        let usual = median(second_best.clone().map(|(_, price, _)| *price));
        let step = median(second_best.map(|(_, _, length)| *length));
        let link = |&(to, price, length): &(usize, f32, f32)| {
            // A double step may pass over a tile that was missed, which hides the road.
            let most = length / step + MOST_PENALTY * (1.0 - 0.6 * ramp(length / step, 1.6, 1.9));
            Some((to, (price / usual).min(most))).filter(|(_, cost)| *cost < UNLINKED)
        };
        Self {
            from: offers.iter().map(|offers| offers.iter().filter_map(link).collect()).collect(),
            leap: LEAP,
            near: LEAP * step,
        }
    }

    /// The colour between the likeliest pairs of tiles, if most of them agree on one, and how much it varies.
    fn road(&self, gaps: &[Gap]) -> Option<(Colour, f32)> {
        let likely = |gap: &&Gap| self.from[gap.ends[0]].iter().take(2).any(|(to, _)| *to == gap.ends[1]);
        let ways = gaps.iter().filter(likely).filter_map(|gap| gap.way.as_ref());
        let colours: Vec<Colour> = ways.flat_map(|way| way.colours).collect();
        let road = Colour::median(&colours);
        let spread = quantile(colours.iter().map(|colour| colour.distance(road)).collect(), 0.65);
        (colours.len() * 2 > self.from.len() * STATIONS && spread < 20.0)
            .then_some((road, 6.0 + 2.0 * spread))
    }
}

/// The median over the tiles of the stripe that is, at each, the clearest but `rank`.
fn usual_stripe(gaps: &[Gap], count: usize, rank: usize) -> f32 {
    let mut stripes = vec![Vec::new(); count];
    for gap in gaps {
        gap.ends.iter().for_each(|&end| stripes[end].push(gap.way.as_ref().map_or(0.0, |way| way.stripe)));
    }
    median(stripes.iter_mut().filter_map(|stripes| {
        stripes.sort_by(|a, b| b.total_cmp(a));
        stripes.get(rank).copied()
    }))
}

impl Gap {
    fn survey(ends: [usize; 2], tiles: &Nearby, radius: f32, raster: &Raster) -> Self {
        let [from, to] = ends.map(|end| tiles.circles[end]);
        let distance = from.distance(to);
        // Large tiles are often set farther apart, but not always.
        let length = distance - 0.5 * (from.radius + to.radius) + radius;
        let margin = 0.08 * radius + raster.scale;
        let (first, last) = (from.radius + margin, distance - to.radius - margin);
        if last - first < 0.1 * radius {
            return Self { ends, length, way: None };
        }
        let (dx, dy) = ((to.x - from.x) / distance, (to.y - from.y) / distance);
        let lane = |index: usize| -> [Colour; STATIONS] {
            let aside = (index as f32 - SIDE_LANES as f32) * LANE * radius;
            std::array::from_fn(|station| {
                let along = first + (last - first) * (station as f32 + 0.5) / STATIONS as f32;
                raster.colour_at(from.x + along * dx - aside * dy, from.y + along * dy + aside * dx)
            })
        };
        // Plain ground between two other tiles is a stripe too, so the sides are sought short of those.
        let others = tiles.within(from, distance + 2.0 * radius).filter(|other| !ends.contains(other));
        let room = others
            .map(|other| {
                let Circle { x, y, radius } = tiles.circles[other];
                let along = ((x - from.x) * dx + (y - from.y) * dy).clamp(first, last);
                (from.x + along * dx - x).hypot(from.y + along * dy - y) - radius - margin
            })
            .fold(f32::INFINITY, f32::min);
        let lanes: [_; 2 * SIDE_LANES + 1] = std::array::from_fn(lane);
        Self {
            ends,
            length,
            way: Some(Way {
                colours: lanes[SIDE_LANES],
                stripe: stripe(&lanes, (room / (LANE * radius)) as usize),
            }),
        }
    }
}

/// How far the colour of a stripe near the middle lane is from the colours on both its sides. Each part of the
/// way must show it, so that something drawn across the way does not count, and a dashed line does.
fn stripe(lanes: &[[Colour; STATIONS]; 2 * SIDE_LANES + 1], free_lanes: usize) -> f32 {
    let parts = [0..3, 2..5, 4..STATIONS].map(|part| {
        let profile = lanes.each_ref().map(|lane| Colour::mean(lane[part.clone()].iter().copied()));
        let profile = &profile;
        let contrasts = (SIDE_LANES - 3..=SIDE_LANES + 3).flat_map(|middle| {
            let is_free = move |half: &usize| middle.abs_diff(SIDE_LANES) + half <= free_lanes;
            [2, 5, 9, 12, 15].into_iter().filter(is_free).map(move |half| {
                let [left, right] = [middle - half, middle + half].map(|side| profile[side]);
                left.distance(profile[middle]).min(right.distance(profile[middle]))
                    - 0.5 * left.distance(right)
            })
        });
        contrasts.fold(0.0, f32::max)
    });
    parts.into_iter().fold(f32::INFINITY, f32::min)
}
