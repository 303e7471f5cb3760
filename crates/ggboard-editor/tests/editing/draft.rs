//! The draft comes back, also one that the first release wrote.

use base64::prelude::*;
use ggboard_editor::draft::{self, DraftError};
use ggboard_editor::{ActionKind, Point, generate};
use ggboard_rules::{FinishRule, limits};

use crate::boards::*;

/// Frozen: a later version adds a sample of its own, and changes neither of these.
const VERSION_1: &str = include_str!("samples/draft-v1.json");
const VERSION_1_PICTURE: &str =
    "iVBORw0KGgoAAAANSUhEUgAAAAQAAAADCAAAAACRn/EaAAAADklEQVR42mM4AQQMcAIARl8JYX4NFOUAAAAASUVORK5CYII=";

#[test]
fn a_draft_of_version_1_is_still_read() {
    let picture = BASE64_STANDARD.decode(VERSION_1_PICTURE).unwrap();
    let restored = draft::read(VERSION_1.as_bytes(), Some(picture.clone())).unwrap();
    let board = restored.document;

    assert!(!restored.lost_picture);
    assert_eq!(board.picture().unwrap().file(), picture);
    assert_eq!(
        (&*board.name().shown("pt"), board.finish_rule()),
        ("Trilha da escola", Some(FinishRule::Exact))
    );
    assert_eq!(
        (tile(&board, 2).position(), tile(&board, 2).connections()),
        (Point::new(150.5, 80.0), &[3, 9][..])
    );
    assert_eq!(tile(&board, 2).action().unwrap().kind, ActionKind::Jail);
    assert_eq!(exported(&board)["class"], "5B");
}

#[test]
fn a_draft_of_version_1_is_written_again_as_it_was() {
    let picture = BASE64_STANDARD.decode(VERSION_1_PICTURE).unwrap();
    let board = draft::read(VERSION_1.as_bytes(), Some(picture)).unwrap().document;
    assert_eq!(draft::write(&board), VERSION_1.replace('\r', ""));
}

#[test]
fn a_draft_comes_back_whole_though_no_file_could_hold_it() {
    let connections = format!("[{}3]", "3,".repeat(limits::VALUES));
    let notes = format!("\"{}\"", "x".repeat(limits::FILE_BYTES));
    let record = VERSION_1.replace("[3,9]", &connections).replace("\"5B\"", &notes);
    let exported = draft::read(record.as_bytes(), None).unwrap().document.export();
    assert!(exported.contains(&connections) && exported.contains(&notes));
}

#[test]
fn a_draft_comes_back_with_its_picture_which_the_record_does_not_hold() {
    let board = with_picture(generate(30, 1), png(800, 600));
    let record = draft::write(&board);
    assert!(!record.contains("base64"));
    let restored = draft::read(record.as_bytes(), Some(png(800, 600).file().to_vec())).unwrap();
    assert_eq!(restored.document.export(), board.export());
}

#[test]
fn another_board_s_picture_is_not_put_under_the_tiles() {
    let record = draft::write(&with_picture(line(3), png(1200, 900)));
    let restored = draft::read(record.as_bytes(), Some(png(8, 6).file().to_vec())).unwrap();
    assert!(restored.lost_picture && restored.document.picture().is_none());
    assert_eq!(tile(&with_picture(restored.document, png(600, 450)), 3).position(), place(3));
}

#[test]
fn a_newer_draft_is_told_from_a_damaged_one() {
    let error = |record: &str| draft::read(record.as_bytes(), None).unwrap_err();
    assert_eq!(error(r#"{"version": 2, "pages": []}"#), DraftError::Newer);
    for damaged in ["", "[]", r#"{"version": 1}"#, &VERSION_1[..200]] {
        assert_eq!(error(damaged), DraftError::Damaged);
    }
}
