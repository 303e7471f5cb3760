//! The cave and the lair: rooms and corridors, dug out of the rock round the trail.

use fastrand::Rng;
use ggboard_rules::scenery::{PropKind, Scenery};

use super::events::Event;
use super::field::{Field, away_from, noise};
use super::planting::Planting;
use super::site::{Kept, Land, SQUARE_PX, Site, corner_of};
use super::trail::Trail;
use crate::Point;

/// From the middle of a corridor to the last corner of its floor, in pixels.
const CORRIDOR_PX: f64 = 1.5 * SQUARE_PX;
/// The rock's height at a wall: too low to hide a piece from the usual camera.
const WALL: f64 = 13.0;
const CLUTTER_TRIES: u32 = 260;

/// Its middle, and half its width and height.
struct Room(Point, Point);

pub(super) fn dig(
    site: Site,
    trail: &Trail,
    events: &[Option<Event>],
    kept: &Kept,
    random: &mut Rng,
) -> Land {
    let (grid, size, ways) = (site.grid(), site.size(), trail.ways(site));
    let middles = trail.rooms.iter().filter(|room| room.0 == site).map(|room| room.1);
    let mut squares = || SQUARE_PX * f64::from(random.u32(2..=3));
    let mut rooms: Vec<_> =
        middles.map(|middle| Room(middle, Point::new(3.0 * SQUARE_PX, squares()))).collect();
    let hall = rooms.last_mut().filter(|_| site == Site::Lair).map(|last| {
        *last = Room(last.0.moved(0.0, -4.0 * SQUARE_PX), Point::new(8.0, 7.0).scaled(SQUARE_PX));
        last.0
    });

    let is_floor = |at: Point| {
        let is_in = |Room(middle, half): &Room| {
            (at.x - middle.x).abs() <= half.x && (at.y - middle.y).abs() <= half.y
        };
        let is_inside = at.x > 0.0 && at.y > 0.0 && at.x < size.width && at.y < size.height;
        is_inside
            && (rooms.iter().any(is_in)
                || away_from(&ways, at) <= CORRIDOR_PX
                || kept.tiles.iter().any(|tile| tile.distance(at) < 2.0 * CORRIDOR_PX))
    };
    let crags = noise(random.u32(..), 60.0, 2);
    let relief =
        kept.relief(&Field::new(grid, |at| if is_floor(at) { 0.0 } else { WALL + 4.0 + 7.0 * crags(at) }));
    // The wall is drawn near the foot of the slope.
    let dry = Field::new(grid, |at| if relief.at(corner_of(at)) < 5 { 0.3 } else { -0.7 });

    let mut planting = Planting::new(site, &relief, kept, &ways);
    trail.portals(site).into_iter().for_each(|portal| planting.door(portal));
    hall.into_iter().for_each(|middle| furnish_hall(&mut planting, middle));
    planting.mark_events(trail, events);
    for Room(middle, half) in &rooms {
        for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .into_iter()
            .step_by(if hall.is_some() { 1 } else { 2 })
        {
            planting.plant(PropKind::Torch, middle.moved(x * (half.x - 16.0), y * (half.y - 16.0)), 0);
        }
    }
    for _ in 0..CLUTTER_TRIES {
        let at = Point::new(random.f64() * size.width, random.f64() * size.height);
        let is_by_wall = [(-40.0, 0.0), (40.0, 0.0), (0.0, -40.0), (0.0, 40.0)]
            .iter()
            .any(|&(x, y)| dry.at(at.moved(x, y)) < 0.0);
        let kinds: &[PropKind] = match (dry.at(at), site) {
            (0.29.., Site::Cave) if is_by_wall => {
                &[PropKind::Crystal, PropKind::Mushroom, PropKind::Mushroom, PropKind::Barrel]
            }
            (0.29.., _) if is_by_wall => &[PropKind::Gold, PropKind::Barrel, PropKind::Rock],
            (..-0.69, _) if random.u32(0..4) == 0 => &[PropKind::Rock, PropKind::Boulder, PropKind::Crystal],
            _ => continue,
        };
        planting.plant(kinds[random.u32(0..kinds.len() as u32) as usize], at, 15 * random.u32(0..24) as u16);
    }
    let scenery = Scenery { props: planting.props, relief: relief.clone(), ..Scenery::default() };
    Land {
        site,
        scenery,
        dry,
        wooded: Field::new(grid, |_| 0.0),
        ways,
        kept: kept.clone(),
        seed: random.u32(..),
    }
}

/// The dragon on its hoard, facing the finish between two rows of pillars.
fn furnish_hall(planting: &mut Planting, middle: Point) {
    planting.put(PropKind::Dragon, middle.moved(0.0, -32.0), 0);
    for side in [-1.0, 1.0] {
        planting.put(PropKind::Campfire, middle.moved(side * 96.0, 112.0), 0);
        for (x, y, turn) in [(64.0, 32.0, 40), (112.0, -16.0, 160), (80.0, -80.0, 270), (128.0, -112.0, 0)] {
            planting.put(PropKind::Gold, middle.moved(side * x, y), turn);
        }
        for y in [-144.0, -16.0, 112.0] {
            planting.plant(PropKind::Pillar, middle.moved(side * 192.0, y), 0);
        }
    }
}
