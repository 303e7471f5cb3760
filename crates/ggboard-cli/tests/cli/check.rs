//! `ggboard check`, and how every command finds its board.

use std::fs;

use serde_json::{Value, json};

use crate::run::{checkout, command, file, ggboard};

const BROKEN: &str = r#"[
  {"id": 1, "x": 0, "y": 0, "type": "start", "connections": [14], "colour": "red"},
  {"id": 14, "x": 9, "y": 0, "connections": [2, 3]},
  {"id": 2, "x": 18, "y": 0, "type": "finish"}
]"#;

fn pictured(image: &str) -> String {
    let tiles = json!([
        {"id": 0, "x": 0, "y": 0, "type": "start", "connections": [1]},
        {"id": 1, "x": 9, "y": 0, "type": "finish"},
    ]);
    json!({"image": image, "tiles": tiles}).to_string()
}

fn warnings(board: &str) -> Value {
    ggboard(&["check", board, "--json"]).json()["warnings"].take()
}

#[test]
fn every_board_in_the_index_is_built_in_and_has_no_problems() {
    let index: Vec<Value> =
        serde_json::from_slice(&fs::read(checkout("boards/index.json")).unwrap()).unwrap();
    assert_eq!(index.len(), 7);
    for board in index {
        let run = ggboard(&["check", board["id"].as_str().unwrap(), "--json"]);
        let report = run.json();
        assert_eq!(
            (run.status, &report["ok"], &report["warnings"]),
            (0, &json!(true), &json!([])),
            "{board}"
        );
    }
}

#[test]
fn errors_name_their_tile_and_line_and_give_status_1() {
    let path = file("broken.json", BROKEN);
    let run = ggboard(&["check", &path, "--json"]);
    let report = run.json();
    assert_eq!((run.status, &report["ok"], &report["tiles"]), (1, &json!(false), &json!(3)));
    assert_eq!((&report["errors"][0]["tile"], &report["errors"][0]["line"]), (&json!(14), &json!(3)));
    assert_eq!(report["warnings"][0]["tile"], 1);

    let run = ggboard(&["check", &path]);
    assert!(run.stderr.contains("broken.json:3: error: tile 14: the connection 3 names no tile"), "{run:?}");
    assert!(run.status == 1 && run.stdout.contains("1 error, 1 warning"), "{run:?}");
}

#[test]
fn an_unreadable_file_still_gives_the_report() {
    for board in ["no-such-board", ".", &file("binary.json", [0xFF, 0, 0x80, 7])] {
        let run = ggboard(&["check", board, "--json"]);
        let report = run.json();
        assert_eq!((run.status, &report["ok"], &report["tiles"]), (1, &json!(false), &json!(0)));
        assert!(report["errors"][0]["tile"].is_null() && report["errors"][0]["message"].is_string());
    }
    ggboard(&["check", "mapa"]).assert_refused(1, "mapa-urbano");
}

#[test]
fn the_other_commands_refuse_an_invalid_board_with_its_errors() {
    let path = file("refused.json", BROKEN);
    ggboard(&["analyze", &path, "--json"]).assert_refused(1, "line 3, tile 14");
    ggboard(&["simulate", &path, "--games", "1"]).assert_refused(1, "line 3, tile 14");
    ggboard(&["replay", &path, "--players", "1", "--moves", ""]).assert_refused(1, "line 3, tile 14");
}

#[test]
fn the_picture_is_sought_beside_the_board() {
    file("beside/map.webp", fs::read(checkout("boards/goose/goose.webp")).unwrap());
    assert_eq!(warnings(&file("beside/board.json", pictured("map.webp"))), json!([]));
    assert!(warnings(&file("beside/other.json", pictured("gone.webp"))).to_string().contains("missing"));
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_boards_folder_is_not_followed() {
    let board = file("linked/board.json", pictured("map.webp"));
    let link = board.replace("board.json", "map.webp");
    _ = fs::remove_file(&link);
    std::os::unix::fs::symlink(checkout("boards/goose/goose.webp"), link).unwrap();
    assert!(warnings(&board).to_string().contains("missing"));
}

#[test]
fn a_closed_pipe_is_no_panic() {
    for (arguments, status) in
        [(["analyze", "goose"], 0), (["check", "goose"], 0), (["check", "no-such-board"], 1)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = command(&arguments).stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap();
        assert_eq!(ended.code(), Some(status));
    }
}

/// A line of tiles, each with `extra` among its keys.
fn crowded(name: &str, count: usize, extra: &str) -> String {
    let tile = |id| {
        let role = match id {
            0 => r#""type": "start", "connections": [1]"#.to_owned(),
            _ if id + 1 == count => r#""type": "finish""#.to_owned(),
            _ => format!(r#""connections": [{}]"#, id + 1),
        };
        format!(r#"{{"id": {id}, "x": {id}, "y": 0, {role}, {extra}}}"#)
    };
    file(name, format!("[{}]", (0..count).map(tile).collect::<Vec<_>>().join(",\n")))
}

#[test]
fn after_a_hundred_problems_people_get_a_line_a_kind_and_programs_get_them_all() {
    let exactly = ggboard(&["check", &crowded("hundred.json", 100, r#""note": 1"#)]);
    assert!(exactly.stderr.lines().count() == 100 && !exactly.stderr.contains("more of"), "{exactly:?}");

    let path = crowded("crowded.json", 1500, r#""note": 1, "message": 7"#);
    let run = ggboard(&["check", &path]);
    let lines: Vec<_> = run.stderr.lines().collect();
    assert!(lines.len() == 102 && run.stdout.contains("1,500 errors, 1,500 warnings"), "{run:?}");
    assert!(
        lines[0].contains("warning: tile 0: unknown key")
            && lines[0].ends_with("(and 1,499 more of this kind)")
    );
    assert!(lines[101].contains("error: tile 100:") && lines[101].ends_with("(and 1,399 more of this kind)"));
    assert_eq!(ggboard(&["analyze", &path]).stderr.lines().count(), 102);
    assert_eq!(warnings(&path).as_array().unwrap().len(), 1500);
}

#[test]
fn a_long_label_is_a_warning_and_is_printed_short() {
    let path = crowded("labelled.json", 3, &format!(r#""label": "{}""#, "🇧🇷".repeat(100_000)));
    let run = ggboard(&["check", &path]);
    assert!(run.status == 0 && run.stderr.contains("shown shortened") && run.stderr.len() < 2000, "{run:?}");
    assert!(ggboard(&["analyze", &path]).stdout.contains(&format!("({}…)", "🇧🇷".repeat(23))));
}
