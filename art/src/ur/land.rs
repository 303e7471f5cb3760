//! What lies around Ur's board: the city under its ziggurat, the desert, and fields by the river.

use crate::canvas::{Canvas, Prop};
use crate::meadow::strewn;
use crate::palette::*;

const DESERT: Colour = Colour(0xf7d795);
const BRICK: Colour = Colour(0xe3a66a);
const PLASTER: Colour = Colour(0xf8e3bd);

#[rustfmt::skip]
const SCENERY: &[Prop] = &[
    // The city.
    ("ziggurat", (450.0, 160.0), 1.58, INK), ("date-palm", (262.0, 156.0), 1.5, INK), ("date-palm", (640.0, 156.0), -1.5, INK),
    ("tall-house", (700.0, 176.0), 1.4, BRICK), ("mud-house", (774.0, 164.0), 1.3, PLASTER), ("tall-house", (846.0, 182.0), 1.5, BRICK), ("date-palm", (884.0, 250.0), -1.5, INK),
    ("city-gate", (778.0, 286.0), 2.0, INK), ("sumerian", (690.0, 300.0), 1.8, TEAL), ("jars", (862.0, 312.0), 1.3, INK),
    ("mud-house", (36.0, 168.0), 1.2, PLASTER), ("tall-house", (186.0, 176.0), 1.4, PLASTER), ("mud-house", (108.0, 172.0), 1.3, BRICK),
    ("tall-house", (44.0, 276.0), 1.7, BRICK), ("date-palm", (208.0, 286.0), -1.5, INK), ("donkey", (140.0, 290.0), 1.9, RED), ("water-carrier", (196.0, 316.0), 1.7, VIOLET),
    // In the board's notches.
    ("lion", (304.0, 596.0), 2.1, INK), ("date-palm", (316.0, 540.0), 1.25, INK), ("jars", (596.0, 526.0), 1.7, INK),
    ("pyramid-die", (556.0, 588.0), 1.5, WHITE), ("pyramid-die", (590.0, 574.0), 1.5, SLATE), ("pyramid-die", (602.0, 612.0), 1.5, WHITE), ("pyramid-die", (636.0, 584.0), 1.5, WHITE),
    // The river's bank.
    ("date-palm", (30.0, 880.0), 1.7, INK), ("date-palm", (92.0, 864.0), 1.25, INK), ("goat", (176.0, 830.0), 1.8, WHITE), ("goat", (208.0, 880.0), -1.4, CREAM), ("sumerian", (140.0, 884.0), 1.8, RED),
    ("reeds", (20.0, 946.0), 2.4, INK), ("reeds", (214.0, 972.0), 2.2, INK), ("heron", (172.0, 990.0), -2.0, INK), ("reed-boat", (104.0, 1110.0), 2.4, SIDES[0]),
    ("fish", (62.0, 1160.0), 2.0, ORANGE), ("fish", (178.0, 1150.0), -1.6, GOLD), ("ripple", (60.0, 984.0), 2.2, INK), ("ripple", (210.0, 1050.0), 2.0, INK), ("ripple", (124.0, 1182.0), 2.2, INK), ("lily", (216.0, 1110.0), 2.0, INK),
    // The market and the fields.
    ("awning", (722.0, 868.0), 2.0, SIDES[1]), ("date-palm", (872.0, 866.0), -1.6, INK), ("water-carrier", (800.0, 872.0), -1.9, TEAL), ("jars", (842.0, 896.0), 1.3, INK),
    ("reeds", (690.0, 1078.0), 2.2, INK), ("reeds", (880.0, 1062.0), 2.0, INK), ("reed-boat", (786.0, 1172.0), -1.9, SIDES[1]), ("ripple", (690.0, 1130.0), 2.0, INK), ("fish", (868.0, 1120.0), -1.5, ORANGE), ("ripple", (860.0, 1186.0), 2.0, INK),
];

pub(super) fn paint(canvas: &mut Canvas) {
    sky(canvas);
    let sand = canvas.gradient(DESERT.mix(ORANGE, 0.14), DESERT.lighter(0.15));
    canvas.rect([0.0, 150.0, 900.0, 1050.0], 0.0, sand);
    for (x, y) in strewn([-20.0, 190.0, 920.0, 700.0], 150) {
        canvas.stroke(format!("M{x} {y}q9-6 18 0t18 0"), 2.4, DESERT.mix(WOOD, 0.25));
    }
    river(canvas);
    canvas.props(SCENERY);
    tablet(canvas);
}

fn sky(canvas: &mut Canvas) {
    let dusk = canvas.gradient(Colour(0x7cc4ea), Colour(0xffe2b0));
    canvas.rect([0.0, 0.0, 900.0, 152.0], 0.0, dusk);
    canvas.disc((716.0, 74.0), 52.0, LIGHT.faded(0.4));
    canvas.disc((716.0, 74.0), 36.0, GOLD.lighter(0.3));
    canvas.fill("M0 118Q90 84 200 116T430 120 680 112 900 104V152H0Z", DESERT.mix(PINK, 0.4).darker(0.06));
    canvas.fill("M0 140Q140 112 300 136T620 134 900 130V152H0Z", DESERT.mix(ORANGE, 0.28));
    canvas.props(&[
        ("cloud", (820.0, 52.0), 1.7, INK),
        ("cloud", (310.0, 48.0), -1.3, INK),
        ("birds", (600.0, 44.0), 2.0, INK),
    ]);
}

fn river(canvas: &mut Canvas) {
    let bank = "M-20 800C60 770 180 780 300 800S520 900 660 912 820 900 920 916V1220H-20Z";
    canvas.stroke(bank, 22.0, GRASS.mix(DESERT, 0.55));
    canvas.fill(bank, GRASS);
    for (n, foot) in strewn([0.0, 810.0, 250.0, 130.0], 36).enumerate() {
        let (sprite, colour) = if n % 5 == 0 { ("flowers", WHITE) } else { ("tuft", LEAF) };
        canvas.sprite(sprite, foot, 1.4, colour);
    }
    canvas.rect([676.0, 934.0, 208.0, 96.0], 14.0, WOOD.mix(BARK, 0.4));
    for y in [962.0, 990.0, 1018.0] {
        canvas.stroke(format!("M688 {}H872", y + 3.0), 5.0, WATER);
        for column in 0..10 {
            canvas.sprite("wheat", (692.0 + 19.6 * f64::from(column), y), 1.7, INK);
        }
    }
    let water = "M-20 936C60 920 160 940 260 980S520 1080 680 1076 820 1050 920 1062V1220H-20Z";
    canvas.stroke(water, 18.0, SAND);
    let blue = canvas.gradient(WATER.lighter(0.1), WATER.mix(BLUE, 0.65));
    canvas.fill(water, blue);
    canvas.stroke(water, 3.5, GLASS);
}

/// The name, on a clay tablet among wedge marks.
fn tablet(canvas: &mut Canvas) {
    canvas.turned((122.0, 58.0), -4.0, |canvas| {
        canvas.rect([-100.0, -38.0, 200.0, 84.0], 20.0, BARK);
        let clay = canvas.gradient(BRICK.lighter(0.25), BRICK);
        canvas.rect([-100.0, -42.0, 200.0, 83.0], 20.0, clay);
        canvas.weighted_text("UR", (1.5, 2.0), 48.0, 2.7, CREAM);
        canvas.weighted_text("UR", (0.0, 0.0), 48.0, 2.5, Colour(0x27407f));
        #[rustfmt::skip]
        let wedges = [(-86.0, -22.0, 0.0), (-86.0, -10.0, 0.0), (-82.0, 4.0, 90.0), (-69.0, 4.0, 90.0), (64.0, -26.0, 90.0), (78.0, -26.0, 90.0), (60.0, 6.0, 0.0), (62.0, 20.0, -15.0)];
        for (x, y, degrees) in wedges {
            canvas.turned((x, y), degrees, |canvas| canvas.fill("M0-5 8-1.2 25 0 8 1.2 0 5Z", BARK));
        }
    });
}
