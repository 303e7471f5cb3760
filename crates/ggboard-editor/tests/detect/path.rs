//! The proposed path follows the trail from its start.

use crate::canvas::{BLACK, Canvas, GRASS, Point, WHITE, distance, spiral, winding};
use crate::score::{assert_exactly, assert_path};

const SIZE: Point = (640.0, 480.0);
const RADIUS: f32 = 17.0;

fn plain_tiles(size: Point, centres: &[Point]) -> Canvas {
    let mut canvas = Canvas::new(size, GRASS, 1);
    centres.iter().for_each(|&centre| canvas.disc(centre, RADIUS, WHITE));
    canvas
}

#[test]
fn a_winding_trail_starts_at_the_top_left() {
    let truth = winding(SIZE, 44.0, 70.0);
    assert_path(&plain_tiles(SIZE, &truth).detect(), &truth, RADIUS);
}

#[test]
fn a_spiral_leads_inward() {
    let truth = spiral(600.0, 44.0, 52.0);
    assert_path(&plain_tiles((600.0, 600.0), &truth).detect(), &truth, RADIUS);
}

#[test]
fn a_numbered_trail_starts_at_its_one_digit_end() {
    let mut truth = winding(SIZE, 46.0, 90.0);
    for _ in 0..2 {
        truth.reverse();
        let mut canvas = Canvas::new(SIZE, GRASS, 2);
        canvas.numbered_tiles(&truth, RADIUS, &[WHITE], BLACK);
        assert_path(&canvas.detect(), &truth, RADIUS);
    }
}

#[test]
fn a_drawn_line_leads_past_nearer_tiles() {
    let place = |row: usize, column: usize| (50.0 + 66.0 * column as f32, 50.0 + 52.0 * row as f32);
    let truth: Vec<Point> = (0..54)
        .map(|tile| place(tile / 9, if tile / 9 % 2 == 0 { tile % 9 } else { 8 - tile % 9 }))
        .collect();
    for width in [3.0, 22.0] {
        let mut canvas = Canvas::new(SIZE, GRASS, 3);
        canvas.line(&truth, width, [90, 70, 60]);
        truth.iter().for_each(|&centre| canvas.disc(centre, RADIUS, WHITE));
        canvas.spoil(0.6, 8, 75);
        assert_path(&canvas.detect(), &truth, RADIUS);
    }
}

#[test]
fn the_path_crosses_a_gap_in_the_trail() {
    let mut truth = winding(SIZE, 44.0, 110.0);
    truth.drain(19..21);
    assert_path(&plain_tiles(SIZE, &truth).detect(), &truth, RADIUS);
}

#[test]
fn tiles_far_from_the_trail_stay_off_the_path() {
    let trail = winding((400.0, 480.0), 44.0, 90.0);
    let all = [&trail[..], &[(600.0, 200.0), (600.0, 244.0)]].concat();
    let found = plain_tiles(SIZE, &all).detect();
    assert_exactly(&found, &all, RADIUS);
    assert_path(&found, &trail, RADIUS);
}

#[test]
fn any_scatter_of_tiles_gets_a_path_and_keeps_each_tile_once() {
    for seed in 0..25 {
        let (mut canvas, mut truth) = (Canvas::new((320.0, 240.0), GRASS, seed), Vec::new());
        while truth.len() < 3 + seed as usize {
            let (x, y) = canvas.any_point();
            let centre = (20.0 + 0.85 * x, 20.0 + 0.8 * y);
            if truth.iter().all(|&other| distance(other, centre) > 28.0) {
                truth.push(centre);
                canvas.disc(centre, 12.0, WHITE);
            }
        }
        let found = canvas.detect();
        assert_exactly(&found, &truth, 12.0);
        assert!((2..=truth.len()).contains(&found.path_len), "seed {seed}");
    }
}
