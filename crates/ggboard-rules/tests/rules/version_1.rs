//! Stored forms that every release must go on reading. The samples are frozen: add new ones, never edit these.

use ggboard_rules::{Board, Budget, FinishRule, Game, Policy, Record, TileId, TileKind, mean_turns};

use crate::sketch::{assert_close, seat};

pub const SAMPLE: &str = include_str!("../samples/version-1.json");

/// They leave seat 1 in jail and seat 0 on the fork.
const MOVES: &str = "r1 r5 c3 r4";

fn board() -> Board {
    Board::read(SAMPLE.as_bytes()).unwrap()
}

#[test]
fn the_frozen_board_looks_as_it_did() {
    let board = board();
    assert_eq!(board.name().unwrap().get("pt"), "Passeio à beira-rio");
    assert_eq!((board.width(), board.height(), board.tile_radius()), (800.0, 400.0, 20.5));
    let picture = board.picture().unwrap().header();
    assert_eq!((picture.media_type(), picture.width(), picture.height()), ("image/png", 2, 1));
    let cafe = board.tile(TileId(1)).unwrap();
    assert_eq!((cafe.x(), cafe.y(), cafe.label(), cafe.kind()), (150.0, 100.5, "Café", TileKind::Normal));
    assert_eq!(board.tiles()[12].label(), "4294967295");
    assert_eq!((board.finish_rule(), board.distance_to_finish(board.start())), (FinishRule::Exact, Some(11)));
}

#[test]
fn the_frozen_board_plays_as_it_did() {
    assert_close(mean_turns(&board(), Policy::Random, Budget::FULL).unwrap(), 7.247_863_617_624, 1e-9);
}

#[test]
fn a_frozen_game_in_bincode_is_the_game_that_its_moves_lead_to() {
    let frozen = &[[2, 0, 0, 0, 6, 0, 2, 0].as_slice(), &[0; 24], &[1, 0, 2, 1, 4, 3, 1]].concat();
    let game = MOVES.parse::<Record>().unwrap().replay(&board(), 2).unwrap();
    assert_eq!((game.position(&board(), seat(0)), game.jail(seat(1))), (Some(TileId(2)), 2));
    let (stored, _): (Game, _) =
        bincode::serde::decode_from_slice(frozen, bincode::config::standard()).unwrap();
    assert_eq!(stored, game);
}

#[test]
fn a_frozen_game_in_json_is_read_and_written_as_it_was() {
    let frozen = include_str!("../samples/game-version-1.json").trim_end();
    let game = MOVES.parse::<Record>().unwrap().replay(&board(), 2).unwrap();
    assert_eq!(serde_json::from_str::<Game>(frozen).unwrap(), game);
    assert_eq!(serde_json::to_string(&game).unwrap(), frozen);
}
