//! Where Mapa Urbano's streets run, and so where its tiles lie.

use std::ops::RangeInclusive;

use ggboard_rules::TileKind;

use crate::board::Tile;
use crate::curve::{Curve, Point, polar};

pub(super) const START: u32 = 1;
pub(super) const FINISH: u32 = 90;

/// Pixels. Six tiles on a ring are one radius apart, which matches the streets' spacing.
pub(super) const RING_RADIUS: f64 = 64.0;

/// Six tiles, driven anticlockwise as in Brazil. The last leads out, so nobody circles.
pub(super) struct Roundabout {
    pub(super) centre: Point,
    first: u32,
    /// Degrees clockwise from east.
    first_bearing: f64,
}

pub(super) const ROUNDABOUTS: [Roundabout; 2] = [
    Roundabout { centre: (490.0, 258.0), first: 7, first_bearing: 210.0 },
    Roundabout { centre: (300.0, 778.0), first: 66, first_bearing: 300.0 },
];

/// The tiles where streets begin or meet, apart from those on roundabouts.
const JUNCTIONS: [(u32, Point); 5] = [
    (START, (76.0, 166.0)),
    (36, (1120.0, 376.0)),
    (48, (575.0, 580.0)),
    (76, (660.0, 812.0)),
    (FINISH, (1030.0, 826.0)),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Surface {
    Asphalt,
    Gravel,
    Planks,
}

/// Evenly spaced tiles between two junctions.
pub(super) struct Street {
    from: u32,
    tiles: RangeInclusive<u32>,
    to: u32,
    pub(super) surface: Surface,
    corners: &'static [Point],
}

const fn street(from: u32, tiles: RangeInclusive<u32>, to: u32, corners: &'static [Point]) -> Street {
    Street { from, tiles, to, surface: Surface::Asphalt, corners }
}

/// At each of the three forks, the short and risky branch comes first.
#[rustfmt::skip]
pub(super) const STREETS: [Street; 9] = [
    street(START, 2..=6, 7, &[(260.0, 166.0), (350.0, 166.0), (400.0, 204.0)]),
    Street {
        surface: Surface::Gravel,
        ..street(10, 13..=21, 36, &[(640.0, 345.0), (760.0, 335.0), (880.0, 290.0), (1010.0, 378.0)])
    },
    street(12, 22..=35, 36, &[(490.0, 116.0), (620.0, 116.0), (1000.0, 116.0), (1120.0, 116.0), (1120.0, 240.0)]),
    street(36, 37..=47, 48, &[(1120.0, 470.0), (1120.0, 580.0), (1000.0, 580.0)]),
    street(48, 49..=52, 66, &[(530.0, 650.0), (440.0, 680.0), (365.0, 672.0)]),
    street(48, 53..=65, 68, &[(500.0, 520.0), (380.0, 520.0), (200.0, 520.0), (74.0, 520.0), (74.0, 650.0), (74.0, 778.0), (190.0, 778.0)]),
    street(71, 72..=75, 76, &[(440.0, 778.0), (540.0, 812.0)]),
    Street { surface: Surface::Planks, ..street(76, 77..=81, FINISH, &[(740.0, 852.0), (950.0, 852.0)]) },
    street(76, 82..=89, FINISH, &[(678.0, 708.0), (800.0, 710.0), (930.0, 710.0), (1044.0, 708.0)]),
];

impl Street {
    pub(super) fn curve(&self) -> Curve {
        let fixed = fixed_tiles();
        let end = |id| fixed.iter().filter(move |tile| tile.id == id).map(Tile::centre);
        let corners = end(self.from).chain(self.corners.iter().copied()).chain(end(self.to));
        Curve::rounded(&corners.collect::<Vec<_>>())
    }
}

/// The junctions and the roundabouts' tiles, not yet joined to the streets.
fn fixed_tiles() -> Vec<Tile> {
    let kind = |id| match id {
        START => TileKind::Start,
        FINISH => TileKind::Finish,
        _ => TileKind::Normal,
    };
    let mut tiles = Vec::from(JUNCTIONS.map(|(id, centre)| Tile::new(id, centre, kind(id))));
    for ring in &ROUNDABOUTS {
        for step in 0..6 {
            let centre = polar(ring.centre, RING_RADIUS, ring.first_bearing - 60.0 * f64::from(step));
            let mut tile = Tile::new(ring.first + step, centre, TileKind::Roundabout);
            tile.connections.extend((step < 5).then_some(tile.id + 1));
            tiles.push(tile);
        }
    }
    tiles
}

pub(super) fn tiles() -> Vec<Tile> {
    let mut tiles = fixed_tiles();
    for street in &STREETS {
        let (first, last) = (*street.tiles.start(), *street.tiles.end());
        let curve = street.curve();
        for junction in tiles.iter_mut().filter(|tile| tile.id == street.from) {
            junction.connections.push(first);
        }
        for id in first..=last {
            let (centre, _) = curve.at(f64::from(id - first + 1) / f64::from(last - first + 2));
            let mut tile = Tile::new(id, centre, TileKind::Normal);
            tile.connections.push(if id == last { street.to } else { id + 1 });
            tiles.push(tile);
        }
    }
    tiles.sort_by_key(|tile| tile.id);
    tiles
}
