//! Ludo's cross, as a paved walk between the four seasons.

use super::{MIDDLE, PITCH, RING, entry, first_home, place, seasons, start};
use crate::board::{Board, Tile};
use crate::canvas::Canvas;
use crate::curve::{bearing, between, path_data};
use crate::palette::*;
use crate::tiles;

/// The sign of each side's season, so that colour is never the only one.
const EMBLEMS: [&str; 4] = ["autumn-emblem", "winter-emblem", "spring-emblem", "summer-emblem"];
const PAVING: Colour = Colour(0x6a6f92);
/// In pixels: room for four pieces.
const START_RADIUS: f64 = 84.0;

pub(crate) fn paint(board: &Board) -> Canvas {
    let mut canvas = Canvas::with_sprites(&[
        include_str!("../../sprites/farm.svg"),
        include_str!("../../sprites/traffic.svg"),
        include_str!("../../sprites/town.svg"),
        include_str!("../../sprites/seasons.svg"),
    ]);
    seasons::paint(&mut canvas);
    walk(&mut canvas, board);
    for side in 0..4 {
        lane(&mut canvas, board, side);
        camp(&mut canvas, board, side);
    }
    hub(&mut canvas);
    for tile in board.tiles.iter().filter(|tile| tile.id < start(0)) {
        disc(&mut canvas, board, tile);
        for &next in &tile.connections {
            let (from, to) = (tile.centre(), board.centre(next));
            let on_lane = (next >= RING).then(|| (next - RING) / 4);
            let colour = on_lane.map_or(WHITE, ink_on);
            canvas.turned(between(from, to, 0.5), bearing(from, to), |canvas| {
                canvas.stroke("M-3-8 4 0-3 8", 4.6, colour);
            });
        }
    }
    canvas
}

fn colour(side: u32) -> Colour {
    SIDES[side as usize]
}

/// White does not read on yellow.
fn ink_on(side: u32) -> Colour {
    if side == 3 { BARK.darker(0.5) } else { WHITE }
}

fn walk(canvas: &mut Canvas, board: &Board) {
    let ring = path_data(&(0..RING).map(|id| board.centre(id)).collect::<Vec<_>>()) + "Z";
    canvas.turned((3.0, 6.0), 0.0, |canvas| {
        canvas.blurred(|canvas| canvas.stroke(&ring, PITCH + 28.0, INK.faded(0.25)));
    });
    canvas.stroke(&ring, PITCH + 27.0, SAND.darker(0.25));
    canvas.stroke(&ring, PITCH + 24.0, CREAM);
    canvas.dashes(&ring, PITCH + 24.0, "1.2 22.3", SAND.darker(0.15));
    canvas.stroke(&ring, PITCH + 6.0, PAVING.darker(0.3));
    canvas.stroke(&ring, PITCH + 2.0, PAVING);
    canvas.fill(&ring, PAVING);
}

/// A carpet in the side's colour under its homes.
fn lane(canvas: &mut Canvas, board: &Board, side: u32) {
    let line = path_data(&[place(side, (-4.0, 0.0)), board.centre(first_home(side) + 3)]);
    let mouth = path_data(&[place(side, (-5.0, 0.0)), place(side, (-4.0, 0.0))]);
    canvas.stroke(&line, PITCH + 2.0, CREAM);
    canvas.stroke(&mouth, 46.0, CREAM);
    canvas.stroke(&line, PITCH - 4.0, colour(side));
    canvas.stroke(&mouth, 40.0, colour(side));
}

/// Where a side's pieces wait, and their way onto the ring, which takes a six.
fn camp(canvas: &mut Canvas, board: &Board, side: u32) {
    let (centre, gate, colour) = (board.centre(start(side)), board.centre(entry(side)), colour(side));
    let way = path_data(&[centre, gate]);
    canvas
        .blurred(|canvas| canvas.disc((centre.0 + 3.0, centre.1 + 6.0), START_RADIUS + 6.0, INK.faded(0.3)));
    canvas.disc(centre, START_RADIUS + 5.0, CREAM);
    canvas.stroke(&way, 60.0, CREAM);
    canvas.disc(gate, 50.0, CREAM);
    canvas.stroke(&way, 52.0, colour);
    canvas.disc(gate, 46.0, colour);
    canvas.disc(centre, START_RADIUS, colour);
    let floor = canvas.gradient(colour.lighter(0.82), colour.lighter(0.66));
    canvas.disc(centre, START_RADIUS - 12.0, floor);
    for stud in 0..24 {
        let at = crate::curve::polar(centre, START_RADIUS - 6.0, f64::from(stud) * 15.0);
        canvas.disc(at, 2.2, colour.lighter(0.8));
    }
    canvas.sprite(EMBLEMS[side as usize], centre, 5.0, colour.lighter(if side == 3 { 0.0 } else { 0.35 }));
    canvas.turned(between(centre, gate, 0.535), 0.0, |canvas| {
        canvas.rect([-16.0, -15.0, 32.0, 33.0], 7.0, colour.darker(0.45));
        canvas.rect([-16.0, -16.0, 32.0, 32.0], 7.0, WHITE);
        canvas.stroke("M-7-8.5h.1M-7 0h.1M-7 8.5h.1M7-8.5h.1M7 0h.1M7 8.5h.1", 6.0, INK);
    });
    canvas.turned(between(centre, gate, 0.705), bearing(centre, gate), |canvas| {
        canvas.stroke("M-3-9 4 0-3 9", 4.6, ink_on(side));
    });
}

/// The middle, where the four lanes end.
fn hub(canvas: &mut Canvas) {
    canvas.disc((MIDDLE.0 + 1.0, MIDDLE.1 + 3.0), 53.0, INK.faded(0.4));
    canvas.disc(MIDDLE, 52.0, CREAM);
    for side in 0..4 {
        canvas.turned(MIDDLE, 90.0 * f64::from(side), |canvas| {
            canvas.fill("M0 0-33.2 33.2A47 47 0 0 1-33.2-33.2Z", colour(side));
            canvas.stroke("M0 0-33.2-33.2M0 0-33.2 33.2", 3.0, CREAM);
        });
    }
    canvas.turned(MIDDLE, 0.0, |canvas| {
        canvas.disc((0.0, 0.0), 31.0, CREAM);
        canvas.fill("M-17 11-21-11-9-2 0-17 9-2 21-11 17 11Z", GOLD.mix(ORANGE, 0.3));
        canvas.stroke("M-15 14H15", 5.0, ORANGE);
        canvas.stroke("M-21-12h.1M0-18h.1M21-12h.1", 7.0, ORANGE);
        canvas.disc((0.0, 3.0), 3.6, RED);
    });
}

fn disc(canvas: &mut Canvas, board: &Board, tile: &Tile) {
    let ((x, y), radius) = (tile.centre(), f64::from(board.tile_radius));
    let label = tile.label.as_deref().unwrap_or_default();
    let Some(side) = tile.side else {
        let owner = (0..4).find(|&side| entry(side) == tile.id);
        tiles::paint_blank(canvas, (x, y), radius, owner.map_or(CREAM, |side| colour(side).lighter(0.7)));
        return canvas.text(label, (x, y), 29.0, INK);
    };
    tiles::paint_blank(canvas, (x, y), radius, colour(side).lighter(0.74));
    canvas.turned((x, y), 0.0, |canvas| {
        let house = "M0-27 26-5H19V22H-19V-5H-26Z";
        canvas.fill(house, colour(side));
        canvas.stroke(house, 4.0, colour(side));
        canvas.text(label, (0.0, 4.0), 22.0, ink_on(side));
    });
}
