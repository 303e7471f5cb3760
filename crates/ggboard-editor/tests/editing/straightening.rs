//! A photo that was taken at a slant is straightened by its four corners.

use ggboard_editor::{Corners, Editor, Point, Size, Tool};

use crate::boards::{key, line, png, tile, with_picture};

const PHOTO: Size = Size::new(1200.0, 900.0);

/// Where a camera sees a point of a sheet of 3 by 2, which leans back by 40°. Both are shares of their sides.
fn seen(x: f64, y: f64) -> Point {
    let (sin, cos) = 40_f64.to_radians().sin_cos();
    let (x, y, lens) = (3.0 * x - 1.5, 2.0 * y - 1.0, 1050.0);
    let depth = 4.0 - y * sin;
    Point::new(0.5 + lens * x / depth / PHOTO.width, 0.5 + lens * y * cos / depth / PHOTO.height)
}

fn corners() -> Corners {
    Corners([seen(0.0, 0.0), seen(1.0, 0.0), seen(1.0, 1.0), seen(0.0, 1.0)])
}

#[test]
fn the_sheet_gets_its_true_shape_back_and_its_tiles_stay_on_their_places() {
    let size = corners().size_from_above(PHOTO);
    assert!((size.width / size.height - 1.5).abs() < 0.01, "{size:?}");

    let (mut board, at) = (with_picture(line(3), png(1200, 900)), seen(0.25, 0.3));
    board.move_tile(key(&board, 2), Point::new(at.x * PHOTO.width, at.y * PHOTO.height));
    board.straighten(png(600, 400), corners());
    assert_eq!(
        (board.size(), tile(&board, 2).position()),
        (Size::new(600.0, 400.0), Point::new(150.0, 120.0))
    );
}

#[cfg(feature = "pixels")]
#[test]
fn each_pixel_comes_from_where_the_camera_saw_it() {
    let photo = image::RgbaImage::from_fn(240, 180, |x, y| image::Rgba([x as u8, y as u8, 0, 255]));
    let straight = ggboard_editor::straighten(&photo, 240, 180, corners()).unwrap();
    for (x, y, pixel) in straight.enumerate_pixels() {
        let from = seen(
            (f64::from(x) + 0.5) / f64::from(straight.width()),
            (f64::from(y) + 0.5) / f64::from(straight.height()),
        );
        let taken = Point::new(f64::from(pixel[0]) + 0.5, f64::from(pixel[1]) + 0.5);
        assert!(taken.distance(Point::new(from.x * 240.0, from.y * 180.0)) < 1.0, "{x}, {y}");
    }
}

#[test]
fn corners_are_moved_by_taps_and_keys_and_must_not_cross() {
    let mut editor = Editor::new(line(3));
    editor.set_tool(Tool::Straighten);
    editor.tap(Point::new(1200.0, 900.0), 8.0).unwrap();
    editor.select_along(1);
    editor.nudge(-500.0, 90.0, false);
    assert_eq!(editor.corners()[2..], [Point::new(1200.0, 900.0), Point::new(0.0, 900.0)]);
    assert!(editor.corners_of_picture().are_sound() && !editor.can_undo());
    editor.nudge(1200.0, -800.0, false);
    assert!(!editor.corners_of_picture().are_sound());
}
