//! The table's pieces in the scene's terms.

use ggboard_net::PieceId;
use ggboard_rules::Board;
use ggboard_scene::{Cue, Piece};

use crate::model::shown::{self, Shown};
use crate::model::{colours, portal};

pub(crate) fn id(piece: PieceId) -> ggboard_scene::PieceId {
    ggboard_scene::PieceId(piece.into())
}

/// The hops and jumps that began between two moments.
pub(crate) fn strides(before: &Shown, now: &Shown) -> Vec<Cue> {
    let strides = now.pieces.iter().filter_map(|moved| {
        let (piece, to, millis) = (id(moved.id), moved.tile?.0, moved.stride.millis);
        let began = before.piece(moved.id)?.stride.count != moved.stride.count;
        began.then_some(if moved.stride.jump {
            Cue::Jump { piece, to, millis }
        } else {
            Cue::Hop { piece, to, millis }
        })
    });
    strides.collect()
}

/// For the pieces that have taken a portal since the moment `before`, or without one, that are taking one: the cues for
/// those that leave this map, and for those that come to it.
pub(crate) fn passages(board: &Board, map: usize, before: Option<&Shown>, now: &Shown) -> [Vec<Cue>; 2] {
    let (mut leaving, mut arriving) = (Vec::new(), Vec::new());
    for moved in &now.pieces {
        let is_new =
            before.and_then(|it| it.piece(moved.id)).is_none_or(|old| old.stride.count != moved.stride.count);
        let (piece, millis) = (id(moved.id), moved.stride.millis);
        match portal::crossing(board, moved).filter(|_| is_new) {
            Some([from, _]) if from == map => leaving.push(Cue::Leave { piece, millis }),
            Some([_, to]) if to == map => {
                arriving.push(Cue::Arrive { piece, millis: millis.min(portal::ARRIVAL_MS) })
            }
            _ => {}
        }
    }
    [leaving, arriving]
}

/// Every piece that is on the board. `model` names the model that shows a character.
pub(crate) fn pieces(shown: &Shown, model: &dyn Fn(&str) -> String) -> Vec<Piece> {
    let pieces = shown.pieces.iter().filter_map(|piece| {
        let player = &shown.by_id(Some(piece.id.player()))?.player;
        let (character, color) = (model(&player.character), colours::rgb(player.colour));
        let (pile, level) = (Some(id(shown::pile(piece.id))), shown.stacking(piece).level);
        Some(Piece { id: id(piece.id), character, color, tile: piece.tile?.0, pile, level })
    });
    pieces.collect()
}
