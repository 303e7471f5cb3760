//! Valid boards on which a careless analysis hangs or gives a wrong number.

use ggboard_rules::Policy::{Optimal, Random, Shortest};
use ggboard_rules::{Board, Budget, Match, Withheld, analyze, mean_turns};

use crate::analysis::solo;
use crate::sketch::{Sketch, assert_close, line};

/// From the start, 1 to 9 is the short way and 10 to 29 the long one.
pub fn walled_shortcut() -> Sketch {
    line(30).connect(0, &[1, 10]).connect(9, &[30]).all(3..9, "GO_TO_START")
}

/// Only `sixes` sixes in a row win.
fn gauntlet(sixes: usize) -> Sketch {
    line(6 * sixes).all((1..6 * sixes).filter(|tile| tile % 6 != 0), "GO_TO_START")
}

/// The expected rolls until `sixes` sixes in a row.
fn rolls_for(sixes: i32) -> f64 {
    (6.0_f64.powi(sixes + 1) - 6.0) / 5.0
}

/// Tiles 1 to 7 are a ring of `PLAY_AGAIN`, and 7 also leads out.
fn ring() -> Sketch {
    line(30).all(1..=7, "PLAY_AGAIN").connect(7, &[1, 8])
}

#[test]
fn shortest_never_gets_past_a_wall_that_the_others_walk_round() {
    let board = walled_shortcut().board();
    let stuck = analyze(&board, &[Shortest; 2], Budget::FULL).unwrap();
    assert_eq!((stuck.reason(), stuck.is_truncated()), (Some(Withheld::MayNeverFinish), true));
    assert_eq!((stuck.mean(), stuck.min(), stuck.median(), stuck.mode()), (None, None, None, None));
    assert_eq!((stuck.landings(), stuck.win_probability()), (None, None));
    assert!(solo(&board, Optimal).mean().unwrap() < solo(&board, Random).mean().unwrap());
    let race = analyze(&board, &[Shortest, Random], Budget::FULL).unwrap();
    assert_close(race.win_probability().unwrap()[1], 1.0, 1e-11);
}

#[test]
fn a_policy_that_only_sometimes_finishes_has_no_mean_but_keeps_what_is_settled() {
    let board =
        (3..9).fold(walled_shortcut(), |board, tile| board.back(tile, 2)).connect(2, &[3, 10]).forward(1, 30);
    let analysis = solo(&board.board(), Shortest);
    assert_eq!((analysis.mean(), analysis.median(), analysis.mode()), (None, None, Some(1)));
    assert_close(analysis.win_probability().unwrap()[0], 1.0 / 6.0, 1e-12);
}

#[test]
fn a_mean_just_under_the_limit_is_right_to_the_last_digits() {
    assert_close(mean_turns(&gauntlet(15).board(), Random, Budget::FULL).unwrap(), rolls_for(15), 1e-13);
}

#[test]
fn a_mean_past_the_limit_is_withheld_and_the_distribution_is_cut() {
    let analysis = analyze(&gauntlet(20).board(), &[Random; 2], Budget::FULL).unwrap();
    assert_eq!((analysis.mean(), analysis.reason()), (None, Some(Withheld::MeanTooLarge)));
    assert_eq!((analysis.min(), analysis.median(), analysis.mode()), (Some(20), None, None));
    assert_eq!(
        (analysis.is_truncated(), analysis.pmf().len(), analysis.win_probability()),
        (true, 100_001, None)
    );
    assert_close(analysis.pmf()[20], 6.0_f64.powi(-20), 1e-12);
}

#[test]
fn a_mean_past_any_float_is_withheld_too() {
    for policy in [Random, Optimal] {
        let board = gauntlet(1600).connect(3, &[4, 2]).board();
        assert_eq!(mean_turns(&board, policy, Budget::FULL), Err(Withheld::MeanTooLarge));
    }
}

#[test]
fn optimal_sees_a_saving_of_one_turn_beside_a_huge_mean() {
    // Sixes lead through either of two twin tiles. Twin 7 loses no turn; twin 6 loses one.
    let sixes = 15;
    let twins = |first, second| {
        let gates = (8..=6 * sixes).filter(|tile| tile % 6 != 1);
        let board = line(6 * sixes + 1).all((1..6).chain(gates), "GO_TO_START");
        board.connect(5, &[first, second]).connect(6, &[8]).skip(6, 1).board()
    };
    for board in [twins(6, 7), twins(7, 6)] {
        assert_close(mean_turns(&board, Optimal, Budget::FULL).unwrap(), rolls_for(sixes as i32), 1e-13);
    }
}

#[test]
fn optimal_finds_a_long_way_round_a_shortcut_that_would_take_for_ever() {
    let mut board = line(9000).all((1..3000).filter(|tile| tile % 6 != 0), "GO_TO_START");
    board = board.connect(0, &[1, 3001]).connect(3000, &[9000]);
    let long_way = mean_turns(&line(6000).board(), Random, Budget::FULL).unwrap();
    assert_close(mean_turns(&board.board(), Optimal, Budget::FULL).unwrap(), long_way, 1e-9);
}

#[test]
fn optimal_leaves_a_ring_in_which_it_could_circle_for_free() {
    let board = ring().board();
    assert!(solo(&board, Optimal).mean().unwrap() < solo(&board, Random).mean().unwrap());
    assert!(finishes(&board));
}

fn finishes(board: &Board) -> bool {
    let mut table = Match::new(board, vec![Box::new(Optimal.bot(board))]).unwrap();
    (0..200).all(|seed| table.play(seed).unwrap().winner().is_some())
}

#[test]
fn a_policy_that_circles_for_ever_within_one_turn_has_no_mean_and_its_game_is_stopped() {
    // No connections lead to the finish, so `shortest` takes the first listed: round the ring again.
    let board = ring().connect(20, &[8]).forward(15, 30).board();
    assert_eq!(solo(&board, Shortest).reason(), Some(Withheld::MayNeverFinish));
    let outcome = Match::new(&board, vec![Box::new(Shortest.bot(&board))]).unwrap().play(0).unwrap();
    assert_eq!((outcome.winner(), outcome.rolls(), outcome.turns()), (None, 100_000, 0));
    assert!(finishes(&board));
}

#[test]
fn a_single_turn_of_countless_rolls_is_one_turn() {
    let analysis = solo(&gauntlet(30).rule("roll_again", [1, 2, 3, 4, 5, 6]).board(), Random);
    assert_close(analysis.mean().unwrap(), 1.0, 1e-12);
    assert_close(analysis.pmf()[1], 1.0, 1e-12);
}

#[test]
fn a_line_of_long_skips_has_a_mean_though_its_distribution_is_cut() {
    let skips = (1..9999).fold(line(9999), |board, tile| board.skip(tile, 9)).board();
    let analysis = analyze(&skips, &[Random; 2], Budget::FULL).unwrap();
    let moves = mean_turns(&line(9999).board(), Random, Budget::FULL).unwrap();
    assert_close(analysis.mean().unwrap(), 10.0 * moves - 9.0, 1e-9);
    assert_eq!((analysis.is_truncated(), analysis.reason()), (true, Some(Withheld::DistributionCut)));
    assert_eq!((analysis.min(), analysis.median(), analysis.win_probability()), (Some(16_661), None, None));
}
