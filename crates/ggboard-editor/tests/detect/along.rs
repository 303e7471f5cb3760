//! A rough line picks the cells under it, in its order.

use ggboard_editor::Line;
use ggboard_editor::detect::{Detection, along};
use image::DynamicImage;

use crate::canvas::{Canvas, GRASS, Point, WHITE, distance, winding};
use crate::score::assert_path;

const SIZE: Point = (640.0, 480.0);
const RADIUS: f32 = 24.0;

/// Through these points, each missed by up to half a radius.
fn traced(canvas: &mut Canvas, points: &[Point]) -> Detection {
    let mut off = |at: f32| f64::from(at + 0.7 * RADIUS * (canvas.rng.f32() - 0.5));
    let line = Line::new(points.iter().map(|&(x, y)| ggboard_editor::Point::new(off(x), off(y)))).unwrap();
    let picture = DynamicImage::from(canvas.picture.clone()).into_rgba8();
    along(&picture, picture.width(), picture.height(), &line)
}

#[test]
fn the_cells_follow_the_line_in_either_direction_and_for_any_part_of_the_trail() {
    let (mut canvas, truth) = (Canvas::new(SIZE, GRASS, 1), winding(SIZE, 52.0, 115.0));
    canvas.clutter(80);
    canvas.band(&truth, 52.0, &[WHITE, [250, 210, 90]]);
    for part in [truth.clone(), truth.iter().rev().copied().collect(), truth[7..16].to_vec()] {
        let found = traced(&mut canvas, &part);
        assert_path(&found, &part, RADIUS);
        assert!(found.is_sure);
    }
}

#[test]
fn the_cells_do_not_depend_on_where_the_line_bends() {
    let truth = Vec::from_iter((0..10).map(|cell| (70.0 + 55.0 * cell as f32, 200.0)));
    let mut canvas = Canvas::new(SIZE, GRASS, 2);
    canvas.band(&truth, 52.0, &[WHITE]);
    assert_path(&traced(&mut canvas, &[truth[0], truth[9]]), &truth, RADIUS / 2.0);
}

#[test]
fn a_road_without_cells_gets_evenly_spaced_tiles() {
    let (mut canvas, road) = (Canvas::new(SIZE, GRASS, 3), [(60.0, 100.0), (580.0, 380.0)]);
    canvas.line(&road, 44.0, [200, 170, 110]);
    let found = traced(&mut canvas, &road);
    let steps = Vec::from_iter(found.tiles.array_windows().map(|[a, b]| distance((a.x, a.y), (b.x, b.y))));
    assert!(!found.is_sure && steps.len() > 10 && steps.iter().all(|step| (step - steps[0]).abs() < 0.1));
}
