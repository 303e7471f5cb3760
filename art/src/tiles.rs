//! Round tiles, with enough marks on them to play on paper.

use ggboard_rules::TileKind;
use ggboard_rules::model::ActionKind;

use crate::board::{Board, Tile};
use crate::canvas::Canvas;
use crate::curve::{bearing, between};
use crate::palette::*;

/// All are light, so that the numbers read and a tile stands out from any road.
pub(crate) fn colour(tile: &Tile) -> Colour {
    match (tile.kind, tile.action_kind()) {
        (TileKind::Start | TileKind::Finish, _) => Colour(0x7fe3d0),
        (TileKind::Roundabout, _) => SKY,
        (_, Some(ActionKind::MoveForward | ActionKind::PlayAgain)) => Colour(0xa4e58c),
        (_, Some(ActionKind::MoveBack | ActionKind::GoToStart | ActionKind::Jail)) => Colour(0xffa294),
        (_, Some(ActionKind::SkipTurn)) => Colour(0xffd968),
        (_, Some(ActionKind::RollForPath)) => Colour(0xd2bcf7),
        _ => CREAM,
    }
}

/// An arrowhead halfway along each connection.
pub(crate) fn paint_arrows(canvas: &mut Canvas, board: &Board, colour: Colour) {
    for tile in &board.tiles {
        for &next in &tile.connections {
            let (from, to) = (tile.centre(), board.centre(next));
            canvas.turned(between(from, to, 0.5), bearing(from, to), |canvas| {
                canvas.stroke("M-2-4.5 2.5 0-2 4.5", 2.6, colour);
            });
        }
    }
}

pub(crate) fn paint_blank(canvas: &mut Canvas, (x, y): (f64, f64), radius: f64, colour: Colour) {
    canvas.disc((x + 0.3, y + 1.3), radius + 1.3, INK.faded(0.45));
    canvas.disc((x, y), radius, colour.lighter(0.6));
    let face = canvas.gradient(colour.lighter(0.1), colour.mix(ORANGE, 0.07));
    canvas.disc((x, y), radius - 2.2, face);
}

pub(crate) fn paint_numbered(canvas: &mut Canvas, board: &Board, tile: &Tile) {
    let ((x, y), radius) = (tile.centre(), f64::from(board.tile_radius));
    paint_blank(canvas, (x, y), radius, colour(tile));
    if tile.action.is_none() && !matches!(tile.kind, TileKind::Start | TileKind::Finish) {
        canvas.text(tile.id, (x, y), radius * 0.7, INK);
    } else {
        canvas.text(tile.id, (x, y - radius * 0.26), radius * 0.6, INK);
        canvas.turned((x, y + radius * 0.48), 0.0, |canvas| paint_mark(canvas, tile));
    }
}

/// A sign about 10 pixels tall for what the tile does, around the origin.
pub(crate) fn paint_mark(canvas: &mut Canvas, tile: &Tile) {
    const HOUSE: &str = "M0-5 6 .5H4V5H1.3V1.5H-1.3V5H-4V.5H-6Z";
    const STAR: &str = "M0-6 1.8-2 6-1.6 2.8 1.2 3.7 5.4 0 3.2-3.7 5.4-2.8 1.2-6-1.6-1.8-2Z";
    const HOURGLASS: &str = "M-4-4.5H4Q4-1.5 1 0 4 1.5 4 4.5H-4Q-4 1.5-1 0-4-1.5-4-4.5Z";
    let ink = colour(tile).darker(0.85);
    let mut die_and = |sign: &str| {
        canvas.rect([-10.0, -4.5, 9.0, 9.0], 2.0, ink);
        canvas.stroke("M-7.7-2.2h.1M-5.5 0h.1M-3.3 2.2h.1", 1.8, WHITE);
        canvas.stroke(sign, 1.7, ink);
    };
    let Some(action) = &tile.action else {
        return canvas.fill(if tile.kind == TileKind::Finish { STAR } else { HOUSE }, ink);
    };
    match (action.kind, action.target()) {
        (ActionKind::PlayAgain, _) => die_and("M2.5 0h6M5.5-3v6"),
        (ActionKind::RollForPath, _) => die_and("M3-2.5C4-6 10-3.5 6.5-.7L5.5 1M5.5 4h.1"),
        (ActionKind::MoveForward, Some(target)) => {
            canvas.fill("M-11-4-5 0-11 4Z", ink);
            canvas.text(target, (3.5, 0.0), 7.0, ink);
        }
        (ActionKind::MoveBack, Some(target)) => {
            canvas.fill("M-6-4-12 0-6 4Z", ink);
            canvas.text(target, (3.0, 0.0), 7.0, ink);
        }
        (ActionKind::SkipTurn, _) => {
            for n in 0..action.turns {
                let x = 10.0 * f64::from(n) - 5.0 * f64::from(action.turns - 1);
                canvas.turned((x, 0.0), 0.0, |canvas| canvas.fill(HOURGLASS, ink));
            }
        }
        (ActionKind::Jail, _) => canvas.stroke("M-6-4H6V4H-6ZM-2-4V4M2-4V4", 1.5, ink),
        (ActionKind::GoToStart, _) => canvas.fill(HOUSE, ink),
        _ => panic!("no mark is drawn for {action:?}"),
    }
}
