//! Questions and rounds: short games, what the checker says, and their figures.

use ggboard_rules::ProblemKind::{self, *};
use ggboard_rules::{
    Board, Bot, Budget, Game, IllegalInput, Input, Match, Method, Phase, Policy, Record, Verdicts, Withheld,
    analyze,
};
use serde_json::{Value, json};

use crate::lively_turn::lively;
use crate::sketch::{Play, Sketch, assert_close, line, seat};

fn asking(finish: usize) -> Sketch {
    lively(finish).top("questions", json!([{"text": "The capital of Peru?", "right": ["Lima"]}]))
}

fn quiz(finish: usize) -> Sketch {
    asking(finish).rule("quiz", true)
}

fn question(right: Value, wrong: Value) -> Value {
    json!({"type": "QUESTION", "right": right, "wrong": wrong})
}

fn ahead(steps: u32) -> Value {
    json!({"type": "MOVE_FORWARD", "steps": steps})
}

fn asks_everyone(play: &Play) -> bool {
    matches!(play.game.phase(), Phase::Question { everyone: true, .. })
}

#[test]
fn a_verdict_fires_its_action_and_a_skipped_question_fires_none() {
    let board = asking(20).action(3, question(ahead(4), json!({"type": "GO_TO_START"})));
    assert_eq!(board.play(2, "r3 v1").state(), (vec![7, 0], 1));
    assert_eq!(board.play(2, "r3 v0").state(), (vec![0, 0], 1));
    assert_eq!(board.play(2, "r3 v-").state(), (vec![3, 0], 1));
}

#[test]
fn a_move_earns_one_extra_roll_at_most_and_a_wrong_answers_skip_cancels_it() {
    let stakes = question(json!({"type": "PLAY_AGAIN"}), json!({"type": "SKIP_TURN"}));
    let board = asking(20).rule("roll_again", [6]).action(6, stakes);
    assert_eq!(board.play(2, "r6 v1 r1").state(), (vec![7, 0], 1));
    assert_eq!(board.play(2, "r6 v-").state(), (vec![6, 0], 0));
    assert_eq!(board.play(2, "r6 v0 r1").state(), (vec![6, 1], 1));
}

#[test]
fn seats_that_are_wrong_sit_the_round_out_and_pay_off_nothing() {
    assert_eq!(quiz(20).play(3, "v011 r2").state(), (vec![0, 2, 0], 2));
    assert!(asks_everyone(&quiz(20).play(3, "v000")));
    assert_eq!(quiz(20).play(2, "v- r1").state(), (vec![1, 0], 1));

    let mut play = quiz(20).skip(2, 1).play(1, "v1 r2 v0 v0");
    assert_eq!(play.game.skips(seat(0)), 1);
    assert!(asks_everyone(play.then("v1")), "the round that pays off the skip is followed by another");
    assert_eq!(play.then("v1 r1").positions(), [3]);
}

#[test]
fn a_round_needs_a_verdict_for_each_seat() {
    let Play { board, mut game, .. } = quiz(20).play(3, "");
    let two = Input::Judge(Verdicts::of(&[true, true]).unwrap());
    assert!(matches!(game.apply(&board, two), Err(IllegalInput::OtherDue { .. })));
    let chances: Vec<_> = game.legal_inputs(&board).map(|(_, chance)| chance.unwrap()).collect();
    assert_eq!(chances.len(), 9);
    assert_close(chances.iter().sum(), 1.0, 1e-12);
    assert_close(chances[7], 0.343, 1e-12);
}

#[test]
fn rounds_go_on_when_the_seat_that_opens_them_leaves() {
    let mut play = quiz(30).play(3, "v110 r1");
    play.game.remove(&play.board, seat(0)).unwrap();
    assert!(play.game.fits(&play.board) && play.game.sits_out(seat(1)));
    assert!(asks_everyone(play.then("r2")));
    play.game.remove(&play.board, seat(0)).unwrap();
    assert!(asks_everyone(&play) && play.game.fits(&play.board));
}

#[test]
fn a_quiz_of_one_step_takes_a_geometric_number_of_rounds() {
    let board = quiz(1).board().with_accuracy(0.25).unwrap();
    let analysis = analyze(&board, &[Policy::Random; 2], Budget::QUICK).unwrap();
    assert_eq!(analysis.method(), Method::Exact);
    assert_close(analysis.mean().unwrap(), 4.0, 1e-9);
    assert_close(analysis.pmf()[3], 0.75 * 0.75 * 0.25, 1e-9);
    assert_close(analysis.win_probability().unwrap()[0], 1.0 / 1.75, 1e-9);
    assert!(!analysis.is_truncated());
}

#[test]
fn exact_figures_with_questions_are_those_of_many_games() {
    let stakes = question(ahead(3), json!({"type": "SKIP_TURN", "turns": 2}));
    let sketch = quiz(15).action(2, stakes.clone()).action(7, stakes).all([5], "JAIL");
    let board = sketch.board().with_accuracy(0.6).unwrap();
    let analysis = analyze(&board, &[Policy::Random; 2], Budget::QUICK).unwrap();
    let bots = (0..2).map(|_| Box::new(Policy::Random.bot(&board)) as Box<dyn Bot>).collect();
    let mut table = Match::new(&board, bots).unwrap();
    let games: Vec<_> = (0..20_000).map(|seed| table.play(seed).unwrap()).collect();
    let wins = games.iter().filter(|game| game.winner() == Some(seat(0))).count();
    assert_close(analysis.win_probability().unwrap()[0], wins as f64 / 20_000.0, 0.02);
    let turns: u64 = games.iter().map(|game| game.turns()).sum();
    assert_close(analysis.game_turns().unwrap(), turns as f64 / 20_000.0, 0.01);
    let mean: f64 = analysis.pmf().iter().enumerate().map(|(turns, chance)| turns as f64 * chance).sum();
    assert_close(analysis.mean().unwrap(), mean, 1e-8);
}

#[test]
fn seats_that_are_never_right_never_finish_and_hang_nothing() {
    let board = quiz(9).board().with_accuracy(0.0).unwrap();
    assert_eq!(
        analyze(&board, &[Policy::Random], Budget::QUICK).unwrap().reason(),
        Some(Withheld::MayNeverFinish)
    );
    let mut table = Match::new(&board, vec![Box::new(Policy::Random.bot(&board))]).unwrap().max_rolls(50);
    assert_eq!(table.play(1).unwrap().winner(), None);
    assert!(board.with_accuracy(1.1).or(board.with_accuracy(f64::NAN)).is_none());
}

#[test]
fn house_rules_put_questions_on_any_board_and_a_record_keeps_them() {
    let board = line(9).all([1], "PLAY_AGAIN").board();
    let mut rules = board.house_rules();
    (rules.quiz, rules.question_tiles) = (true, true);
    let asking = board.with_house_rules(rules).unwrap();
    let tiles = asking.tiles().iter().filter(|tile| tile.stakes().is_some());
    assert_eq!(Vec::from_iter(tiles.map(|tile| tile.id().0)), [3, 6]);

    let text = "keep_one=off captures=off pieces=1 quiz=on question_tiles=on v1 r3 v1";
    let record: Record = text.parse().unwrap();
    assert_eq!(record.to_string(), text);
    assert_eq!(record.replay(&board, 1).unwrap().position(&asking, seat(0)).unwrap().0, 5);
}

#[test]
fn the_public_part_has_the_stakes_and_none_of_the_questions() {
    let board = quiz(9).action(3, json!({"type": "QUESTION", "right": ahead(2), "topic": "maps"})).board();
    let sent = serde_json::to_string(&board.public()).unwrap();
    assert!(!sent.contains("Peru") && !sent.contains("Lima"));
    let guests = board.public().into_board(None).unwrap();
    assert_eq!((guests.has_quiz(), guests.tiles()[3].stakes()), (true, board.tiles()[3].stakes()));
    assert_eq!(Board::read(guests.to_file().as_bytes()).unwrap().public(), board.public());
}

/// Each has one problem, of this kind and with these words.
pub fn faulty_questions() -> Vec<(Sketch, ProblemKind, &'static str)> {
    let with = |question: Value| lively(9).top("questions", json!([question]));
    let card = json!({"luck": [{"action": {"type": "QUESTION"}}]});
    let home = json!({"type": "GO_TO_START"});
    vec![
        (lively(9).rule("quiz", true), NoQuestions, "questions"),
        (lively(9).all([2], "QUESTION").top("questions", json!([])), NoQuestions, "questions"),
        (line(9).top("questions", json!([])), UnknownKey, "version"),
        (with(json!({"right": ["1"]})), MissingValue, "text"),
        (with(json!({"text": " ", "right": [1]})), BadQuestion, "blank"),
        (with(json!({"text": "z", "right": []})), BadQuestion, "right"),
        (with(json!({"text": "z", "right": [1, 2], "wrong": [3, 4, 5, 6, 7]})), BadQuestion, "7 options"),
        (with(json!({"text": "z".repeat(501), "right": [1]})), MessageTooLong, "501"),
        (with(json!({"text": "z", "right": [1], "seconds": 0})), BadValue, "seconds"),
        (with(json!({"text": "z", "right": [1], "wrong": [1, 2]})), Unused, "both"),
        (with(json!({"text": "z", "right": [1], "zzz": 1})), UnknownKey, "zzz"),
        (
            with(json!({"text": "z", "right": [1], "picture": "https://example.org/z.png"})),
            MissingPicture,
            "data:",
        ),
        (lively(9).top("questions", vec![json!({"text": "z", "right": [1]}); 2001]), BadValue, "2001"),
        (asking(9).action(2, json!({"type": "QUESTION", "topic": "zzz"})), Unused, "zzz"),
        (asking(9).action(2, question(json!({"type": "JAIL"}), Value::Null)), MisplacedAction, "JAIL"),
        (
            asking(9).action(2, question(json!({"type": "MOVE_BACK", "target": 77}), Value::Null)),
            UnknownTile,
            "77",
        ),
        (
            asking(9).top("decks", card).action(2, json!({"type": "DRAW_CARD", "deck": "luck"})),
            MisplacedAction,
            "QUESTION",
        ),
        (
            asking(9).rule("pieces", 2).action(2, question(json!({"type": "SWAP_PLACES"}), Value::Null)),
            MisplacedAction,
            "SWAP",
        ),
        (asking(9).rule("dice", json!([[1, 1]])).action(2, question(home.clone(), home)), Trap, "trap"),
    ]
}

#[test]
fn each_fault_of_a_question_is_named() {
    for (sketch, kind, words) in faulty_questions() {
        let report = sketch.check();
        let problems = if report.errors().is_empty() { report.warnings() } else { report.errors() };
        let [problem] = problems else { panic!("{words}: {report:?}") };
        assert!(problem.kind() == kind && problem.message().contains(words), "{words}: {problem:?}");
    }
}

#[test]
fn the_frozen_board_and_games_with_questions_play_on() {
    let board = Board::read(include_bytes!("../samples/questions.json")).unwrap();
    assert_eq!((board.questions().len(), board.questions()[0].seconds), (3, Some(15)));
    let stored = include_str!("../samples/games-with-questions.jsonl").lines();
    let played =
        ["", "v01", "v11 r3"].map(|moves| moves.parse::<Record>().unwrap().replay(&board, 2).unwrap());
    assert_eq!(Vec::from_iter(stored.map(|line| serde_json::from_str::<Game>(line).unwrap())), played);
}
