//! The goose's spiral, as a garden path through a farm.

use ggboard_rules::TileKind;
use ggboard_rules::model::ActionKind;

use super::{GEESE, places};
use crate::board::{Board, Tile};
use crate::canvas::{Canvas, Prop};
use crate::curve::{Curve, polar};
use crate::palette::*;
use crate::{meadow, tiles};

/// In pixels. The spiral's turns are 110 apart, which leaves room for a hedge between them.
const PATH_WIDTH: f64 = 90.0;
/// In pixels: a little more than the tile itself, so that a picture fits.
const MEDALLION_RADIUS: f64 = 39.0;

#[rustfmt::skip]
const COUNTRYSIDE: &[Prop] = &[
    ("windmill", (96.0, 190.0), 1.5, INK), ("haystack", (196.0, 128.0), 1.2, INK), ("haystack", (236.0, 104.0), 0.95, INK), ("birds", (200.0, 40.0), 1.3, INK),
    ("tree", (306.0, 76.0), 1.2, LEAF), ("pine", (366.0, 62.0), 1.1, INK), ("tree", (40.0, 290.0), 1.25, GOLD), ("pine", (88.0, 312.0), 1.1, INK),
    ("barn", (1076.0, 142.0), 1.5, INK), ("fence", (1106.0, 192.0), 1.3, INK), ("fence", (1153.0, 192.0), 1.3, INK), ("sheep", (1128.0, 238.0), 1.3, INK), ("sheep", (1168.0, 280.0), -1.15, INK),
    ("apple-tree", (984.0, 96.0), 1.25, LEAF), ("pine", (922.0, 72.0), 1.1, INK), ("bush", (856.0, 44.0), 1.2, PINK), ("tree", (1176.0, 82.0), 1.1, PINE), ("bush", (1178.0, 356.0), 1.1, WHITE),
    ("apple-tree", (50.0, 420.0), 1.3, LEAF), ("sheep", (58.0, 480.0), 1.3, INK), ("pine", (40.0, 580.0), 1.3, INK), ("tree", (100.0, 626.0), 1.2, PINK), ("mushroom", (66.0, 592.0), 1.2, INK),
    ("inn", (110.0, 800.0), 2.4, INK), ("tree", (28.0, 740.0), 1.3, PINE), ("fence", (36.0, 812.0), 1.3, INK), ("apple-tree", (198.0, 744.0), 1.1, LEAF),
    ("goose", (284.0, 826.0), 1.5, RED), ("duck", (240.0, 838.0), 1.0, GOLD), ("duck", (214.0, 844.0), 1.0, GOLD), ("duck", (188.0, 846.0), 1.0, GOLD),
    ("sunflower", (24.0, 882.0), 1.4, INK), ("sunflower", (50.0, 890.0), 1.6, INK), ("sunflower", (78.0, 884.0), 1.3, INK), ("bush", (300.0, 892.0), 1.3, PINK),
    ("swimming-goose", (1092.0, 818.0), -1.2, BLUE), ("lily", (1030.0, 846.0), 1.4, INK), ("lily", (1160.0, 770.0), 1.3, INK), ("ripple", (1140.0, 850.0), 1.5, INK), ("ripple", (1074.0, 866.0), 1.3, INK),
    ("reeds", (984.0, 852.0), 1.6, INK), ("reeds", (1094.0, 756.0), 1.5, INK), ("rock", (1040.0, 792.0), 1.1, INK), ("tree", (1152.0, 700.0), 1.3, PINK), ("pine", (1176.0, 616.0), 1.1, INK), ("tree", (912.0, 888.0), 1.1, GOLD),
    ("pine", (160.0, 690.0), 1.0, INK), ("bush", (38.0, 650.0), 1.3, GOLD), ("bush", (84.0, 530.0), 1.1, RED), ("bush", (30.0, 336.0), 1.2, PINK), ("butterfly", (130.0, 868.0), 1.1, WHITE), ("bush", (262.0, 746.0), 1.1, WHITE),
    ("haystack", (1170.0, 160.0), 1.1, INK), ("duck", (1040.0, 164.0), 1.0, WOOD), ("bush", (430.0, 32.0), 1.1, GOLD), ("pine", (1182.0, 530.0), 0.9, INK), ("bush", (1100.0, 706.0), 1.2, RED), ("bush", (842.0, 886.0), 1.1, WHITE),
    ("duck", (1134.0, 822.0), -0.9, GOLD), ("duck", (1158.0, 816.0), -0.9, GOLD), ("rock", (964.0, 884.0), 1.2, INK), ("sunflower", (1002.0, 800.0), 1.2, INK),
    // The geese's garden.
    ("swimming-goose", (716.0, 462.0), -1.15, RED), ("duck", (752.0, 470.0), -0.8, GOLD), ("lily", (700.0, 492.0), 1.2, INK), ("ripple", (750.0, 436.0), 1.2, INK), ("reeds", (776.0, 448.0), 1.2, INK), ("reeds", (664.0, 512.0), 1.2, INK),
    ("bush", (508.0, 432.0), 1.4, PINK), ("nest", (626.0, 546.0), 1.1, INK), ("bush", (664.0, 388.0), 1.1, PINK), ("butterfly", (548.0, 384.0), 1.0, ORANGE),
];

pub(crate) fn paint(board: &Board) -> Canvas {
    let mut canvas = Canvas::with_sprites(&[include_str!("../../sprites/farm.svg")]);
    meadow::paint(&mut canvas, [0.0, 0.0, 1200.0, 900.0]);
    let wheat = "M-10-10H280Q290 70 250 120T130 210 -10 220Z";
    canvas.fill(wheat, GOLD.mix(SAND, 0.55));
    canvas.stroke(wheat, 6.0, GRASS.mix(LEAF, 0.6));
    for foot in meadow::strewn([0.0, 0.0, 270.0, 200.0], 170).filter(|(x, y)| x.hypot(*y * 1.3) < 262.0) {
        canvas.sprite("tuft", foot, 1.3, GOLD.mix(WOOD, 0.5));
    }
    meadow::pond(&mut canvas, "M990 910C970 850 1020 812 1066 796S1120 730 1210 736V910Z");
    meadow::pond(&mut canvas, "M668 450C672 412 720 402 752 416S790 470 760 494 660 530 668 450Z");
    canvas.stroke("M110 800Q130 850 220 842T350 806", 30.0, SAND);
    path(&mut canvas, board);
    canvas.props(COUNTRYSIDE);
    tiles::paint_arrows(&mut canvas, board, BARK.darker(0.3));
    for tile in &board.tiles {
        medallion(&mut canvas, tile);
    }
    canvas
}

fn path(canvas: &mut Canvas, board: &Board) {
    let spiral = Curve::through(&board.tiles.iter().map(Tile::centre).collect::<Vec<_>>());
    let line = spiral.data();
    canvas.turned((2.0, 4.0), 0.0, |canvas| canvas.stroke(&line, PATH_WIDTH + 24.0, INK.faded(0.16)));
    canvas.stroke(&line, PATH_WIDTH + 22.0, PINE.mix(LEAF, 0.25));
    /// Enough that neighbours overlap.
    const SHRUBS: u32 = 440;
    for n in 0..SHRUBS {
        let (middle, bearing) = spiral.at(f64::from(n) / f64::from(SHRUBS));
        for side in [90.0, -90.0] {
            let (x, y) = polar(middle, PATH_WIDTH / 2.0 + 8.0, bearing + side);
            canvas.disc((x, y), 8.0, PINE.mix(LEAF, 0.4));
            canvas.disc((x - 1.0, y - 2.0), 5.5, LEAF.lighter(f64::from(n % 3) * 0.07));
            if n % 4 == 0 {
                canvas.disc((x + 1.0, y), 2.2, [WHITE, PINK, GOLD][n as usize % 3]);
            }
        }
    }
    canvas.stroke(&line, PATH_WIDTH + 2.0, WOOD);
    canvas.stroke(&line, PATH_WIDTH - 2.0, SAND.mix(WOOD, 0.42));
}

fn medallion(canvas: &mut Canvas, tile: &Tile) {
    let (x, y) = tile.centre();
    let is_goose = GEESE.contains(&tile.id);
    tiles::paint_blank(canvas, (x, y), MEDALLION_RADIUS, if is_goose { SKY } else { tiles::colour(tile) });
    let place = places().iter().find(|place| place.0 == tile.id).map(|place| place.1);
    match (tile.kind, place.or(is_goose.then_some("goose"))) {
        (TileKind::Start, _) => {
            canvas.fill(format!("M{} {}h18v-11l21 19-21 19v-11h-18Z", x - 18.0, y - 8.0), INK)
        }
        (TileKind::Finish, _) => {
            canvas.sprite("goose", (x - 1.0, y + 26.0), 1.15, BLUE);
            canvas.fill(format!("M{} {}l-2-9 5 4 3-6 3 6 5-4-2 9Z", x + 5.0, y - 24.0), RED);
            badge(canvas, (x - 25.0, y - 27.0), |canvas| canvas.text(tile.id, (0.0, 0.0), 12.0, INK));
        }
        (_, Some(sprite)) => {
            // A goose faces the way that play goes: right along the bottom, left along the top.
            let scale = if is_goose && y < 440.0 { -1.12 } else { 1.12 };
            canvas.sprite(sprite, (x + 2.0 * scale, y + 26.0), scale, RED);
            let corner = (x - 21.0 * scale.signum(), y - 26.0);
            badge(canvas, corner, |canvas| canvas.text(tile.id, (0.0, 0.0), 12.0, INK));
            if tile.action_kind() != Some(ActionKind::PlayAgain) {
                badge(canvas, (x, y + 35.0), |canvas| tiles::paint_mark(canvas, tile));
            }
        }
        (_, None) => canvas.text(tile.id, (x, y), 25.0, BARK.darker(0.45)),
    }
}

fn badge(canvas: &mut Canvas, centre: (f64, f64), content: impl FnOnce(&mut Canvas)) {
    canvas.turned(centre, 0.0, |canvas| {
        canvas.rect([-16.0, -10.5, 32.0, 22.5], 10.5, INK.faded(0.4));
        canvas.rect([-15.0, -10.0, 30.0, 20.0], 10.0, WHITE);
        content(canvas);
    });
}
