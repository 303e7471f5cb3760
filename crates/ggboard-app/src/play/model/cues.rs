//! The table's pieces in the scene's terms.

use ggboard_net::PieceId;
use ggboard_scene::{Cue, Piece};

use crate::model::colours;
use crate::model::shown::{self, Shown};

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
