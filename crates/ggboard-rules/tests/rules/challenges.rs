//! Challenges: places and prizes, rounds, what the checker says, and their figures.

use ggboard_rules::ProblemKind::*;
use ggboard_rules::{
    Board, Budget, Game, IllegalInput, Input, Method, Minigame, Phase, Places, Policy, Record, analyze,
};
use serde_json::{Value, json};

use crate::lively_turn::lively;
use crate::sketch::{Play, Sketch, assert_close, line, seat};

fn for_prizes(prizes: Value) -> Sketch {
    lively(30).action(3, json!({"type": "CHALLENGE", "prizes": prizes}))
}

fn every(rounds: u8) -> Sketch {
    lively(30).rule("challenge_every", rounds)
}

fn is_challenged(play: &Play) -> bool {
    matches!(play.game.phase(), Phase::Challenge { .. })
}

#[test]
fn places_earn_their_prizes_and_whoever_beat_nobody_gets_none() {
    let after =
        |players, scores: &str| for_prizes(Value::Null).play(players, &format!("r3 {scores}")).state();
    assert_eq!(after(3, "s120,0,90"), (vec![7, 0, 2], 1));
    assert_eq!(after(5, "s1,2,3,4,5"), (vec![3, 0, 1, 2, 4], 1));
    assert_eq!(after(4, "s9,9,5,1"), (vec![7, 4, 1, 0], 1));
    assert_eq!(after(3, "s7,7,7"), (vec![3, 0, 0], 1));
    assert_eq!(after(1, "s500"), (vec![3], 0));
}

#[test]
fn prizes_are_paid_by_place_then_by_seat_until_a_piece_finishes() {
    let play = for_prizes(json!([1, 40, 40])).play(5, "r3 s0,5,5,1,9");
    assert_eq!((play.positions(), play.game.winner()), (vec![3, 30, 0, 0, 1], Some(seat(1))));
}

#[test]
fn a_prize_fires_nothing_and_frees_from_jail_and_the_turn_goes_on() {
    let board = for_prizes(json!([2])).all([1], "JAIL").all([5], "GO_TO_START").rule("roll_again", [3]);
    let play = board.play(2, "r1 r3 s1,0");
    assert_eq!((play.state(), play.game.jail(seat(0))), ((vec![3, 3], 1), 0));
    assert_eq!(board.play(2, "r3 s1,0").state(), (vec![5, 0], 0));
}

#[test]
fn a_round_begins_with_a_challenge_after_each_multiple_and_then_with_its_question() {
    let board = every(2).rule("quiz", true).top("questions", json!([{"text": "?", "right": ["!"]}]));
    let mut play = board.play(2, "v11 r1 r1 v00");
    assert!(is_challenged(&play) && play.game.active() == Some(seat(0)));
    assert!(matches!(play.then("s0,1").game.phase(), Phase::Question { everyone: true, .. }));
    assert!(!is_challenged(play.then("v11 r1 r1")));
    assert!(is_challenged(play.then("v11 r1 r1")));
    assert_eq!(play.positions(), [3, 7]);
}

#[test]
fn a_win_as_a_round_begins_ends_no_turn() {
    let Play { board, mut game, .. } = lively(4).rule("challenge_every", 1).play(2, "r1 r1");
    let events = game.apply(&board, Input::Rank(Places::of(&[0, 1]).unwrap())).unwrap();
    assert_eq!((events.turns_ended(), game.winner(), game.fits(&board)), (0, Some(seat(1)), true));
}

#[test]
fn a_challenge_outlasts_the_absence_of_whoever_landed_on_it_and_a_rounds_the_removal_of_its_opener() {
    let mut play = for_prizes(Value::Null).play(3, "r3");
    play.game.set_absent(&play.board, seat(0), true).unwrap();
    assert_eq!(play.then("s0,1,2").state(), (vec![3, 2, 4], 1));

    let mut play = every(1).play(3, "r1 r1 r1");
    play.game.remove(&play.board, seat(0)).unwrap();
    assert!(play.game.fits(&play.board));
    assert_eq!(play.then("s1,0").state(), (vec![5, 1], 0));
}

#[test]
fn scores_of_another_table_are_refused_by_the_word_that_gave_them() {
    let board = for_prizes(Value::Null).board();
    let refusal = "r3 s120,0,90".parse::<Record>().unwrap().replay(&board, 2).unwrap_err().to_string();
    assert!(refusal.contains("move 2") && refusal.contains("s120,0,90"), "{refusal}");

    let mut game = for_prizes(Value::Null).play(2, "r3").game;
    for forged in [0, 0x22, 0x31, 0x102] {
        let places = serde_json::from_value(json!(forged)).unwrap();
        assert!(matches!(game.apply(&board, Input::Rank(places)), Err(IllegalInput::OtherDue { .. })));
    }
}

#[test]
fn commas_part_scores_as_well_as_moves() {
    for written in ["r3 s120,0,90 r2", "r3,S120,0,90,r2", "r3, s120, 0, 90, r2"] {
        assert_eq!(written.parse::<Record>().unwrap().to_string(), "r3 s120,0,90 r2");
    }
    assert_eq!(Input::Rank(Places::of(&[120, 0, 90]).unwrap()).to_string(), "s2,0,1");
}

#[test]
fn chance_gives_every_order_equally_often() {
    let play = for_prizes(Value::Null).play(4, "r3");
    let orders = Vec::from_iter(play.game.legal_inputs(&play.board));
    let different = std::collections::HashSet::<Input>::from_iter(orders.iter().map(|&(input, _)| input));
    assert_eq!(different.len(), 24);
    for (input, chance) in orders {
        assert_eq!(chance, Some(1.0 / 24.0));
        play.game.clone().apply(&play.board, input).unwrap();
    }
}

#[test]
fn the_checker_names_what_is_wrong_with_a_challenge() {
    let tile = |action| lively(9).action(3, action).errors();
    assert_eq!(tile(json!({"type": "challenge", "game": "GEMS", "prizes": []})), []);
    assert_eq!(tile(json!({"type": "CHALLENGE", "game": "chess"})), [(UnknownName, Some(3))]);
    assert_eq!(tile(json!({"type": "CHALLENGE", "prizes": [-1]})), [(BadValue, Some(3))]);
    assert_eq!(tile(json!({"type": "CHALLENGE", "prizes": vec![1; 9]})), [(BadValue, Some(3))]);
    assert_eq!(for_prizes(Value::Null).rule("pieces", 2).errors(), [(MisplacedAction, Some(3))]);
    assert_eq!(every(2).rule("pieces", 2).errors(), [(MisplacedAction, None)]);
    assert_eq!(every(0).errors(), [(BadValue, None)]);
    assert_eq!(line(9).all([3], "CHALLENGE").errors(), [(UnknownName, Some(3))]);
    let card = json!({"luck": [{"action": {"type": "CHALLENGE"}}]});
    assert_eq!(lively(9).top("decks", card).errors(), [(MisplacedAction, None)]);
}

#[test]
fn the_house_rule_holds_only_with_one_piece_and_is_in_the_record() {
    let board = line(30).board();
    let mut rules = board.house_rules();
    rules.challenge_every = 1;
    assert_eq!(board.with_house_rules(rules).unwrap().minigames().count(), Minigame::all().len());
    let record = format!("{} r1 r1 s0,3", Record::new(2, seat(0)).with_house_rules(rules));
    let (board, game) = record.parse::<Record>().unwrap().play(&board).unwrap();
    assert_eq!(game.position(&board, seat(1)).unwrap().0, 5);
    rules.pieces = 2;
    assert!(board.with_house_rules(rules).is_none());
}

#[test]
fn figures_are_sampled_or_solved_and_every_seat_is_equally_good() {
    // Both seats step to tile 1, and the first challenge decides the game.
    let board = lively(5).rule("challenge_every", 1).rule("dice", json!([[1, 1]])).board();
    for seats in [&[Policy::Random][..], &[Policy::Random; 2]] {
        assert!(matches!(analyze(&board, seats, Budget::QUICK).unwrap().method(), Method::Sampled { .. }));
    }
    let solved = analyze(&board, &[Policy::Expert; 2], Budget::QUICK).unwrap();
    assert_eq!(solved.method(), Method::Solved);
    assert_close(solved.win_probability().unwrap()[0], 0.5, 1e-6);
}

#[test]
fn the_frozen_samples_open() {
    let board = Board::read(include_bytes!("../samples/challenges.json")).unwrap();
    let stored = include_str!("../samples/games-with-challenges.jsonl").lines();
    let played = ["r3", "r1 r1", "r1 r1 r1 r1"]
        .map(|moves| moves.parse::<Record>().unwrap().replay(&board, 2).unwrap());
    assert_eq!(Vec::from_iter(stored.map(|line| serde_json::from_str::<Game>(line).unwrap())), played);
    let challenge = played[0].challenge(&board).unwrap();
    assert_eq!((challenge.game(), challenge.prizes()), (Minigame::with_id("gems"), &[3, 1][..]));
}
