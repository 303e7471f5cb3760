//! A hundred stepping stones in a jungle, with their snakes and ladders.

use ggboard_rules::TileKind;
use ggboard_rules::model::ActionKind;

use std::f64::consts::{PI, TAU};

use super::{LADDERS, SNAKES, SQUARE};
use crate::board::{Board, Tile};
use crate::canvas::{Canvas, Prop};
use crate::curve::{Point, bearing, between, distance, path_data, polar};
use crate::meadow::strewn;
use crate::palette::*;

/// Each snake's skin and markings, and how far it swings to its left in pixels, in the order of `SNAKES`.
#[rustfmt::skip]
const SKINS: [(Colour, Colour, f64); 10] = [
    (ORANGE, CREAM, 16.0), (BLUE, SKY, 24.0), (RED, GOLD, -26.0), (VIOLET, PINK, 18.0), (TEAL, CREAM, -34.0),
    (PINK, CREAM, -22.0), (LEAF, GOLD, 30.0), (RED, CREAM, 20.0), (BLUE, GOLD, 20.0), (ORANGE, CREAM, -20.0),
];

#[rustfmt::skip]
const WILDLIFE: &[Prop] = &[
    ("toucan", (44.0, 170.0), 1.25, INK), ("monkey", (54.0, 470.0), 1.3, INK), ("frog", (52.0, 742.0), 1.4, INK),
    ("hibiscus", (34.0, 50.0), 1.2, RED), ("hibiscus", (62.0, 290.0), 1.1, PINK), ("hibiscus", (30.0, 590.0), 1.2, ORANGE), ("hibiscus", (66.0, 626.0), 0.8, RED), ("hibiscus", (34.0, 846.0), 1.1, PINK),
    ("butterfly", (70.0, 540.0), 1.4, SKY), ("butterfly", (30.0, 340.0), 1.3, GOLD), ("trophy", (164.0, 90.0), 1.05, INK),
];

pub(crate) fn paint(board: &Board) -> Canvas {
    let mut canvas = Canvas::with_sprites(&[include_str!("../../sprites/jungle.svg")]);
    jungle(&mut canvas);
    for tile in &board.tiles {
        stone(&mut canvas, tile);
    }
    for pair in board.tiles.windows(2) {
        let (from, to) = (pair[0].centre(), pair[1].centre());
        canvas.turned(between(from, to, 0.5), bearing(from, to), |canvas| {
            canvas.fill("M-4.5-9 6 0-4.5 9Z", stone_colour(&pair[0]));
        });
    }
    for (foot, top) in LADDERS {
        // A little to the right of the numbers.
        let [foot, top] = [foot, top].map(|id| board.centre(id)).map(|(x, y)| (x + 11.0, y + 4.0));
        ladder(&mut canvas, foot, top);
    }
    // From the top down, so that no body covers a head.
    for ((head, tail), skin) in SNAKES.into_iter().zip(SKINS).rev() {
        let (x, y) = board.centre(head);
        snake(&mut canvas, (x + 10.0, y + 8.0), board.centre(tail), skin);
    }
    canvas.props(WILDLIFE);
    // Last, and outlined, so that nothing hides a number.
    for tile in &board.tiles[1..] {
        let (x, y) = tile.centre();
        let corner = (x - 31.0 + 7.5 * f64::from(tile.id.ilog10()), y - 29.0);
        canvas.weighted_text(tile.id, corner, 18.0, 5.0, stone_colour(tile));
        canvas.text(tile.id, corner, 18.0, INK);
    }
    canvas
}

fn jungle(canvas: &mut Canvas) {
    let depths = canvas.gradient(PINE.darker(0.1), PINE.darker(0.45));
    canvas.rect([0.0, 0.0, 1100.0, 1000.0], 0.0, depths);
    let greens = [PINE, PINE.mix(LEAF, 0.6), PINE.mix(TEAL, 0.4), LEAF, PINE.mix(GRASS, 0.75)];
    for ((n, stalk), green) in
        (0..).zip(strewn([-10.0, -10.0, 100.0, 960.0], 85)).zip(greens.into_iter().cycle())
    {
        canvas.turned(stalk, f64::from(n * 47 % 150) - 60.0, |canvas| {
            canvas.sprite("leaf", (0.0, 20.0), 1.0, green)
        });
    }
    canvas.stroke("M70-10C20 90 110 160 74 250S20 330 36 390 70 560 40 640 20 800 60 910", 5.0, BARK);
    canvas.sprite("fern", (50.0, 780.0), 1.3, PINE.darker(0.25));
}

fn stone_colour(tile: &Tile) -> Colour {
    match (tile.kind, tile.action_kind()) {
        (TileKind::Start, _) => TEAL.lighter(0.4),
        (TileKind::Finish, _) => GOLD.lighter(0.35),
        (_, Some(ActionKind::MoveForward)) => GRASS.lighter(0.1),
        (_, Some(_)) => RED.lighter(0.5),
        _ if tile.id.is_multiple_of(2) => CREAM,
        // The odd stones change hue with the climb, from sand through sky to dusk.
        _ => [SAND, SKY.lighter(0.3), VIOLET.lighter(0.62)][(tile.id as usize + 9) / 40],
    }
}

fn stone(canvas: &mut Canvas, tile: &Tile) {
    let (colour, side) = (stone_colour(tile), SQUARE - 6.0);
    canvas.turned(tile.centre(), 0.0, |canvas| {
        canvas.rect([-side / 2.0, -side / 2.0, side, side + 1.0], 13.0, colour.darker(0.25));
        canvas.rect([-side / 2.0, -side / 2.0, side, side - 3.0], 13.0, colour);
        let engraving = colour.mix(PINE, 0.2);
        match (tile.kind, tile.id % 7) {
            (TileKind::Start, _) => canvas.fill("M-24-10H0V-24L27 0 0 24V10H-24Z", WHITE),
            (TileKind::Normal, 0) => canvas.sprite("flowers", (28.0, 37.0), 1.4, PINK),
            (TileKind::Normal, 2) => canvas.sprite("tuft", (-28.0, 37.0), 1.8, engraving),
            (TileKind::Normal, 3) if tile.id.is_multiple_of(2) => {
                canvas.sprite("mushroom", (30.0, 38.0), 1.2, RED)
            }
            (TileKind::Normal, 5) => canvas.sprite("tuft", (28.0, 37.0), 1.8, engraving),
            _ => {}
        }
    });
}

fn ladder(canvas: &mut Canvas, foot: Point, top: Point) {
    /// Pixels between rungs, roughly.
    const RUNG_STEP: f64 = 26.0;
    let length = distance(foot, top);
    let count = (length / RUNG_STEP).round();
    let rails = format!("M-4-15H{0}M-4 15H{0}", length + 4.0);
    let rungs: String =
        (0..count as u8).map(|n| format!("M{}-15v30", (f64::from(n) + 0.5) * length / count)).collect();
    let mut layer = |(dx, dy): Point, data: &str, width: f64, paint: String| {
        canvas.turned((foot.0 + dx, foot.1 + dy), bearing(foot, top), |canvas| {
            canvas.stroke(data, width, paint)
        });
    };
    layer((5.0, 7.0), &format!("{rails}{rungs}"), 8.0, INK.faded(0.18));
    for (data, width) in [(&rungs, 7.5), (&rails, 9.5)] {
        layer((0.0, 0.0), data, width, BARK.to_string());
        layer((-0.3, -0.6), data, width - 3.0, WOOD.mix(GOLD, 0.25).to_string());
        layer((-1.0, -1.5), data, 1.4, SAND.to_string());
    }
}

fn snake(canvas: &mut Canvas, head: Point, tail: Point, (skin, markings, swing): (Colour, Colour, f64)) {
    /// Pixels along the body: from one bend to the next but one, and between samples.
    const WAVELENGTH: f64 = 190.0;
    const STEP: f64 = 3.0;
    let length = distance(head, tail);
    let waves = (2.0 * length / WAVELENGTH).round().max(2.0) / 2.0;
    let steps = (length / STEP).round();
    let spine =
        |t: f64| polar(between(head, tail, t), swing * (t * waves * TAU).sin(), bearing(head, tail) - 90.0);
    let girth = |t: f64| (10.5 + 3.5 * (t * PI).sin()) * (1.0 - t.powi(4)) + 1.0;
    let heading = |t: f64| bearing(spine(t), spine(t + 0.001));
    let samples = || (0..=steps as u32).map(|n| f64::from(n) / steps);
    let outline = |share: f64| {
        let side = |t: f64, turn: f64| polar(spine(t), girth(t) * share, heading(t) + turn);
        let points = samples().map(|t| side(t, 90.0)).chain(samples().rev().map(|t| side(t, -90.0)));
        path_data(&points.collect::<Vec<_>>()) + "Z"
    };
    canvas.blurred(|canvas| {
        canvas.turned((5.0, 7.0), 0.0, |canvas| {
            canvas.fill(outline(1.0), INK.faded(0.24));
            canvas.disc(head, 21.0, INK.faded(0.2));
        });
    });
    canvas.stroke(outline(1.0), 3.0, skin.darker(0.45));
    canvas.fill(outline(1.0), skin.darker(0.14));
    canvas.turned((-1.0, -1.5), 0.0, |canvas| canvas.fill(outline(0.76), skin));
    for (n, t) in samples().skip(8).step_by(4).enumerate() {
        let size = girth(t) * 0.6;
        canvas.turned(spine(t), heading(t), |canvas| match n % 2 {
            0 => canvas.fill(format!("M-{size} 0 0-{size} {size} 0 0 {size}Z"), markings),
            _ => canvas.disc((0.0, 0.0), size * 0.3, skin.darker(0.35)),
        });
    }
    canvas.turned(head, -swing / 2.0, |canvas| canvas.sprite("snake-head", (0.0, 0.0), swing.signum(), skin));
}
