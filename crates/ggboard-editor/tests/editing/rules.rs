//! Dice, pieces and meetings.

use fastrand::Rng;
use ggboard_editor::{Die, Document, review};
use ggboard_rules::{Board, Meet};
use serde_json::json;

use crate::boards::*;

fn played(board: &Document) -> Board {
    Board::read(board.export().as_bytes()).unwrap()
}

#[test]
fn every_rule_reaches_the_game_and_leaves_no_trace_when_it_is_given_up() {
    let mut board = line(9);
    board.set_dice(&[Die::Numbered(4), Die::Faces(vec![0, 1, 1, 7])]);
    board.set_keep_one(true);
    board.set_pieces(3);
    board.set_stack(false);
    board.set_meet(Meet::Capture);
    board.set_enter(rolls([4, 7]));
    board.set_enter_first(true);
    assert_eq!(
        exported(&board)["rules"],
        json!({ "dice": [4, [0, 1, 1, 7]], "keep_one": true, "pieces": 3, "stack": false, "meet": "capture",
                "enter": [4, 7], "enter_first": true })
    );
    let game = played(&board);
    assert_eq!(
        (game.dice().rolls(), game.pieces(), game.enter()),
        (rolls([0, 1, 2, 3, 4, 7]), 3, Some(rolls([4, 7])))
    );

    board.set_dice(&[Die::Numbered(6)]);
    board.set_pieces(1);
    board.set_meet(Meet::Share);
    board.set_enter(rolls([]));
    assert_eq!(exported(&board), line_json(9));
}

#[test]
fn the_rolls_that_are_offered_are_those_of_the_game() {
    for seed in 0..200 {
        let mut random = Rng::with_seed(seed);
        let die = |random: &mut Rng| match random.bool() {
            true => Die::Numbered(random.u32(2..=20)),
            false => Die::Faces((0..random.u32(1..20)).map(|_| random.u32(0..=20)).chain([1]).collect()),
        };
        let mut board = line(4);
        board.set_dice(&(0..random.u32(1..=4)).map(|_| die(&mut random)).collect::<Vec<_>>());
        board.set_keep_one(board.dice().len() > 1 && random.bool());
        assert_eq!(board.rolls(), played(&board).dice().rolls(), "seed {seed}");
    }
}

#[test]
fn a_roll_that_new_dice_cannot_make_is_kept_and_reported() {
    let mut board = line(9);
    board.set_roll_again(rolls([1, 6]));
    board.set_dice(&[Die::Numbered(6), Die::Numbered(6)]);
    assert_eq!(board.roll_again(), rolls([1, 6]));
    let [error] = &review::findings(&board.outline())[..] else { panic!() };
    assert!(error.is_error && error.message.contains("roll_again"), "{error:?}");
}

#[test]
fn own_faces_are_read_as_people_type_them() {
    assert_eq!(Die::with_faces(" 0,1; 1  20,"), Some(Die::Faces(vec![0, 1, 1, 20])));
    for refused in ["", "3", "1, 21", "1, -1", "1, two", "1.5, 2", &"1 ".repeat(21)] {
        assert_eq!(Die::with_faces(refused), None, "{refused}");
    }
}

#[test]
fn dice_past_every_limit_still_give_rolls_to_show() {
    let dice = json!([4_000_000_000_u32, [99, "x", 3], 20, 20, 20, 20]);
    let board = open(&json!({ "rules": { "dice": dice }, "tiles": [] }));
    assert_eq!(board.rolls(), (6..=63).collect());
}
