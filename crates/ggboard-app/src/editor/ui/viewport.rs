//! What any control may do to the board's window: focus it, zoom it, or bring the selection into it.

use ggboard_editor::{Tile, Tool};

use super::controls::focus;
use crate::app::App;

/// The zoom of one press of a button or a key.
pub(super) const ZOOM_STEP: f64 = 1.4;

pub(super) fn focus_board() {
    focus(".window");
}

/// Tools work on the flat board, so that comes back into view.
pub(super) fn take_up(app: &'static App, tool: Tool) {
    app.shows_3d.set(false);
    app.act(|editor| editor.set_tool(tool));
}

pub(super) fn zoom(app: &App, factor: f64) {
    app.viewport.update(|view| view.zoom(factor, view.window().centre()));
}

pub(super) fn reveal_selection(app: &App) {
    let position = {
        let editor = app.editor();
        editor.pen().or(editor.selected().filter(|tile| editor.document().is_here(tile)).map(Tile::position))
    };
    if let Some(position) = position {
        app.viewport.update(|view| view.reveal(position));
    }
}
