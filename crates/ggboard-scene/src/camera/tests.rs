//! The cameras, judged by where things land on the screen.

use super::*;

const HALF: Vec2 = Vec2::new(28.0, 21.0);
const WHOLE: Subject = Subject { half: HALF, followed: None, options: &[], terrain: Terrain::LEVEL };
const DESK: Vec2 = Vec2::new(1100.0, 800.0);
const WINDOWS: [Vec2; 5] = [
    DESK,
    Vec2::new(320.0, 380.0),
    Vec2::new(360.0, 900.0),
    Vec2::new(2500.0, 300.0),
    Vec2::new(40.0, 900.0),
];

fn settled(rig: &mut Rig, subject: Subject, size: Vec2) -> View {
    let (view, gliding) = rig.advance(subject, size, f32::INFINITY);
    assert!(!gliding);
    view
}

fn on_screen(view: &View, point: Vec2) -> Option<Vec2> {
    view.project(point.extend(0.0).xzy())
}

fn corners(half: Vec2) -> [Vec2; 4] {
    [-half, half * Vec2::new(1.0, -1.0), half * Vec2::new(-1.0, 1.0), half]
}

fn top() -> Rig {
    let mut rig = Rig::default();
    rig.switch(Projection::Orthographic);
    rig
}

#[test]
fn the_top_view_fits_the_whole_board_upright_in_any_window() {
    for half in [HALF, Vec2::new(15_000.0, 2.0), Vec2::new(3.0, 90.0)] {
        for size in WINDOWS {
            let view = settled(
                &mut top(),
                Subject { half, followed: Some(half), options: &[], terrain: Terrain::LEVEL },
                size,
            );
            let [top_left, .., bottom_right] = corners(half).map(|corner| on_screen(&view, corner).unwrap());
            let filled = (bottom_right - top_left) / size;
            assert!(filled.min_element() > 0.0 && filled.max_element() > 0.97, "{half} in {size}");
        }
    }
}

#[test]
fn the_top_view_keeps_clear_of_the_pages_buttons() {
    let mut rig = Rig::default();
    rig.set_headroom(60.0);
    rig.switch(Projection::Orthographic);
    rig.home();
    let view = settled(&mut rig, WHOLE, DESK);
    let [top, .., bottom] = corners(HALF).map(|corner| on_screen(&view, corner).unwrap().y);
    assert!((60.0..75.0).contains(&top) && (785.0..800.0).contains(&bottom), "{top} {bottom}");
}

#[test]
fn with_nothing_to_follow_the_whole_board_shows_from_any_side() {
    for size in WINDOWS {
        let mut rig = Rig::default();
        for step in 0..20 {
            let view = settled(&mut rig, WHOLE, size);
            assert!(corners(HALF).iter().all(|&corner| on_screen(&view, corner).is_some()), "{size} {step}");
            rig.drag(Vec2::new(70.0, if step < 8 { -20.0 } else { 20.0 }));
        }
    }
}

#[test]
fn the_followed_piece_and_its_options_are_in_view() {
    for size in WINDOWS {
        for piece in corners(HALF - 1.0) {
            let options = [piece * 0.9, -piece];
            for options in [&options[..0], &options[..]] {
                let subject = Subject { half: HALF, followed: Some(piece), options, ..WHOLE };
                let view = settled(&mut Rig::default(), subject, size);
                assert!(options.iter().chain([&piece]).all(|&point| on_screen(&view, point).is_some()));
            }
        }
    }
}

#[test]
fn the_orbit_stays_between_22_and_85_degrees() {
    let mut rig = Rig::default();
    for (drag, degrees) in [(-5000.0, 22.0), (5000.0, 85.0)] {
        rig.drag(Vec2::new(0.0, drag));
        assert!((settled(&mut rig, WHOLE, DESK).back.y.asin().to_degrees() - degrees).abs() < 0.01);
    }
}

#[test]
fn the_glide_is_the_same_at_any_frame_rate_and_ends() {
    let subject = Subject { followed: Some(Vec2::new(15.0, -9.0)), ..WHOLE };
    let after_half_a_second = [10, 60, 144].map(|rate| {
        let mut rig = Rig::default();
        settled(&mut rig, WHOLE, DESK);
        let mut frames = std::iter::repeat_with(|| rig.advance(subject, DESK, 1.0 / rate as f32));
        let (view, gliding) = frames.nth(rate / 2 - 1).unwrap();
        assert!(gliding);
        assert!(!frames.nth(2 * rate).unwrap().1);
        on_screen(&view, Vec2::new(15.0, -9.0)).unwrap()
    });
    assert!(after_half_a_second.iter().all(|point| point.distance(after_half_a_second[0]) < 0.05));
}

#[test]
fn home_undoes_orbit_zoom_and_pan() {
    for mut rig in [Rig::default(), top()] {
        let before = settled(&mut rig, WHOLE, DESK);
        rig.zoom(3.0, Vec2::ZERO);
        rig.drag(Vec2::new(4000.0, 30.0));
        rig.pan(Vec2::new(50.0, 50.0));
        assert_ne!(settled(&mut rig, WHOLE, DESK), before);
        rig.home();
        assert_eq!(settled(&mut rig, WHOLE, DESK), before);
    }
}

#[test]
fn the_top_view_zooms_on_the_pointer_and_a_drag_carries_the_board() {
    let (mut rig, point) = (top(), Vec2::new(10.0, -6.0));
    rig.set_headroom(60.0);
    let at = on_screen(&settled(&mut rig, WHOLE, DESK), point).unwrap();
    rig.zoom(3.0, at);
    assert!(on_screen(&settled(&mut rig, WHOLE, DESK), point).unwrap().distance(at) < 0.1);
    let drag = Vec2::new(-40.0, 25.0);
    rig.drag(drag);
    assert!(on_screen(&settled(&mut rig, WHOLE, DESK), point).unwrap().distance(at + drag) < 0.1);
}

#[test]
fn a_pan_follows_the_pointer_after_an_orbit() {
    let mut rig = Rig::default();
    rig.drag(Vec2::new(200.0, 0.0));
    let focus = settled(&mut rig, WHOLE, DESK).focus;
    rig.pan(Vec2::new(20.0, 10.0));
    let centre = on_screen(&settled(&mut rig, WHOLE, DESK), focus).unwrap();
    assert!(centre.distance(DESK / 2.0 + Vec2::new(20.0, 10.0)) < 1.0);
}

#[test]
fn no_gesture_loses_the_board() {
    for mut rig in [Rig::default(), top()] {
        for factor in [0.0, 1e9] {
            for _ in 0..30 {
                rig.zoom(factor, Vec2::ZERO);
                rig.pan(Vec2::splat(1e5));
                let view = settled(&mut rig, WHOLE, DESK);
                assert!(view.focus.abs().cmple(HALF + 0.01).all());
                assert!((MIN_SPAN..3.0 * HALF.x).contains(&view.reach));
            }
        }
    }
}

#[test]
fn a_tap_picks_the_nearest_option_within_a_fingers_width() {
    let view = settled(&mut top(), WHOLE, Vec2::new(320.0, 380.0));
    let tiles = [Vec2::ZERO, Vec2::new(3.0, 0.0)];
    let [first, second] = tiles.map(|tile| on_screen(&view, tile).unwrap());
    assert_eq!(view.pick(first - Vec2::new(20.0, 0.0), &tiles, Terrain::LEVEL), Some(0));
    assert_eq!(view.pick(first.lerp(second, 0.6), &tiles, Terrain::LEVEL), Some(1));
    assert_eq!(view.pick(first - Vec2::new(30.0, 0.0), &tiles, Terrain::LEVEL), None);
}

#[test]
fn an_overview_shows_the_whole_board_and_follows_only_after_a_zoom() {
    let (size, piece) = (Vec2::new(320.0, 380.0), 0.9 * HALF);
    let subject = Subject { followed: Some(piece), ..WHOLE };
    let mut rig = Rig::default();
    rig.set_overview(true);
    assert_eq!(settled(&mut rig, subject, size), settled(&mut Rig::default(), WHOLE, size));

    rig.zoom(3.0, size / 2.0);
    let close = settled(&mut rig, subject, size);
    assert!(on_screen(&close, piece).is_some() && on_screen(&close, -HALF).is_none());
}

#[test]
fn a_piece_on_a_mountain_is_followed_and_its_tile_is_tapped_where_it_shows() {
    let terrain = Terrain::new([-HALF, HALF], glam::UVec2::ONE, [10.0; 4].into_iter());
    let (tile, size) = (Vec2::new(3.0, -2.0), Vec2::new(360.0, 400.0));
    let view =
        settled(&mut Rig::default(), Subject { followed: Some(tile), terrain: &terrain, ..WHOLE }, size);
    let shown = view.project(terrain.point(tile)).unwrap();
    assert!(shown.distance(size / 2.0) < 1.0, "{shown}");
    assert_eq!([&terrain, Terrain::LEVEL].map(|terrain| view.pick(shown, &[tile], terrain)), [Some(0), None]);
}

#[test]
fn what_lies_toward_the_eye_from_a_point_shows_in_the_same_place_under_both_cameras() {
    for mut rig in [Rig::default(), top()] {
        let (view, point) = (settled(&mut rig, WHOLE, Vec2::new(800.0, 600.0)), Vec3::new(9.0, 2.0, -6.0));
        let nearer = point + 5.0 * view.toward_eye(point);
        assert!(
            nearer.y > point.y && view.project(nearer).unwrap().distance(view.project(point).unwrap()) < 0.5
        );
    }
}
