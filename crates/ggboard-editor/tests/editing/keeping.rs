//! No edit takes away what the author wrote on a tile, unless the author agrees.

use ggboard_editor::detect::{Circle, Detection};
use ggboard_editor::{Corner, Document, Editor, Grid, Point, TileKind, Tool};
use serde_json::{Value, json};

use crate::boards::{exported, key, line, line_json, open, place, route, tile};

/// Six tiles, of which the third jumps to the fifth, which loses a turn.
fn written() -> Document {
    let mut board = line_json(6);
    board["tiles"][2]["action"] = json!({"type": "MOVE_FORWARD", "target": 5});
    board["tiles"][2]["message"] = "A bridge".into();
    board["tiles"][2]["colour"] = "teal".into();
    board["tiles"][4]["action"] = json!({"type": "SKIP_TURN"});
    open(&board)
}

fn action(board: &Document, index: usize) -> Value {
    exported(board)["tiles"][index]["action"].clone()
}

fn found_at(xs: &[f32]) -> Detection {
    let tiles: Vec<Circle> = xs.iter().map(|&x| Circle { x, y: 104.0, radius: 20.0 }).collect();
    Detection { path_len: tiles.len(), tiles, radius: 20.0, is_sure: true }
}

fn drag(editor: &mut Editor, from: Point, to: Point) {
    assert!(editor.begin_drag(from, 8.0));
    editor.drag_to(to);
    editor.end_drag(8.0).unwrap();
}

#[test]
fn removing_the_finish_leaves_the_action_before_it() {
    let mut board = written();
    board.remove(key(&board, 6));
    assert_eq!((tile(&board, 5).kind(), action(&board, 4)), (TileKind::Normal, json!({"type": "SKIP_TURN"})));
}

#[test]
fn an_action_returns_with_a_type_that_may_have_one_and_has_followed_its_target() {
    let mut board = written();
    board.set_kind(key(&board, 3), TileKind::Finish);
    board.set_kind(key(&board, 3), TileKind::Home);
    assert_eq!(action(&board, 2), Value::Null);
    board.set_id(key(&board, 5), 50).unwrap();
    board.set_kind(key(&board, 3), TileKind::Special);
    assert_eq!(action(&board, 2), json!({"type": "MOVE_FORWARD", "target": 50}));
}

#[test]
fn detecting_again_keeps_what_was_written_where_it_was() {
    let mut editor = Editor::new(written());
    editor.lay_detected(&found_at(&[30.0, 104.0, 196.0, 305.0, 400.0, 497.0, 600.0]), 1200, 900);
    assert_eq!(editor.threatened(), None);
    let board = editor.document();
    assert_eq!(route(board), [1, 2, 3, 4, 5, 6, 7]);
    let bridge = &exported(board)["tiles"][3];
    assert_eq!(
        [&bridge["x"], &bridge["message"], &bridge["colour"]],
        [&json!(305), &json!("A bridge"), &json!("teal")]
    );
    assert_eq!(
        [action(board, 3), action(board, 5)],
        [json!({"type": "MOVE_FORWARD", "target": 6}), json!({"type": "SKIP_TURN"})]
    );
}

#[test]
fn new_tiles_that_would_lose_an_action_wait_for_a_yes() {
    // The one misses the bridge, and the other would make a finish of the lost turn.
    for xs in [&[100.0, 200.0, 400.0, 500.0, 600.0][..], &[100.0, 200.0, 300.0, 400.0, 500.0]] {
        let mut editor = Editor::new(written());
        for agrees in [false, true] {
            editor.lay_detected(&found_at(xs), 1200, 900);
            assert_eq!((editor.threatened(), &**editor.document()), (Some(1), &written()));
            editor.answer(agrees);
            assert_eq!(
                (editor.threatened(), editor.document().action_count()),
                (None, if agrees { 1 } else { 2 })
            );
        }
    }
}

#[test]
fn a_slip_with_grid_in_hand_changes_nothing() {
    let mut editor = Editor::new(written());
    editor.set_tool(Tool::Grid);
    drag(&mut editor, place(8), place(8).moved(12.0, 12.0));
    assert_eq!(editor.threatened(), None);
    drag(&mut editor, place(8), place(8).moved(40.0, 40.0));
    assert_eq!((editor.threatened(), &**editor.document()), (Some(2), &written()));
}

#[test]
fn the_grid_follows_its_form_after_other_edits_and_can_run_one_way() {
    let mut editor = Editor::new(line(3));
    editor.set_tool(Tool::Grid);
    assert!(!editor.has_grid());
    drag(&mut editor, Point::new(0.0, 0.0), Point::new(600.0, 400.0));
    editor.change(|board| board.set_name(None, "Stairs"));
    editor.set_grid(Grid { columns: 3, rows: 2, start: Corner::TopLeft, winds: false });
    let xs: Vec<f64> = editor.document().tiles().map(|tile| tile.position().x).collect();
    assert_eq!(xs, [100.0, 300.0, 500.0, 100.0, 300.0, 500.0]);
    editor.undo();
    assert_eq!(editor.grid(), Grid::default());
}

#[test]
fn a_tile_is_named_by_its_label_before_its_number() {
    let mut board = line(5);
    for (id, label) in [(2, "Well"), (3, "2"), (4, "?"), (5, "?")] {
        board.edit_tile(key(&board, id), |tile| tile.set_label(label));
    }
    assert_eq!(
        [" well", "2", "4", "?", "moat"].map(|name| board.id_of(name)),
        [Some(2), Some(3), Some(4), None, None]
    );
    assert_eq!([2, 1, 9].map(|id| board.caption_of(id)), ["Well", "1", "9"]);
}
