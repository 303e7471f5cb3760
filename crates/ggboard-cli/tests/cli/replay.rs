//! `ggboard replay`.

use serde_json::json;

use crate::run::{Run, checkout, file, ggboard, sample};

/// Seat 0 takes the tail wind, rolls again, and wins.
const WON: &str = "r3 c20 r5";

fn replay(moves: &str) -> Run {
    ggboard(&["replay", &sample(), "--players", "3", "--moves", moves, "--json"])
}

#[test]
fn a_game_at_a_fork_shows_its_options_steps_skips_and_jails() {
    let expected = json!({
        "positions": [3, 5, 2], "pieces": [[3], [5], [2]], "active": 2, "winner": null, "phase": "choose", "options": [3, 20],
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

#[test]
fn each_kind_of_decision_has_its_phase_and_options() {
    let cards = checkout("crates/ggboard-rules/tests/samples/cards.json");
    let cards = cards.to_str().unwrap();
    for (board, players, moves, phase, options) in [
        (cards, "3", "r5+2", "keep", json!([2, 5])),
        (cards, "3", "r5+2 k2", "draw", json!([0, 1, 2, 3, 4, 5, 6])),
        (cards, "3", "r2+2 d6 r2+2", "draw", json!([0, 1, 2, 3, 4, 5])),
        (cards, "3", "r1+1 r2+2 d4", "pick", json!([0, 2])),
    ] {
        let state = ggboard(&["replay", board, "--players", players, "--moves", moves, "--json"]).json();
        assert_eq!([&state["phase"], &state["options"]], [&json!(phase), &options], "{moves}");
    }
}

#[test]
fn a_record_brings_its_players_opener_house_rules_and_changes_of_seats() {
    let text = "players=2 first=1 keep_one=off captures=on pieces=2\r\nr2 r2 join absent=2 r3 r5\r\n";
    let in_utf_16 = "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes);
    for record in [file("record.txt", text), file("record-16.txt", Vec::from_iter(in_utf_16))] {
        let state = ggboard(&["replay", "snakes-and-ladders", "--record", &record, "--json"]).json();
        assert_eq!(state["pieces"], json!([[0, 2], [0, 3], [0, 0]]));
        assert_eq!([&state["phase"], &state["options"]], [&json!("move"), &json!([0, 2])]);
        ggboard(&["replay", "snakes-and-ladders", "--record", &record, "--players", "3"])
            .assert_refused(1, "is of 2 players");
    }
}

#[test]
fn a_record_that_cannot_be_played_is_refused_by_its_cause() {
    let replay = |record: &str| ggboard(&["replay", "goose", "--record", record]);
    replay("no-such-record.txt").assert_refused(1, "cannot read no-such-record.txt");
    replay(&file("bare.txt", "r1 r2")).assert_refused(1, "how many played");
    replay(&file("huge.txt", "r1 ".repeat(6 << 20))).assert_refused(1, "16 MiB");
    replay(&file("jailed.txt", "players=2 keep_one=off captures=off pieces=2"))
        .assert_refused(1, "house rules");
    ggboard(&["replay", "goose", "--players", "2"]).assert_refused(2, "--moves");
}
