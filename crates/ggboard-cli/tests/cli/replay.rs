//! `ggboard replay`.

use serde_json::json;

use crate::run::{Run, ggboard, sample};

/// Seat 0 takes the tail wind, rolls again, and wins.
const WON: &str = "r3 c20 r5";

fn replay(moves: &str) -> Run {
    ggboard(&["replay", &sample(), "--players", "3", "--moves", moves, "--json"])
}

#[test]
fn a_game_at_a_fork_shows_its_options_steps_skips_and_jails() {
    let expected = json!({
        "positions": [3, 5, 2], "active": 2, "winner": null, "phase": "choose", "options": [3, 20],
        "steps_left": 2, "skips": [2, 0, 0], "jail": [0, 2, 0],
    });
    assert_eq!(replay("r3 c3 r5 c3 r4").json(), expected);
}

#[test]
fn no_moves_is_the_opening() {
    let state = replay("").json();
    assert_eq!(
        [&state["positions"], &state["active"], &state["phase"]],
        [&json!([0, 0, 0]), &json!(0), &json!("roll")]
    );
}

#[test]
fn a_finished_game_has_a_winner_and_nobody_active() {
    let state = replay(WON).json();
    assert_eq!(
        [&state["winner"], &state["active"], &state["phase"]],
        [&json!(0), &json!(null), &json!("over")]
    );
    assert_eq!(state["positions"][0], u32::MAX);
}

#[test]
fn a_wrong_move_is_named_with_status_1() {
    replay("r1 r7").assert_refused(1, "move 2, \"r7\"");
    replay("c3").assert_refused(1, "move 1, \"c3\"");
    replay("r3 r1").assert_refused(1, "move 2, \"r1\"");
    replay("r3 c4").assert_refused(1, "move 2, \"c4\"");
    replay(&format!("{WON} r1")).assert_refused(1, "move 4, \"r1\", is illegal: the game is over");
}
