//! The brush, the props and the handmade areas. On these boards a square of the grid is 30 pixels.

use ggboard_editor::{Area, Editor, Point, Shaping, Tool};
use ggboard_rules::scenery::{Light, PropKind};
use serde_json::json;

use crate::boards::*;

fn with_tool(tool: Tool) -> Editor {
    let mut editor = Editor::new(line(3));
    editor.set_tool(tool);
    editor
}

fn drag(editor: &mut Editor, [from, to]: [(f64, f64); 2]) {
    assert!(editor.begin_drag(Point::new(from.0, from.1), 5.0));
    editor.drag_to(Point::new(to.0, to.1));
    editor.end_drag(5.0).unwrap();
}

fn height(editor: &Editor, corner: [u8; 2]) -> u8 {
    editor.document().scenery().unwrap().relief.at(corner)
}

fn dab(editor: &mut Editor, shaping: Shaping, times: usize) {
    let mut landscaping = editor.landscaping();
    landscaping.shaping = shaping;
    editor.set_landscaping(landscaping);
    (0..times).for_each(|_| editor.tap(Point::new(300.0, 300.0), 5.0).unwrap());
}

#[test]
fn a_stroke_raises_a_ridge_and_is_one_step_to_undo() {
    let mut editor = with_tool(Tool::Ground);
    drag(&mut editor, [(150.0, 300.0), (900.0, 300.0)]);
    assert!(height(&editor, [15, 10]) > height(&editor, [15, 12]) && height(&editor, [15, 12]) > 0);
    assert_eq!(height(&editor, [15, 15]), 0);
    assert_sound(editor.document());
    editor.undo();
    assert_eq!(editor.document().export(), line(3).export());
}

#[test]
fn the_ground_stays_between_level_and_its_limit_and_smoothing_blunts_a_peak() {
    let mut editor = with_tool(Tool::Ground);
    dab(&mut editor, Shaping::Raise, 50);
    assert_eq!(height(&editor, [10, 10]), 100);
    dab(&mut editor, Shaping::Smooth, 9);
    assert!((50..100).contains(&height(&editor, [10, 10])));
    let mut wider = editor.landscaping();
    wider.reach *= 2;
    editor.set_landscaping(wider);
    dab(&mut editor, Shaping::Lower, 110);
    assert_eq!(exported(editor.document())["maps"][0].get("heights"), None);
}

#[test]
fn a_prop_snaps_to_a_free_anchor_and_can_be_chosen_turned_and_removed() {
    let mut editor = with_tool(Tool::Props);
    for x in [47.0, 200.0, 44.0] {
        editor.tap(Point::new(x, 62.0), 2.0).unwrap();
    }
    editor.turn_prop(-15);
    let props = json!([{"type": "pine", "column": 1.5, "row": 2, "turn": 345}, {"type": "pine", "column": 6.5, "row": 2}]);
    assert_eq!(exported(editor.document())["maps"][0]["props"], props);
    editor.select_along(1);
    editor.remove_selected();
    assert_eq!(exported(editor.document())["maps"][0]["props"], json!([props[0]]));
    assert_eq!(editor.document().tiles().len(), 3);
}

#[test]
fn the_keyboard_places_a_prop_where_its_pen_is() {
    let mut editor = with_tool(Tool::Props);
    editor.nudge(30.0, 0.0, false);
    editor.confirm(Point::default()).unwrap();
    let prop = editor.chosen_prop().unwrap();
    assert_eq!((prop.kind, editor.document().place_of(prop.at)), (PropKind::Pine, Point::new(630.0, 450.0)));
}

#[test]
fn a_dragged_area_is_handmade_until_it_is_tapped() {
    let mut editor = with_tool(Tool::Handmade);
    drag(&mut editor, [(2000.0, 100.0), (1000.0, -50.0)]);
    assert_eq!(editor.document().maps()[0].handmade(), [Area { from: [33, 0], to: [40, 4] }]);
    editor.tap(Point::new(1100.0, 50.0), 5.0).unwrap();
    assert_eq!(editor.document().maps()[0].handmade(), []);
}

#[test]
fn a_light_makes_a_world_of_a_board_which_keeps_its_picture_and_its_size() {
    let mut board = with_picture(line(3), png(1200, 900));
    board.set_light(Light::Night);
    let file = exported(&board);
    assert_eq!(
        (file.get("image"), &file["maps"][0]["width"], &file["maps"][0]["light"]),
        (None, &json!(1200), &json!("night"))
    );
    assert!(file["maps"][0]["image"].as_str().unwrap().starts_with("data:image/png"));
    assert_sound(&board);
}
