//! The props of a world. Each faces +Z, and is scaled afterwards so that its width or its height is 1.
//! A map has hundreds, so they have few faces.

use std::collections::BTreeSet;

use ggboard_rules::model::Named;
use ggboard_rules::scenery::PropKind;

use super::model::Model;
use super::shape::{Shape, ball, bead, block, lathe, pipe, slab};
use crate::palette::*;

/// These give light of their own.
const SHINING: [Colour; 3] = [FLAME, EMBER, GEM];
const FLAME: Colour = Colour(0xffe066);
const EMBER: Colour = Colour(0xff8a30);
const GEM: Colour = Colour(0x7fe3f5);
const STONE: Colour = Colour(0xb7b2b8);
const CRAG: Colour = Colour(0x8f8a9c);
const WALLS: Colour = Colour(0xe9dfcc);
const SCALES: Colour = Colour(0xd9413a);
const WING: Colour = Colour(0xf2884a);

#[rustfmt::skip]
pub(crate) fn prop(kind: PropKind) -> Model {
    let mut it = Model::default();
    match kind {
        PropKind::Pine => {
            it.add(BARK, post(0.06, 0.2));
            it.add(PINE, cone(6, 0.31, 0.5).at(0.0, 0.15, 0.0));
            it.add(PINE.lighter(0.1), cone(6, 0.23, 0.5).yaw(30.0).at(0.0, 0.46, 0.0));
        }
        PropKind::Oak => {
            it.add(BARK, post(0.08, 0.4));
            it.add(LEAF, lathe(6, &[(0.14, 0.3), (0.39, 0.5), (0.32, 0.8), (0.0, 0.96)]));
        }
        PropKind::Palm => {
            it.add(WOOD, pipe(&[(0.0, 0.0, 0.055), (0.03, 0.45, 0.04), (0.14, 0.85, 0.03)]));
            for (turn, colour) in (0..6).zip([LEAF, PINE].into_iter().cycle()) {
                let frond = lathe(3, &[(0.0, 0.0), (0.085, 0.2), (0.0, 0.48)]).pitch(100.0);
                it.add(colour, frond.yaw(60.0 * f64::from(turn)).at(0.14, 0.87, 0.0));
            }
        }
        PropKind::Bush => {
            it.add(LEAF, bead(0.36, 0.32, 0.34).at(-0.1, 0.24, 0.0));
            it.add(GRASS, bead(0.26, 0.24, 0.26).at(0.24, 0.18, 0.08));
            it.add(RED, cone(3, 0.06, 0.09).at(-0.12, 0.46, 0.16));
        }
        PropKind::Mushroom => {
            for (size, x, z) in [(1.0, -0.12, 0.0), (0.55, 0.3, 0.18)] {
                it.add(CREAM, post(0.11 * size, 0.5 * size).at(x, 0.0, z));
                it.add(RED, lathe(6, &[(0.38 * size, 0.45 * size), (0.27 * size, 0.7 * size), (0.0, 0.8 * size)]).at(x, 0.0, z));
            }
        }
        PropKind::Rock => it.add(STONE, lathe(5, &[(0.46, -0.08), (0.42, 0.28), (0.17, 0.5)]).roll(9.0)),
        PropKind::Boulder => {
            it.add(CRAG, lathe(5, &[(0.36, -0.08), (0.34, 0.42), (0.12, 0.78)]).roll(-7.0).at(-0.08, 0.0, 0.0));
            it.add(STONE, lathe(5, &[(0.24, -0.05), (0.2, 0.24), (0.07, 0.36)]).yaw(20.0).at(0.26, 0.0, 0.16));
        }
        PropKind::Crystal => {
            for (colour, size, tilt, turn) in [(GEM, 1.0, 5.0, 0.0), (VIOLET, 0.7, 32.0, 40.0), (SKY, 0.6, 36.0, 190.0)] {
                it.add(colour, lathe(4, &[(0.1 * size, -0.05), (0.17 * size, 0.7 * size), (0.0, size)]).roll(tilt).yaw(turn));
            }
        }
        PropKind::House => {
            it.add(CREAM, slab(0.76, &[(-0.28, 0.0), (0.28, 0.0), (0.28, 0.38), (-0.28, 0.38)]));
            it.add(RED, slab(0.88, &[(-0.37, 0.36), (0.37, 0.36), (0.0, 0.7)]));
            it.add(STONE, block(0.1, 0.24, 0.1).at(0.24, 0.62, -0.1));
            it.add(BARK, block(0.15, 0.27, 0.03).at(0.0, 0.135, 0.28));
            it.pair(FLAME, block(0.12, 0.12, 0.58).at(0.23, 0.21, 0.0));
        }
        PropKind::Tent => {
            it.add(ORANGE, slab(0.9, &[(-0.45, 0.0), (0.45, 0.0), (0.0, 0.66)]).yaw(90.0));
            it.add(INK, slab(0.02, &[(-0.17, 0.0), (0.17, 0.0), (0.0, 0.5)]).yaw(90.0).at(0.0, 0.0, 0.45));
        }
        PropKind::Tower => {
            it.add(WALLS, lathe(8, &[(0.19, 0.0), (0.165, 0.5), (0.21, 0.54), (0.21, 0.62)]));
            it.add(BLUE, cone(8, 0.24, 0.28).at(0.0, 0.62, 0.0));
            it.add(RED, slab(0.012, &[(0.0, 0.89), (0.15, 0.945), (0.0, 1.0)]).yaw(90.0));
            it.add(FLAME, block(0.05, 0.1, 0.33).at(0.0, 0.38, 0.0));
        }
        PropKind::Gate => {
            it.pair(WALLS, block(0.28, 0.62, 0.26).at(0.36, 0.31, 0.0));
            it.add(WALLS, block(0.5, 0.18, 0.22).at(0.0, 0.53, 0.0));
            it.add(INK, arch(0.44, 0.46, 0.1));
            for x in [0.09, 0.27, 0.45] {
                it.pair(STONE, block(0.1, 0.08, 0.26).at(x, 0.66, 0.0));
            }
            it.pair(RED, slab(0.012, &[(-0.07, 0.52), (-0.07, 0.3), (0.0, 0.23), (0.07, 0.3), (0.07, 0.52)]).yaw(90.0).at(0.36, 0.0, 0.135));
        }
        PropKind::Wall => {
            it.add(WALLS, block(1.0, 0.72, 0.28).at(0.0, 0.36, 0.0));
            it.pair(STONE, block(0.25, 0.16, 0.28).at(0.25, 0.8, 0.0));
        }
        PropKind::Fence => {
            it.pair(BARK, post(0.06, 0.55).at(0.4, 0.0, 0.0));
            for y in [0.2, 0.42] {
                it.add(WOOD, block(1.0, 0.09, 0.04).at(0.0, y, 0.04));
            }
        }
        PropKind::Pillar => {
            it.add(WALLS, lathe(6, &[(0.15, 0.1), (0.125, 0.9)]));
            for y in [0.06, 0.94] {
                it.add(STONE, block(0.38, 0.12, 0.38).at(0.0, y, 0.0));
            }
        }
        PropKind::Door => {
            it.add(CRAG, arch(1.0, 0.9, 0.34).at(0.0, 0.0, -0.1));
            it.add(STONE, arch(0.76, 0.76, 0.14).at(0.0, 0.0, 0.08));
            it.add(INK, arch(0.52, 0.62, 0.14).at(0.0, 0.0, 0.1));
            it.add(WOOD, block(0.26, 0.48, 0.04).at(0.13, 0.24, 0.0).yaw(-38.0).at(-0.26, 0.0, 0.17));
        }
        PropKind::Torch => {
            it.add(BARK, post(0.045, 0.6));
            it.add(SLATE, lathe(5, &[(0.05, 0.56), (0.14, 0.68)]));
            flame(&mut it, 0.13, 0.68);
        }
        PropKind::Campfire => {
            for turn in [0.0, 60.0, 120.0] {
                it.add(BARK, block(0.95, 0.13, 0.13).at(0.0, 0.07, 0.0).yaw(turn));
            }
            flame(&mut it, 0.27, 0.1);
        }
        PropKind::Chest => {
            let side = [(-0.3, 0.0), (0.3, 0.0), (0.3, 0.46), (0.15, 0.66), (-0.15, 0.66), (-0.3, 0.46)];
            it.add(BARK, slab(0.96, &side));
            it.pair(GOLD, slab(0.12, &side.map(|(z, y)| (z * 1.08, y * 1.04))).at(0.32, 0.0, 0.0));
            it.add(GOLD, block(0.16, 0.2, 0.06).at(0.0, 0.38, 0.31));
        }
        PropKind::Barrel => {
            it.add(WOOD, lathe(7, &[(0.3, 0.0), (0.39, 0.5), (0.3, 1.0)]));
            it.add(SLATE, lathe(7, &[(0.4, 0.43), (0.4, 0.57)]));
        }
        PropKind::Gold => {
            it.add(GOLD, lathe(7, &[(0.5, 0.0), (0.26, 0.24), (0.0, 0.36)]));
            it.add(GOLD.lighter(0.4), lathe(6, &[(0.1, 0.0), (0.1, 0.3)]).at(0.3, 0.0, 0.28));
            it.add(GEM, bead(0.07, 0.08, 0.07).at(-0.18, 0.26, 0.16));
        }
        PropKind::Boat => {
            let deck = [(-0.42, -0.13), (0.16, -0.17), (0.5, 0.0), (0.16, 0.17), (-0.42, 0.13)];
            it.add(BARK, slab(0.16, &deck).roll(90.0).at(0.0, 0.08, 0.0));
            it.add(WOOD, post(0.02, 0.92).at(0.0, 0.0, 0.05));
            it.add(WHITE, slab(0.015, &[(0.02, 0.24), (0.02, 0.88), (-0.42, 0.24)]));
            it.add(RED, slab(0.015, &[(0.08, 0.24), (0.44, 0.22), (0.08, 0.78)]));
        }
        PropKind::Dragon => dragon(&mut it),
    }
    it.filling_unit_box()
}

#[rustfmt::skip]
fn dragon(it: &mut Model) {
    let forward = |spine: &[(f64, f64, f64)]| pipe(spine).yaw(-90.0);
    it.add(SCALES, ball(0.19, 0.2, 0.24).at(0.0, 0.2, -0.04));
    it.add(SAND, ball(0.14, 0.17, 0.13).at(0.0, 0.2, 0.1));
    it.add(SCALES, forward(&[(0.04, 0.28, 0.12), (0.09, 0.44, 0.08), (0.12, 0.57, 0.07)]));
    it.add(SCALES, ball(0.115, 0.1, 0.12).at(0.0, 0.62, 0.15));
    it.add(SCALES, slab(0.14, &[(0.2, 0.575), (0.37, 0.575), (0.37, 0.63), (0.2, 0.665)]));
    it.add(SAND, slab(0.115, &[(0.18, 0.53), (0.33, 0.51), (0.33, 0.535), (0.18, 0.58)]));
    it.pair(WHITE, cone(3, 0.014, 0.045).pitch(180.0).at(0.05, 0.578, 0.35));
    it.pair(INK, bead(0.013, 0.01, 0.013).at(0.035, 0.635, 0.345));
    it.pair(FLAME, bead(0.033, 0.033, 0.026).at(0.062, 0.675, 0.222));
    it.pair(INK, bead(0.01, 0.022, 0.012).at(0.062, 0.678, 0.243));
    it.pair(CREAM, cone(4, 0.032, 0.17).pitch(-28.0).roll(18.0).at(0.055, 0.68, 0.11));
    it.pair(SCALES, bead(0.09, 0.11, 0.13).at(0.17, 0.1, -0.03));
    it.pair(SCALES, forward(&[(0.12, 0.26, 0.045), (0.2, 0.14, 0.04), (0.21, 0.0, 0.045)]).at(0.12, 0.0, 0.0));
    it.pair(CREAM, cone(3, 0.03, 0.07).pitch(90.0).at(0.12, 0.02, 0.24));
    let tail = pipe(&[(0.0, 0.0, 0.09), (0.2, 0.06, 0.065), (0.36, -0.04, 0.045), (0.4, -0.24, 0.03), (0.34, -0.42, 0.012)]);
    it.add(SCALES, tail.pitch(-90.0).at(0.0, 0.08, -0.22));
    for (y, z) in [(0.7, 0.07), (0.53, 0.02), (0.39, -0.08), (0.34, -0.2)] {
        it.add(GOLD, cone(3, 0.04, 0.1).pitch(-45.0).at(0.0, y, z));
    }
    let (shoulder, wrist) = ((0.1, 0.32), (0.3, 0.66));
    for [near, far] in [[shoulder, (0.3, 0.33)], [(0.3, 0.37), (0.46, 0.34)], [(0.44, 0.39), (0.6, 0.47)]] {
        it.pair(WING, slab(0.014, &[wrist, near, far]).yaw(90.0).pitch(-18.0).at(0.0, 0.0, 0.04));
    }
    it.pair(SCALES, pipe(&[(0.1, 0.32, 0.03), (0.3, 0.66, 0.022), (0.6, 0.47, 0.008)]).pitch(-18.0).at(0.0, 0.0, 0.04));
}

fn post(radius: f64, height: f64) -> Shape {
    lathe(4, &[(radius, 0.0), (0.8 * radius, height)])
}

fn cone(sides: u8, radius: f64, height: f64) -> Shape {
    lathe(sides, &[(radius, 0.0), (0.0, height)])
}

/// A slab with a round top, facing the front.
fn arch(width: f64, height: f64, depth: f64) -> Shape {
    let outline = [
        (0.5, 0.0),
        (0.5, 0.62),
        (0.36, 0.88),
        (0.13, 1.0),
        (-0.13, 1.0),
        (-0.36, 0.88),
        (-0.5, 0.62),
        (-0.5, 0.0),
    ];
    slab(depth, &outline.map(|(x, y)| (x * width, y * height))).yaw(90.0)
}

fn flame(it: &mut Model, radius: f64, foot: f64) {
    it.add(
        EMBER,
        lathe(5, &[(0.6 * radius, 0.0), (radius, 0.8 * radius), (0.5 * radius, 1.5 * radius)])
            .at(0.0, foot, 0.0),
    );
    it.add(FLAME, cone(5, 0.62 * radius, 1.7 * radius).at(0.0, foot + 1.2 * radius, 0.0));
}

/// The MTL that all props share.
pub(crate) fn prop_colours() -> String {
    let colours = PropKind::ALL.iter().flat_map(|&kind| prop(kind).parts).map(|(_, colour)| colour.0);
    let material = |colour: Colour| {
        let [red, green, blue] = colour.channels().map(|part| f64::from(part) / 255.0);
        let rgb = format!("{red:.3} {green:.3} {blue:.3}");
        let shine = if SHINING.contains(&colour) { format!("Ke {rgb}\n") } else { String::new() };
        format!("newmtl c{:06x}\nKd {rgb}\n{shine}", colour.0)
    };
    BTreeSet::from_iter(colours).into_iter().map(Colour).map(material).collect()
}
