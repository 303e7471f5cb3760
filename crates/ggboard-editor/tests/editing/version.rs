//! A board is written in the lowest version that holds it.

use fastrand::Rng;
use ggboard_editor::{Action, ActionKind, Die, Document, Editor, TileKind};
use ggboard_rules::{Board, Meet, TileId};
use serde_json::json;

use crate::boards::*;

#[test]
fn each_newer_feature_raises_the_version_and_undo_lowers_it() {
    fn act(board: &mut Document, kind: ActionKind) {
        board.set_action(key(board, 3).into(), Some(Action::new(kind)));
    }
    let features: [fn(&mut Document); 11] = [
        |board| board.set_dice(&[Die::Numbered(8)]),
        |board| board.set_pieces(2),
        |board| board.set_meet(Meet::Block),
        |board| board.set_stack(false),
        |board| board.set_enter(rolls([6])),
        |board| _ = board.add_deck("Luck"),
        |board| board.edit_tile(key(board, 1), |tile| tile.set_side(Some(0))),
        |board| board.edit_tile(key(board, 3), |tile| tile.set_meet(Some(Meet::Capture))),
        |board| board.set_kind(key(board, 5), TileKind::Home),
        |board| act(board, ActionKind::SwapPlaces),
        |board| act(board, ActionKind::PushBack),
    ];
    let mut json = line_json(6);
    json["version"] = json!(1);
    for (index, feature) in features.into_iter().enumerate() {
        let mut editor = Editor::new(open(&json));
        editor.change(feature);
        assert_eq!(exported(editor.document())["version"], 2, "feature {index}");
        Board::read(editor.document().export().as_bytes()).unwrap();
        editor.undo();
        assert_eq!(exported(editor.document()), json);
    }
}

#[test]
fn a_file_of_version_2_that_loses_its_last_such_feature_is_version_1() {
    let mut json = line_json(4);
    (json["version"], json["decks"]) = (json!(2), json!({ "luck": [{}] }));
    let mut board = open(&json);
    board.remove_deck(0);
    assert_eq!((&exported(&board)["version"], exported(&board).get("decks")), (&json!(1), None));
}

#[test]
fn a_version_that_is_wrong_or_newer_stays() {
    for version in [json!(0), json!(3), json!("two")] {
        let mut board = open(&json!({ "version": version, "tiles": [] }));
        board.set_pieces(2);
        assert_eq!(exported(&board)["version"], version);
    }
}

#[test]
fn steps_are_drawn_where_the_game_ends_them_and_need_version_2_only_if_version_1_refuses_them() {
    let mut needed_2 = 0;
    for seed in 0..300 {
        let (mut json, mut random) = (line_json(10), Rng::with_seed(seed));
        for _ in 0..random.u32(0..3) {
            let from = random.u32(1..=8);
            json["tiles"][from as usize - 1]["connections"] = json!([from + 1, random.u32(from + 2..=10)]);
        }
        let (index, kind) = (random.usize(1..9), random.choice(["MOVE_FORWARD", "MOVE_BACK"]));
        json["tiles"][index]["action"] = json!({ "type": kind, "steps": random.u32(1..=4) });
        let board = open(&json);

        let is_refused = Board::read(json.to_string().as_bytes()).is_err();
        assert_eq!(board.lowest_version() == 2, is_refused, "seed {seed}");
        needed_2 += u32::from(is_refused);
        let game = Board::read(board.export().as_bytes()).unwrap();
        let Some(
            ggboard_rules::Action::MoveForward { target: TileId(id), .. }
            | ggboard_rules::Action::MoveBack { target: TileId(id), .. },
        ) = game.tiles()[index].action()
        else {
            panic!("seed {seed}")
        };
        assert_eq!(board.sketches()[index].jumps, [place(*id)], "seed {seed}");
    }
    assert!((30..270).contains(&needed_2), "{needed_2}");
}
