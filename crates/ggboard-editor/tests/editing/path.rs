//! Edits keep the path whole.

use ggboard_editor::detect::{Circle, Detection};
use ggboard_editor::{ActionKind, Corner, Destination, Document, Grid, Point, Refusal, TileKind, generate};
use serde_json::json;

use crate::boards::*;

#[test]
fn removing_a_tile_joins_its_neighbours() {
    let mut board = line(4);
    board.remove(key(&board, 2));
    assert_eq!(route(&board), [1, 3, 4]);
    assert_sound(&board);
}

#[test]
fn a_neighbour_takes_over_from_a_removed_start_or_finish() {
    let mut board = line(5);
    board.remove(key(&board, 1));
    board.remove(key(&board, 5));
    assert_eq!(route(&board), [2, 3, 4]);
    assert_sound(&board);
}

#[test]
fn removing_a_fork_moves_the_choice_to_the_tile_before() {
    let mut board = line(6);
    board.connect(key(&board, 3), key(&board, 5)).unwrap();
    board.remove(key(&board, 3));
    assert_eq!(tile(&board, 2).connections(), [4, 5]);

    board.remove(key(&board, 4));
    assert_eq!(tile(&board, 2).connections(), [5], "the two branches are now one");
    assert_sound(&board);
}

#[test]
fn a_jump_to_a_removed_tile_goes_to_the_next() {
    let mut json = line_json(6);
    json["tiles"][1]["action"] = json!({ "type": "MOVE_FORWARD", "target": 4 });
    json["tiles"][2]["action"] =
        json!({ "type": "ROLL_FOR_PATH", "outcomes": [{ "faces": [6], "target": 4 }] });
    let mut board = open(&json);
    board.remove(key(&board, 4));
    assert_eq!(tile(&board, 2).action().unwrap().destination, Destination::Target(5));
    assert_eq!(tile(&board, 3).action().unwrap().outcomes[&6], 5);
}

#[test]
fn removing_one_of_two_tiles_with_one_id_mends_the_board() {
    let mut json = line_json(3);
    json["tiles"].as_array_mut().unwrap().push(json!({ "id": 2, "x": 5, "y": 5 }));
    let mut board = open(&json);
    let twin = board.tiles().last().unwrap().key();
    board.remove(twin);
    assert_eq!(exported(&board), line_json(3));
}

#[test]
fn a_path_that_grows_at_either_end_takes_its_start_and_finish_along() {
    let mut board = line(3);
    board.add_after(key(&board, 3), place(4)).unwrap();
    let before = board.add(Point::new(100.0, 300.0)).unwrap();
    board.connect(before, key(&board, 1)).unwrap();
    assert_eq!(route(&board), [5, 1, 2, 3, 4]);
    assert_sound(&board);
}

#[test]
fn a_tenth_connection_is_refused_and_changes_nothing() {
    let mut board = line(12);
    for id in 3..=10 {
        board.connect(key(&board, 1), key(&board, id)).unwrap();
    }
    let before = board.clone();
    assert_eq!(board.connect(key(&board, 1), key(&board, 11)), Err(Refusal::TooManyConnections));
    assert_eq!(board.add_after(key(&board, 1), place(3)), Err(Refusal::TooManyConnections));
    assert_eq!(board, before);
}

#[test]
fn a_full_board_takes_no_more_tiles() {
    let mut board = Document::default();
    board.lay_grid(Grid { columns: 100, rows: 100, ..Grid::default() }, (Point::default(), place(9)));
    assert_eq!(board.add(place(1)), Err(Refusal::TooManyTiles));
}

#[test]
fn a_new_id_is_found_when_the_highest_is_taken() {
    let mut board = line(3);
    board.set_id(key(&board, 3), u32::MAX).unwrap();
    board.add_after(key(&board, 2), Point::new(250.0, 200.0)).unwrap();
    assert_eq!(route(&board), [1, 2, 3, u32::MAX]);
    assert_eq!(board.set_id(key(&board, 1), 2), Err(Refusal::IdTaken(2)));
}

#[test]
fn a_board_keeps_one_start() {
    let mut board = line(4);
    board.set_kind(key(&board, 2), TileKind::Start);
    assert_eq!(route(&board), [2, 3, 4]);
    assert_eq!(tile(&board, 1).kind(), TileKind::Normal);
}

#[test]
fn a_reversed_path_counts_up_from_its_new_start_and_its_ladders_are_snakes() {
    let mut json = line_json(5);
    json["tiles"][1]["action"] = json!({ "type": "MOVE_FORWARD", "target": 4 });
    let mut board = open(&json);
    board.reverse();

    assert_eq!(route(&board), [1, 2, 3, 4, 5]);
    assert_eq!(tile(&board, 1).position(), place(5));
    let snake = tile(&board, 4).action().unwrap();
    assert_eq!((snake.kind, snake.destination), (ActionKind::MoveBack, Destination::Target(2)));
    assert_sound(&board);
}

#[test]
fn reversing_twice_brings_back_a_board_with_forks() {
    for seed in 0..20 {
        let mut board = generate(60, seed);
        board.reverse();
        board.reverse();
        assert_eq!(board.export(), generate(60, seed).export());
    }
}

#[test]
fn renumbering_follows_the_path_and_takes_each_branch_before_the_meeting() {
    let mut board = line(4);
    let side = board.add(Point::new(250.0, 300.0)).unwrap();
    board.connect(key(&board, 1), side).unwrap();
    board.connect(side, key(&board, 3)).unwrap();
    let stray = board.add(Point::new(900.0, 800.0)).unwrap();
    board.set_id(stray, 0).unwrap();
    board.renumber();

    assert_eq!(route(&board), [1, 2, 4, 5]);
    assert_eq!([side, stray].map(|key| board.tile(key).unwrap().id()), [Some(3), Some(6)]);
    assert_eq!(tile(&board, 3).connections(), [4]);
}

#[test]
fn a_grid_winds_from_the_chosen_corner() {
    let centres = |start| {
        let mut board = Document::default();
        board.lay_grid(
            Grid { columns: 2, rows: 2, start, winds: true },
            (Point::new(300.0, 0.0), Point::new(100.0, 200.0)),
        );
        assert_eq!(route(&board), [1, 2, 3, 4]);
        board.tiles().map(|tile| (tile.position().x, tile.position().y)).collect::<Vec<_>>()
    };
    assert_eq!(centres(Corner::BottomLeft), [(150.0, 150.0), (250.0, 150.0), (250.0, 50.0), (150.0, 50.0)]);
    assert_eq!(centres(Corner::TopRight), [(250.0, 50.0), (150.0, 50.0), (150.0, 150.0), (250.0, 150.0)]);
}

#[test]
fn tiles_found_in_a_smaller_copy_of_the_picture_land_on_the_board() {
    let circles = [(10.0, 20.0), (50.0, 20.0), (90.0, 70.0)].map(|(x, y)| Circle { x, y, radius: 5.0 });
    let mut board = line(9);
    board.lay_detected(
        &Detection { tiles: circles.into(), path_len: 2, radius: 5.0, is_sure: true },
        120,
        90,
    );

    assert_eq!(route(&board), [1, 2]);
    assert_eq!((tile(&board, 3).position(), board.radius()), (Point::new(900.0, 700.0), 50.0));
    assert_eq!(board.tiles().len(), 3);
}
