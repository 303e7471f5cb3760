//! Maps are added, named, ordered, linked and removed, and each keeps its own tiles and picture.

use ggboard_editor::{Document, Editor, Grid, Point, Refusal, TileKind, Tool, draft, review};
use serde_json::json;

use crate::boards::*;

/// Three tiles on a first map, and the path going on through a portal to two on a second.
fn two_maps() -> Editor {
    let mut editor = Editor::new(line(3));
    editor.change(Document::add_map).unwrap();
    editor.set_tool(Tool::Add);
    editor.select(Some(key(editor.document(), 3)));
    editor.turn_to(1);
    [1, 2].into_iter().for_each(|id| editor.tap(place(id), 5.0).unwrap());
    editor
}

fn maps_of_tiles(document: &Document) -> Vec<usize> {
    document.tiles().map(|tile| document.map_of(tile)).collect()
}

#[test]
fn a_path_goes_on_to_another_map_whose_tiles_lie_where_the_first_has_its_own() {
    let editor = two_maps();
    let board = editor.document();
    assert_eq!((route(board), maps_of_tiles(board)), (vec![1, 2, 3, 4, 5], vec![0, 0, 0, 1, 1]));
    assert_eq!(exported(board)["version"], 2);
    assert_sound(board);
    let first = board.each_open().next().unwrap().sketches();
    assert_eq!(
        (first.len(), &first[2].connections, &first[2].portals),
        (3, &vec![], &vec![(1, "4".to_owned())])
    );
}

#[test]
fn connect_waits_for_a_tile_on_another_map() {
    let mut editor = two_maps();
    editor.set_tool(Tool::Connect);
    editor.turn_to(0);
    editor.tap(place(1), 5.0).unwrap();
    editor.turn_to(1);
    editor.tap(place(2), 5.0).unwrap();
    assert_eq!(tile(editor.document(), 1).connections(), [2, 5]);
}

#[test]
fn turning_to_a_map_is_no_step_and_undo_shows_the_map_that_it_changes() {
    let mut editor = two_maps();
    let before = editor.document().clone();
    editor.turn_to(0);
    assert!(editor.document().is_same_board(&before) && editor.document().export() == before.export());
    editor.undo();
    assert_eq!((editor.document().open_index(), editor.document().tiles().len()), (1, 4));
}

#[test]
fn selecting_along_the_path_goes_through_portals() {
    let mut editor = two_maps();
    editor.select_along(1);
    assert_eq!((editor.selected().unwrap().id(), editor.document().open_index()), (Some(1), 0));
}

#[test]
fn a_map_that_moves_takes_its_tiles_along() {
    let mut board = Document::clone(two_maps().document());
    board.set_map_name(None, "Cave");
    board.move_map(0);
    assert_eq!(
        (maps_of_tiles(&board), &exported(&board)["maps"][0]["name"]),
        (vec![1, 1, 1, 0, 0], &json!("Cave"))
    );
    assert_sound(&board);
}

#[test]
fn a_removed_map_takes_its_tiles_and_leaves_the_path_whole_until_undo() {
    let mut editor = two_maps();
    let before = editor.document().export();
    editor.turn_to(0);
    editor.change(Document::remove_map);
    assert_eq!((route(editor.document()), editor.document().maps().len()), (vec![4, 5], 1));
    editor.change(Document::remove_map);
    editor.undo();
    assert_eq!(editor.document().export(), before, "the last map stays");
}

#[test]
fn a_seventeenth_map_is_refused() {
    let mut board = line(3);
    assert_eq!(
        (1..17).map(|_| board.add_map()).filter_map(Result::err).collect::<Vec<_>>(),
        [Refusal::TooManyMaps]
    );
    assert_sound(&board);
}

#[test]
fn a_grid_replaces_only_the_open_map_s_tiles_and_keeps_the_portal() {
    let mut board = Document::clone(two_maps().document());
    board.lay_grid(
        Grid { columns: 3, rows: 1, ..Grid::default() },
        (Point::new(50.0, 50.0), Point::new(350.0, 150.0)),
    );
    assert_eq!((route(&board), board.radius()), (vec![1, 2, 3, 4, 5, 6], 20.0));
    board.turn_to(0);
    board.lay_grid(
        Grid { columns: 2, rows: 1, ..Grid::default() },
        (Point::new(0.0, 50.0), Point::new(400.0, 150.0)),
    );
    assert_eq!((route(&board), tile(&board, 7).kind()), (vec![7, 8, 4, 5, 6], TileKind::Start));
    assert_sound(&board);
}

fn pictured_world() -> Document {
    let mut board = with_picture(Document::clone(two_maps().document()), png(40, 30));
    board.add_map().unwrap();
    board.turn_to(0);
    with_picture(board, png(8, 6))
}

#[test]
fn each_map_s_picture_comes_back_from_an_export_and_from_the_draft() {
    let board = pictured_world();
    assert_eq!((board.size().width, tile(&board, 3).position()), (1200.0, place(3)), "no tile moves");
    let drafted = draft::read(draft::write(&board).as_bytes(), draft::pictures(&board)).unwrap();
    assert!(!drafted.lost_picture);
    for back in [Document::open(board.export().as_bytes()).unwrap(), drafted.document] {
        assert_eq!((back.pictures(), back.export()), (board.pictures(), board.export()));
    }
}

#[test]
fn pictures_that_are_exported_apart_are_asked_for_by_map() {
    let board = pictured_world();
    assert_eq!(board.picture_names("en"), [Some("board-1.png".into()), Some("board-2.png".into()), None]);
    let apart = Document::open(board.export_apart("en").0.as_bytes()).unwrap();
    assert_eq!(["Board-2.PNG", "other.png"].map(|name| apart.map_that_lacks(name)), [Some(1), None]);
    let told = Vec::from_iter(review::findings(&apart.outline()).into_iter().map(|finding| finding.message));
    assert!(told.len() == 2 && told[1].contains(r#""map-2": the picture "board-2.png""#), "{told:?}");
}

#[test]
fn what_the_editor_does_not_understand_of_a_map_stays() {
    let mut file = line_json(3);
    let props = json!([{"type": "ufo", "column": 1, "row": 1}]);
    file["maps"] = json!([{"id": "a", "note": [1], "props": props, "heights": "steep"}]);
    let mut board = open(&file);
    board.set_fog(true);
    assert_eq!(
        exported(&board)["maps"],
        json!([{"id": "a", "note": [1], "props": props, "heights": "steep", "fog": true}])
    );
}

/// Never edit the samples.
#[test]
fn the_frozen_draft_of_a_world_is_still_read() {
    let pictures = include_bytes!("samples/draft-v1-world.bin").to_vec();
    let board = draft::read(include_bytes!("samples/draft-v1-world.json"), Some(pictures)).unwrap().document;
    let widths = Vec::from_iter(board.pictures().into_iter().map(|picture| Some(picture?.size().width)));
    assert_eq!((widths, maps_of_tiles(&board)), (vec![Some(8.0), Some(40.0), None], vec![0, 0, 0, 1, 1]));
}
