//! What the checker says of version 2.

use ggboard_rules::ProblemKind::{self, *};
use ggboard_rules::{Board, HouseRules};
use serde_json::{Value, json};

use crate::lively_boards::boards;
use crate::lively_turn::{four_sides, lively};
use crate::sketch::{Sketch, line};

fn with_cards(sketch: Sketch, cards: Value) -> Sketch {
    sketch.top("decks", json!({"luck": cards})).action(3, json!({"type": "DRAW_CARD", "deck": "luck"}))
}

/// Each has one error, of this kind and with these words.
pub fn wrong_boards() -> Vec<(Sketch, ProblemKind, &'static str)> {
    let (two_dice, card) = (|| lively(20).rule("dice", [6, 6]), |action: Value| json!([{"action": action}]));
    let decks = Value::from_iter((0..9).map(|deck| (format!("{deck}"), json!([{}]))));
    vec![
        (line(9).rule("pieces", 2), UnknownRuleKey, "version"),
        (line(9).all([1], "SWAP_PLACES"), UnknownName, "version"),
        (lively(9).rule("dice", [6; 5]), BadValue, "dice"),
        (lively(9).rule("dice", [21]), BadValue, "21"),
        (lively(9).rule("dice", json!([[1, 21]])), BadValue, "21"),
        (lively(9).rule("dice", json!([[0, 0]])), BadValue, "dice"),
        (lively(9).rule("pieces", 8), BadValue, "pieces"),
        (lively(9).rule("meet", "zzz"), UnknownName, "capture"),
        (lively(9).rule("dice", json!([[0, 1]])).rule("enter", [0, 1]), BadValue, "enter"),
        (two_dice().rule("enter", [1]), ImpossibleRoll, "enter"),
        (two_dice().rule("roll_again", [13]), ImpossibleRoll, "roll_again"),
        (two_dice().rule("keep_one", true).rule("roll_again", [7]), ImpossibleRoll, "7"),
        (two_dice().paths(3, &[1], 5), ImpossibleRoll, "faces"),
        (two_dice().action(3, json!({"type": "JAIL", "release": [1]})), ImpossibleRoll, "release"),
        (two_dice().rule("finish", "bounce").connect(8, &[9, 10]), UnclearBounce, "10 tiles"),
        (lively(9).rule("dice", json!([[2, 4]])).rule("finish", "exact"), Trap, "trap"),
        (lively(9).action(3, json!({"type": "DRAW_CARD", "deck": "zzz"})), UnknownDeck, "zzz"),
        (lively(9).top("decks", decks), BadDeck, "9"),
        (with_cards(lively(9), json!([])), BadDeck, "luck"),
        (with_cards(lively(9), json!([{"copies": 200}, {}])), BadDeck, "201"),
        (with_cards(lively(9), card(json!({"type": "JAIL"}))), MisplacedAction, "JAIL"),
        (with_cards(lively(9), card(json!({"type": "MOVE_BACK", "target": 77}))), UnknownTile, "77"),
        (
            with_cards(lively(9).rule("dice", json!([[1, 1]])), card(json!({"type": "GO_TO_START"}))),
            Trap,
            "trap",
        ),
        (lively(9).rule("pieces", 2).all([3], "JAIL"), MisplacedAction, "JAIL"),
        (
            with_cards(lively(9).rule("pieces", 2), card(json!({"type": "SWAP_PLACES"}))),
            MisplacedAction,
            "SWAP_PLACES",
        ),
        (lively(9).set(4, "type", "home").all([4], "PLAY_AGAIN"), ActionOnStartOrFinish, "home"),
        (four_sides().all([5], "SWAP_PLACES"), MisplacedAction, "sides"),
        (four_sides().set(11, "type", "normal"), NoStart, "side 1"),
        (four_sides().set(4, "type", "start"), SecondStart, "side"),
        (four_sides().connect(3, &[4, 5]).set(4, "side", 0).back(7, 4), ClosedTarget, "side 1"),
        (four_sides().set(5, "side", 0), DeadEnd, "side 1"),
    ]
}

/// Each has one warning.
pub fn doubtful_boards() -> Vec<(Sketch, ProblemKind, &'static str)> {
    let one_step = || lively(9).rule("dice", json!([[1, 1]]));
    vec![
        (lively(9).top("decks", json!({"luck": [{}]})), Unused, "luck"),
        (lively(9).rule("enter_first", true), Unused, "enter"),
        (one_step().rule("meet", "capture"), Endless, "2 players"),
    ]
}

#[test]
fn each_mistake_is_one_problem_that_names_its_cause() {
    let mut misses = Vec::new();
    for (boards, are_errors) in [(wrong_boards(), true), (doubtful_boards(), false)] {
        for (sketch, kind, words) in boards {
            let report = sketch.check();
            let told = if are_errors { report.errors() } else { report.warnings() };
            if !matches!(told, [only] if only.kind() == kind && only.message().contains(words)) {
                misses.push(format!(
                    "{kind:?} with {words:?}: {:?}",
                    Vec::from_iter(told.iter().map(|problem| (problem.kind(), problem.message())))
                ));
            }
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn a_side_without_a_finish_or_home_is_named() {
    let errors = four_sides().set(9, "side", 2).check().errors().to_vec();
    assert_eq!(Vec::from_iter(errors.iter().map(|error| error.kind())), [NoFinish; 3]);
}

#[test]
fn house_rules_give_the_board_that_the_file_would_give_or_none() {
    let mut verdicts = [0; 2];
    for (number, (sketch, board)) in boards().take(200).enumerate() {
        let (own, mut house): (HouseRules, _) = (board.house_rules(), board.house_rules());
        (house.captures, house.pieces) = (!own.captures, 1 + number as u8 % 3);
        let mut edited =
            sketch.rule("meet", if own.captures { "share" } else { "capture" }).rule("pieces", house.pieces);
        if board.dice().each().len() == 1 {
            house.keep_one = true;
            let die = edited.0["rules"]["dice"][0].clone();
            edited = edited.rule("dice", json!([die, die])).rule("keep_one", true);
        }
        let (changed, read) = (board.with_house_rules(house), Board::read(&edited.bytes()).ok());
        verdicts[usize::from(changed.is_some())] += 1;
        assert_eq!(changed.map(|board| board.public()), read.map(|board| board.public()), "{}", edited.0);
    }
    assert!(verdicts.iter().all(|&count| count > 20), "{verdicts:?}");
}

#[test]
fn house_rules_allow_no_more_pieces_than_find_room_at_home() {
    let ludo = Board::built_in("ludo").unwrap();
    let allowed = (0..=8).filter(|&pieces| {
        let mut house = ludo.house_rules();
        house.pieces = pieces;
        ludo.with_house_rules(house).is_some()
    });
    assert_eq!(Vec::from_iter(allowed), [1, 2, 3, 4]);
}
