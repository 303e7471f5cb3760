//! The stored forms of version 2, which every release must go on reading. Never edit the samples.

use ggboard_rules::{Board, Game, Record};
use serde_json::Value;

use crate::state::decode;

pub const SAMPLE: &str = include_str!("../samples/version-2.json");

#[test]
fn the_frozen_boards_draw_no_warning() {
    for file in [SAMPLE, include_str!("../samples/cards.json")] {
        let report = ggboard_rules::check(file.as_bytes(), |_| None);
        assert_eq!([report.errors(), report.warnings()].concat(), []);
    }
}

#[test]
fn frozen_games_in_every_phase_are_those_that_their_frozen_records_lead_to() {
    for line in include_str!("../samples/games-version-2.jsonl").lines() {
        let frozen: Value = serde_json::from_str(line).unwrap();
        let file =
            if frozen["board"] == "cards.json" { include_str!("../samples/cards.json") } else { SAMPLE };
        let record: Record = frozen["record"].as_str().unwrap().parse().unwrap();
        let (_, game) = record.play(&Board::read(file.as_bytes()).unwrap()).unwrap();
        let bincode: Vec<u8> = serde_json::from_value(frozen["bincode"].clone()).unwrap();
        assert_eq!(serde_json::from_value::<Game>(frozen["json"].clone()).unwrap(), game, "{record}");
        assert_eq!(decode(&bincode), Some(game), "{record}");
    }
}
