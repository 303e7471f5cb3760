//! Labels and names that are longer than their place.

use ggboard_rules::ProblemKind::{LongLabel, LongName};
use ggboard_rules::{TileId, limits};
use serde_json::json;

use crate::sketch::line;

#[test]
fn a_label_or_a_name_is_a_warning_from_the_first_character_that_is_not_shown() {
    for character in ["a", "e\u{301}", "🇧🇷"] {
        let label = |length| line(9).set(3, "label", character.repeat(length)).warnings();
        assert_eq!([label(12), label(13)], [vec![], vec![(LongLabel, Some(3))]]);
        let name =
            |length| line(9).top("name", json!({"en": "A", "pt": character.repeat(length)})).warnings();
        assert_eq!([name(80), name(81)], [vec![], vec![(LongName, None)]]);
    }
}

#[test]
fn a_label_that_fills_the_file_is_read_whole_and_sent_short() {
    for (character, sent) in [("a", "a".repeat(23) + "…"), ("\u{301}", "\u{301}…".into())] {
        let label = character.repeat((limits::FILE_BYTES - 2000) / character.len());
        let board = line(9).set(3, "label", label.clone()).board();
        assert!(board.tile(TileId(3)).unwrap().label() == label);
        assert_eq!(board.public().into_board(None).unwrap().tile(TileId(3)).unwrap().label(), sent);
    }
}
