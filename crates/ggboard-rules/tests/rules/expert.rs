//! Solved games, sampled ones, and bots on boards where pieces meet.

use ggboard_rules::Policy::{Expert, Optimal, Random, Shortest};
use ggboard_rules::{
    Board, Bot, Budget, Game, Input, Match, Method, Policy, Rng, Seat, Withheld, analyze, mean_turns,
    win_chance,
};
use serde_json::json;

use crate::every_state::{is_choice, iterated, states};
use crate::known_figures::{changed, share_won};
use crate::sketch::{Sketch, line, seat};

fn captures(finish: usize) -> Sketch {
    line(finish).top("version", 2).rule("meet", "capture")
}

/// Between them, every kind of decision.
fn small_games() -> [Board; 4] {
    let cards = json!({"luck": [
        {"action": {"type": "MOVE_FORWARD", "steps": 2}, "copies": 2},
        {"action": {"type": "PUSH_BACK", "steps": 3}},
        {"action": {"type": "SKIP_TURN", "turns": 1}},
    ]});
    let forked = captures(9).connect(2, &[3, 5]).rule("dice", [3]);
    let jail = json!({"type": "JAIL", "release": [1], "max_turns": 2});
    [
        forked.clone().rule("dice", json!([3, [0, 1, 4]])).rule("keep_one", true).action(4, jail).paths(
            6,
            &[2],
            1,
        ),
        forked
            .clone()
            .top("decks", cards)
            .action(3, json!({"type": "DRAW_CARD", "deck": "luck"}))
            .all([7], "SWAP_PLACES"),
        forked.rule("pieces", 2).rule("finish", "exact").rule("stack", false).set(5, "meet", "block"),
        line(9).connect(1, &[2, 4]).forward(3, 8).skip(5, 1),
    ]
    .map(|sketch| sketch.board())
}

/// The first seat's chance, where `answer` decides for it if it likes, and each seat otherwise plays its best.
fn first_seats_chance(board: &Board, opening: Game, mut answer: impl FnMut(&Game) -> Option<Input>) -> f64 {
    let mut states = states(board, opening);
    for (game, steps) in states.iter_mut().filter(|(_, steps)| is_choice(steps)) {
        if let Some(answer) = (game.active() == Some(Seat::FIRST)).then(|| answer(game)).flatten() {
            steps.retain(|step| step.input == answer);
        }
    }
    iterated(&states, 0.0, |game, steps, values| {
        let each = steps.iter().map(|step| step.chance.unwrap_or(1.0) * values[step.next]);
        match game.active() {
            None => (game.winner() == Some(Seat::FIRST)).into(),
            Some(Seat::FIRST) if is_choice(steps) => each.fold(0.0, f64::max),
            Some(_) if is_choice(steps) => each.fold(1.0, f64::min),
            Some(_) => each.sum(),
        }
    })
}

#[test]
fn a_solved_chance_is_that_of_every_state_and_the_expert_gets_it_against_the_best_reply() {
    for board in small_games() {
        let opening = Game::new(&board, 2).unwrap();
        let analysis = analyze(&board, &[Expert; 2], Budget::QUICK).unwrap();
        let best = first_seats_chance(&board, opening.clone(), |_| None);
        assert_eq!(analysis.method(), Method::Solved);
        assert!((analysis.win_probability().unwrap()[0] - best).abs() < 1e-6);

        let mut bot = Expert.bot(&board);
        let got =
            first_seats_chance(&board, opening, |game| Some(bot.answer(&board, game, &mut Rng::new(0))));
        assert!((got - best).abs() < 1e-6, "{got} is not {best}");
    }
}

#[test]
fn the_chance_from_a_position_is_solved_in_every_phase() {
    for board in small_games() {
        let (mut game, mut rng) = (Game::with_first(&board, 2, seat(1)).unwrap(), Rng::new(2));
        for _ in 0..8 {
            let Some(decision) = game.decision(&board) else { break };
            let chance = win_chance(&board, &game, Budget::QUICK).unwrap();
            assert_eq!(chance.method(), Method::Solved);
            assert!((chance.by_seat()[0] - first_seats_chance(&board, game.clone(), |_| None)).abs() < 1e-6);
            game.apply(&board, rng.pick(&Vec::from_iter(decision.options())).unwrap()).unwrap();
        }
    }
}

#[test]
fn the_chance_is_sampled_for_three_seats_certain_at_the_end_and_none_on_another_board() {
    let mut play = captures(12).play(3, "r1 r6");
    let chance = win_chance(&play.board, &play.game, Budget::QUICK).unwrap();
    assert!(matches!(chance.method(), Method::Sampled { games: 1000.., error: ..0.02, .. }), "{chance:?}");
    assert!(chance.by_seat()[1] > 0.5 && (chance.by_seat().iter().sum::<f64>() - 1.0).abs() < 1e-9);
    assert_eq!(win_chance(&line(3).board(), &play.game, Budget::QUICK), None);
    play.then("r2 r2 r6");
    assert_eq!(win_chance(&play.board, &play.game, Budget::QUICK).unwrap().by_seat(), [0.0, 1.0, 0.0]);
}

#[test]
fn no_lone_pieces_figure_is_given_where_pieces_depend_on_each_other() {
    for board in &small_games()[..3] {
        let analysis = analyze(board, &[Random; 2], Budget::QUICK).unwrap();
        assert_eq!(
            (analysis.mean(), analysis.min(), analysis.median(), analysis.landings()),
            (None, None, None, None)
        );
        assert_eq!(analysis.reason(), Some(Withheld::Dependent));
        assert_eq!(mean_turns(board, Random, Budget::QUICK), Err(Withheld::Dependent));

        let Method::Sampled { error, .. } = analysis.method() else { panic!("{:?}", analysis.method()) };
        let at_random = |worth: fn(&Game) -> f64, turn: f64| {
            iterated(&states(board, Game::new(board, 2).unwrap()), 0.0, |game, steps, values| {
                let each = 1.0 / steps.len() as f64;
                let later = steps
                    .iter()
                    .map(|step| step.chance.unwrap_or(each) * (turn * step.turns + values[step.next]));
                worth(game) + later.sum::<f64>()
            })
        };
        let first = at_random(|game| (game.winner() == Some(Seat::FIRST)).into(), 0.0);
        assert!((analysis.win_probability().unwrap()[0] - first).abs() < 2.0 * error && error < 0.02);
        assert!((analysis.game_turns().unwrap() / at_random(|_| 0.0, 1.0) - 1.0).abs() < 0.02);
    }
}

#[test]
fn a_lone_seat_meets_nobody_and_its_several_pieces_are_sampled() {
    let alone = analyze(&captures(12).board(), &[Random], Budget::QUICK).unwrap();
    assert_eq!(
        (alone.method(), alone.mean()),
        (Method::Exact, mean_turns(&line(12).board(), Random, Budget::QUICK).ok())
    );
    // Every roll brings one piece to the finish.
    let three = analyze(&captures(1).rule("pieces", 3).board(), &[Expert], Budget::QUICK).unwrap();
    assert!(matches!(three.method(), Method::Sampled { .. }));
    assert_eq!((three.mean(), three.median(), three.reason()), (Some(3.0), Some(3), None));
    assert_eq!(three.landings().unwrap()[1].1, 3.0);
}

#[test]
fn a_game_that_a_seat_can_keep_from_ending_is_not_called_solved() {
    // Each tile of the ring earns another roll, so a seat can circle there for ever.
    let ring = line(12).top("version", 2).rule("dice", [2]).all(1..=4, "PLAY_AGAIN").connect(4, &[1, 5]);
    let board = ring.back(11, 5).board();
    assert!(matches!(analyze(&board, &[Expert; 2], Budget::QUICK).unwrap().method(), Method::Sampled { .. }));
}

#[test]
fn the_racers_keep_the_die_that_goes_farther_and_the_expert_the_one_that_captures() {
    let board = captures(40).rule("dice", [6, 6]).rule("keep_one", true);
    // Seat 0 is on 24, and seat 1 on 22.
    let play = board.play(3, "r6+6 r5+5 r1+1 r6+6 r6+6 r1+1 r6+6 r6+6 r1+1 r5+5 r5+5 r1+1 r1+1 r2+6");
    let kept = |policy: Policy| policy.bot(&play.board).answer(&play.board, &play.game, &mut Rng::new(0));
    assert_eq!([Shortest, Optimal, Expert].map(kept), [6, 6, 2].map(Input::Keep));
}

#[test]
fn every_policy_but_random_pushes_the_leader_back() {
    let board = line(30).top("version", 2).action(1, json!({"type": "PUSH_BACK", "steps": 3}));
    let mut play = board.play(3, "");
    play.game = Game::with_first(&play.board, 3, seat(1)).unwrap();
    play.then("r4 r6 r1");
    for policy in [Shortest, Optimal, Expert] {
        let picked = policy.bot(&play.board).answer(&play.board, &play.game, &mut Rng::new(0));
        assert_eq!(picked, Input::Pick(seat(2)), "{policy}");
    }
}

#[test]
fn searching_beats_racing_where_the_game_is_too_large_to_solve() {
    let ur = changed("ur", |rules| rules.pieces = 5);
    let won = share_won(&ur, Expert, Optimal, 30);
    assert!(won > 0.6, "{won}");
    for policy in [Shortest, Optimal] {
        let won = share_won(&Board::built_in("ludo").unwrap(), policy, Random, 500);
        assert!(won > 0.5, "{policy} won {won}");
    }
}

#[test]
fn table_bots_finish_every_kind_of_game_and_a_standoff() {
    // Whoever leaves the start first is likely to be captured, and a kept 0 stays put.
    let standoff = captures(8).rule("dice", json!([[0, 0], [1, 1], [1, 2]])).rule("keep_one", true).board();
    for board in small_games().into_iter().chain([standoff]) {
        for (&policy, players) in
            Policy::ALL.iter().flat_map(|policy| [(policy, 1), (policy, 2), (policy, 3)])
        {
            let bot = policy.table_bot(&board);
            let bots = (0..players).map(|_| Box::new(bot.clone()) as Box<dyn Bot>);
            let mut table = Match::new(&board, bots.collect()).unwrap().max_rolls(5000);
            assert!(
                (0..3).all(|seed| table.play(seed).unwrap().winner().is_some()),
                "{policy} for {players}"
            );
        }
    }
}
