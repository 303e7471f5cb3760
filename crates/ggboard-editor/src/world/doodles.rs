//! What the pen adds to a site's picture: the trail, waves, tufts and rubble, a compass, and the notebook's holes.

use fastrand::Rng;
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};

use super::field::away_from;
use super::island::{BEACH, FIELDS};
use super::site::{Land, Site};
use crate::Point;

pub(super) const INK: [u8; 3] = [38, 52, 120];
const TRAIL: [u8; 3] = [248, 228, 176];
const TRAIL_EDGE: [u8; 3] = [140, 96, 56];
/// One doodle may lie in each square of this many pixels.
const DOODLE_PX: u32 = 56;

/// Lines through points, in pixels from the doodle's middle.
type Doodle = &'static [&'static [(f32, f32)]];

const WAVE: Doodle = &[&[
    (-16.0, 0.0),
    (-12.0, 3.0),
    (-8.0, 2.0),
    (-5.0, -3.0),
    (-2.0, 2.0),
    (2.0, 3.0),
    (6.0, -3.0),
    (9.0, 2.0),
    (13.0, 3.0),
    (16.0, 0.0),
]];
const TUFT: Doodle = &[&[(-6.0, -5.0), (-3.0, 3.0)], &[(0.0, -8.0), (0.0, 3.0)], &[(6.0, -6.0), (3.0, 3.0)]];
const SPRUCE: Doodle = &[&[
    (0.0, 12.0),
    (0.0, 7.0),
    (-8.0, 7.0),
    (-3.0, 0.0),
    (-6.0, 0.0),
    (0.0, -11.0),
    (6.0, 0.0),
    (3.0, 0.0),
    (8.0, 7.0),
    (0.0, 7.0),
]];
const RUBBLE: Doodle = &[
    &[(-9.0, 2.0), (-7.0, -4.0), (-1.0, -4.0), (1.0, 3.0), (-9.0, 2.0)],
    &[(5.0, 6.0), (6.0, 2.0), (10.0, 5.0), (5.0, 6.0)],
];
const HATCH: Doodle = &[
    &[(-12.0, 2.0), (-2.0, -12.0)],
    &[(-8.0, 8.0), (5.0, -10.0)],
    &[(-1.0, 10.0), (10.0, -5.0)],
    &[(6.0, 12.0), (13.0, 3.0)],
];
#[rustfmt::skip]
const COMPASS: Doodle = &[
    &[(0.0, -56.0), (11.0, -11.0), (56.0, 0.0), (11.0, 11.0), (0.0, 56.0), (-11.0, 11.0), (-56.0, 0.0), (-11.0, -11.0), (0.0, -56.0), (0.0, 56.0)],
    &[(-56.0, 0.0), (56.0, 0.0)], &[(-24.0, -24.0), (24.0, 24.0)], &[(24.0, -24.0), (-24.0, 24.0)],
    &[(-8.0, -66.0), (-8.0, -88.0), (8.0, -66.0), (8.0, -88.0)],
];

pub(super) fn draw(page: &mut Pixmap, land: &Land) {
    let (size, is_island, mut random) =
        (land.site.size(), land.site == Site::Island, Rng::with_seed(land.seed.into()));
    let mut lines = PathBuilder::new();
    for (column, row) in (0..size.width as u32 / DOODLE_PX)
        .flat_map(|x| (0..size.height as u32 / DOODLE_PX).map(move |y| (x, y)))
    {
        let at = Point::new(
            f64::from(column) + 0.2 + 0.6 * random.f64(),
            f64::from(row) + 0.2 + 0.6 * random.f64(),
        )
        .scaled(DOODLE_PX.into());
        let (dry, wooded) = (land.dry.at(at), land.wooded.at(at));
        let (doodle, share) = match () {
            () if !is_island => {
                if dry < -0.65 {
                    (HATCH, 0.8)
                } else {
                    (RUBBLE, if dry > 0.25 { 0.35 } else { 0.0 })
                }
            }
            () if dry < 0.0 => (WAVE, if (-0.6..-0.13).contains(&dry) { 0.24 } else { 0.0 }),
            () if dry < 1.4 * BEACH || wooded < FIELDS => continue,
            () if wooded > 0.05 => (SPRUCE, 0.6),
            () => (TUFT, 0.6),
        };
        if random.f64() < share && away_from(&land.ways, at) > 36.0 {
            trace(&mut lines, doodle, at);
        }
    }
    stroke(page, lines.finish(), INK, 150, pen(1.7));

    let mut trail = PathBuilder::new();
    for [from, to] in &land.ways {
        trail.move_to(from.x as f32, from.y as f32);
        trail.line_to(to.x as f32, to.y as f32);
    }
    let trail = trail.finish();
    if is_island {
        stroke(page, trail.clone(), TRAIL_EDGE, 220, pen(38.0));
        stroke(page, trail.clone(), TRAIL, 255, pen(34.0));
        let mut compass = PathBuilder::new();
        trace(&mut compass, COMPASS, Point::new(size.width - 110.0, size.height - 100.0));
        stroke(page, compass.finish(), INK, 220, pen(2.4));
        for hole in (1..8)
            .filter_map(|place| PathBuilder::from_circle(34.0, size.height as f32 * place as f32 / 8.0, 13.0))
        {
            page.fill_path(
                &hole,
                &paint([150, 104, 62], 255),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
    }
    stroke(
        page,
        trail,
        [200, 60, 50],
        230,
        Stroke { dash: StrokeDash::new(vec![5.0, 6.0], 0.0), ..pen(3.0) },
    );
}

fn trace(lines: &mut PathBuilder, doodle: Doodle, at: Point) {
    for (index, &(x, y)) in doodle.iter().flat_map(|line| line.iter().enumerate()) {
        let (x, y) = (at.x as f32 + x, at.y as f32 + y);
        if index == 0 { lines.move_to(x, y) } else { lines.line_to(x, y) }
    }
}

fn pen(width: f32) -> Stroke {
    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}

fn paint([red, green, blue]: [u8; 3], opacity: u8) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

fn stroke(page: &mut Pixmap, path: Option<Path>, colour: [u8; 3], opacity: u8, pen: Stroke) {
    if let Some(path) = path {
        page.stroke_path(&path, &paint(colour, opacity), &pen, Transform::identity(), None);
    }
}
