//! `ggboard analyze`.

use serde_json::{Value, json};

use crate::run::{file, ggboard, sample};

fn figure(value: &Value, digits: usize) -> String {
    format!("{:.digits$}", value.as_f64().unwrap())
}

#[test]
fn the_classic_boards_have_their_known_figures() {
    let figures = ggboard(&["analyze", "snakes-and-ladders", "--json"]).json();
    let turns = &figures["turns"];
    assert_eq!(
        [figure(&turns["mean"], 10), figure(&turns["pmf"][7], 11)],
        ["39.2251223082", "0.00151105967"]
    );
    assert_eq!([&turns["min"], &turns["median"], &turns["mode"]], [7, 32, 22]);
    assert_eq!((&turns["truncated"], figures.get("reason")), (&json!(false), None));
    assert_eq!(figures["win_probability"].as_array().unwrap().len(), 2);
    assert_eq!(figure(&ggboard(&["analyze", "goose", "--json"]).json()["turns"]["mean"], 6), "36.434462");
}

#[test]
fn with_one_policy_a_seat_the_turns_are_the_first_seats() {
    let analyze = |policy| ggboard(&["analyze", &sample(), "--policy", policy, "--json"]).json();
    let mixed = analyze("optimal,random,random");
    assert_eq!(
        (&mixed["turns"], &mixed["landings"]),
        (&analyze("optimal")["turns"], &analyze("optimal")["landings"])
    );
    assert_ne!(mixed["turns"], analyze("random")["turns"]);
    assert_eq!(mixed["win_probability"].as_array().unwrap().len(), 3);
    assert_eq!(figure(&mixed["landings"]["4294967295"], 9), "1.000000000");
}

#[test]
fn a_figure_that_cannot_be_given_is_null_with_a_reason_and_status_0() {
    // The short way is a wall of setbacks; the long one is reached by no fewer connections.
    let tiles = (0..=16).map(|id| match id {
        0 => json!({"id": 0, "x": 0, "y": 0, "type": "start", "connections": [1, 7]}),
        1..=6 => {
            let next = if id == 6 { 16 } else { id + 1 };
            json!({"id": id, "x": id, "y": 0, "connections": [next], "action": {"type": "GO_TO_START"}})
        }
        16 => json!({"id": id, "x": id, "y": 0, "type": "finish"}),
        _ => json!({"id": id, "x": id, "y": 0, "connections": [id + 1]}),
    });
    let board =
        file("walled.json", json!({"name": "a\u{1b}[2Jb", "tiles": tiles.collect::<Vec<_>>()}).to_string());
    let run = ggboard(&["analyze", &board, "--policy", "shortest", "--json"]);
    let figures = run.json();
    assert_eq!((run.status, &figures["reason"]), (0, &json!("the policy may never finish")));
    assert!(figures["turns"]["mean"].is_null() && figures["landings"].is_null());

    let run = ggboard(&["analyze", &board, "--policy", "shortest"]);
    assert!(run.stdout.contains("may never finish") && !run.stdout.contains('\u{1b}'), "{run:?}");
    let run = ggboard(&["simulate", &board, "--policy", "shortest", "--games", "3", "--json"]);
    assert_eq!([&run.json()["unfinished"], &run.json()["turns"]], [3, 300_000]);
}

#[test]
fn wrong_seats_or_policies_are_bad_usage() {
    ggboard(&["analyze", "goose", "--players", "0"]).assert_refused(2, "1..=8");
    ggboard(&["analyze", "goose", "--players", "9"]).assert_refused(2, "1..=8");
    ggboard(&["analyze", "goose", "--policy", "best"]).assert_refused(2, "random, shortest or optimal");
    ggboard(&["analyze", "goose", "--players", "3", "--policy", "optimal,random"])
        .assert_refused(2, "one a seat");
}
