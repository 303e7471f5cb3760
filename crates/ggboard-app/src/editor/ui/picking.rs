//! Going from a form to what it names: a tile on the board, or a card.

use ggboard_app::element::{Element, html};
use ggboard_editor::{CardKey, Holder, Slot};
use sycamore::prelude::document;

use super::controls::focus;
use super::icons::{self, icon};
use super::viewport::focus_board;
use crate::app::App;

/// The id of the drawer that holds the decks.
pub(super) const CARDS_DRAWER: &str = "cards";

/// A button that has the next tile tapped, or chosen with the keyboard, fill a slot.
pub(super) fn pick_button(app: &'static App, asker: Holder, slot: Slot, class: &'static str) -> Element {
    html("button", class)
        .state_with("aria-pressed", move || app.editor().picking() == Some((asker, slot)))
        .child(icon(icons::PICK))
        .on("click", move |_| {
            app.act(|editor| editor.pick_for(asker, slot));
            focus_board();
        })
}

/// Opens a card's form, ready for its text.
pub(super) fn show_card(app: &'static App, key: CardKey) {
    app.act(|editor| editor.set_open_card(Some(key)));
    document().get_element_by_id(CARDS_DRAWER).inspect(|drawer| _ = drawer.set_attribute("open", ""));
    focus(".card-form textarea");
}
