//! `ggboard generate`.

use serde_json::json;

use crate::run::{file, ggboard};

#[test]
fn a_generated_board_passes_check_without_a_warning() {
    let board = file("generated.json", ggboard(&["generate", "--seed", "3"]).stdout);
    let report = ggboard(&["check", &board, "--json"]).json();
    assert_eq!(report, json!({ "ok": true, "tiles": 60, "errors": [], "warnings": [] }));
}

#[test]
fn the_seed_in_a_board_s_name_makes_it_again() {
    let first = ggboard(&["generate", "--tiles", "25", "--json"]).json();
    let seed = first["name"]["en"].as_str().unwrap().trim_start_matches("Trail ");
    assert_eq!(ggboard(&["generate", "--tiles", "25", "--seed", seed]).json(), first);
}

#[test]
fn a_number_of_tiles_that_no_board_can_have_is_refused_with_the_range() {
    for tiles in ["1", "10001"] {
        ggboard(&["generate", "--tiles", tiles]).assert_refused(2, "2..=10000");
    }
}

#[test]
fn a_generated_world_passes_check_and_keeps_its_handmade_area_under_another_seed() {
    let mut first = ggboard(&["generate", "--world", "--seed", "3"]).json();
    first["maps"][1]["handmade"] = json!([{"column": 0, "row": 0, "columns": 32, "rows": 24}]);
    let old = file("world.json", first.to_string());
    let second = ggboard(&["generate", "--world", "--seed", "4", "--keep", &old]).json();
    assert!(
        second["maps"][1]["props"] == first["maps"][1]["props"]
            && second["maps"][0]["props"] != first["maps"][0]["props"]
    );
    for board in [old, file("world-anew.json", second.to_string())] {
        let report = ggboard(&["check", &board, "--json"]).json();
        assert_eq!((&report["ok"], &report["warnings"]), (&json!(true), &json!([])));
    }
}

#[test]
fn a_world_has_no_number_of_tiles_and_only_a_generated_one_can_be_kept() {
    ggboard(&["generate", "--world", "--tiles", "30"]).assert_refused(2, "--tiles");
    ggboard(&["generate", "--world", "--keep", &file("trail.json", "[]")])
        .assert_refused(1, "no generated world");
}
