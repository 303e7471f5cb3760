//! `--policy exec:PROGRAM`.

use serde_json::{Value, json};

use crate::run::{Run, checkout, file, ggboard};

fn python(script: &str) -> String {
    format!("exec:python3 '{script}'")
}

fn against_random(policy: &str, flags: &[&str]) -> Run {
    let policies = format!("{policy},random");
    ggboard(
        &[&["simulate", "ur", "--policy", &policies, "--games", "40", "--seed", "1", "--json"], flags]
            .concat(),
    )
}

#[test]
fn the_python_example_beats_random_play_alike_on_any_number_of_threads() {
    let example = python(checkout("crates/ggboard-rules/examples/greedy_bot.py").to_str().unwrap());
    let [one, three] = ["1", "3"]
        .map(|threads| against_random(&example, &["--threads", threads, "--timeout", "600"]).json());
    assert_eq!((&one["failures"], &one["turns"]), (&json!([]), &three["turns"]));
    assert!(one["wins"][0].as_u64().unwrap() >= 30, "{one}");
}

#[test]
fn a_program_is_told_the_board_and_then_what_each_option_leads_to() {
    let script = file("echo.py", "import sys\nsys.stderr.write(input() + '\\n' + input() + '\\n')");
    let run = against_random(&python(&script), &["--threads", "1", "--timeout", "600"]);
    let told: Vec<Value> =
        run.stderr.lines().take(2).map(|line| serde_json::from_str(line).unwrap()).collect();
    let (board, decide) = (&told[0], &told[1]);
    assert_eq!(
        [&board["type"], &board["board"]["rules"]["pieces"], &board["board"]["image"]],
        [&json!("board"), &json!(7), &Value::Null]
    );
    assert_eq!(board["distances"].as_array().unwrap().len(), 2);
    assert_eq!(
        [&decide["type"], &decide["seat"], &decide["sides"]],
        [&json!("decide"), &json!(0), &json!([0, 1])]
    );
    for (option, tile) in
        decide["options"].as_array().unwrap().iter().zip(decide["state"]["options"].as_array().unwrap())
    {
        assert_eq!(option["move"], format!("m{tile}"));
        assert_ne!(option["state"]["pieces"][0], decide["state"]["pieces"][0]);
    }
}

#[test]
fn a_program_that_fails_is_named_once_and_every_game_is_still_played() {
    for (name, script, timeout, cause) in [
        ("crash.py", "input(); exit(3)", "600", "it ended without an answer (exit"),
        ("stall.py", "import time; time.sleep(9999)", "0.05", "it gave no answer in 0.05 s"),
        (
            "chatter.py",
            "print('hello \\x1b[2J')",
            "600",
            "it answered `hello  [2J`, where a line such as {\"move\":\"m",
        ),
        ("flood.py", "import os\nwhile True: os.write(1, b'x' * 999)", "600", "it answered `xxx"),
        ("cheat.py", "print('\\n{\"move\": \"r4\"}')", "600", "it answered `r4`, but the options are m"),
    ] {
        let run = against_random(&python(&file(name, script)), &["--threads", "2", "--timeout", timeout]);
        let result = run.json();
        assert_eq!((run.status, run.stderr.matches("warning: exec:python3").count()), (0, 1), "{run:?}");
        assert_eq!([&result["games"], &result["unfinished"], &result["failures"][0]["seat"]], [40, 0, 0]);
        assert!(result["failures"][0]["message"].as_str().unwrap().starts_with(cause), "{run:?}");
    }
}

#[test]
fn a_program_that_cannot_start_is_refused_before_any_game() {
    against_random("exec:no-such-program", &[]).assert_refused(1, "cannot start exec:no-such-program");
    against_random("exec:", &[]).assert_refused(2, "name a program");
    against_random("exec:python3 'open", &[]).assert_refused(2, "not closed");
    against_random("expert", &["--timeout", "0"]).assert_refused(2, "seconds");
    ggboard(&["analyze", "ur", "--policy", "exec:python3"]).assert_refused(2, "unknown policy");
}
