//! A game as JSON, which `replay` prints and programs that play are sent.

use ggboard_rules::{Board, Game, Input, Phase, Seat, TileId};
use serde_json::{Value, json};

pub(crate) fn state(board: &Board, game: &Game) -> Value {
    let (phase, steps_left) = match game.phase() {
        Phase::Choose { steps_left, .. } => ("choose", steps_left),
        Phase::Over { .. } => ("over", 0),
        Phase::Keep { .. } => ("keep", 0),
        Phase::Move { .. } => ("move", 0),
        Phase::Draw { .. } => ("draw", 0),
        Phase::Pick => ("pick", 0),
        Phase::Question { .. } => ("question", 0),
        Phase::Challenge { .. } => ("challenge", 0),
        _ => ("roll", 0),
    };
    let by_seat = |count: fn(&Game, Seat) -> u8| Vec::from_iter(game.seats().map(|seat| count(game, seat)));
    json!({
        "positions": Vec::from_iter(game.seats().map(|seat| game.position(board, seat))),
        "pieces": Vec::from_iter(game.seats().map(|seat| pieces(board, game, seat))),
        "active": game.active(),
        "winner": game.winner(),
        "phase": phase,
        "options": options(board, game),
        "steps_left": steps_left,
        "skips": by_seat(Game::skips),
        "jail": by_seat(Game::jail),
    })
}

/// The tiles of a seat's pieces, rising.
pub(crate) fn pieces(board: &Board, game: &Game, seat: Seat) -> Vec<TileId> {
    let mut tiles = Vec::from_iter(game.pieces(board, seat));
    tiles.sort_unstable();
    tiles
}

/// The tiles, faces, cards or seats on offer. Rolls, verdicts and scores are not listed.
pub(crate) fn options(board: &Board, game: &Game) -> Vec<u32> {
    let number = |(input, _)| match input {
        Input::Choose(tile) | Input::Move(tile) => Some(tile.0),
        Input::Keep(number) | Input::Draw(number) => Some(u32::from(number)),
        Input::Pick(rival) => Some(rival.index() as u32),
        _ => None,
    };
    game.legal_inputs(board).map_while(number).collect()
}
