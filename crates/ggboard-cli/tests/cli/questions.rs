//! `ggboard questions`.

use serde_json::json;

use crate::run::{file, ggboard};

const TABLE: &str = "Question;Option 1;Option 2;Answer;Author\nCapital of Peru?;Quito;Lima;B;me\nWhich?;x;y;7;me\n=1+1\x1b[2J;;;two;me\n";

#[test]
fn json_has_the_questions_as_a_board_would_and_the_rows_left_out() {
    let run = ggboard(&["questions", &file("asked.csv", TABLE), "--json"]);
    let read = run.json();
    assert_eq!(
        read["questions"][0],
        json!({"text": "Capital of Peru?", "right": ["Lima"], "wrong": ["Quito"]})
    );
    assert_eq!(
        (run.status, &read["questions"][1]["right"], &read["skipped"][0]["row"]),
        (0, &json!(["two"]), &json!(3))
    );
    assert!(run.stderr.contains("the column “Author” is not used"), "{run:?}");
}

#[test]
fn a_terminal_gets_no_control_character_and_csv_reads_back_equal() {
    let table = file("listed.csv", TABLE);
    let run = ggboard(&["questions", &table]);
    assert!(
        run.stdout.ends_with("2 questions read, 1 row left out.\n") && !run.stdout.contains('\x1b'),
        "{run:?}"
    );
    assert!(run.stderr.contains("left out: row 3: the right answer “7”"), "{run:?}");
    let exported = file("exported.csv", ggboard(&["questions", &table, "--csv"]).stdout);
    let [first, second] = [table, exported].map(|path| ggboard(&["questions", &path, "--json"]).json());
    assert_eq!(first["questions"], second["questions"]);
}

#[test]
fn a_file_without_a_usable_question_fails_and_says_why() {
    ggboard(&["questions", &file("essay.pdf", "%PDF-1.7")])
        .assert_refused(1, "neither text nor a spreadsheet");
    ggboard(&["questions", "nowhere.csv"]).assert_refused(1, "cannot read nowhere.csv");
    let run = ggboard(&["questions", &file("bare.csv", "Question,Answer\n"), "--json"]);
    assert_eq!((run.status, run.json()), (1, json!({"questions": [], "skipped": []})));
}
