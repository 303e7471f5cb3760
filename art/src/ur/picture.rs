//! Ur's twenty squares, inlaid with shell, red stone and lapis lazuli like the boards from the royal tombs.

use super::{FINISH, PITCH, centre, land, step};
use crate::board::{Board, Tile};
use crate::canvas::Canvas;
use crate::curve::{Point, bearing, between, distance, path_data, polar};
use crate::palette::*;
use crate::tiles;

const LAPIS: Colour = Colour(0x27407f);
const CARNELIAN: Colour = Colour(0xd9603b);
const SHELL: Colour = Colour(0xfff3d6);
/// In pixels: room for seven pieces.
const DISH_RADIUS: f64 = 98.0;
/// From a square's middle to the edge of its shell, in pixels.
const HALF: f64 = PITCH / 2.0 - 6.0;

pub(crate) fn paint(board: &Board) -> Canvas {
    let mut canvas = Canvas::with_sprites(&[include_str!("../../sprites/sumer.svg")]);
    land::paint(&mut canvas);
    let squares = || board.tiles.iter().filter(|tile| (1..FINISH).contains(&step(tile)));
    frame(&mut canvas);
    for side in 0..2 {
        dishes(&mut canvas, side);
    }
    for tile in squares() {
        canvas.turned(tile.centre(), 0.0, |canvas| square(canvas, tile));
    }
    for tile in squares() {
        for next in tile.connections.iter().map(|&id| board.tile(id)).filter(|next| step(next) < FINISH) {
            let colour = next.side.or(tile.side).map_or(LAPIS, |side| SIDES[side as usize]);
            let (from, to) = (tile.centre(), next.centre());
            arrow(&mut canvas, between(from, to, 0.5), bearing(from, to), colour);
        }
    }
    canvas
}

fn arrow(canvas: &mut Canvas, at: Point, degrees: f64, colour: Colour) {
    canvas.turned(at, degrees, |canvas| {
        canvas.disc((0.0, 0.0), 15.5, GOLD);
        canvas.disc((0.0, 0.0), 13.0, colour);
        canvas.stroke("M-2.5-6.5 4 0-2.5 6.5", 4.0, WHITE);
    });
}

fn frame(canvas: &mut Canvas) {
    let ((x, y), (one, two, three, four)) = (centre(0, 13), (PITCH, 2.0 * PITCH, 3.0 * PITCH, 4.0 * PITCH));
    let outline = format!(
        "M{} {}h{three}v{two}h-{one}v{two}h{one}v{four}h-{three}v-{four}h{one}v-{two}h-{one}Z",
        x - PITCH / 2.0,
        y - PITCH / 2.0
    );
    canvas.turned((5.0, 14.0), 0.0, |canvas| {
        canvas.blurred(|canvas| canvas.stroke(&outline, 38.0, INK.faded(0.3)))
    });
    canvas.turned((0.0, 8.0), 0.0, |canvas| canvas.stroke(&outline, 34.0, BARK.darker(0.35)));
    canvas.stroke(&outline, 34.0, GOLD.mix(WOOD, 0.3));
    canvas.stroke(&outline, 28.0, SHELL);
    canvas.dashes(&outline, 28.0, "10.17 20.33", CARNELIAN);
    canvas
        .group(r#"stroke-dashoffset="-15.25""#, |canvas| canvas.dashes(&outline, 28.0, "10.17 20.33", LAPIS));
    canvas.stroke(&outline, 12.0, GOLD.mix(WOOD, 0.3));
    canvas.stroke(&outline, 7.0, LAPIS.darker(0.3));
    canvas.fill(&outline, LAPIS.darker(0.3));
}

/// A side's start and finish, each with its way to or from the board.
fn dishes(canvas: &mut Canvas, side: u32) {
    let colour = SIDES[side as usize];
    for (from, to, dish) in [(0, 1, 0), (FINISH - 1, FINISH, FINISH)] {
        let (from, to, middle) = (centre(side, from), centre(side, to), centre(side, dish));
        let way = path_data(&[from, to]);
        canvas.blurred(|canvas| {
            canvas.disc((middle.0 + 4.0, middle.1 + 9.0), DISH_RADIUS + 5.0, INK.faded(0.3))
        });
        canvas.disc(middle, DISH_RADIUS + 4.0, GOLD);
        canvas.stroke(&way, 52.0, GOLD);
        canvas.stroke(&way, 44.0, colour);
        canvas.disc(middle, DISH_RADIUS, colour);
        let floor = canvas.gradient(colour.lighter(0.84), colour.lighter(0.68));
        canvas.disc(middle, DISH_RADIUS - 14.0, floor);
        let heading = bearing(from, to);
        canvas.turned(middle, 0.0, |canvas| {
            if dish == FINISH { goal(canvas, colour) } else { camp(canvas, colour, heading) }
        });
        let along = (DISH_RADIUS + 22.0) / distance(from, to);
        let at = between(from, to, if dish == FINISH { 1.0 - along } else { along });
        canvas.turned(at, heading, |canvas| canvas.stroke("M-13-11-4 0-13 11M1-11 10 0 1 11", 5.0, WHITE));
    }
}

fn camp(canvas: &mut Canvas, colour: Colour, heading: f64) {
    for stud in 0..28 {
        canvas.disc(polar((0.0, 0.0), DISH_RADIUS - 7.0, f64::from(stud) * 360.0 / 28.0), 2.6, SHELL);
    }
    canvas.turned((0.0, 0.0), heading, |canvas| {
        let arrow = "M-42-15H4V-38L48 0 4 38V15H-42Z";
        canvas.fill(arrow, colour.lighter(0.4));
        canvas.stroke(arrow, 8.0, colour.lighter(0.4));
    });
}

/// A chequered rim, and a crown.
fn goal(canvas: &mut Canvas, colour: Colour) {
    for (radius, turn) in [(DISH_RADIUS - 3.5, 0.0), (DISH_RADIUS - 10.5, 5.0)] {
        let ring = format!("M{radius} 0A1 1 0 0 1-{radius} 0A1 1 0 0 1 {radius} 0");
        let dash = (radius * 5.0_f64.to_radians()).to_string();
        canvas.turned((0.0, 0.0), turn, |canvas| canvas.dashes(ring, 7.0, &dash, WHITE));
    }
    let pale = colour.lighter(0.4);
    canvas.fill("M-38 22-47-26-20-5 0-40 20-5 47-26 38 22Z", pale);
    canvas.stroke("M-34 33H34", 11.0, pale);
    canvas.stroke("M-47-28h.1M0-42h.1M47-28h.1", 15.0, pale);
}

/// Around the origin.
fn square(canvas: &mut Canvas, tile: &Tile) {
    let colour = tile.side.map(|side| SIDES[side as usize]);
    let safe = tile.action.is_some() && colour.is_none();
    let shell = colour.map_or(if safe { GOLD.lighter(0.25) } else { SHELL }, |colour| colour.lighter(0.76));
    let paint = canvas.gradient(shell.lighter(0.35), shell);
    canvas.rect([-HALF, -HALF, 2.0 * HALF, 2.0 * HALF], 7.0, paint);
    if tile.action.is_some() {
        return rosette(canvas, tile, colour.unwrap_or(TEAL.darker(0.15)), safe);
    }
    let (dark, bright) = (colour.unwrap_or(LAPIS), colour.map_or(CARNELIAN, |colour| colour.lighter(0.3)));
    for quarter in 0..4 {
        canvas.turned((0.0, 0.0), 90.0 * f64::from(quarter), |canvas| match step(tile) % 3 {
            0 => {
                canvas.disc((37.0, 37.0), 11.0, dark);
                canvas.disc((37.0, 37.0), 7.5, SHELL);
                canvas.disc((37.0, 37.0), 4.5, bright);
            }
            1 => canvas.turned((36.0, 36.0), -45.0, |canvas| {
                canvas.fill("M-17 0Q0-18 17 0 0 18-17 0Z", dark);
                canvas.fill("M-11.5 0Q0-11.5 11.5 0 0 11.5-11.5 0Z", WHITE);
                canvas.disc((0.0, 0.0), 4.6, bright);
            }),
            _ => {
                canvas.fill("M48 48H20V41H27V34H34V27H41V20H48Z", dark);
                canvas.fill("M44 44H35V39.5H39.5V35H44Z", SHELL);
            }
        });
    }
    canvas.text(step(tile), (0.0, 0.0), 38.0, colour.map_or(LAPIS, |colour| colour.darker(0.45)));
}

/// It earns another roll. The one on the lane is also safe, and bears a shield.
fn rosette(canvas: &mut Canvas, tile: &Tile, colour: Colour, safe: bool) {
    for petal in 0..8 {
        canvas.turned((0.0, 0.0), 45.0 * f64::from(petal), |canvas| {
            let (shape, paint) = match petal % 2 {
                0 => ("M8 0Q32-28 53 0 32 28 8 0Z", colour),
                _ => ("M8 0Q36-27 66 0 36 27 8 0Z", if safe { CARNELIAN } else { GOLD.mix(ORANGE, 0.35) }),
            };
            canvas.fill(shape, paint);
            canvas.stroke(shape, 2.0, LAPIS);
            canvas.stroke("M32 0H42", 2.4, SHELL);
        });
    }
    let heart = if safe {
        "M0-33Q14-25 28-26C31 6 22 26 0 37-22 26-31 6-28-26Q-14-25 0-33Z"
    } else {
        "M29 0A1 1 0 0 1-29 0A1 1 0 0 1 29 0Z"
    };
    canvas.fill(heart, SHELL);
    canvas.stroke(heart, if safe { 4.5 } else { 2.5 }, LAPIS);
    canvas.text(step(tile), (0.0, -8.0), 22.0, LAPIS);
    canvas.group(r#"transform="translate(1 16) scale(1.5)""#, |canvas| tiles::paint_mark(canvas, tile));
}
