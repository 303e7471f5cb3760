//! Round tiles are found, whatever they look like.

use ggboard_editor::detect::detect;
use image::{DynamicImage, Rgba};

use crate::canvas::{BLACK, Canvas, Colour, GRASS, Point, WHITE, distance, winding};
use crate::score::{assert_exactly, assert_f1_of_95_percent};

const SIZE: Point = (640.0, 440.0);
const RADIUS: f32 = 18.0;
const PAINTS: [Colour; 4] = [WHITE, [240, 150, 40], [215, 60, 70], [90, 160, 240]];

fn trail() -> Vec<Point> {
    winding(SIZE, 48.0, 84.0)
}

fn busy_board(seed: u64) -> Canvas {
    let mut canvas = Canvas::new(SIZE, GRASS, seed);
    canvas.clutter(90);
    canvas.line(&trail(), 6.0, [90, 70, 50]);
    canvas.numbered_tiles(&trail(), RADIUS, &PAINTS, BLACK);
    canvas
}

#[test]
fn numbered_tiles_are_found_on_busy_art_through_noise_blur_and_jpeg() {
    for (seed, sigma, noise, quality) in [(1, 0.5, 0, 95), (2, 0.6, 25, 80), (3, 1.8, 4, 70), (4, 0.8, 6, 25)]
    {
        let mut canvas = busy_board(seed);
        canvas.spoil(sigma, noise, quality);
        assert_exactly(&canvas.detect(), &trail(), RADIUS);
    }
}

#[test]
fn tiles_and_their_radius_are_found_at_any_scale() {
    for scale in [0.4, 1.0, 2.0, 5.5] {
        let mut canvas = busy_board(5);
        canvas.resize(scale, scale);
        let truth: Vec<Point> = trail().iter().map(|(x, y)| (x * scale, y * scale)).collect();
        let found = canvas.detect();
        assert_exactly(&found, &truth, RADIUS * scale);
        assert!((found.radius / (RADIUS * scale) - 1.0).abs() < 0.05, "radius {} at {scale}", found.radius);
    }
}

#[test]
fn faint_tiles_are_found() {
    let dark_on_dark = ([22, 24, 30], [34, 36, 44]);
    let white_on_cream = ([246, 243, 234], WHITE);
    let red_on_equally_bright_green = ([90, 150, 90], [190, 100, 90]);
    for (ground, paint) in [dark_on_dark, white_on_cream, red_on_equally_bright_green] {
        let mut canvas = Canvas::new(SIZE, ground, 6);
        canvas.numbered_tiles(&trail(), RADIUS, &[paint], [128; 3]);
        canvas.spoil(0.7, 2, 85);
        assert_exactly(&canvas.detect(), &trail(), RADIUS);
    }
}

#[test]
fn empty_outlines_are_tiles_even_where_they_touch() {
    for (step, width) in [(50.0, 1.0), (50.0, 4.0), (36.0, 2.0), (33.0, 2.0)] {
        let (mut canvas, truth) = (Canvas::new(SIZE, WHITE, 7), winding(SIZE, step, 80.0));
        canvas.line(&truth, 2.0, BLACK);
        for &centre in &truth {
            canvas.disc(centre, RADIUS, WHITE);
            canvas.ring(centre, RADIUS, width, BLACK);
        }
        assert_exactly(&canvas.detect(), &truth, RADIUS);
    }
}

#[test]
fn one_board_has_tiles_of_several_sizes() {
    let (mut canvas, truth) = (Canvas::new(SIZE, GRASS, 8), winding(SIZE, 60.0, 100.0));
    for (index, &centre) in truth.iter().enumerate() {
        let is_end = index == 0 || index == truth.len() - 1;
        canvas.disc(centre, if is_end { 36.0 } else { [18.0, 18.0, 11.0][index % 3] }, PAINTS[index % 4]);
    }
    assert_exactly(&canvas.detect(), &truth, RADIUS);
}

#[test]
fn wobbly_circles_are_found_in_a_slanted_photo_with_uneven_light() {
    let mut canvas = Canvas::new(SIZE, [235, 230, 215], 9);
    for (index, &centre) in trail().iter().enumerate() {
        let [size, twist] = [(); 2].map(|()| canvas.rng.f32());
        canvas.shape(centre, 1.4 * RADIUS, [50, 50, 110], |(x, y)| {
            let wave = |turns: f32| (turns * y.atan2(x) + 20.0 * twist * turns).sin();
            (x.hypot(y) - RADIUS * (0.92 + 0.16 * size + 0.04 * wave(2.0) + 0.025 * wave(3.0))).abs() - 1.0
        });
        canvas.number(centre, 13.0, index + 1, BLACK);
    }
    for (x, _, pixel) in canvas.picture.enumerate_pixels_mut() {
        pixel.0 = pixel.0.map(|value| (f32::from(value) * (0.4 + 0.6 * x as f32 / SIZE.0)) as u8);
    }
    canvas.resize(1.0, 0.85);
    canvas.spoil(0.8, 6, 75);
    let truth: Vec<Point> = trail().iter().map(|&(x, y)| (x, y * 0.85)).collect();
    assert_exactly(&canvas.detect(), &truth, RADIUS);
}

#[test]
fn dots_twelve_pixels_wide_are_found_on_a_busy_map() {
    for (seed, paint, outline) in [(10, [200, 20, 30], None), (11, WHITE, Some(BLACK)), (12, BLACK, None)] {
        let mut canvas = Canvas::new((800.0, 600.0), [205, 200, 165], seed);
        canvas.clutter(250);
        let mut towns: Vec<Point> = Vec::new();
        while towns.len() < 60 {
            let (x, y) = canvas.any_point();
            let town = (20.0 + 0.93 * x, 20.0 + 0.93 * y);
            if towns.iter().all(|&other| distance(other, town) > 40.0) {
                towns.push(town);
            }
        }
        towns.chunks(3).for_each(|road| canvas.line(road, 2.0, [110, 80, 40]));
        for &town in &towns {
            canvas.disc(town, 6.0, paint);
            outline.into_iter().for_each(|ink| canvas.ring(town, 5.5, 1.2, ink));
        }
        canvas.spoil(0.5, 3, 85);
        assert_f1_of_95_percent(&canvas.detect(), &towns, 6.0);
    }
}

#[test]
fn tiles_under_ladders_are_found() {
    let (mut canvas, truth) = (busy_board(13), trail());
    for (from, to) in [(2, 30), (7, 17), (21, 44), (26, 37)] {
        canvas.line(&[truth[from], truth[to]], 6.0, [120, 40, 140]);
    }
    assert_exactly(&canvas.detect(), &truth, RADIUS);
}

#[test]
fn a_sun_and_the_dots_of_a_dotted_line_are_no_tiles() {
    let (mut canvas, truth) = (Canvas::new((800.0, 440.0), GRASS, 14), winding(SIZE, 76.0, 120.0));
    for &[from, to] in truth.array_windows() {
        for share in [0.35, 0.5, 0.65] {
            canvas.disc((from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1)), 4.0, BLACK);
        }
    }
    canvas.numbered_tiles(&truth, RADIUS, &[WHITE], BLACK);
    canvas.disc((715.0, 85.0), 72.0, [250, 220, 40]);
    assert_exactly(&canvas.detect(), &truth, RADIUS);
}

#[test]
fn white_tiles_show_on_a_transparent_ground_and_hidden_pixels_do_not() {
    let mut canvas = Canvas::new(SIZE, BLACK, 15);
    trail().iter().for_each(|&centre| canvas.disc(centre, RADIUS, WHITE));
    let mut picture = DynamicImage::from(canvas.picture).into_rgba8();
    picture.pixels_mut().for_each(|pixel| *pixel = Rgba([255, 255, 255, pixel[0].saturating_sub(BLACK[0])]));
    assert_exactly(&detect(&picture, picture.width(), picture.height()), &trail(), RADIUS);

    let mut hidden = DynamicImage::from(busy_board(15).picture).into_rgba8();
    hidden.pixels_mut().for_each(|pixel| pixel[3] = 0);
    assert_eq!(detect(&hidden, hidden.width(), hidden.height()).tiles, []);
}
