//! `ggboard simulate`.

use serde_json::Value;

use crate::run::ggboard;

/// The result without its time.
fn simulate(board: &str, flags: &str) -> Value {
    let arguments: Vec<_> = ["simulate", board, "--json"].into_iter().chain(flags.split(' ')).collect();
    let mut result = ggboard(&arguments).json();
    assert!(result["seconds"].take().is_f64());
    result
}

#[test]
fn one_seed_gives_one_result_on_any_number_of_threads() {
    let on = |threads, seed| {
        simulate("mapa-urbano", &format!("--games 3001 --players 3 --seed {seed} --threads {threads}"))
    };
    let result = on(1, 5);
    assert_eq!([on(2, 5), on(70_000, 5)], [result.clone(), result.clone()]);
    assert_ne!(on(1, 6)["turns"], result["turns"]);
    assert_eq!(result["wins"].as_array().unwrap().iter().flat_map(Value::as_u64).sum::<u64>(), 3001);
    assert_eq!([&result["games"], &result["unfinished"]], [3001, 0]);
}

#[test]
fn a_run_without_a_seed_tells_the_one_that_repeats_it() {
    let result = simulate("goose", "--games 100");
    assert_eq!(simulate("goose", &format!("--games 100 --seed {}", result["seed"])), result);
}

#[test]
fn turns_count_lost_ones_as_the_analysis_does() {
    let turns = simulate("goose", "--games 100000 --players 1 --seed 1")["turns"].as_f64().unwrap();
    // A game's spread is about 27 turns, so the mean's is 0.09.
    assert!((turns / 100_000.0 - 36.434).abs() < 0.4, "{turns}");
}

#[test]
fn no_games_or_no_threads_is_bad_usage() {
    ggboard(&["simulate", "goose"]).assert_refused(2, "--games");
    ggboard(&["simulate", "goose", "--games", "0"]).assert_refused(2, "--games");
    ggboard(&["simulate", "goose", "--games", "1", "--threads", "0"]).assert_refused(2, "--threads");
}
