//! What any control may do to the board's window: focus it, zoom it, or bring the selection into it.

use ggboard_editor::Tile;

use super::controls::focus;
use crate::app::App;

/// The zoom of one press of a button or a key.
pub(super) const ZOOM_STEP: f64 = 1.4;

pub(super) fn focus_board() {
    focus(".window");
}

pub(super) fn zoom(app: &App, factor: f64) {
    app.viewport.update(|view| view.zoom(factor, view.window().centre()));
}

pub(super) fn reveal_selection(app: &App) {
    let position = app.editor().pen().or(app.editor().selected().map(Tile::position));
    if let Some(position) = position {
        app.viewport.update(|view| view.reveal(position));
    }
}
