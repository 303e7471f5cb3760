//! The eight characters. Each is Y up, faces +Z, stands on y = 0 and fits a radius of 0.5.

use super::model::Model;
use super::shape::{ball, bead, bevelled, block, lathe, pipe, slab};
use crate::palette::*;

pub(crate) struct Character {
    pub(crate) id: &'static str,
    build: fn(&mut Model),
}

pub(crate) const CAST: [Character; 8] = [
    Character { id: "tank", build: tank },
    Character { id: "chest", build: chest },
    Character { id: "duck", build: duck },
    Character { id: "rocket", build: rocket },
    Character { id: "cat", build: cat },
    Character { id: "robot", build: robot },
    Character { id: "dinosaur", build: dinosaur },
    Character { id: "cactus", build: cactus },
];

impl Character {
    pub(crate) fn model(&self) -> Model {
        let mut model = Model::default();
        (self.build)(&mut model);
        model
    }
}

/// Two glinting eyes on a face that slopes away by `degrees` to each side.
fn eyes(model: &mut Model, [x, y, z]: [f64; 3], degrees: f64) {
    model.pair(INK, bead(0.042, 0.052, 0.026).yaw(degrees).at(x, y, z));
    model.pair(WHITE, block(0.018, 0.018, 0.012).at(-0.006, 0.016, 0.02).yaw(degrees).at(x, y, z));
}

fn tank(model: &mut Model) {
    let olive = Colour(0x7fa34c);
    let track = [
        (-0.26, 0.0),
        (0.26, 0.0),
        (0.36, 0.1),
        (0.36, 0.19),
        (0.3, 0.25),
        (-0.3, 0.25),
        (-0.36, 0.19),
        (-0.36, 0.1),
    ];
    model.pair(SLATE, slab(0.17, &track).at(0.245, 0.0, 0.0));
    for z in [-0.21, 0.0, 0.21] {
        model.pair(STEEL, lathe(8, &[(0.09, 0.0), (0.07, 0.03)]).roll(90.0).at(0.33, 0.125, z));
    }
    model.pair(
        olive.darker(0.15),
        slab(0.2, &[(-0.35, 0.24), (0.35, 0.24), (0.28, 0.3), (-0.3, 0.3)]).at(0.245, 0.0, 0.0),
    );
    model.add(
        olive,
        slab(0.42, &[(-0.3, 0.1), (0.3, 0.1), (0.38, 0.25), (0.22, 0.41), (-0.28, 0.41), (-0.34, 0.25)]),
    );
    model.pair(GOLD, bead(0.045, 0.045, 0.04).at(0.12, 0.31, 0.32));
    model.add(olive, lathe(8, &[(0.22, 0.4), (0.26, 0.47), (0.23, 0.62), (0.16, 0.68)]).at(0.0, 0.0, -0.04));
    model.add(olive.darker(0.15), lathe(8, &[(0.11, 0.68), (0.11, 0.72), (0.06, 0.75)]).at(0.0, 0.0, -0.03));
    let barrel = lathe(8, &[(0.085, 0.0), (0.05, 0.07), (0.05, 0.29), (0.07, 0.3), (0.07, 0.37)]);
    model.add(olive.darker(0.15), barrel.pitch(66.0).at(0.0, 0.52, 0.125));
    model.add(INK, lathe(8, &[(0.045, 0.35), (0.045, 0.374)]).pitch(66.0).at(0.0, 0.52, 0.125));
    model.pair(GOLD, block(0.02, 0.08, 0.08).pitch(45.0).roll(-11.0).at(0.225, 0.545, -0.04));
    model.add(STEEL, block(0.02, 0.38, 0.02).at(-0.1, 0.8, -0.15));
    model.add(RED, slab(0.02, &[(0.0, 0.83), (0.0, 0.99), (-0.24, 0.91)]).yaw(50.0).at(-0.1, 0.0, -0.15));
}

fn chest(model: &mut Model) {
    let body =
        |grow: f64| [(-0.21 - grow, 0.0), (0.21 + grow, 0.0), (0.25 + grow, 0.38), (-0.25 - grow, 0.38)];
    let lid = |width: f64, grow: f64| {
        let dome = [(-0.25, -0.02), (0.25, -0.02), (0.23, 0.11), (0.1, 0.2), (-0.1, 0.2), (-0.23, 0.11)];
        slab(width, &dome.map(|(z, y)| (z * grow, y * grow)))
            .at(0.0, 0.02, 0.25)
            .pitch(-42.0)
            .at(0.0, 0.39, -0.21)
    };
    let timber = WOOD.mix(BARK, 0.55);
    model.add(timber, slab(0.66, &body(0.0)));
    model.add(timber, lid(0.66, 1.0));
    model.pair(GOLD, slab(0.08, &body(0.018)).at(0.26, 0.001, 0.0));
    model.pair(GOLD, lid(0.08, 1.09).at(0.26, 0.0, 0.0));
    model.add(ORANGE, block(0.7, 0.05, 0.55).at(0.0, 0.375, 0.0));
    for (y, depth) in [(0.12, 0.45), (0.24, 0.476)] {
        model.add(BARK.darker(0.3), block(0.666, 0.014, depth).at(0.0, y, 0.0));
    }
    model.add(GOLD, bevelled(0.16, 0.19, 0.06).at(0.0, 0.29, 0.27));
    model.add(INK, block(0.035, 0.08, 0.02).at(0.0, 0.28, 0.295));
    model.add(GOLD, ball(0.3, 0.13, 0.22).at(0.0, 0.4, 0.01));
    for (x, y, z, tilt) in [(-0.17, 0.48, 0.15, 40.0), (0.03, 0.53, 0.06, 60.0), (0.21, 0.49, 0.02, 30.0)] {
        model.add(GOLD.lighter(0.4), lathe(8, &[(0.065, 0.0), (0.065, 0.02)]).pitch(tilt).at(x, y, z));
    }
    let gem = lathe(5, &[(0.0, -0.07), (0.07, 0.02), (0.04, 0.06)]);
    model.add(RED, gem.clone().pitch(25.0).at(0.12, 0.51, 0.17));
    model.add(TEAL, gem.roll(-25.0).at(-0.1, 0.55, 0.07));
    model.pair(GOLD, block(0.04, 0.035, 0.18).at(0.345, 0.27, 0.0));
}

fn duck(model: &mut Model) {
    let down = GOLD.lighter(0.12);
    model.add(down, ball(0.33, 0.26, 0.38).at(0.0, 0.26, -0.02));
    model.add(down, lathe(6, &[(0.17, 0.0), (0.1, 0.16), (0.0, 0.28)]).pitch(-42.0).at(0.0, 0.33, -0.27));
    model.pair(GOLD.mix(ORANGE, 0.35), bead(0.08, 0.14, 0.23).pitch(20.0).at(0.29, 0.3, -0.05));
    model.add(down, ball(0.24, 0.23, 0.23).at(0.0, 0.66, 0.11));
    model.add(ORANGE.mix(RED, 0.3), bead(0.13, 0.05, 0.14).at(0.0, 0.62, 0.35));
    eyes(model, [0.115, 0.72, 0.29], 30.0);
    model.add(WHITE, lathe(8, &[(0.12, 0.04), (0.17, 0.1), (0.1, 0.15)]).pitch(-12.0).at(0.0, 0.83, 0.09));
    model.add(BLUE, lathe(8, &[(0.135, 0.0), (0.13, 0.055)]).pitch(-12.0).at(0.0, 0.83, 0.09));
}

fn rocket(model: &mut Model) {
    model.add(CREAM, lathe(10, &[(0.15, 0.17), (0.23, 0.34), (0.25, 0.55), (0.2, 0.77)]));
    model.add(RED, lathe(10, &[(0.21, 0.76), (0.13, 0.93), (0.0, 1.08)]));
    model.add(RED, lathe(10, &[(0.205, 0.27), (0.236, 0.335)]));
    model.add(SLATE, lathe(10, &[(0.15, 0.09), (0.1, 0.18)]));
    model.add(ORANGE, lathe(6, &[(0.0, 0.0), (0.11, 0.09)]));
    for degrees in [55.0, 125.0] {
        model.pair(RED, slab(0.055, &[(0.16, 0.2), (0.41, 0.0), (0.4, 0.27), (0.22, 0.48)]).yaw(degrees));
    }
    model.add(BLUE, lathe(10, &[(0.135, 0.0), (0.125, 0.07)]).pitch(86.0).at(0.0, 0.57, 0.19));
    model.add(SKY, lathe(10, &[(0.09, 0.06), (0.06, 0.09), (0.0, 0.1)]).pitch(86.0).at(0.0, 0.57, 0.19));
}

fn cat(model: &mut Model) {
    model.add(ORANGE, lathe(8, &[(0.2, 0.0), (0.27, 0.12), (0.23, 0.32), (0.13, 0.52)]).at(0.0, 0.0, -0.02));
    model.add(CREAM, bead(0.13, 0.17, 0.08).pitch(-15.0).at(0.0, 0.27, 0.16));
    model.pair(CREAM, bead(0.08, 0.06, 0.1).at(0.11, 0.06, 0.22));
    model.add(ORANGE, ball(0.3, 0.23, 0.24).at(0.0, 0.66, 0.03));
    model.pair(ORANGE, lathe(4, &[(0.125, 0.0), (0.0, 0.25)]).roll(20.0).at(0.15, 0.78, 0.02));
    model.pair(PINK, lathe(4, &[(0.07, 0.04), (0.0, 0.19)]).pitch(-8.0).roll(20.0).at(0.15, 0.78, 0.062));
    eyes(model, [0.125, 0.695, 0.228], 25.0);
    model.pair(CREAM, bead(0.062, 0.048, 0.04).at(0.042, 0.6, 0.245));
    model.add(PINK, lathe(3, &[(0.0, -0.025), (0.04, 0.015)]).at(0.0, 0.635, 0.268));
    for degrees in [-12.0, 10.0] {
        model.pair(CREAM, block(0.17, 0.012, 0.012).at(0.1, 0.0, 0.0).roll(degrees).at(0.15, 0.61, 0.215));
    }
    model.add(TEAL, lathe(8, &[(0.19, 0.43), (0.17, 0.48)]).at(0.0, 0.0, -0.01));
    let tail = [(0.15, 0.08, 0.055), (0.34, 0.12, 0.055), (0.42, 0.27, 0.055), (0.38, 0.42, 0.058)];
    model.add(ORANGE, pipe(&tail).yaw(170.0));
    model.add(CREAM, bead(0.066, 0.08, 0.066).at(0.375, 0.44, 0.0).yaw(170.0));
}

fn robot(model: &mut Model) {
    let paint = BLUE.lighter(0.15);
    model.pair(SLATE, slab(0.16, &[(-0.1, 0.0), (0.16, 0.0), (0.13, 0.08), (-0.1, 0.1)]).at(0.12, 0.0, 0.0));
    model.pair(STEEL, block(0.08, 0.14, 0.08).at(0.12, 0.15, 0.0));
    model.add(paint, bevelled(0.42, 0.32, 0.32).at(0.0, 0.35, 0.0));
    model.add(CREAM, block(0.23, 0.15, 0.02).at(0.0, 0.35, 0.16));
    model.add(RED, block(0.06, 0.06, 0.02).at(-0.05, 0.35, 0.175));
    model.add(GOLD, block(0.06, 0.06, 0.02).at(0.05, 0.35, 0.175));
    model.add(STEEL, pipe(&[(0.18, 0.43, 0.04), (0.31, 0.39, 0.04), (0.34, 0.27, 0.04)]));
    model.add(STEEL, pipe(&[(-0.18, 0.43, 0.04), (-0.35, 0.45, 0.04), (-0.4, 0.58, 0.04)]));
    model.add(RED, bead(0.07, 0.07, 0.07).at(0.345, 0.23, 0.0));
    model.add(RED, bead(0.07, 0.07, 0.07).at(-0.41, 0.62, 0.0));
    model.add(STEEL, block(0.12, 0.08, 0.12).at(0.0, 0.53, 0.0));
    model.add(paint, bevelled(0.5, 0.33, 0.36).at(0.0, 0.71, 0.0));
    model.add(INK, block(0.34, 0.19, 0.02).at(0.0, 0.71, 0.18));
    model.pair(SKY, bead(0.04, 0.048, 0.015).at(0.085, 0.73, 0.19));
    model.add(SKY, block(0.09, 0.018, 0.01).at(0.0, 0.655, 0.192));
    model.pair(GOLD, lathe(6, &[(0.075, 0.0), (0.05, 0.045)]).roll(90.0).at(0.25, 0.71, 0.0));
    model.add(STEEL, block(0.025, 0.12, 0.025).at(0.0, 0.92, 0.0));
    model.add(RED, bead(0.05, 0.05, 0.05).at(0.0, 1.0, 0.0));
}

fn dinosaur(model: &mut Model) {
    model.add(VIOLET, ball(0.24, 0.3, 0.24).at(0.0, 0.38, 0.0));
    model.add(SAND, bead(0.17, 0.22, 0.11).at(0.0, 0.36, 0.16));
    model.add(
        VIOLET,
        pipe(&[(0.05, 0.3, 0.18), (0.28, 0.2, 0.12), (0.42, 0.23, 0.06), (0.49, 0.34, 0.0)]).yaw(125.0),
    );
    model.pair(VIOLET.darker(0.12), bead(0.1, 0.16, 0.14).at(0.18, 0.19, 0.0));
    model.pair(
        VIOLET.darker(0.12),
        slab(0.15, &[(-0.08, 0.0), (0.19, 0.0), (0.16, 0.06), (-0.06, 0.1)]).at(0.18, 0.0, 0.0),
    );
    model.pair(VIOLET.darker(0.12), bead(0.04, 0.04, 0.1).pitch(20.0).at(0.17, 0.48, 0.2));
    model.add(VIOLET, bevelled(0.36, 0.33, 0.32).at(0.0, 0.78, 0.07));
    model.add(VIOLET, bevelled(0.31, 0.15, 0.28).at(0.0, 0.755, 0.3));
    model.add(SAND, block(0.24, 0.05, 0.24).pitch(16.0).at(0.0, 0.625, 0.26));
    for (x, z) in [(0.05, 0.39), (0.11, 0.32)] {
        model.pair(WHITE, lathe(3, &[(0.0, -0.055), (0.03, 0.0)]).at(x, 0.685, z));
    }
    model.pair(INK, block(0.028, 0.02, 0.028).at(0.06, 0.825, 0.37));
    eyes(model, [0.145, 0.865, 0.19], 48.0);
    for (y, z, lean) in
        [(0.93, 0.04, -10.0), (0.84, -0.08, -65.0), (0.58, -0.15, -55.0), (0.42, -0.22, -60.0)]
    {
        model.add(GOLD, lathe(4, &[(0.08, 0.0), (0.0, 0.14)]).pitch(lean).at(0.0, y, z));
    }
}

fn cactus(model: &mut Model) {
    let clay = ORANGE.mix(RED, 0.5);
    model.add(clay, lathe(8, &[(0.19, 0.0), (0.25, 0.21), (0.29, 0.21), (0.29, 0.3)]));
    model.add(BARK, lathe(8, &[(0.25, 0.29), (0.22, 0.315)]));
    model.add(LEAF, lathe(10, &[(0.15, 0.3), (0.19, 0.5), (0.19, 0.76), (0.13, 0.89), (0.0, 0.94)]));
    let arm = |y: f64| {
        pipe(&[
            (0.12, y, 0.07),
            (0.29, y, 0.08),
            (0.36, y + 0.08, 0.08),
            (0.36, y + 0.22, 0.075),
            (0.36, y + 0.28, 0.03),
        ])
    };
    model.add(LEAF, arm(0.56));
    model.add(LEAF, arm(0.45).mirrored());
    eyes(model, [0.078, 0.7, 0.165], 25.0);
    model.add(
        INK,
        slab(0.02, &[(-0.04, 0.0), (-0.02, -0.03), (0.02, -0.03), (0.04, 0.0)])
            .yaw(90.0)
            .at(0.0, 0.62, 0.177),
    );
    for petal in 0..5 {
        let shape =
            lathe(4, &[(0.0, 0.0), (0.05, 0.08), (0.0, 0.14)]).pitch(62.0).yaw(72.0 * f64::from(petal));
        model.add(PINK, shape.pitch(20.0).at(0.0, 0.92, 0.02));
    }
    model.add(GOLD, bead(0.04, 0.04, 0.04).at(0.0, 0.97, 0.04));
    for (y, degrees) in [(0.42, 20.0), (0.52, 55.0), (0.8, 75.0), (0.6, 140.0), (0.76, 165.0)] {
        model.pair(CREAM, lathe(3, &[(0.016, 0.15), (0.0, 0.24)]).pitch(90.0).yaw(degrees).at(0.0, y, 0.0));
    }
}
