//! The fair at dusk: a sandy way between stalls and dancers, under bunting, up to the bonfire.

use ggboard_rules::TileKind;
use ggboard_rules::model::{ActionKind, Count};

use super::way;
use crate::board::{Board, Tile};
use crate::canvas::{Canvas, Prop};
use crate::curve::{Curve, Point};
use crate::palette::*;
use crate::{meadow, tiles};

const NIGHT: Colour = Colour(0x2b2366);
const FLAGS: [Colour; 6] = [RED, GOLD, TEAL, PINK, BLUE, ORANGE];

/// The bunting's strings, each from one point to another.
#[rustfmt::skip]
const STRINGS: [[Point; 2]; 8] = [
    [(-10.0, 6.0), (330.0, 22.0)], [(330.0, 22.0), (680.0, 12.0)], [(680.0, 12.0), (1210.0, -10.0)],
    [(610.0, 256.0), (880.0, 252.0)], [(250.0, 428.0), (470.0, 426.0)], [(690.0, 556.0), (930.0, 556.0)],
    [(220.0, 738.0), (440.0, 736.0)], [(800.0, 384.0), (1010.0, 392.0)],
];

#[rustfmt::skip]
const FAIR: &[Prop] = &[
    ("chapel", (190.0, 146.0), 1.35, INK), ("tree", (104.0, 146.0), 1.1, PINE), ("palm", (272.0, 154.0), 1.1, INK), ("tree", (34.0, 160.0), 1.2, PINE),
    ("booth", (420.0, 166.0), 1.3, RED), ("booth", (510.0, 160.0), 1.3, BLUE), ("booth", (600.0, 148.0), 1.3, GOLD), ("tree", (346.0, 160.0), 1.0, PINE), ("palm", (700.0, 138.0), 1.0, INK), ("haystack", (800.0, 142.0), 0.9, INK),
    ("bonfire", (1066.0, 246.0), 2.7, INK), ("dancer", (990.0, 276.0), 1.15, PINK), ("fiddler", (1152.0, 262.0), -1.2, BLUE), ("dancer", (1120.0, 296.0), -1.1, GOLD), ("fiddler", (984.0, 166.0), 1.0, RED), ("dancer", (1156.0, 176.0), -1.0, TEAL),
    ("booth", (206.0, 326.0), 1.25, TEAL), ("corn", (276.0, 330.0), 1.2, INK), ("corn", (300.0, 334.0), 1.35, INK), ("scarecrow", (344.0, 334.0), 1.0, INK), ("corn", (388.0, 334.0), 1.3, INK), ("corn", (412.0, 332.0), 1.1, INK), ("haystack", (480.0, 322.0), 1.0, INK), ("pumpkin", (530.0, 316.0), 1.1, INK),
    ("dancer", (578.0, 320.0), 1.05, RED), ("dog", (690.0, 306.0), 1.3, WOOD),
    ("booth", (600.0, 470.0), 1.2, PINK), ("dancer", (680.0, 460.0), 1.1, BLUE), ("fiddler", (720.0, 456.0), -1.1, GOLD), ("apple-basket", (530.0, 480.0), 1.1, INK), ("bush", (190.0, 474.0), 1.2, GOLD), ("sheep", (900.0, 462.0), 1.2, INK), ("haystack", (1030.0, 466.0), 0.95, INK), ("sunflower", (40.0, 450.0), 1.4, INK),
    ("booth", (220.0, 642.0), 1.25, ORANGE), ("fiddler", (300.0, 646.0), 1.1, VIOLET), ("duck", (470.0, 622.0), 1.1, GOLD), ("duck", (520.0, 612.0), -1.0, GOLD), ("reeds", (574.0, 612.0), 1.3, INK), ("dancer", (350.0, 646.0), -1.1, TEAL), ("pumpkin", (1000.0, 612.0), 1.1, INK), ("corn", (1170.0, 610.0), 1.3, INK), ("corn", (1146.0, 616.0), 1.1, INK),
    ("booth", (590.0, 778.0), 1.15, VIOLET), ("dancer", (700.0, 764.0), 1.1, ORANGE), ("fiddler", (738.0, 762.0), -1.1, RED), ("dancer", (820.0, 762.0), 1.1, PINK), ("fiddler", (858.0, 766.0), -1.1, BLUE), ("booth", (980.0, 778.0), 1.2, RED), ("haystack", (500.0, 786.0), 0.85, INK), ("bush", (130.0, 764.0), 1.2, PINK), ("tree", (34.0, 770.0), 1.0, PINE),
    ("fence", (660.0, 894.0), 1.3, INK), ("fence", (707.0, 894.0), 1.3, INK), ("sunflower", (770.0, 898.0), 1.3, INK), ("sunflower", (796.0, 896.0), 1.1, INK), ("corn", (1150.0, 896.0), 1.4, INK), ("corn", (1176.0, 886.0), 1.3, INK), ("bush", (40.0, 894.0), 1.2, GOLD),
];

pub(crate) fn paint(board: &Board) -> Canvas {
    let mut canvas = Canvas::with_sprites(&[
        include_str!("../../sprites/festa.svg"),
        include_str!("../../sprites/farm.svg"),
        include_str!("../../sprites/seasons.svg"),
        include_str!("../../sprites/town.svg"),
    ]);
    meadow::paint(&mut canvas, [0.0, 0.0, 1200.0, 900.0]);
    meadow::pond(&mut canvas, "M420 620C424 594 500 586 540 592S580 622 530 630 418 644 420 620Z");
    canvas.rect([0.0, 0.0, 1200.0, 900.0], 0.0, Colour(0x1d4a73).faded(0.5));
    sky(&mut canvas);
    canvas.markup(r#"<ellipse cx="1066" cy="210" rx="250" ry="190" fill="url(#glow)"/>"#);
    let line = way().data();
    canvas.stroke(&line, 86.0, NIGHT.faded(0.3));
    canvas.stroke(&line, 80.0, BARK);
    canvas.stroke(&line, 75.0, SAND.mix(ORANGE, 0.35));
    canvas.props(FAIR);
    for [from, to] in STRINGS {
        bunting(&mut canvas, from, to);
    }
    tiles::paint_arrows(&mut canvas, board, BARK.darker(0.3));
    for tile in &board.tiles {
        medallion(&mut canvas, board, tile);
    }
    canvas
}

fn sky(canvas: &mut Canvas) {
    let dusk = canvas.gradient(NIGHT, VIOLET.mix(RED, 0.45));
    canvas.fill("M0 0H1200V128Q1040 96 860 120T520 116 0 122Z", dusk);
    for (n, star) in meadow::strewn([0.0, 0.0, 1200.0, 92.0], 70).enumerate() {
        canvas.disc(star, [1.0, 1.6, 1.2][n % 3], LIGHT.faded(0.8));
    }
    canvas.fill("M846 68a24 24 0 1 0 26 32 20 20 0 0 1-26-32Z", LIGHT);
}

/// Those on the ground hang between two poles.
fn bunting(canvas: &mut Canvas, from: Point, to: Point) {
    let is_overhead = from.1 < 100.0;
    let (sag, size) = if is_overhead { (44.0, 1.5) } else { (16.0, 1.0) };
    let string =
        Curve::rounded(&[from, (f64::midpoint(from.0, to.0), f64::midpoint(from.1, to.1) + sag), to]);
    for (x, y) in [from, to].into_iter().filter(|_| !is_overhead) {
        canvas.stroke(format!("M{x} {}v48", y - 3.0), 3.5, BARK);
    }
    canvas.stroke(string.data(), 1.4, CREAM);
    let count = (string.length() / (19.0 * size)).round();
    for n in 0..count as usize {
        let (hook, bearing) = string.at((n as f64 + 0.5) / count);
        canvas
            .turned(hook, bearing, |canvas| canvas.sprite("flag", (0.0, 0.0), size, FLAGS[n % FLAGS.len()]));
    }
}

fn medallion(canvas: &mut Canvas, board: &Board, tile: &Tile) {
    let ((x, y), radius) = (tile.centre(), f64::from(board.tile_radius));
    let (colour, emblem) = match (&tile.action, tile.kind) {
        (None, TileKind::Normal) => return tiles::paint_numbered(canvas, board, tile),
        (Some(action), _) if action.kind == ActionKind::Challenge => (Colour(0xc2185b), Some("cup")),
        (Some(action), _) if action.kind == ActionKind::DrawCard => (SKY, Some("cards")),
        (Some(action), _) if action.kind == ActionKind::SwapPlaces => (VIOLET.lighter(0.5), Some("swap")),
        (Some(action), _) if action.kind == ActionKind::PushBack => (ORANGE.lighter(0.35), Some("target")),
        _ => (tiles::colour(tile), None),
    };
    tiles::paint_blank(canvas, (x, y), radius, colour);
    canvas.text(tile.id, (x, y - 17.0), 12.0, if emblem == Some("cup") { WHITE } else { INK });
    match emblem {
        Some(emblem) => canvas.sprite(emblem, (x, y + 24.0), 1.0, INK),
        None => canvas.group(format!(r#"transform="translate({x} {}) scale(1.9)""#, y + 7.0), |canvas| {
            tiles::paint_mark(canvas, tile)
        }),
    }
    if let Some(steps) =
        tile.action.as_ref().filter(|_| emblem == Some("target")).and_then(|it| it.count(Count::Steps))
    {
        canvas.text(steps, (x, y + 9.0), 11.0, INK);
    }
}
