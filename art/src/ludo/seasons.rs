//! Ludo's four corners, clockwise as play and the year go: red autumn, blue winter, green spring, yellow summer.

use crate::canvas::{Canvas, Prop};
use crate::meadow::{self, strewn};
use crate::palette::*;

const RUSSET: Colour = Colour(0xd9503c);
const STUBBLE: Colour = Colour(0xf3b57c);
const SNOW: Colour = Colour(0xe4f0fc);
const BEACH: Colour = Colour(0xffe59a);

#[rustfmt::skip]
const AUTUMN: &[Prop] = &[
    ("tree", (30.0, 84.0), 1.7, RUSSET), ("tree", (440.0, 52.0), 1.1, RUSSET), ("tree", (366.0, 92.0), 1.6, ORANGE), ("tree", (236.0, 70.0), 1.4, GOLD),
    ("barn", (296.0, 172.0), 1.65, INK), ("haystack", (226.0, 190.0), 1.4, INK), ("apple-basket", (366.0, 200.0), 1.5, INK),
    ("scarecrow", (352.0, 296.0), 1.8, INK), ("pumpkin", (262.0, 256.0), 1.4, INK), ("pumpkin", (304.0, 250.0), 1.1, INK), ("pumpkin", (290.0, 290.0), 1.6, INK),
    ("fence", (262.0, 314.0), 1.5, INK), ("fence", (316.0, 314.0), 1.5, INK), ("fox", (278.0, 380.0), 1.7, INK), ("tree", (356.0, 386.0), 1.45, RUSSET),
    ("hedgehog", (196.0, 384.0), 1.6, INK), ("mushroom", (236.0, 350.0), 1.7, INK), ("mushroom", (318.0, 386.0), 1.3, INK), ("mushroom", (20.0, 368.0), 1.7, INK),
    ("tree", (18.0, 196.0), 1.2, ORANGE), ("pumpkin", (200.0, 168.0), 1.0, INK),
];

#[rustfmt::skip]
const WINTER: &[Prop] = &[
    ("snowy-pine", (1072.0, 96.0), 1.7, INK), ("snowy-pine", (948.0, 78.0), 1.3, INK), ("snowy-pine", (1024.0, 66.0), 1.1, INK), ("chalet", (984.0, 180.0), 1.9, SIDES[1]),
    ("snowy-pine", (1078.0, 232.0), 1.4, INK), ("sledge", (920.0, 222.0), 1.6, RED), ("snowman", (754.0, 316.0), 2.0, SIDES[1]), ("igloo", (822.0, 384.0), 1.7, SLATE),
    ("penguin", (900.0, 292.0), 1.9, RED), ("penguin", (968.0, 322.0), -1.5, GOLD), ("penguin", (1010.0, 290.0), 1.2, TEAL), ("snowy-pine", (734.0, 390.0), 1.2, INK),
    ("snowy-pine", (1074.0, 384.0), 1.5, INK), ("snowy-pine", (822.0, 286.0), 1.1, INK), ("rabbit", (930.0, 384.0), -1.3, INK), ("snowy-pine", (728.0, 214.0), 0.9, INK),
];

#[rustfmt::skip]
const SPRING: &[Prop] = &[
    ("windmill", (776.0, 872.0), 1.55, INK), ("tree", (858.0, 780.0), 1.35, PINK), ("bush", (728.0, 900.0), 1.3, WHITE), ("sheep", (852.0, 866.0), 1.5, INK), ("sheep", (858.0, 912.0), -1.0, INK),
    ("tree", (1068.0, 996.0), 1.6, PINK), ("beehive", (934.0, 968.0), 1.5, INK), ("rabbit", (1000.0, 972.0), -1.5, INK), ("butterfly", (1076.0, 748.0), 1.6, ORANGE), ("butterfly", (884.0, 938.0), 1.2, VIOLET),
    ("swimming-goose", (1000.0, 1066.0), -1.3, RED), ("duck", (1044.0, 1072.0), -1.0, GOLD), ("duck", (1074.0, 1064.0), -1.0, GOLD), ("lily", (948.0, 1076.0), 1.7, INK), ("reeds", (912.0, 1064.0), 2.0, INK),
    ("tree", (868.0, 1090.0), 1.3, LEAF), ("bush", (1082.0, 906.0), 1.2, PINK), ("bush", (906.0, 730.0), 1.1, GOLD),
];

#[rustfmt::skip]
const SUMMER: &[Prop] = &[
    ("lighthouse", (64.0, 968.0), 1.55, INK), ("sailing-boat", (112.0, 1078.0), 1.6, INK), ("ripple", (30.0, 1030.0), 2.0, INK), ("ripple", (44.0, 1080.0), 1.6, INK), ("ripple", (24.0, 860.0), 1.5, INK),
    ("beach-hut", (232.0, 784.0), 1.7, RED), ("beach-hut", (294.0, 784.0), 1.7, TEAL), ("palm", (352.0, 830.0), 1.7, INK), ("palm", (48.0, 796.0), 1.35, INK),
    ("towel", (150.0, 796.0), 1.7, BLUE), ("parasol", (130.0, 780.0), 2.0, ORANGE), ("sandcastle", (196.0, 872.0), 2.2, INK), ("beach-ball", (264.0, 846.0), 1.8, INK),
    ("crab", (314.0, 860.0), 2.0, INK), ("starfish", (150.0, 846.0), 1.8, PINK), ("starfish", (214.0, 1076.0), 1.7, ORANGE), ("sunflower", (378.0, 886.0), 1.5, INK), ("crab", (360.0, 1086.0), 1.6, INK),
];

pub(super) fn paint(canvas: &mut Canvas) {
    // Spring comes first, since its grass spills over its edges.
    spring(canvas);
    autumn(canvas);
    winter(canvas);
    summer(canvas);
    for props in [AUTUMN, WINTER, SPRING, SUMMER] {
        canvas.props(props);
    }
    for (n, at) in strewn([706.0, 0.0, 394.0, 394.0], 26).enumerate() {
        canvas.disc(at, 2.0 + (n % 3) as f64, WHITE);
    }
    sign(canvas);
}

fn autumn(canvas: &mut Canvas) {
    let area = [0.0, 0.0, 550.0, 550.0];
    canvas.rect(area, 0.0, STUBBLE);
    for ((x, y), shade) in strewn([0.0, 0.0, 420.0, 520.0], 26).zip([0.0, 1.0].into_iter().cycle()) {
        let colour = STUBBLE.lighter(0.2).mix(STUBBLE.mix(RUSSET, 0.12), shade);
        canvas.stroke(format!("M{x} {y}h50m-22 15h56m-96 0h20"), 18.0, colour);
    }
    canvas.rect([236.0, 222.0, 146.0, 86.0], 16.0, WOOD.mix(BARK, 0.35));
    canvas.stroke("M248 238H370M248 256H370M248 274H370M248 292H370", 5.0, BARK);
    for (n, at) in strewn([0.0, 0.0, 540.0, 540.0], 130).enumerate() {
        canvas.turned(at, n as f64 * 67.0, |canvas| {
            canvas.sprite("autumn-emblem", (0.0, 0.0), 0.62, [RUSSET, GOLD, ORANGE.mix(RUSSET, 0.3)][n % 3]);
        });
    }
}

fn winter(canvas: &mut Canvas) {
    let snow = canvas.gradient(SNOW.mix(BLUE, 0.3), SNOW.mix(BLUE, 0.08));
    canvas.rect([550.0, 0.0, 550.0, 550.0], 0.0, snow);
    for (x, y) in strewn([640.0, 20.0, 460.0, 500.0], 34) {
        canvas.fill(format!("M{x} {y}q-16-15-34-6q-16-5-30 6q32 6 64 0Z"), WHITE.faded(0.7));
    }
    let pond = "M858 290C860 250 930 244 980 250S1052 270 1046 310 980 356 930 348 856 330 858 290Z";
    canvas.stroke(pond, 18.0, WHITE);
    let ice = canvas.gradient(WATER.mix(BLUE, 0.45), SKY);
    canvas.fill(pond, ice);
    canvas.stroke(
        "M900 296C920 330 950 270 930 272S920 336 968 324M1004 330l18-14M1016 332l10-8",
        2.0,
        WHITE.faded(0.8),
    );
    for (n, at) in strewn([570.0, 0.0, 520.0, 540.0], 44).enumerate() {
        canvas.sprite("winter-emblem", at, 0.5 + 0.15 * (n % 3) as f64, WHITE);
    }
}

fn spring(canvas: &mut Canvas) {
    meadow::paint(canvas, [400.0, 400.0, 900.0, 900.0]);
    meadow::pond(canvas, "M912 1110C900 1050 940 1020 1000 1020S1070 1030 1110 1016V1110Z");
    canvas.rect([716.0, 930.0, 126.0, 156.0], 14.0, WOOD.mix(BARK, 0.3));
    for (row, colour) in (0..).zip([RED, GOLD, PINK, VIOLET, WHITE]) {
        let y = 958.0 + 29.0 * f64::from(row);
        canvas.stroke(format!("M728 {y}H830"), 8.0, BARK);
        for column in 0..6 {
            canvas.sprite("tulip", (733.0 + 18.5 * f64::from(column), y), 1.65, colour);
        }
    }
}

fn summer(canvas: &mut Canvas) {
    let area = [0.0, 550.0, 550.0, 550.0];
    canvas.rect(area, 0.0, BEACH);
    for (x, y) in strewn([0.0, 560.0, 510.0, 540.0], 60) {
        canvas.stroke(format!("M{x} {y}q9-6 18 0t18 0"), 2.4, BEACH.mix(ORANGE, 0.22));
    }
    let sea = "M-10 816C50 806 100 840 128 890S150 980 168 1020 190 1080 186 1110H-10Z";
    canvas.stroke(sea, 34.0, BEACH.mix(WOOD, 0.2));
    let water = canvas.gradient(WATER.lighter(0.1), WATER.mix(BLUE, 0.6));
    canvas.fill(sea, water);
    canvas.stroke(sea, 7.0, WHITE);
}

/// The name, a letter in each side's colour.
fn sign(canvas: &mut Canvas) {
    canvas.turned((128.0, 118.0), -4.0, |canvas| {
        canvas.stroke("M-56 20V46M56 20V46", 8.0, BARK);
        canvas.blurred(|canvas| canvas.rect([-88.0, -32.0, 184.0, 74.0], 16.0, INK.faded(0.3)));
        canvas.rect([-92.0, -38.0, 184.0, 74.0], 16.0, BARK);
        canvas.rect([-87.0, -33.0, 174.0, 64.0], 12.0, CREAM);
        for ((letter, x), colour) in "LUDO".chars().zip([-61.0, -24.0, 16.0, 56.0]).zip(SIDES) {
            canvas.weighted_text(letter, (x + 1.0, 1.5), 36.0, 2.8, colour.darker(0.6));
            canvas.weighted_text(letter, (x, -1.0), 36.0, 2.6, colour);
        }
    });
}
