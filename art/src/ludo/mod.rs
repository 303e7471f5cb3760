//! Ludo: four pieces each, round a cross of 40 tiles and into a home of four.

mod picture;
mod seasons;

pub(crate) use picture::paint;

use ggboard_rules::model::RulesFile;
use ggboard_rules::{FinishRule, Meet, TileKind};

use crate::board::{Board, Tile, text};
use crate::curve::Point;

/// The picture's width and height, and the distance between neighbouring tiles, in pixels.
const EXTENT: f64 = 1100.0;
const PITCH: f64 = 94.0;
const MIDDLE: Point = (EXTENT / 2.0, EXTENT / 2.0);

/// The first side's quarter of the ring, in tiles from the middle. Each further side's is a quarter turn on.
#[rustfmt::skip]
const QUARTER: [(i8, i8); 10] =
    [(-5, -1), (-4, -1), (-3, -1), (-2, -1), (-1, -1), (-1, -2), (-1, -3), (-1, -4), (-1, -5), (0, -5)];
/// The first side's start, likewise.
const START: Point = (-4.5, -3.0);
const RING: u32 = 40;
/// Letters, so that no home is mistaken for a tile of the ring in either language.
const HOMES: [&str; 4] = ["A", "B", "C", "D"];

/// Where a place of the first side lies for `side`.
fn place(side: u32, from_middle: Point) -> Point {
    let (x, y) = (0..side).fold(from_middle, |(x, y), _| (-y, x));
    (MIDDLE.0 + x * PITCH, MIDDLE.1 + y * PITCH)
}

/// The tile where a side's pieces come in.
fn entry(side: u32) -> u32 {
    side * 10
}

fn first_home(side: u32) -> u32 {
    RING + side * 4
}

fn start(side: u32) -> u32 {
    100 + side
}

fn ring_tile(id: u32) -> Tile {
    let ((x, y), next) = (QUARTER[id as usize % 10], (id + 1) % RING);
    let way_home = (0..4).find(|&side| entry(side) == next).map(first_home);
    Tile {
        label: Some((id + 1).to_string()),
        connections: [next].into_iter().chain(way_home).collect(),
        ..Tile::new(id, place(id / 10, (x.into(), y.into())), TileKind::Normal)
    }
}

fn own_tiles(side: u32) -> impl Iterator<Item = Tile> {
    let homes = (0..4).zip(HOMES).map(move |(step, label)| {
        let id = first_home(side) + step;
        Tile {
            label: Some(label.to_owned()),
            connections: Vec::from_iter((step < 3).then_some(id + 1)),
            ..Tile::new(id, place(side, (f64::from(step) - 4.0, 0.0)), TileKind::Home)
        }
    });
    let start = Tile {
        label: Some("0".to_owned()),
        connections: vec![entry(side)],
        ..Tile::new(start(side), place(side, START), TileKind::Start)
    };
    homes.chain([start]).map(move |tile| Tile { side: Some(side), ..tile })
}

pub(crate) fn board() -> Board {
    let six = || [6].into_iter().collect();
    Board {
        id: "ludo",
        version: 2,
        name: text("Ludo", "Ludo"),
        size: (EXTENT as u32, EXTENT as u32),
        tile_radius: 38,
        decks: None,
        rules: RulesFile {
            finish: FinishRule::Exact.into(),
            roll_again: six(),
            pieces: 4.into(),
            meet: Meet::Capture.into(),
            stack: false.into(),
            enter: six(),
            enter_first: true.into(),
            ..RulesFile::default()
        },
        tiles: (0..RING).map(ring_tile).chain((0..4).flat_map(own_tiles)).collect(),
    }
}
