//! Opening and exporting lose nothing.

use ggboard_editor::{Action, ActionKind, Destination, Document, OpenError, Point};
use ggboard_rules::model::Named;
use ggboard_rules::{Board, FinishRule, ProblemKind};
use serde_json::json;

use crate::boards::*;

#[test]
fn an_action_on_a_fork_survives_export_import_and_export() {
    let mut board = with_picture(line(6), png(120, 90));
    board.connect(key(&board, 2), key(&board, 5)).unwrap();
    let action = Action { turns: 2, ..Action::new(ActionKind::SkipTurn) };
    board.edit_tile(key(&board, 2), |tile| tile.set_action(Some(action.clone())));

    let first = board.export();
    let again = Document::open(first.as_bytes()).unwrap();
    assert_eq!((tile(&again, 2).action(), tile(&again, 2).connections()), (Some(action), &[3, 5][..]));
    assert_eq!(again.export(), first);
}

#[test]
fn unknown_fields_survive_an_edit_of_their_tile() {
    let mut json = line_json(3);
    json["Author"] = json!({ "class": "5º B", "marks": [9.5, null, true], "big": u64::MAX });
    json["tiles"][1]["Quiz"] = json!({ "ask": "7 × 8?", "Type": "OPEN" });
    json["tiles"][1]["y"] = json!(100.123_456_789_012_34);
    json["tiles"][1]["message"] = json!({ "es": "Hola", "en": "Hi" });
    let mut board = open(&json);
    assert_eq!(exported(&board), json);

    board.edit_tile(key(&board, 2), |tile| {
        tile.set_position(tile.position().moved(5.0, 0.0));
        tile.set_message(Some("en"), "Hello");
    });
    json["tiles"][1]["x"] = json!(205);
    json["tiles"][1]["message"]["en"] = json!("Hello");
    assert_eq!(exported(&board).to_string(), json.to_string(), "the keys keep their order too");
}

#[test]
fn an_unfinished_board_is_exported_and_opened_again() {
    let unfinished = json!({ "image": "lost.png", "rules": { "finish": "soon" }, "tiles": [
        { "id": 1, "x": 5, "y": 5, "connections": [7], "type": "portal", "action": { "type": "SWAP" } },
        { "id": 1 },
    ]});
    assert_eq!(exported(&open(&unfinished)), unfinished);
    assert_eq!(Document::open(Document::default().export().as_bytes()).unwrap().tiles().len(), 0);
}

#[test]
fn mistakes_and_every_digit_are_exported_as_they_were_written() {
    let file = r#"{
  "name": 7,
  "width": -1e999,
  "big": [12345678901234567890123,1.50,{"a":1,"a":2}],
  "rules": [],
  "tiles": [
    "a tile",
    {"y":100.10000000000000000001,"id":-1,"connections":[2,"two",null],"message":{"pt":3}},
    {"id":2,"action":{"turns":12,"type":"SKIP_TURN","outcomes":[{"faces":9,"why":"?"},0]}}
  ]
}
"#;
    assert_eq!(Document::open(file.as_bytes()).unwrap().export(), file);
}

#[test]
fn a_name_is_shown_in_the_language_that_a_player_would_get() {
    let board = open(&json!({ "name": { "de": "Weg", "en": "Way", "pt-BR": "Trilha" }, "tiles": [] }));
    assert_eq!(["pt", "fr"].map(|language| board.name().shown(language)), ["Trilha", "Way"]);
}

#[test]
fn the_built_in_boards_come_back_as_they_were() {
    for name in ["mapa-urbano", "snakes-and-ladders", "goose"] {
        let file =
            std::fs::read(format!("{}/../../boards/{name}/{name}.json", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let original: serde_json::Value = serde_json::from_slice(&file).unwrap();
        assert_eq!(exported(&Document::open(&file).unwrap()), original, "{name}");
    }
}

#[test]
fn a_file_as_people_save_it_opens_like_a_clean_one() {
    let messy = "\u{feff}[ // two tiles\r\n {\"ID\": \"1\", \"X\": 10.0, \"y\": 10, \"Type\": \"START\", \"connections\": [2,],},
        {\"id\": 2, \"x\": 110, \"y\": 10, \"type\": \"Finish\", \"action\": null} ]";
    let board = Document::open(messy.as_bytes()).unwrap();
    assert_eq!((route(&board), tile(&board, 1).position()), (vec![1, 2], Point::new(10.0, 10.0)));
    assert_eq!(board.radius(), Board::read(messy.as_bytes()).unwrap().tile_radius());
}

#[test]
fn a_file_that_is_no_board_is_refused_with_the_cause() {
    let refusal = |file: &str| Document::open(file.as_bytes()).unwrap_err();
    assert!(
        matches!(refusal("{\"tiles\": ["), OpenError::Unreadable(it) if it.kind() == ProblemKind::Syntax)
    );
    assert!(matches!(refusal("{\"name\": \"shopping list\"}"), OpenError::NotABoard));
    let crowded = json!({ "tiles": vec![json!({}); 10_001] }).to_string();
    assert!(matches!(refusal(&crowded), OpenError::Unreadable(it) if it.kind() == ProblemKind::TooManyTiles));
}

#[test]
fn every_action_of_the_form_is_one_that_the_rules_read() {
    for &kind in ActionKind::ALL {
        let mut action = Action::new(kind);
        match kind {
            ActionKind::MoveForward => (action.destination, action.again) = (Destination::Target(5), true),
            ActionKind::RollForPath => action.outcomes = [(1, 2), (3, 5), (4, 2)].into(),
            ActionKind::Jail => (action.release, action.max_turns) = (Some(rolls([1, 6])), 9),
            ActionKind::DrawCard => action.deck = "Luck".into(),
            _ => {}
        }
        let mut board = line(6);
        if kind == ActionKind::DrawCard {
            board.add_deck("Luck").unwrap();
        } else if kind == ActionKind::Question {
            board.import_questions(r#"{"questions": [{"text": "Ready?", "right": ["yes"]}]}"#).unwrap();
        }
        board.edit_tile(key(&board, 4), |tile| tile.set_action(Some(action.clone())));
        assert_sound(&board);
        assert_eq!(tile(&board, 4).action(), Some(action));
    }
}

#[test]
fn settings_are_written_before_the_tiles() {
    let mut board = Document::default();
    board.set_finish_rule(FinishRule::Exact);
    board.set_roll_again(rolls([6]));
    board.set_name(None, "Lagoa");
    let expected = r#"{
  "version": 1,
  "name": "Lagoa",
  "tile_radius": 28,
  "rules": {"finish":"exact","roll_again":[6]},
  "tiles": []
}
"#;
    assert_eq!(board.export(), expected);
}

#[test]
fn a_board_s_name_cannot_steer_where_its_file_goes() {
    let stem = |name: &str| {
        let mut board = Document::default();
        board.set_name(Some("pt"), name);
        board.file_stem("en")
    };
    assert_eq!(
        ["Volta à Escola!", "../../.bashrc\n", "\u{202e}?"].map(stem),
        ["volta-à-escola", "bashrc", "board"]
    );
}
