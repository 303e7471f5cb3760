//! Choosing a tile on the board for a field of a form.

use ggboard_app::element::{Element, html};
use ggboard_editor::{Slot, TileKey};

use super::icons::{self, icon};
use super::viewport::focus_board;
use crate::app::App;

/// A button that has the next tile tapped, or chosen with the keyboard, fill a slot.
pub(super) fn pick_button(app: &'static App, key: TileKey, slot: Slot, class: &'static str) -> Element {
    html("button", class)
        .state_with("aria-pressed", move || app.editor().picking() == Some((key, slot)))
        .child(icon(icons::PICK))
        .on("click", move |_| {
            app.act(|editor| editor.pick_for(key, slot));
            focus_board();
        })
}
