//! Grass, with patches, tufts and flowers strewn by a fixed sequence.

use crate::canvas::Canvas;
use crate::curve::Point;
use crate::palette::*;

/// Points that cover `[x, y, width, height]` evenly without lining up (the R2 sequence).
pub(crate) fn strewn([x, y, width, height]: [f64; 4], count: u32) -> impl Iterator<Item = Point> {
    const STEP: Point = (0.754_877_666, 0.569_840_291);
    (1..=count).map(f64::from).map(move |n| {
        // A little disorder hides the sequence's faint diagonals.
        let (across, down) = (n * STEP.0 + (n * n).sin() * 0.015, n * STEP.1 + (n * n).cos() * 0.015);
        (x + across.fract() * width, y + down.fract() * height)
    })
}

pub(crate) fn paint(canvas: &mut Canvas, area: [f64; 4]) {
    canvas.rect(area, 0.0, GRASS);
    let patches = [GRASS.lighter(0.16), GRASS.mix(LEAF, 0.18)];
    for ((x, y), colour) in strewn(area, 70).zip(patches.into_iter().cycle()) {
        canvas.stroke(format!("M{x} {y}h50m-22 13h56m-96 0h20"), 15.0, colour);
    }
    for (n, foot) in strewn(area, 640).enumerate() {
        match n % 11 {
            0 => canvas.sprite("flowers", foot, 0.85, WHITE),
            5 => canvas.sprite("flowers", foot, -0.85, [GOLD, PINK][n % 2]),
            _ => canvas.sprite("tuft", foot, 0.9, GRASS.mix(LEAF, 0.7)),
        }
    }
}

/// Still water inside `outline`, with a sandy bank.
pub(crate) fn pond(canvas: &mut Canvas, outline: &str) {
    canvas.stroke(outline, 13.0, GRASS.mix(LEAF, 0.5));
    canvas.stroke(outline, 9.0, SAND);
    let water = canvas.gradient(WATER.mix(BLUE, 0.4), WATER.lighter(0.2));
    canvas.fill(outline, water);
    canvas.stroke(outline, 2.0, GLASS);
}
