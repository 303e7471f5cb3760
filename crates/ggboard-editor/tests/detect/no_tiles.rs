//! A picture without tiles gives none.

use ggboard_editor::detect::{Detection, detect};

use crate::canvas::{BLACK, Canvas, GRASS, Point, WHITE};

fn cells(side: f32) -> impl Iterator<Item = (usize, Point)> {
    let middle = move |index: usize| (index as f32 + 0.5) * side;
    (0..100).map(move |cell| (cell + 1, (middle(cell % 10), middle(cell / 10))))
}

#[test]
fn a_page_of_digits_has_no_tiles() {
    for digits in [20.0, 32.0] {
        let mut canvas = Canvas::new((700.0, 700.0), WHITE, 2);
        cells(70.0).for_each(|(number, centre)| canvas.number(centre, digits, number, BLACK));
        assert_eq!(canvas.detect(), Detection::default(), "digits of {digits}");
    }
}

#[test]
fn eyes_are_no_tiles() {
    let mut canvas = Canvas::new((800.0, 800.0), GRASS, 4);
    for (_, (x, y)) in cells(80.0).step_by(7) {
        [x - 10.0, x + 10.0].into_iter().for_each(|x| canvas.disc((x, y), 8.0, WHITE));
    }
    assert_eq!(canvas.detect(), Detection::default());
}

#[test]
fn clutter_and_noise_hold_no_tiles() {
    for (seed, clutter, noise) in [(5, 0, 0), (6, 0, 100), (7, 150, 5), (8, 600, 15)] {
        let mut canvas = Canvas::new((640.0, 480.0), [128; 3], seed);
        canvas.clutter(clutter);
        canvas.spoil(0.6, noise, 70);
        assert_eq!(canvas.detect(), Detection::default(), "seed {seed}");
    }
}

#[test]
fn tiny_and_thin_pictures_hold_no_tiles() {
    let mut rng = fastrand::Rng::with_seed(9);
    let sides = [0, 1, 5, 15, 16, 17, 63, 64, 65, 129];
    for (width, height) in
        sides.into_iter().flat_map(|a| sides.map(|b| (a, b))).chain([(5000, 16), (16, 5000)])
    {
        let rgba: Vec<u8> = (0..width * height * 4).map(|_| rng.u8(..)).collect();
        assert_eq!(detect(&rgba, width, height), Detection::default(), "{width}×{height}");
    }
}

#[test]
fn pixels_of_the_wrong_length_hold_no_tiles() {
    assert_eq!(detect(&[0; 4096], 100, 100), Detection::default());
    assert_eq!(detect(&[0; 4], u32::MAX, u32::MAX), Detection::default());
}
