//! The boards and commands shown in the manual's pages on the rules.

use std::fs;

use serde_json::json;

use crate::run::{checkout, file, ggboard};

/// The fenced blocks in `language`.
fn blocks(language: &str) -> Vec<String> {
    let pages = ["board-format", "version-2", "worlds", "bots", "analysis"]
        .map(|page| checkout(&format!("docs/{page}.md")));
    let text = pages.map(|page| fs::read_to_string(page).unwrap()).concat().replace('\r', "");
    let fenced = text.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| Some(block.strip_prefix(language)?.strip_prefix('\n')?.to_owned())).collect()
}

#[test]
fn every_board_shown_is_valid_and_draws_no_warning() {
    let boards = blocks("json");
    assert!(!boards.is_empty());
    for board in boards {
        let report = ggboard(&["check", &file("manual.json", &board), "--json"]).json();
        assert_eq!([&report["errors"], &report["warnings"]], [&json!([]); 2], "{board}");
    }
}

#[test]
fn every_command_shown_prints_the_lines_shown() {
    let sessions = blocks("console");
    assert!(!sessions.is_empty());
    for session in sessions {
        let (command, shown) = session.strip_prefix("$ ggboard ").unwrap().split_once('\n').unwrap();
        let parts = command.split('"').enumerate();
        let words =
            parts.flat_map(
                |(index, part)| if index % 2 == 0 { part.split_whitespace().collect() } else { vec![part] },
            );
        let run = ggboard(&words.collect::<Vec<_>>());
        // A `…` stands for lines, or the start of a line, left out.
        for line in shown.lines().filter_map(|line| line.rsplit('…').next()) {
            assert!(run.status == 0 && run.stdout.contains(line), "{line:?} is not in\n{}", run.stdout);
        }
    }
}
