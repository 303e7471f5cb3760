//! Sides and homes: painting them, and keeping them whole through other edits.

use ggboard_editor::{Brush, Document, Editor, Point, TileKind, Tool};
use serde_json::json;

use crate::boards::*;

/// The starts 1 and 11 lead to the shared 2 and 3. From there side 0 goes to the finish 4, and side 1 to 14.
fn two_sides() -> Document {
    open(&json!({ "version": 2, "width": 1500, "height": 300, "tile_radius": 20, "tiles": [
        { "id": 1, "x": 100, "y": 100, "side": 0, "type": "start", "connections": [2] },
        { "id": 11, "x": 1100, "y": 100, "side": 1, "type": "start", "connections": [2] },
        { "id": 2, "x": 200, "y": 100, "connections": [3] },
        { "id": 3, "x": 300, "y": 100, "connections": [4, 14] },
        { "id": 4, "x": 400, "y": 100, "side": 0, "type": "finish" },
        { "id": 14, "x": 1400, "y": 100, "side": 1, "type": "home" },
    ]}))
}

fn role(board: &Document, id: u32) -> (TileKind, Option<u32>) {
    (tile(board, id).kind(), tile(board, id).side())
}

#[test]
fn one_quick_stroke_paints_every_tile_that_it_crosses_in_one_step_to_undo() {
    let mut editor = Editor::new(line(8));
    editor.set_tool(Tool::Side);
    editor.set_brush(Brush { side: Some(2), kind: Some(TileKind::Home) });
    assert!(!editor.begin_drag(Point::new(300.0, 400.0), 10.0), "empty ground pans");
    assert!(editor.begin_drag(place(3), 10.0));
    editor.drag_to(place(5));
    editor.drag_to(place(6));
    editor.end_drag(10.0).unwrap();

    let homes =
        editor.document().tiles().filter(|tile| (tile.kind(), tile.side()) == (TileKind::Home, Some(2)));
    assert_eq!(homes.filter_map(|tile| tile.id()).collect::<Vec<_>>(), [3, 4, 5, 6]);
    editor.undo();
    assert_eq!(exported(editor.document()), line_json(8));
}

#[test]
fn the_keyboard_paints_and_a_brush_of_no_side_wipes() {
    let mut editor = Editor::new(line(3));
    editor.set_tool(Tool::Side);
    editor.select_along(1);
    editor.confirm(place(1)).unwrap();
    assert_eq!(role(editor.document(), 1), (TileKind::Start, Some(0)));
    editor.set_brush(Brush { side: None, kind: None });
    editor.tap(place(1), 10.0).unwrap();
    assert_eq!(exported(editor.document()), line_json(3));
}

#[test]
fn a_new_start_takes_over_only_from_its_own_side() {
    let mut board = two_sides();
    let new = board.add(place(7)).unwrap();
    board.paint(new, Brush { side: Some(1), kind: Some(TileKind::Start) });
    assert_eq!(
        [1, 11, 15].map(|id| tile(&board, id).kind()),
        [TileKind::Start, TileKind::Normal, TileKind::Start]
    );
}

#[test]
fn a_side_s_path_grows_at_either_end_and_in_the_middle() {
    let mut board = two_sides();
    board.add_after(key(&board, 4), place(5)).unwrap();
    board.add_after(key(&board, 14), place(6)).unwrap();
    board.add_between(key(&board, 4), 15, place(7)).unwrap();
    let before = board.add(place(8)).unwrap();
    board.connect(before, key(&board, 11)).unwrap();

    use TileKind::{Finish, Home, Normal, Start};
    assert_eq!(
        [4, 17, 15, 16, 18, 11].map(|id| role(&board, id)),
        [(Normal, 0), (Normal, 0), (Finish, 0), (Home, 1), (Start, 1), (Normal, 1)]
            .map(|(kind, side)| (kind, Some(side)))
    );
    assert_sound(&board);
}

#[test]
fn a_shared_tile_does_not_inherit_one_side_s_start_or_finish() {
    let mut board = two_sides();
    board.remove(key(&board, 11));
    board.remove(key(&board, 4));
    assert_eq!([2, 3].map(|id| role(&board, id)), [(TileKind::Normal, None); 2]);
}

#[test]
fn tiles_are_numbered_side_by_side_and_the_path_is_not_reversed() {
    let mut board = two_sides();
    board.reverse();
    assert_eq!(board, two_sides());
    board.renumber();
    assert_eq!(
        board.tiles().map(|tile| tile.position()).collect::<Vec<_>>(),
        [1, 2, 3, 4, 11, 14].map(place)
    );
    assert_sound(&board);
}

#[test]
fn steps_on_a_shared_tile_are_drawn_for_each_side() {
    let mut json = exported(&two_sides());
    json["tiles"][2]["action"] = json!({ "type": "MOVE_FORWARD", "steps": 2 });
    json["tiles"][3]["action"] = json!({ "type": "MOVE_BACK", "steps": 5 });
    let sketches = open(&json).sketches();
    assert_eq!([&sketches[2].jumps, &sketches[3].jumps], [&[4, 14].map(place), &[1, 11].map(place)]);
}
