//! The exact figures of boards whose answers are published or can be worked out on paper.

use ggboard_rules::{Analysis, Board, Budget, Policy, SeatError, Withheld, analyze, mean_turns};

use crate::sketch::{Sketch, assert_close, line};

pub fn solo(board: &Board, policy: Policy) -> Analysis {
    analyze(board, &[policy], Budget::FULL).unwrap()
}

fn mean(sketch: Sketch) -> f64 {
    mean_turns(&sketch.board(), Policy::Random, Budget::QUICK).unwrap()
}

/// Althoen, King and Schilling give the mean; VanderPlas the other figures.
#[test]
fn chutes_and_ladders_has_its_published_figures() {
    let board = Board::read(include_bytes!("../samples/chutes-and-ladders.json")).unwrap();
    let analysis = solo(&board, Policy::Random);
    assert_eq!(format!("{:.10}", analysis.mean().unwrap()), "39.2251223082");
    assert_eq!((analysis.min(), analysis.median(), analysis.mode()), (Some(7), Some(32), Some(22)));
    assert_eq!(format!("{:.11}", analysis.pmf()[7]), "0.00151105967");
    assert_eq!((analysis.is_truncated(), analysis.reason()), (false, None));
    assert_close(analysis.pmf().iter().sum(), 1.0, 1.1e-12);
}

#[test]
fn waiting_for_a_one_is_geometric_and_favours_the_first_seat() {
    let analysis =
        analyze(&line(1).rule("finish", "exact").board(), &[Policy::Random; 2], Budget::QUICK).unwrap();
    assert_close(analysis.mean().unwrap(), 6.0, 1e-12);
    assert_close(analysis.pmf()[3], 25.0 / 216.0, 1e-12);
    assert_eq!((analysis.min(), analysis.median(), analysis.mode()), (Some(1), Some(4), Some(1)));
    assert_close(analysis.win_probability().unwrap()[0], 6.0 / 11.0, 1e-11);
    assert_close(analysis.win_probability().unwrap()[1], 5.0 / 11.0, 1e-11);
}

#[test]
fn lost_turns_count_and_extra_rolls_do_not() {
    assert_close(mean(line(2)), 1.0 + 1.0 / 6.0, 1e-12);
    assert_close(mean(line(2).skip(1, 4)), 1.0 + 5.0 / 6.0, 1e-12);
    assert_close(mean(line(2).all([1], "PLAY_AGAIN")), 1.0, 1e-12);
    let in_jail = 1.0 + 5.0 / 6.0 + 25.0 / 36.0 + 125.0 / 216.0;
    assert_close(mean(line(2).all([1], "JAIL")), 1.0 + in_jail / 6.0, 1e-12);
}

#[test]
fn a_chance_of_exactly_a_half_reaches_the_median() {
    assert_eq!(solo(&line(4).board(), Policy::Random).median(), Some(1));
}

#[test]
fn landings_count_neither_jumps_nor_overshoots() {
    let analysis = solo(&line(2).rule("finish", "exact").forward(1, 2).board(), Policy::Random);
    let landings: Vec<_> =
        analysis.landings().unwrap().iter().map(|(_, count)| format!("{count:.9}")).collect();
    assert_eq!(landings, ["0.000000000", "0.500000000", "0.500000000"]);
}

#[test]
fn a_budget_that_runs_out_withholds_figures_and_says_so() {
    let fans = (0..9000).fold(line(9999), |board, tile| board.connect(tile, &[tile + 1, tile + 2, tile + 3]));
    let analysis = analyze(&fans.board(), &[Policy::Random; 2], Budget::QUICK).unwrap();
    assert_eq!((analysis.mean(), analysis.landings(), analysis.win_probability()), (None, None, None));
    assert_eq!((analysis.reason(), analysis.is_truncated()), (Some(Withheld::OutOfBudget), true));
}

#[test]
fn an_analysis_has_one_to_eight_seats() {
    let refusal = |seats: &[Policy]| analyze(&line(9).board(), seats, Budget::QUICK).err();
    assert_eq!(refusal(&[]), Some(SeatError::Count(0)));
    assert_eq!(refusal(&[Policy::Random; 9]), Some(SeatError::Count(9)));
}
