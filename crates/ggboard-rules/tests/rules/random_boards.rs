//! On seeded random boards the analysis agrees with games played through the public API.

use ggboard_rules::{Board, Bot, Budget, Event, Game, Input, Match, Policy, Rng, analyze, mean_turns};
use serde_json::json;

use crate::every_state::least_mean;
use crate::sketch::{Sketch, assert_close, line};

/// Standard errors within which a sample must fall. The tests make some thousands of comparisons.
const TOLERANCE: f64 = 5.0;

/// Forks, loops and all seven actions, under any rules.
pub fn sketch(rng: &mut Rng) -> Sketch {
    let finish = 8 + rng.below(25);
    let faces = |rng: &mut Rng, one_in| (1..=6).filter(|_| rng.below(one_in) == 0).collect::<Vec<u8>>();
    let rule = ["reach", "exact", "bounce"][rng.below(3)];
    let mut sketch = line(finish).rule("finish", rule).rule("roll_again", faces(rng, 8));
    for tile in 0..finish {
        if rng.below(5) == 0 {
            let mut ways = vec![tile + 1, rng.below(finish + 1), rng.below(finish + 1)];
            ways.truncate(2 + rng.below(2));
            ways.reverse();
            sketch = sketch.connect(tile, &ways);
        }
        let (target, again) = (rng.below(finish + 1), rng.below(3) == 0);
        sketch = match rng.below(18) {
            _ if tile == 0 => sketch,
            0 => sketch.action(tile, json!({"type": "MOVE_FORWARD", "target": target, "again": again})),
            1 => sketch.action(tile, json!({"type": "MOVE_BACK", "target": target / 2, "again": again})),
            2 => sketch.all([tile], "GO_TO_START"),
            3 => sketch.skip(tile, 1 + rng.below(9)),
            4 => sketch.all([tile], "PLAY_AGAIN"),
            5 => sketch.paths(tile, &faces(rng, 2), target),
            6 => sketch.action(
                tile,
                json!({"type": "JAIL", "release": faces(rng, 3), "max_turns": 1 + rng.below(9)}),
            ),
            _ => sketch,
        };
    }
    sketch
}

/// Those on which random play is short enough to sample.
pub fn valid_boards() -> impl Iterator<Item = Board> {
    let boards = (0..).filter_map(|seed| Board::read(&sketch(&mut Rng::new(seed)).bytes()).ok());
    boards.filter(|board| mean_turns(board, Policy::Random, Budget::QUICK).is_ok_and(|mean| mean < 100.0))
}

/// The mean of a figure over some games, and its error.
#[derive(Clone, Default)]
struct Sample {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Sample {
    fn add(&mut self, value: f64) {
        (self.count, self.sum, self.squares) =
            (self.count + 1.0, self.sum + value, self.squares + value * value);
    }

    #[track_caller]
    fn assert_mean(&self, exact: f64) {
        let mean = self.sum / self.count;
        // What is too rare to have been seen has shown no spread, so some is always granted.
        let error =
            ((self.squares / self.count - mean * mean).max(0.0) / self.count).sqrt() + 2.0 / self.count;
        assert!((mean - exact).abs() <= TOLERANCE * error, "sampled {mean} ± {error}, but solved {exact}");
    }
}

/// The turns of one lone game, and how many moves ended on each tile.
fn lone_game(board: &Board, bot: &mut dyn Bot, rng: &mut Rng) -> (u32, Vec<f64>) {
    let (mut game, mut turns, mut landings) =
        (Game::new(board, 1).unwrap(), 0, vec![0.0; board.tiles().len()]);
    while game.winner().is_none() {
        let input = match game.options(board) {
            [] => Input::Roll(rng.face()),
            _ => Input::Choose(bot.choose(board, &game, rng)),
        };
        let events = game.apply(board, input).unwrap();
        turns += events.turns_ended();
        for event in events {
            if let Event::Landed { tile, .. } = event {
                landings[tile.0 as usize] += 1.0;
            }
        }
    }
    (turns, landings)
}

#[test]
fn the_mean_the_distribution_and_the_landings_agree_with_play() {
    let mut rng = Rng::new(0);
    for (board, &policy) in valid_boards().take(120).zip(Policy::ALL.iter().cycle()) {
        let analysis = analyze(&board, &[policy], Budget::FULL).unwrap();
        let (Some(mean), Some(median)) = (analysis.mean(), analysis.median()) else {
            assert_eq!(policy, Policy::Shortest);
            continue;
        };
        let weighted = analysis.pmf().iter().enumerate().map(|(turns, chance)| turns as f64 * chance);
        assert_close(weighted.sum(), mean, 1e-9);
        assert_eq!(
            analysis.pmf().iter().position(|&chance| chance > 0.0),
            analysis.min().map(|min| min as usize)
        );

        let mut bot = policy.bot(&board);
        let (mut lengths, mut by_median) = (Sample::default(), Sample::default());
        let mut by_tile = vec![Sample::default(); board.tiles().len()];
        for _ in 0..2000 {
            let (turns, landings) = lone_game(&board, &mut bot, &mut rng);
            lengths.add(turns.into());
            by_median.add((turns <= median).into());
            by_tile.iter_mut().zip(landings).for_each(|(sample, count)| sample.add(count));
        }
        lengths.assert_mean(mean);
        by_median.assert_mean(analysis.pmf()[..=median as usize].iter().sum());
        by_tile
            .iter()
            .zip(analysis.landings().unwrap())
            .for_each(|(sample, exact)| sample.assert_mean(exact.1));
    }
}

#[test]
fn each_seats_chance_agrees_with_matches() {
    let seats = [Policy::Random, Policy::Shortest, Policy::Optimal, Policy::Random];
    for board in valid_boards().take(60) {
        let analysis = analyze(&board, &seats, Budget::FULL).unwrap();
        let bots = seats.map(|policy| Box::new(policy.bot(&board)) as Box<dyn Bot>);
        let mut table = Match::new(&board, bots.into()).unwrap();
        let winners: Vec<_> =
            (0..4000).map(|seed| table.play(seed).unwrap().winner().unwrap().index()).collect();
        for (seat, &chance) in analysis.win_probability().unwrap().iter().enumerate() {
            let mut wins = Sample::default();
            winners.iter().for_each(|&winner| wins.add((winner == seat).into()));
            wins.assert_mean(chance);
        }
    }
}

#[test]
fn optimal_is_never_worse_than_the_other_two() {
    let mut better = 0;
    for board in valid_boards().take(500) {
        let mean = |policy| mean_turns(&board, policy, Budget::QUICK);
        let rival = mean(Policy::Random).unwrap().min(mean(Policy::Shortest).unwrap_or(f64::INFINITY));
        let optimal = mean(Policy::Optimal).unwrap();
        assert!(optimal <= rival * (1.0 + 1e-12), "{optimal} against {rival}");
        better += usize::from(optimal < 0.99 * rival);
    }
    assert!(better > 250, "{better}");
}

#[test]
fn optimal_equals_a_search_of_every_state() {
    for board in valid_boards().take(60) {
        assert_close(mean_turns(&board, Policy::Optimal, Budget::QUICK).unwrap(), least_mean(&board), 1e-9);
    }
}
