//! Tiles of any shape are found, in their order. No code here is shared with the pictures that the network learnt from.

use crate::canvas::{BLACK, Canvas, Colour, GRASS, Point, WHITE, spiral, winding};
use crate::score::{assert_exactly, assert_f1_of_95_percent, assert_path};

const SIZE: Point = (640.0, 480.0);
const PAINTS: [Colour; 3] = [[250, 210, 90], [235, 110, 110], [130, 180, 245]];

#[test]
fn a_grid_winds_up_from_its_bottom_left_and_its_digits_are_no_tiles() {
    for (side, corner, digits) in [(60.0, 0.0, 22.0), (80.0, 8.0, 36.0), (70.0, 14.0, 28.0)] {
        let middle = |index: usize| (index as f32 + 0.5) * side;
        let place = |cell: usize| {
            (middle(if cell % 20 < 10 { cell % 10 } else { 9 - cell % 10 }), middle(9 - cell / 10))
        };
        let (mut canvas, truth) =
            (Canvas::new((10.0 * side, 10.0 * side), GRASS, 1), Vec::from_iter((0..100).map(place)));
        for (number, &centre) in (1..).zip(&truth) {
            canvas.square(centre, side / 2.0 - 2.0, corner, [WHITE, PAINTS[0]][number % 2]);
            canvas.number(centre, digits, number, BLACK);
        }
        canvas.spoil(0.6, 3, 80);
        let found = canvas.detect();
        assert_exactly(&found, &truth, side / 2.0);
        assert_path(&found, &truth, side / 2.0);
        assert!(found.is_sure);
    }
}

#[test]
fn a_trail_of_hexagons_is_found_among_clutter() {
    let (mut canvas, truth) = (Canvas::new(SIZE, GRASS, 3), winding(SIZE, 54.0, 115.0));
    canvas.clutter(60);
    for &centre in &truth {
        canvas.shape(centre, 28.0, WHITE, |(x, y)| y.abs().max(0.866 * x.abs() + 0.5 * y.abs()) - 22.0);
    }
    let found = canvas.detect();
    assert_f1_of_95_percent(&found, &truth, 22.0);
    assert_path(&found, &truth, 22.0);
}

#[test]
fn the_cells_of_a_band_are_found_whether_coloured_or_only_outlined() {
    for (ground, paints) in [(GRASS, &PAINTS[..]), (WHITE, &[WHITE])] {
        let (mut canvas, truth) = (Canvas::new(SIZE, ground, 4), winding(SIZE, 52.0, 115.0));
        canvas.band(&truth, 52.0, paints);
        canvas.spoil(0.7, 5, 75);
        let found = canvas.detect();
        assert_f1_of_95_percent(&found, &truth, 24.0);
        assert_path(&found, &truth, 24.0);
        assert!(found.is_sure);
    }
}

#[test]
fn a_spiral_whose_turns_all_but_touch_is_followed_along_its_band() {
    let (mut canvas, truth) = (Canvas::new((600.0, 600.0), GRASS, 5), spiral(600.0, 54.0, 68.0));
    canvas.band(&truth, 56.0, &PAINTS);
    assert_path(&canvas.detect(), &truth, 26.0);
}

#[test]
fn a_field_that_shows_no_path_is_not_called_sure() {
    let mut canvas = Canvas::new(SIZE, GRASS, 6);
    for (row, column) in (0..8).flat_map(|row| (0..=row).map(move |column| (row, column))) {
        canvas.disc(
            (320.0 + 56.0 * column as f32 - 28.0 * row as f32, 60.0 + 48.5 * row as f32),
            21.0,
            WHITE,
        );
    }
    let found = canvas.detect();
    assert_eq!((found.tiles.len(), found.is_sure), (36, false));
}
