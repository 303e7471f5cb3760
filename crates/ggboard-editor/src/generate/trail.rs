//! Where a generated board's tiles lie.
//!
//! The trail passes once through the squares of a coarse grid, in a random order. Each square holds a straight,
//! a bend or a roundabout that stays half a spacing inside it, so tiles never crowd and connections never cross.
//! Lengths are in spacings.

use std::f64::consts::FRAC_PI_8;

use fastrand::Rng;

use crate::Point;

/// The side of a square.
const SQUARE: f64 = 3.0;
/// How far a straight may bow sideways.
const BOW: f64 = 0.3;
const ROUNDABOUT_TILES: u32 = 5;
/// Each stir takes time in proportion to the grid; this many mix even the largest.
const MAX_STIRS: u32 = 20_000;

/// A tile's part in the trail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Road,
    /// Where a roundabout is entered or left.
    Junction,
    ShortWay,
    LongWay,
}

/// A tile. Its id is its index.
#[derive(Clone, Debug)]
pub(super) struct Stop {
    pub(super) at: Point,
    pub(super) part: Part,
    pub(super) next: Vec<u32>,
}

type Square = (i32, i32);

/// Exactly `count` stops, from the start to the finish, on the smallest grid that holds them.
pub(super) fn lay(count: u32, random: &mut Rng) -> Vec<Stop> {
    let mut squares = f64::from(count) / 3.0;
    loop {
        // About four wide to three high, like a screen.
        let columns = (squares * 4.0 / 3.0).sqrt().round().max(2.0);
        let rows = (squares / columns).round().max(1.0);
        let stops = follow(&tour(columns as i32, rows as i32, random), count, random);
        if stops.len() == count as usize {
            return stops;
        }
        squares += (squares / 40.0).max(0.5);
    }
}

/// Every square once, each beside the one before: a zigzag, stirred by the backbite move, which joins an end
/// to a square beside it and turns round what lay between them.
fn tour(columns: i32, rows: i32, random: &mut Rng) -> Vec<Square> {
    let zigzag = |row: i32| (0..columns).map(move |i| (if row % 2 == 0 { i } else { columns - 1 - i }, row));
    let mut tour: Vec<Square> = (0..rows).flat_map(zigzag).collect();
    for _ in 0..(tour.len() as u32 * 40).min(MAX_STIRS) {
        let (dx, dy) = [(1, 0), (-1, 0), (0, 1), (0, -1)][random.u32(0..4) as usize];
        let at_head = random.bool();
        let (x, y) = tour[if at_head { 0 } else { tour.len() - 1 }];
        match tour.iter().position(|&square| square == (x + dx, y + dy)) {
            Some(index) if at_head => tour[..index].reverse(),
            Some(index) => tour[index + 1..].reverse(),
            None => {}
        }
    }
    tour
}

/// The stops along a tour: `count`, or fewer if it is too short.
fn follow(tour: &[Square], count: u32, random: &mut Rng) -> Vec<Stop> {
    let mut stops: Vec<Stop> = Vec::new();
    let mut next_roundabout = 1 + random.u32(0..=(count / 20).min(2)) as usize;
    for (index, &(x, y)) in tour.iter().enumerate() {
        let side = |other: &Square| Point::new(f64::from(other.0 - x), f64::from(other.1 - y));
        let entry = index.checked_sub(1).map(|before| side(&tour[before]));
        let exit = tour.get(index + 1).map(side);
        let opposite = |side: Option<Point>| side.unwrap_or_default().scaled(-1.0);
        let (entry, exit) = (entry.unwrap_or(opposite(exit)), exit.unwrap_or(opposite(entry)));

        let first = stops.len() as u32;
        let pieces = if index == next_roundabout && first + ROUNDABOUT_TILES < count {
            next_roundabout += random.u32(4..=7) as usize;
            roundabout(entry, exit, random)
        } else {
            road(entry, exit, random)
        };
        stops.extend(pieces.into_iter().map(|stop| Stop {
            at: stop.at.moved(f64::from(x) * SQUARE, f64::from(y) * SQUARE),
            next: stop.next.iter().map(|next| first + next).collect(),
            part: stop.part,
        }));
        if stops.len() >= count as usize {
            break;
        }
    }
    stops.truncate(count as usize);
    stops.last_mut().into_iter().for_each(|finish| finish.next.clear());
    stops
}

/// A square's stops around its centre, numbered from 0. `entry` and `exit` point to two of its sides.
fn road(entry: Point, exit: Point, random: &mut Rng) -> Vec<Stop> {
    let points = if is_straight(entry, exit) {
        let bow = sideways(entry, random).scaled(BOW);
        vec![mix(entry, 1.0, bow, 0.4), bow, mix(exit, 1.0, bow, 0.4)]
    } else {
        // A quarter circle around the corner between the two sides.
        let (near, far) = (1.0 - FRAC_PI_8.sin(), 1.0 - FRAC_PI_8.cos());
        [(near, far), (far, near)].map(|(a, b)| mix(entry, a, exit, b).scaled(SQUARE / 2.0)).into()
    };
    (1..).zip(points).map(|(next, at)| Stop { at, part: Part::Road, next: vec![next] }).collect()
}

/// Like [`road`], with two ways round a circle.
fn roundabout(entry: Point, exit: Point, random: &mut Rng) -> Vec<Stop> {
    let stop = |at, part, next: &[u32]| Stop { at, part, next: next.to_vec() };
    let round =
        |away: Point, degrees: f64| mix(entry, degrees.to_radians().cos(), away, degrees.to_radians().sin());
    let mut stops = if is_straight(entry, exit) {
        let away = sideways(entry, random);
        vec![
            stop(entry, Part::Junction, &[1, 2]),
            stop(round(away, -90.0), Part::ShortWay, &[4]),
            stop(round(away, 60.0), Part::LongWay, &[3]),
            stop(round(away, 120.0), Part::LongWay, &[4]),
        ]
    } else {
        vec![
            stop(entry, Part::Junction, &[1, 4]),
            stop(round(exit, -67.5), Part::LongWay, &[2]),
            stop(round(exit, -135.0), Part::LongWay, &[3]),
            stop(round(exit, -202.5), Part::LongWay, &[4]),
        ]
    };
    stops.push(stop(exit, Part::Junction, &[ROUNDABOUT_TILES]));
    stops
}

fn is_straight(entry: Point, exit: Point) -> bool {
    entry == exit.scaled(-1.0)
}

/// To the left or to the right of `direction`.
fn sideways(direction: Point, random: &mut Rng) -> Point {
    Point::new(-direction.y, direction.x).scaled(if random.bool() { 1.0 } else { -1.0 })
}

fn mix(a: Point, of_a: f64, b: Point, of_b: f64) -> Point {
    a.scaled(of_a).moved(b.x * of_b, b.y * of_b)
}
