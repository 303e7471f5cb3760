//! What the game, the buttons and the keys do to the camera, in either view.

use ggboard_scene::Cue;

use super::options::Options;
use crate::room::state::Room;

/// A board no longer than this many tile radii can be read whole on a phone.
const COMPACT_RADII: f64 = 44.0;

/// Whether to show the whole board, though a piece is followed. Several pieces are best seen together while one
/// is chosen, and on a compact board that is better than to swoop in and out at every turn.
pub(super) fn overview(room: Room, options: Options) -> bool {
    room.pack().is_some_and(|pack| {
        let board = pack.board();
        let compact = board.width().max(board.height()) <= COMPACT_RADII * board.tile_radius();
        board.pieces() > 1 && (compact || options.offer.with(|offer| !offer.choices.is_empty()))
    })
}

pub(super) fn switch(room: Room) {
    room.page.change_settings(&|settings| settings.top_view = !settings.top_view);
    room.state().flat_camera.set(Default::default());
}

pub(super) fn reset(room: Room) {
    room.state().flat_camera.set(Default::default());
    room.page.scene.cue(&Cue::Home);
}
