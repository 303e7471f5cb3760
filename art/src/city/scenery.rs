//! Where everything that stands up in Mapa Urbano is placed.

use super::buildings::Building;
use super::buildings::Front::{self, Hall, Home, Offices, Shop};
use super::buildings::Roof::{self, Flat, Gable, Hip};
use crate::canvas::{Canvas, Prop};
use crate::curve::Point;
use crate::palette::*;

const CLAY: Colour = Colour(0xdd7350);
const BUTTER: Colour = Colour(0xffdd7e);
const PEACH: Colour = Colour(0xffb68c);
const MINT: Colour = Colour(0x96dcc4);
const LILAC: Colour = Colour(0xc4b0ec);
const POWDER: Colour = Colour(0x9cc8f2);
const FOREST: Colour = Colour(0x3f9f5c);

const fn building(foot: Point, (width, height): Point, wall: Colour, roof: Roof, front: Front) -> Building {
    Building { foot, width, height, wall, roof, front }
}

#[rustfmt::skip]
const BUILDINGS: &[Building] = &[
    // The home street.
    building((72.0, 126.0), (64.0, 44.0), CREAM, Gable(RED), Home),
    building((197.0, 127.0), (76.0, 58.0), BUTTER, Hip(CLAY), Shop("PADARIA", RED)),
    building((278.0, 126.0), (48.0, 42.0), POWDER, Gable(SLATE), Home),
    building((408.0, 128.0), (50.0, 28.0), PINK, Hip(CLAY), Home),
    // The avenue.
    building((545.0, 77.0), (48.0, 28.0), MINT, Hip(CLAY), Home),
    building((610.0, 77.0), (40.0, 42.0), PEACH, Gable(TEAL), Home),
    building((745.0, 77.0), (56.0, 42.0), LILAC, Flat, Shop("CAFÉ", VIOLET)),
    building((812.0, 77.0), (48.0, 42.0), BUTTER, Hip(CLAY), Home),
    building((868.0, 77.0), (36.0, 42.0), PINK, Gable(SLATE), Home),
    building((972.0, 77.0), (64.0, 42.0), CREAM, Hip(CLAY), Shop("FLORES", LEAF)),
    building((1042.0, 77.0), (48.0, 28.0), POWDER, Gable(RED), Home),
    // The town centre.
    building((262.0, 362.0), (54.0, 136.0), POWDER, Flat, Offices),
    building((328.0, 372.0), (50.0, 112.0), PEACH, Flat, Home),
    building((112.0, 372.0), (170.0, 60.0), STEEL, Flat, Offices),
    building((42.0, 404.0), (56.0, 58.0), MINT, Flat, Shop("LOJA", TEAL)),
    building((122.0, 404.0), (74.0, 42.0), PINK, Flat, Shop("CINEMA", RED)),
    building((216.0, 404.0), (70.0, 76.0), BUTTER, Hip(CLAY), Hall("BANCO", BLUE)),
    building((300.0, 406.0), (56.0, 42.0), CREAM, Flat, Shop("PIZZA", LEAF)),
    building((440.0, 412.0), (50.0, 28.0), LILAC, Hip(CLAY), Home),
    building((556.0, 412.0), (48.0, 26.0), BUTTER, Gable(RED), Home),
    // Along the railway.
    building((640.0, 540.0), (58.0, 42.0), PEACH, Hip(TEAL), Hall("TREM", TEAL)),
    building((742.0, 526.0), (64.0, 60.0), LILAC, Flat, Shop("HOTEL", VIOLET)),
    building((870.0, 530.0), (90.0, 42.0), BUTTER, Hip(CLAY), Hall("ESCOLA", BLUE)),
    building((1004.0, 540.0), (106.0, 42.0), PEACH, Hip(TEAL), Hall("TREM", TEAL)),
    // Inside the ring road.
    building((276.0, 654.0), (66.0, 60.0), POWDER, Flat, Hall("POLÍCIA", BLUE)),
    building((170.0, 612.0), (64.0, 28.0), MINT, Hip(CLAY), Home),
    building((540.0, 896.0), (62.0, 40.0), STEEL, Flat, Shop("PNEUS", ORANGE)),
    // By the sea.
    building((700.0, 670.0), (48.0, 26.0), PINK, Hip(CLAY), Home),
    building((785.0, 672.0), (48.0, 26.0), CREAM, Gable(BLUE), Home),
    building((958.0, 672.0), (48.0, 26.0), MINT, Hip(CLAY), Home),
    building((1030.0, 668.0), (40.0, 26.0), BUTTER, Gable(RED), Home),
];

/// What stands beside each special tile, and beside the start and the finish.
#[rustfmt::skip]
const CAUSES: &[Prop] = &[
    ("red-light", (338.0, 134.0), 1.15, INK),
    ("ice-cream-cart", (708.0, 302.0), 1.1, RED),
    ("duck", (828.0, 273.0), -1.15, WHITE), ("duck", (848.0, 268.0), -0.7, GOLD), ("duck", (863.0, 262.0), -0.7, GOLD),
    ("duck", (818.0, 378.0), -1.25, WHITE), ("duck", (839.0, 368.0), -0.75, GOLD), ("duck", (854.0, 359.0), -0.75, GOLD), ("duck", (868.0, 351.0), -0.75, GOLD),
    ("fallen-tree", (1008.0, 296.0), 1.15, FOREST),
    ("green-light", (678.0, 84.0), 1.1, INK),
    ("ball", (1086.0, 198.0), 1.35, WHITE), ("man", (1046.0, 206.0), 1.0, GOLD), ("woman", (1000.0, 222.0), 1.0, BLUE), ("man", (982.0, 204.0), 1.0, RED),
    ("rail-barrier", (1172.0, 416.0), 1.0, INK), ("rail-barrier", (1074.0, 494.0), -0.9, INK),
    ("engine", (1030.0, 446.0), 1.0, INK), ("carriage", (963.0, 446.0), 1.0, BLUE), ("carriage", (897.0, 446.0), 1.0, ORANGE), ("carriage", (831.0, 446.0), 1.0, LEAF),
    ("pupil", (868.0, 549.0), 0.95, WHITE), ("pupil", (886.0, 547.0), 0.85, SKY), ("pupil", (872.0, 636.0), 0.95, WHITE), ("woman", (888.0, 638.0), 1.1, VIOLET),
    ("taxi", (760.0, 549.0), -1.1, GOLD),
    ("digger", (574.0, 718.0), -1.1, INK), ("barricade", (494.0, 724.0), 1.0, INK), ("cone", (482.0, 742.0), 1.0, INK), ("cone", (512.0, 750.0), 1.0, INK), ("cone", (540.0, 754.0), 1.0, INK), ("worker", (564.0, 750.0), 1.1, ORANGE),
    ("police-car", (352.0, 645.0), 1.15, WHITE), ("officer", (394.0, 640.0), 1.1, BLUE),
    ("stall", (346.0, 596.0), 1.0, RED), ("stall", (396.0, 598.0), 1.0, LEAF), ("stall", (446.0, 600.0), 1.0, ORANGE),
    ("petrol-station", (162.0, 704.0), 1.0, INK), ("car", (160.0, 728.0), 1.0, TEAL),
    ("bus", (104.0, 853.0), 1.0, BLUE), ("bus-stop", (34.0, 850.0), 1.0, INK),
    ("tyres", (596.0, 884.0), 1.1, INK), ("tyres", (614.0, 893.0), 0.9, INK), ("broken-car", (474.0, 880.0), 1.0, RED),
    ("wave", (842.0, 825.0), 1.1, INK),
    ("seagull", (962.0, 796.0), 1.15, INK),
    ("coconut-stand", (822.0, 784.0), 1.0, INK),
    ("finish-flag", (1070.0, 834.0), 1.2, INK),
];

#[rustfmt::skip]
const DETAILS: &[Prop] = &[
    ("cloud", (140.0, 30.0), 1.0, INK), ("cloud", (500.0, 24.0), -0.8, INK), ("cloud", (920.0, 22.0), 0.8, INK), ("cloud", (1130.0, 28.0), -1.0, INK),
    ("balloon", (322.0, 50.0), 0.95, INK), ("birds", (245.0, 24.0), 1.0, INK), ("birds", (700.0, 16.0), 0.9, INK),
    ("fence", (20.0, 127.0), 1.0, INK), ("fence", (134.0, 127.0), 1.0, INK), ("dog", (38.0, 146.0), 1.1, INK), ("woman", (246.0, 135.0), 1.0, TEAL),
    ("fountain", (490.0, 266.0), 1.0, INK),
    // The park.
    ("bandstand", (632.0, 252.0), 1.05, INK), ("rowing-boat", (776.0, 218.0), 1.0, INK), ("duck", (868.0, 216.0), 0.9, WHITE), ("duck", (852.0, 219.0), 0.55, GOLD),
    ("lily", (738.0, 222.0), 1.0, INK), ("lily", (752.0, 236.0), 0.8, INK), ("lily", (902.0, 204.0), 1.0, INK),
    ("reeds", (716.0, 204.0), 1.0, INK), ("reeds", (922.0, 228.0), 1.1, INK), ("reeds", (778.0, 262.0), 0.9, INK), ("reeds", (842.0, 180.0), 0.9, INK),
    ("ripple", (820.0, 200.0), 1.0, INK), ("ripple", (812.0, 238.0), 1.0, INK), ("ripple", (884.0, 228.0), 0.8, INK), ("ripple", (748.0, 196.0), 0.8, INK),
    ("bench", (776.0, 286.0), 1.0, INK), ("swings", (736.0, 410.0), 0.95, INK), ("pupil", (676.0, 302.0), 0.9, TEAL), ("butterfly", (1066.0, 264.0), 0.8, ORANGE),
    // The streets.
    ("man", (82.0, 411.0), 1.0, RED), ("woman", (170.0, 411.0), 1.0, VIOLET), ("man", (262.0, 412.0), -1.0, TEAL), ("car", (364.0, 408.0), -0.9, RED),
    ("woman", (420.0, 622.0), 1.0, PINK), ("man", (470.0, 620.0), -1.0, BLUE), ("dog", (446.0, 626.0), 1.0, INK), ("woman", (160.0, 850.0), -1.0, ORANGE),
    ("man", (690.0, 545.0), 1.0, LEAF), ("woman", (940.0, 545.0), 1.0, RED), ("car", (846.0, 672.0), 0.9, VIOLET),
    ("lamp", (586.0, 84.0), 1.0, INK), ("lamp", (926.0, 84.0), 1.0, INK), ("lamp", (810.0, 547.0), 1.0, INK),
    ("woman", (922.0, 384.0), 0.95, TEAL), ("dog", (892.0, 392.0), -0.9, INK),
    ("lamp", (240.0, 489.0), 1.0, INK), ("lamp", (430.0, 489.0), 1.0, INK), ("lamp", (744.0, 678.0), 1.0, INK), ("lamp", (918.0, 678.0), 1.0, INK), ("lamp", (454.0, 748.0), 1.0, INK),
    // The beach.
    ("lighthouse", (1152.0, 866.0), 1.0, INK), ("sailing-boat", (1168.0, 748.0), 0.95, INK),
    ("parasol", (748.0, 782.0), 1.0, RED), ("towel", (774.0, 784.0), 0.9, BLUE), ("parasol", (902.0, 780.0), 0.95, BLUE), ("towel", (926.0, 778.0), 0.8, PINK),
    ("parasol", (1096.0, 728.0), 1.0, ORANGE), ("towel", (1090.0, 748.0), 1.0, TEAL), ("sandcastle", (1152.0, 672.0), 1.0, INK), ("crab", (1082.0, 858.0), 1.0, INK), ("crab", (660.0, 880.0), 1.0, INK),
    ("ripple", (776.0, 814.0), 1.0, INK), ("ripple", (908.0, 812.0), 1.0, INK), ("ripple", (730.0, 892.0), 1.0, INK), ("ripple", (980.0, 892.0), 1.0, INK), ("ripple", (1132.0, 774.0), 1.0, INK), ("ripple", (1184.0, 822.0), 1.0, INK), ("ripple", (1100.0, 888.0), 1.0, INK),
];

#[rustfmt::skip]
const PLANTS: &[Prop] = &[
    ("tree", (18.0, 108.0), 1.1, FOREST), ("tree", (136.0, 104.0), 1.1, GOLD), ("pine", (366.0, 96.0), 0.9, INK), ("tree", (470.0, 84.0), 0.9, LEAF), ("pine", (500.0, 72.0), 0.8, INK),
    ("tree", (700.0, 68.0), 0.7, FOREST), ("tree", (654.0, 70.0), 0.8, PINK), ("tree", (914.0, 72.0), 0.85, LEAF), ("tree", (1100.0, 76.0), 0.95, GOLD), ("pine", (1142.0, 84.0), 1.0, INK), ("pine", (1178.0, 104.0), 1.15, INK),
    ("tree", (1182.0, 176.0), 0.95, LEAF), ("tree", (1180.0, 240.0), 0.9, PINK), ("pine", (1180.0, 300.0), 1.0, INK), ("tree", (1182.0, 356.0), 0.9, FOREST), ("tree", (1180.0, 520.0), 0.9, GOLD), ("pine", (1180.0, 584.0), 1.0, INK),
    ("tree", (570.0, 192.0), 0.8, FOREST), ("tree", (684.0, 204.0), 1.0, PINK), ("bush", (604.0, 176.0), 1.0, WHITE), ("tree", (944.0, 200.0), 0.85, GOLD), ("bush", (934.0, 266.0), 1.0, PINK),
    ("bush", (1064.0, 334.0), 1.0, PINK), ("tree", (616.0, 416.0), 0.85, LEAF), ("bush", (660.0, 404.0), 1.1, GOLD), ("bush", (788.0, 398.0), 0.9, RED), ("bush", (954.0, 400.0), 0.9, WHITE), ("mushroom", (1036.0, 326.0), 0.9, INK),
    ("tree", (500.0, 414.0), 0.9, PINK), ("tree", (392.0, 378.0), 0.9, FOREST), ("tree", (356.0, 262.0), 0.8, LEAF), ("bush", (300.0, 222.0), 1.0, PINK), ("tree", (14.0, 322.0), 0.8, FOREST),
    ("tree", (22.0, 506.0), 0.9, PINK), ("bush", (130.0, 476.0), 1.0, WHITE), ("bush", (196.0, 477.0), 0.9, RED), ("bush", (300.0, 476.0), 1.0, GOLD), ("bush", (372.0, 477.0), 0.9, WHITE), ("bush", (490.0, 478.0), 1.0, PINK), ("tree", (572.0, 510.0), 0.95, FOREST),
    ("pine", (18.0, 590.0), 0.95, INK), ("tree", (16.0, 670.0), 0.85, LEAF), ("pine", (18.0, 748.0), 0.95, INK), ("bush", (26.0, 796.0), 1.0, PINK), ("tree", (226.0, 604.0), 0.8, FOREST),
    ("tree", (300.0, 789.0), 0.85, PINK), ("tree", (200.0, 890.0), 1.0, GOLD), ("bush", (60.0, 892.0), 1.1, WHITE), ("bush", (130.0, 890.0), 1.0, RED), ("tree", (408.0, 888.0), 0.95, FOREST), ("bush", (420.0, 734.0), 0.9, WHITE), ("bush", (236.0, 676.0), 0.9, PINK), ("worker", (196.0, 716.0), 1.05, RED),
    ("tree", (640.0, 672.0), 0.95, GOLD), ("palm", (624.0, 772.0), 0.9, INK), ("bush", (748.0, 652.0), 0.9, RED), ("tree", (912.0, 664.0), 0.8, FOREST),
    ("palm", (1082.0, 690.0), 1.0, INK), ("palm", (1122.0, 676.0), -0.9, INK), ("palm", (1176.0, 654.0), -0.9, INK),
];

/// Painted last, since they stand on roofs.
#[rustfmt::skip]
const ROOFTOPS: &[Prop] = &[
    ("loaf", (203.0, 66.0), 1.0, INK), ("clock-tower", (1004.0, 494.0), 0.95, INK), ("pennant", (896.0, 472.0), 0.9, INK),
    ("aerial", (276.0, 221.0), 0.8, INK), ("water-tank", (338.0, 256.0), 1.1, INK), ("water-tank", (760.0, 462.0), 1.0, INK),
    ("water-tank", (760.0, 31.0), 1.0, INK), ("aerial", (292.0, 589.0), 0.9, INK), ("water-tank", (40.0, 342.0), 1.0, INK),
];

pub(super) fn paint(canvas: &mut Canvas) {
    let mut buildings = BUILDINGS.to_vec();
    buildings.sort_by(|a, b| a.foot.1.total_cmp(&b.foot.1));
    let mut props = [CAUSES, DETAILS, PLANTS].concat();
    for building in buildings {
        canvas.props(&props.extract_if(.., |prop| prop.1.1 < building.foot.1).collect::<Vec<_>>());
        building.paint(canvas);
    }
    canvas.props(&props);
    canvas.props(ROOFTOPS);
    canvas.text("POSTO", (161.0, 658.5), 8.0, WHITE);
    billboard(canvas);
}

/// The board's name, on a roof in the town centre.
fn billboard(canvas: &mut Canvas) {
    canvas.stroke("M60 306V290M118 306V290M176 306V290", 4.0, SLATE);
    canvas.turned((118.0, 254.0), -2.0, |canvas| {
        canvas.blurred(|canvas| canvas.rect([-92.0, -36.0, 194.0, 83.0], 12.0, INK.faded(0.3)));
        canvas.rect([-97.0, -42.0, 194.0, 84.0], 12.0, CREAM);
        let face = canvas.gradient(RED.lighter(0.08), RED.darker(0.15));
        canvas.rect([-93.0, -38.0, 186.0, 76.0], 9.0, face);
        for (word, y, colour) in [("MAPA", -17.0, GOLD), ("URBANO", 16.0, CREAM)] {
            canvas.weighted_text(word, (1.0, y + 2.5), 23.0, 2.4, RED.darker(0.5));
            canvas.weighted_text(word, (0.0, y), 23.0, 2.4, colour);
        }
        canvas.stroke("M-80-17h20m-14-8h14m-14 16h14M80-17h-20m14-8h-14m14 16h-14", 2.5, CREAM);
    });
}
