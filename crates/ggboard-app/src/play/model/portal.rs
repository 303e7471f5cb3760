//! Strides from one map of a world to another.

use ggboard_rules::{Board, Event, TileId};

use crate::model::shown::Piece;

/// How long a piece takes to come out of a portal at the normal pace, in milliseconds. The room does not wait for
/// that, so it is well under what a page may lag behind.
pub(crate) const ARRIVAL_MS: u32 = 400;

/// The maps that a piece leaves and enters, while it is shown going from one to another.
pub(crate) fn crossing(board: &Board, piece: &Piece) -> Option<[usize; 2]> {
    maps(board, piece.stride.from.filter(|_| piece.stride.millis > 0)?, piece.tile?)
}

pub(super) fn is_taken(board: &Board, event: Event) -> bool {
    matches!(event, Event::Stepped { from, to, .. } | Event::Jumped { from, to, .. } if maps(board, from, to).is_some())
}

fn maps(board: &Board, from: TileId, to: TileId) -> Option<[usize; 2]> {
    Some([board.tile(from)?.map(), board.tile(to)?.map()]).filter(|[from, to]| from != to)
}
