//! Exact analysis with any dice, `keep_one`, `enter`, homes and sides, held to the game and its bots.

use ggboard_rules::Policy::{Expert, Optimal, Random, Shortest};
use ggboard_rules::{Board, Bot, Budget, Game, Input, Match, Method, Policy, Rng, analyze, mean_turns};
use serde_json::json;

use crate::every_state::{is_choice, iterated, least_mean, states};
use crate::random_boards::sketch;
use crate::sketch::{Sketch, assert_close, line};

fn boards() -> impl Iterator<Item = Board> {
    let board = |seed| {
        let rng = &mut Rng::new(seed);
        let (dice, keep_one) = [
            (json!([6, 6]), true),
            (json!([6, [0, 1, 1, 8], 2]), true),
            (json!([[1, 2, 3], [4, 5, 6]]), true),
            (json!([[0, 1, 2], 4]), false),
            (json!([[0, 3], [1, 2, 3, 3, 7]]), false),
        ][rng.below(5)]
        .clone();
        let mut sketch = sketch(rng).top("version", 2).rule("dice", dice).rule("keep_one", keep_one);
        if rng.below(3) == 0 {
            sketch = sketch.rule("enter", [1 + rng.below(3), 6]);
        }
        if rng.below(3) == 0 {
            let last = sketch.0["tiles"].as_array().unwrap().len() - 1;
            sketch = sketch.set(last - rng.below(3), "type", "home");
        }
        Board::read(&sketch.bytes()).ok()
    };
    (0..)
        .filter_map(board)
        .filter(|board| mean_turns(board, Random, Budget::QUICK).is_ok_and(|mean| mean < 60.0))
}

/// The mean of a lone seat whose every decision is put to the policy's bot.
fn played_mean(board: &Board, policy: Policy) -> f64 {
    let (mut states, mut bot) = (states(board, Game::new(board, 1).unwrap()), policy.bot(board));
    for (game, steps) in states.iter_mut().filter(|(_, steps)| is_choice(steps) && policy != Random) {
        let answer = bot.answer(board, game, &mut Rng::new(0));
        steps.retain(|step| step.input == answer);
    }
    // Only what the bot can get to counts: from elsewhere it may never finish.
    let (mut reached, mut open) = (vec![false; states.len()], vec![0]);
    while let Some(state) = open.pop() {
        if !std::mem::replace(&mut reached[state], true) {
            open.extend(states[state].1.iter().map(|step| step.next));
        }
    }
    states.iter_mut().zip(reached).filter(|(_, reached)| !reached).for_each(|((_, steps), _)| steps.clear());
    iterated(&states, 0.0, |_, steps, values| {
        let each = 1.0 / steps.len() as f64;
        steps.iter().map(|step| step.chance.unwrap_or(each) * (step.turns + values[step.next])).sum()
    })
}

#[test]
fn each_policys_mean_is_that_of_its_bot() {
    let mut compared = 0;
    for (board, &policy) in boards().take(80).zip(Policy::ALL.iter().cycle()) {
        let analysis = analyze(&board, &[policy], Budget::FULL).unwrap();
        assert_eq!(analysis.method(), Method::Exact);
        assert!(analysis.mean().is_some() || policy == Shortest);
        let Some(mean) = analysis.mean().filter(|&mean| mean < 200.0) else { continue };
        assert_close(mean, played_mean(&board, policy), 1e-8);
        assert_close(
            (0..).zip(analysis.pmf()).map(|(turns, chance)| f64::from(turns) * chance).sum(),
            mean,
            1e-9,
        );
        compared += 1;
    }
    assert!(compared > 70, "{compared}");
}

#[test]
fn optimal_equals_a_search_of_every_state() {
    for board in boards().take(40) {
        assert_close(mean_turns(&board, Optimal, Budget::QUICK).unwrap(), least_mean(&board), 1e-9);
    }
}

fn keep_one(sketch: Sketch) -> Sketch {
    sketch.top("version", 2).rule("dice", [6, 6]).rule("keep_one", true)
}

#[test]
fn shortest_keeps_the_die_that_ends_nearest_and_optimal_sees_the_ladder() {
    let play = keep_one(line(30).rule("finish", "exact").forward(2, 27)).play(2, "r2+5");
    let kept = |play: &crate::sketch::Play, policy: Policy| {
        policy.bot(&play.board).answer(&play.board, &play.game, &mut Rng::new(0))
    };
    assert_eq!([Shortest, Optimal, Expert].map(|policy| kept(&play, policy)), [5, 2, 2].map(Input::Keep));
    let mut play = play;
    assert_eq!(kept(play.then("k2 r1+1 r1+6"), Shortest), Input::Keep(1));
}

#[test]
fn each_seat_is_analyzed_on_its_own_side() {
    // Side 0 walks 8 tiles to the finish, and side 1 walks 20.
    let sides = line(29).top("version", 2).connect(7, &[29]).set(0, "side", 0).connect(8, &[10]);
    let board = sides.set(8, "type", "start").set(8, "side", 1).connect(9, &[10]).board();
    let analysis = analyze(&board, &[Random; 2], Budget::QUICK).unwrap();
    assert_eq!(analysis.method(), Method::Exact);
    assert_close(
        analysis.mean().unwrap(),
        mean_turns(&line(8).board(), Random, Budget::QUICK).unwrap(),
        1e-12,
    );

    let mut table =
        Match::new(&board, vec![Box::new(Random.bot(&board)), Box::new(Random.bot(&board))]).unwrap();
    let outcomes: Vec<_> = (0..20_000).map(|seed| table.play(seed).unwrap()).collect();
    let second =
        outcomes.iter().filter(|outcome| outcome.winner().unwrap().index() == 1).count() as f64 / 20_000.0;
    assert!((analysis.win_probability().unwrap()[1] - second).abs() < 0.002 && second > 0.0, "{second}");
    let turns = outcomes.iter().map(|outcome| outcome.turns()).sum::<u64>() as f64 / 20_000.0;
    assert_close(analysis.game_turns().unwrap(), turns, 0.01);
}
