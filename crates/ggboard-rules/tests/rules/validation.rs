//! Each error and warning, and what is said about it.

use ggboard_rules::ProblemKind::{self, *};
use ggboard_rules::{Board, check};
use serde_json::json;

use crate::sketch::{Sketch, kinds, line, png_header};

/// The only error is `kind` at `tile`, and its message holds `words`.
#[track_caller]
fn assert_error(sketch: Sketch, kind: ProblemKind, tile: impl Into<Option<u32>>, words: &str) {
    let report = sketch.check();
    assert_eq!(kinds(report.errors()), [(kind, tile.into())]);
    assert!(report.errors()[0].message().contains(words), "{}", report.errors()[0]);
    assert!(report.board().is_none());
    assert_eq!(Board::read(&sketch.bytes()).unwrap_err().problems(), report.errors());
}

#[track_caller]
fn assert_warning(sketch: Sketch, kind: ProblemKind, tile: impl Into<Option<u32>>) {
    assert_eq!((sketch.errors(), sketch.warnings()), (vec![], vec![(kind, tile.into())]));
}

#[test]
fn a_board_has_one_start_and_a_finish() {
    assert_error(line(9).set(0, "type", "normal"), NoStart, None, "no start");
    assert_error(line(9).set(4, "type", "start"), SecondStart, 4, "after tile 0");
    assert_error(line(9).set(9, "type", "normal"), NoFinish, None, "no finish");
}

#[test]
fn ids_are_unique_and_every_reference_names_a_tile() {
    assert_error(line(9).connect(3, &[5]).set(4, "id", 2), RepeatedId, 2, "repeated");
    assert_error(line(9).connect(3, &[4, 77]), UnknownTile, 3, "77");
    assert_error(line(9).forward(3, 77), UnknownTile, 3, "77");
    assert_error(line(9).paths(3, &[1], 77), UnknownTile, 3, "77");
}

#[test]
fn a_connection_is_listed_once_and_leads_elsewhere() {
    assert_error(line(9).connect(3, &[4, 4]), RepeatedConnection, 3, "twice");
    assert_error(line(9).connect(3, &[3, 4]), SelfConnection, 3, "itself");
}

#[test]
fn an_unknown_name_is_answered_with_the_nearest_known_one() {
    assert_error(line(9).set(3, "type", "rondabout"), UnknownName, 3, "mean \"roundabout\"");
    assert_error(line(9).all([3], "MOVE_FOWARD"), UnknownName, 3, "mean \"MOVE_FORWARD\"");
    assert_error(line(9).all([3], "skip"), UnknownName, 3, "SKIP_TURN");
    assert_error(line(9).rule("finish", "bonce"), UnknownName, None, "mean \"bounce\"");
}

#[test]
fn an_unknown_key_is_an_error_in_rules_and_actions_and_a_warning_elsewhere() {
    assert_error(line(9).rule("swap", true), UnknownRuleKey, None, "\"swap\"");
    assert_error(
        line(9).action(3, json!({"type": "SKIP_TURN", "turn": 2})),
        UnknownRuleKey,
        3,
        "mean \"turns\"",
    );
    assert_error(
        line(9).action(3, json!({"type": "PLAY_AGAIN", "turns": 2})),
        UnknownRuleKey,
        3,
        "PLAY_AGAIN",
    );
    let outcomes = json!({"type": "ROLL_FOR_PATH", "outcomes": [{"faces": [1], "target": 5, "again": true}]});
    assert_error(line(9).action(3, outcomes), UnknownRuleKey, 3, "\"again\"");
    assert_warning(line(9).set(3, "colour", "red"), UnknownKey, 3);
    assert_warning(line(9).top("author", "me").top("$schema", "board.schema.json"), UnknownKey, None);
}

#[test]
fn a_missing_value_is_named() {
    assert_error(Sketch(json!({})), MissingValue, None, "\"tiles\"");
    assert_error(line(9).set(3, "y", ()), MissingValue, 3, "\"y\"");
    assert_error(line(9).set(0, "id", ()), MissingValue, None, "\"id\"");
    assert_error(line(9).action(3, json!({})), MissingValue, 3, "\"type\"");
    assert_error(line(9).all([3], "MOVE_BACK"), MissingValue, 3, "\"target\"");
    assert_error(line(9).all([3], "ROLL_FOR_PATH"), MissingValue, 3, "\"outcomes\"");
}

#[test]
fn a_mistyped_or_out_of_range_value_is_named_with_what_would_do() {
    assert_error(Sketch(json!(7)), BadValue, None, "list of tiles");
    for id in [json!(-1), json!(1.5), json!(4_294_967_296_u64), json!("one"), json!(true)] {
        assert_error(line(9).set(0, "id", id), BadValue, None, "0 to 4294967295");
    }
    for x in [json!("412,5"), json!("NaN"), json!("inf"), json!(1e300), json!([1])] {
        assert_error(line(9).set(3, "x", x), BadValue, 3, "\"x\" must be a number");
    }
    assert_error(line(9).set(3, "connections", 4), BadValue, 3, "a list");
    assert_error(line(9).top("width", 0), BadValue, None, "above 0");
    assert_error(line(9).skip(3, 0), BadValue, 3, "1 to 9");
    assert_error(line(9).skip(3, 10), BadValue, 3, "1 to 9");
    assert_error(line(9).paths(3, &[7], 5), BadValue, 3, "1 to 6");
    assert_error(line(9).action(3, json!({"type": "MOVE_BACK", "steps": 0})), BadValue, 3, "from 1");
    assert_error(
        line(9).action(3, json!({"type": "MOVE_BACK", "steps": 1, "target": 2})),
        BadValue,
        3,
        "both",
    );
}

#[test]
fn the_start_and_a_finish_have_no_action() {
    assert_error(line(9).skip(0, 1), ActionOnStartOrFinish, 0, "action");
    assert_error(line(9).skip(9, 1), ActionOnStartOrFinish, 9, "action");
}

#[test]
fn a_face_is_listed_once() {
    assert_error(line(9).rule("roll_again", [6, 6]), RepeatedFace, None, "6");
    assert_error(line(9).action(3, json!({"type": "JAIL", "release": [2, 2]})), RepeatedFace, 3, "2");
    let outcomes = json!([{"faces": [1, 2], "target": 5}, {"faces": [2], "target": 6}]);
    assert_error(
        line(9).action(3, json!({"type": "ROLL_FOR_PATH", "outcomes": outcomes})),
        RepeatedFace,
        3,
        "2",
    );
}

#[test]
fn a_newer_version_asks_for_an_update() {
    assert_error(line(9).top("version", 3), NewerVersion, None, "update");
}

#[test]
fn steps_cannot_be_counted_through_a_branching() {
    let steps =
        |tile, name: &str| line(20).connect(5, &[6, 10]).action(tile, json!({"type": name, "steps": 3}));
    assert_error(steps(3, "MOVE_FORWARD"), UnclearSteps, 3, "branches at tile 5");
    assert_error(steps(5, "MOVE_FORWARD"), UnclearSteps, 5, "branches at tile 5");
    assert_error(steps(12, "MOVE_BACK"), UnclearSteps, 12, "branches at tile 10");
    assert_error(steps(13, "MOVE_FORWARD").connect(14, &[]), UnclearSteps, 13, "ends at tile 14");
    assert_error(steps(13, "MOVE_FORWARD").connect(14, &[99]), UnknownTile, 14, "99");
}

#[test]
fn a_bounce_needs_one_way_into_the_finish_and_the_four_tiles_before_it() {
    let joining_at = |tile| line(20).rule("finish", "bounce").connect(2, &[3, tile]);
    assert_error(joining_at(20), UnclearBounce, 20, "exactly one");
    assert_error(joining_at(16), UnclearBounce, 16, "exactly one");
    assert_eq!(joining_at(15).errors(), []);
    assert_error(line(4).rule("finish", "bounce"), UnclearBounce, 0, "0 connections");
    assert_eq!(line(5).rule("finish", "bounce").connect(5, &[3]).errors(), []);
}

#[test]
fn a_dead_end_is_reported_once_and_not_as_a_trap() {
    assert_error(line(20).connect(12, &[]), DeadEnd, 12, "add a connection");
    assert_error(line(20).connect(12, &[]).forward(12, 15), DeadEnd, 12, "add a connection");
    assert_error(line(20).connect(10, &[12]).forward(3, 11).connect(11, &[]), DeadEnd, 11, "dead end");
}

#[test]
fn a_tile_without_connections_is_fine_if_no_piece_has_to_leave_it() {
    let leaps = (1..=6).fold(line(20), |board, tile| board.forward(tile, 7));
    assert_eq!(leaps.connect(6, &[]).errors(), []);
    assert_warning(line(20).connect(10, &[12]).connect(11, &[]), Unreachable, 11);
}

#[test]
fn six_setbacks_in_a_row_are_one_trap_at_the_first() {
    assert_error(line(40).all(20..26, "GO_TO_START"), Trap, 20, "past tile 19");
    assert_error((20..27).fold(line(40), |board, tile| board.back(tile, 15)), Trap, 20, "past tile 19");
    assert_eq!(line(40).all(20..25, "GO_TO_START").errors(), []);
}

#[test]
fn a_wall_is_no_trap_if_there_is_a_way_round_or_over_it() {
    assert_eq!(line(40).all(20..26, "GO_TO_START").connect(3, &[4, 30]).errors(), []);
    assert_eq!(line(40).all(20..26, "GO_TO_START").paths(3, &[1], 30).errors(), []);
}

#[test]
fn each_closed_loop_is_one_trap_at_its_entrance() {
    let loops = line(40).connect(2, &[3, 30]).connect(4, &[5, 15]).connect(14, &[10]).connect(29, &[22]);
    assert_eq!(loops.errors(), [(Trap, Some(10)), (Trap, Some(22))]);
}

#[test]
fn dead_ends_traps_and_reach_wait_until_all_else_is_sound() {
    let sketch = line(20).connect(12, &[]).skip(3, 0);
    assert_eq!((sketch.errors(), sketch.warnings()), (vec![(BadValue, Some(3))], vec![]));
}

#[test]
fn every_problem_is_reported_in_one_pass_with_its_line() {
    let file = "{\r\n\"tiles\": [ /* two\n lines */\n\
        {\"id\": 1, \"x\": \"left\", \"y\": 0, \"type\": \"start\",\r\
         \"connections\": [9]},\n\
        {\"id\": 2, \"x\": 0, \"y\": 0, \"Y\": 1, \"action\": {\"type\": \"FLY\"}}]}";
    let report = check(file.as_bytes(), |_| None);
    let places: Vec<_> = report.errors().iter().map(|error| (error.kind(), error.line())).collect();
    assert_eq!(
        places,
        [(NoFinish, None), (BadValue, Some(4)), (UnknownTile, Some(5)), (UnknownName, Some(6))]
    );
    assert!(report.errors()[2].to_string().starts_with("line 5, tile 1: "));
    assert_eq!((kinds(report.warnings()), report.tile_count()), (vec![(RepeatedKey, Some(2))], 2));
}

#[test]
fn a_files_words_reach_a_message_short_and_without_control_characters() {
    let report = line(9).set(3, "type", format!("\u{1b}[2J\u{202e}\n{}", "x".repeat(9000))).check();
    let message = report.errors()[0].message();
    assert!(message.len() < 300 && !message.contains(['\u{1b}', '\u{202e}', '\n']), "{message}");
}

#[test]
fn tiles_that_are_only_passed_over_or_jumped_to_count_as_reached() {
    assert_eq!(line(20).connect(10, &[12]).forward(3, 11).warnings(), []);
    assert_eq!(line(20).connect(10, &[12]).finish(11).paths(3, &[1], 11).warnings(), []);
    assert_eq!(line(20).connect(8, &[11]).warnings(), [(Unreachable, Some(9)), (Unreachable, Some(10))]);
}

#[test]
fn likely_mistakes_are_warnings() {
    assert_warning(line(9).connect(9, &[0]), ConnectionFromFinish, 9);
    assert_warning(line(9).forward(5, 2), WrongDirection, 5);
    assert_warning(line(9).back(2, 5), WrongDirection, 2);
    assert_warning(line(9).forward(5, 5), IdleAction, 5);
    assert_warning(line(9).back(5, 5), IdleAction, 5);
    assert_warning(line(9).set(5, "action", json!({"type": "ROLL_FOR_PATH", "outcomes": []})), IdleAction, 5);
    assert_warning(line(9).set(5, "action", json!({"type": "JAIL", "release": []})), IdleAction, 5);
    assert_warning(line(9).top("width", 85), OutsidePicture, 9);
    assert_warning(line(9).set(3, "y", -1), OutsidePicture, 3);
    assert_warning(line(9).top("image", "gone.png"), MissingPicture, None);
}

#[test]
fn a_game_of_over_a_thousand_rolls_is_a_warning_and_lost_turns_are_no_rolls() {
    assert_warning(line(3600), LongGame, None);
    assert_eq!(line(3400).all(1..3400, "SKIP_TURN").warnings(), []);
    assert_warning(line(3600).all(1..3600, "PLAY_AGAIN"), LongGame, None);
}

#[test]
fn the_size_is_the_files_else_the_pictures_else_the_tiles() {
    let size = |sketch: Sketch| {
        let board = Board::read_with_picture(&sketch.bytes(), |_| Some(png_header(800, 600))).unwrap();
        (board.width(), board.height())
    };
    let pictured = || line(9).top("image", "map.png");
    assert_eq!(size(pictured().top("width", 100).top("height", 50)), (100.0, 50.0));
    assert_eq!(size(pictured()), (800.0, 600.0));
    assert_eq!(size(pictured().top("width", 400)), (400.0, 300.0));
    assert_eq!(size(line(9).top("tile_radius", 4)), (98.0, 18.0));
}

#[test]
fn a_picture_is_never_sought_outside_the_boards_folder() {
    for image in [
        "../a.png",
        "a/../../b.png",
        "/a.png",
        "C:\\a.png",
        "..\\a.png",
        "\\\\host\\a.png",
        "https://example.com/a.png",
    ] {
        let report = check(&line(9).top("image", image).bytes(), |path| panic!("asked for {path}"));
        assert_eq!(kinds(report.warnings()), [(MissingPicture, None)]);
        assert_eq!(report.board().unwrap().picture_file(), None);
    }
    assert_eq!(line(9).top("image", ".\\art\\a.png").board().picture_file(), Some("art/a.png"));
}

#[test]
fn a_picture_that_cannot_be_read_leaves_a_plain_ground() {
    for image in ["data:image/png;base64,???", "data:image/svg+xml;base64,PHN2Zz48L3N2Zz48L3N2Zz4=", "data:"]
    {
        assert_warning(line(9).top("image", image), MissingPicture, None);
    }
}
