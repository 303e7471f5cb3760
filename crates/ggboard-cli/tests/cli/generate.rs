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
