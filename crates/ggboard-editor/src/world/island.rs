//! The island: its coast, hills, forest and fields, made to fit the trail, and what stands on them.

use fastrand::Rng;
use ggboard_rules::scenery::{PropKind, Scenery};

use super::events::Event;
use super::field::{Field, away_from, noise, ramp};
use super::planting::Planting;
use super::site::{Kept, Land, Site};
use super::trail::{ISLAND_PX, Trail};
use crate::Point;

/// Where `dry` is under this, and above 0, there is sand.
pub(super) const BEACH: f64 = 0.11;
/// Where `wooded` is under this there are fields.
pub(super) const FIELDS: f64 = -0.3;
/// From this height on the ground is bare rock.
pub(super) const CRAGS: f64 = 36.0;
const PROPS: usize = 300;
/// Places that are tried for them.
const TRIES: u32 = 30_000;

pub(super) fn shape(trail: &Trail, events: &[Option<Event>], kept: &Kept, random: &mut Rng) -> Land {
    let (site, ways) = (Site::Island, trail.ways(Site::Island));
    let (grid, size) = (site.grid(), site.size());
    let [coast, hills, trees] =
        [(230.0, 3), (170.0, 2), (210.0, 2)].map(|(px, octaves)| noise(random.u32(..), px, octaves));
    let dry = Field::new(grid, |at| {
        let out = Point::new((at.x - size.centre().x) / ISLAND_PX.0, (at.y - size.centre().y) / ISLAND_PX.1);
        let natural = 0.72 - 0.9 * (out.x * out.x + out.y * out.y) + 0.42 * coast(at);
        let needed = away_from(&ways, at)
            .min(at.distance(trail.mountain) - 110.0)
            .min(at.distance(trail.castle) - 130.0);
        let edge = at.x.min(at.y).min(size.width - at.x).min(size.height - at.y);
        natural.max(0.3 - needed / 380.0).min(edge / 300.0 - 0.2)
    });
    // The sea is level at 0, and land is never lower than 1.
    let dry = kept.blend(&dry, |height| {
        if height > 0 { BEACH.min(0.02 * f64::from(height)) + 0.02 * f64::from(height) } else { -0.15 }
    });
    let heights = Field::new(grid, |at| {
        let (dry, off_trail) = (dry.at(at), ramp(away_from(&ways, at), 30.0, 130.0));
        let rolling = 14.0 * dry.min(0.6) + (9.0 + 15.0 * off_trail) * ramp(hills(at), -0.3, 0.8);
        let mountain = (30.0 + 36.0 * off_trail)
            * (1.0 + 0.2 * hills(at.scaled(3.0)))
            * ramp(at.distance(trail.mountain), 270.0, 0.0);
        let mound = ramp(at.distance(trail.castle), 270.0, 140.0);
        let inland = (rolling + mountain) * (1.0 - mound) + 27.0 * mound;
        if dry > 0.0 { 1.0 + 12.0 * dry.min(BEACH) + inland * ramp(dry, 0.04, 0.34) } else { 0.0 }
    });
    let wooded = Field::new(grid, |at| trees(at).min(at.distance(trail.castle) / 600.0 - 0.29));
    let relief = kept.relief(&heights);

    let mut planting = Planting::new(site, &relief, kept, &ways);
    let mut portals = trail.portals(site);
    if portals.pop_if(|[tile, _]| tile.distance(trail.castle) < 140.0).is_some() {
        build_castle(&mut planting, trail.castle);
    }
    portals.into_iter().for_each(|portal| planting.door(portal));
    planting.mark_events(trail, events);
    if let Some(start) = trail.stops.first().filter(|stop| stop.site == site) {
        let seaward = (0..40).map(|step| size.centre().towards(start.at, 1.0 + 0.03 * f64::from(step)));
        seaward
            .filter(|&at| dry.at(at) < -0.08)
            .take(1)
            .for_each(|at| _ = planting.put(PropKind::Boat, at, 75));
        planting.beside(PropKind::Tent, start.at);
        planting.beside(PropKind::Campfire, start.at);
    }
    for _ in 0..TRIES {
        let at = Point::new(random.f64() * size.width, random.f64() * size.height);
        let kind = growth(dry.at(at), wooded.at(at), heights.at(at), random.f64());
        if let Some(kind) = kind.filter(|_| planting.props.len() < PROPS && at.distance(trail.castle) > 170.0)
        {
            let turn = if matches!(kind, PropKind::House | PropKind::Fence) {
                330 + 30 * random.u32(0..3)
            } else {
                15 * random.u32(0..24)
            };
            planting.plant(kind, at, (turn % 360) as u16);
        }
    }
    let scenery = Scenery { props: planting.props, relief: relief.clone(), ..Scenery::default() };
    Land { site, scenery, dry, wooded, ways, kept: kept.clone(), seed: random.u32(..) }
}

/// What stands on such ground, if anything, by a `chance` from 0 to 1.
fn growth(dry: f64, wooded: f64, height: f64, chance: f64) -> Option<PropKind> {
    use PropKind::{Boulder, Bush, Fence, House, Mushroom, Oak, Palm, Pine, Rock};
    let odds: &[(PropKind, f64)] = match () {
        () if dry < -0.07 => &[],
        () if dry < 0.03 => &[(Rock, 0.012)],
        () if dry < 1.3 * BEACH => &[(Palm, 0.045)],
        () if height > CRAGS => &[(Boulder, 0.04), (Rock, 0.08), (Pine, 0.1)],
        () if wooded > 0.0 && height > 19.0 => &[(Pine, 0.95)],
        () if wooded > 0.0 => &[(Mushroom, 0.02), (Oak, 0.65), (Pine, 0.95)],
        () if wooded < FIELDS => &[(House, 0.04), (Fence, 0.06)],
        () => &[(Bush, 0.035), (Rock, 0.045), (Oak, 0.06)],
    };
    odds.iter().find(|&&(_, up_to)| chance < up_to).map(|&(kind, _)| kind)
}

/// Its gate faces down the picture, where the trail ends.
fn build_castle(planting: &mut Planting, middle: Point) {
    planting.put(PropKind::Gate, middle.moved(0.0, 8.0), 0);
    planting.put(PropKind::Tower, middle.moved(0.0, -72.0), 0);
    for side in [-1.0, 1.0] {
        planting.put(PropKind::Torch, middle.moved(side * 48.0, 56.0), 0);
        planting.put(PropKind::Tower, middle.moved(side * 80.0, -8.0), 0);
        planting.put(PropKind::Wall, middle.moved(side * 80.0, -56.0), 90);
        planting.put(PropKind::Tower, middle.moved(side * 80.0, -104.0), 0);
        planting.put(PropKind::Wall, middle.moved(side * 32.0, -120.0), 0);
    }
}
