//! Problems in Portuguese. The compiler sees to it that each has a sentence, and this that no English is left in one.

use std::collections::{BTreeSet, HashSet};

use ggboard_rules::{Problem, check};
use serde_json::json;

use crate::lively_validation::{doubtful_boards, wrong_boards};
use crate::questions::faulty_questions;
use crate::sketch::{line, png_header};
use crate::worlds::{flawed_worlds, too_many_maps};

fn files() -> Vec<Vec<u8>> {
    let sketches = [
        line(9)
            .top("version", 9)
            .top("name", "n".repeat(99))
            .top("width", 0)
            .top("xyzzy", 1)
            .top("rules", json!([])),
        line(9).top("image", "huge.png").top("height", json!({})).rule("finish", "zzz").rule("roll_agian", 1),
        line(9)
            .top("image", "../a.png")
            .rule("roll_again", [6, 6, 7])
            .set(1, "type", "finsh")
            .set(2, "x", "?"),
        line(9).top("image", "data:;base64,?").set(1, "label", "z".repeat(30)).set(
            2,
            "message",
            "z".repeat(501),
        ),
        line(9).top("image", "gone.png").set(1, "message", 1).set(2, "connections", 1).set(
            3,
            "x",
            json!(null),
        ),
        line(9).top("image", "text.png").set(0, "type", "normal").set(9, "type", json!([])).set(3, "id", 2),
        line(9).set(4, "type", "start").connect(3, &[3, 4, 4, 77]).connect(5, &[1; 10]).forward(0, 77),
        line(9)
            .action(1, json!({"type": "zzz"}))
            .action(2, json!({"type": "MOVE_BACK", "again": 1, "zz": 1})),
        line(9).action(1, json!({"type": "MOVE_BACK", "steps": 1, "target": 1})).set(2, "zz", 1),
        line(9).action(1, json!({"type": "ROLL_FOR_PATH", "outcomes": [{"zz": 1}]})),
        line(9).action(1, json!({"type": "MOVE_FORWARD", "steps": 3})).connect(2, &[3, 4]),
        line(9).action(1, json!({"type": "MOVE_FORWARD", "steps": 3})).connect(2, &[]),
        line(9).rule("finish", "bounce").connect(6, &[7, 8]),
        line(9).connect(4, &[]),
        line(9).connect(4, &[1]),
        line(20).all(3..9, "GO_TO_START"),
        line(9).connect(9, &[1]).connect(3, &[5]).forward(6, 1).back(2, 7).set(1, "x", -5),
        line(3600).all(1..3600, "PLAY_AGAIN"),
        line(10_000),
        too_many_maps(),
    ];
    let texts = [
        "",
        "7",
        "/*",
        "\"a",
        r#""\z""#,
        "'a'",
        "[1 2]",
        "[}",
        r#"{"a" 1}"#,
        "[] 1",
        "[",
        "{",
        "{1}",
        r#"{"a":}"#,
        r#"{"a": 1, "a": 2}"#,
    ];
    let limits = [
        "[".repeat(40),
        " ".repeat(17 << 20),
        format!(r#"{{"name": {{{}}}}}"#, r#""":0,"#.repeat(1_000_001)),
    ];
    let texts = texts.map(String::from).into_iter().chain(limits).map(String::into_bytes);
    let lively = [wrong_boards(), doubtful_boards(), faulty_questions()]
        .into_iter()
        .flatten()
        .map(|(sketch, ..)| sketch);
    let worlds = flawed_worlds().into_iter().map(|(sketch, ..)| sketch);
    sketches.into_iter().chain(lively).chain(worlds).map(|sketch| sketch.bytes()).chain(texts).collect()
}

fn problems() -> Vec<Problem> {
    let picture = |name: &str| match name {
        "huge.png" => Some(png_header(9000, 9000)),
        "text.png" => Some(b"no picture".to_vec()),
        _ => None,
    };
    let reports = files().into_iter().map(|file| check(&file, picture));
    reports.flat_map(|report| [report.errors(), report.warnings()].concat()).collect()
}

/// The words of a message that are its own: not in quotes, and no list of the format's keys or names.
fn own_words(message: &str) -> BTreeSet<&str> {
    let unquoted = message.split('"').step_by(2).flat_map(|part| part.split('(').next());
    let words = unquoted.flat_map(|part| part.split(|c: char| !c.is_alphabetic()));
    words.filter(|word| word.len() > 2 && word.chars().all(char::is_lowercase)).collect()
}

fn numbers(message: &str) -> BTreeSet<String> {
    let digits = message.replace([',', '.'], "");
    digits.split(|c: char| !c.is_ascii_digit()).map(String::from).collect()
}

#[test]
fn every_kind_of_problem_is_told_without_english_and_with_the_same_numbers() {
    let problems = problems();
    assert_eq!(problems.iter().map(Problem::kind).collect::<HashSet<_>>().len(), 49);
    let english: BTreeSet<_> = problems.iter().flat_map(|problem| own_words(problem.message())).collect();
    let in_both = BTreeSet::from([
        "base", "face", "faces", "false", "item", "move", "oak", "pixels", "rock", "true", "use",
    ]);
    for problem in &problems {
        let told = problem.in_portuguese();
        assert!((&own_words(&told) & &english).is_subset(&in_both), "{told}");
        assert_eq!(numbers(&told), numbers(problem.message()), "{told}");
    }
}
