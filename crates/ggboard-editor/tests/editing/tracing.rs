//! Tiles fall along a drawn line, and further lines add to them.

use ggboard_editor::{Document, Editor, Line, Point, Tool};

use crate::boards::{assert_sound, line, place, route, tile};

fn through(points: &[(f64, f64)]) -> Line {
    Line::new(points.iter().map(|&(x, y)| Point::new(x, y))).unwrap()
}

fn tracing(document: Document) -> Editor {
    let mut editor = Editor::new(document);
    editor.set_tool(Tool::Trace);
    editor
}

/// Six tiles in a row, as `line(6)` has them.
fn traced() -> Editor {
    let mut editor = tracing(Document::default());
    editor
        .lay_along(through(&[(100.0, 100.0), (600.0, 100.0)]), Some(((1..=6).map(place).collect(), 20.0)))
        .unwrap();
    editor
}

#[test]
fn a_drag_taps_and_keys_draw_one_line_which_a_pinch_does_not_spoil() {
    let mut editor = tracing(line(3));
    editor.tap(place(1), 8.0).unwrap();
    editor.nudge(20.0, 0.0, false);
    editor.confirm(Point::default()).unwrap();
    assert!(editor.begin_drag(place(5), 8.0));
    editor.drag_to(place(6));
    editor.cancel_drag();
    assert!(editor.begin_drag(place(7), 8.0));
    editor.drag_to(place(99));
    editor.end_drag(8.0).unwrap();
    assert_eq!(
        editor.take_line(),
        Some(through(&[(100.0, 100.0), (620.0, 450.0), (700.0, 100.0), (1200.0, 100.0)]))
    );
    assert_eq!((editor.take_line(), editor.can_undo()), (None, false));
}

#[test]
fn without_cells_the_tiles_are_evenly_spaced_and_their_count_is_one_step_with_them() {
    let mut editor = tracing(line(3));
    editor.lay_along(through(&[(100.0, 500.0), (500.0, 500.0), (500.0, 100.0)]), None).unwrap();
    assert_eq!((editor.traced_count(), editor.document().is_painted()), (Some(11), false));
    editor.respace(5).unwrap();
    let places: Vec<_> =
        editor.document().tiles().map(|tile| (tile.position().x, tile.position().y)).collect();
    assert_eq!(places, [(100.0, 500.0), (300.0, 500.0), (500.0, 500.0), (500.0, 300.0), (500.0, 100.0)]);
    assert_sound(editor.document());
    editor.undo();
    assert_eq!((editor.traced_count(), &**editor.document()), (None, &line(3)));
    assert!(!editor.traces_branch());
}

#[test]
fn a_second_line_is_a_branch_even_if_it_falls_short_of_the_tiles() {
    for ends in [vec![place(2), place(5)], vec![]] {
        let mut editor = traced();
        let mut cells = vec![Point::new(230.0, 160.0), Point::new(350.0, 200.0), Point::new(470.0, 160.0)];
        cells.splice(..0, ends.first().copied());
        cells.extend(ends.last());
        editor.lay_along(through(&[(200.0, 100.0), (500.0, 100.0)]), Some((cells, 20.0))).unwrap();
        let board = editor.document();
        assert_eq!([2, 7, 8, 9].map(|id| tile(board, id).connections()), [&[3, 7][..], &[8], &[9], &[5]]);
        assert_sound(board);
    }
}

#[test]
fn a_line_from_the_finish_makes_the_path_longer() {
    let mut editor = traced();
    editor.lay_along(through(&[(605.0, 100.0), (605.0, 260.0)]), None).unwrap();
    assert_eq!(route(editor.document()), [1, 2, 3, 4, 5, 6, 7, 8]);
    assert_sound(editor.document());
}

#[test]
fn a_line_backwards_over_the_path_adds_nothing() {
    let mut editor = traced();
    let before = editor.document().clone();
    editor
        .lay_along(through(&[(500.0, 100.0), (200.0, 100.0)]), Some(([5, 4, 3, 2].map(place).into(), 20.0)))
        .unwrap();
    assert_eq!(*editor.document(), before);
}
