//! What can lie open over the table.

use ggboard_app::element::{Element, effect, html};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;

#[derive(Clone, Copy)]
pub(super) struct Panels {
    pub(super) menu: Signal<bool>,
    pub(super) rules: Signal<bool>,
    pub(super) reactions: Signal<bool>,
    pub(super) history: Signal<bool>,
    /// False while the player has put the results aside to look at the board.
    pub(super) results: Signal<bool>,
}

impl Panels {
    pub(super) fn new() -> Self {
        let [menu, rules, reactions, history, results] =
            [false, false, false, false, true].map(create_signal);
        Self { menu, rules, reactions, history, results }
    }
}

/// A modal dialog that shows while `open` holds, and closes on a click beside it.
pub(super) fn dialog(class: &'static str, open: Signal<bool>, contents: Element) -> Element {
    let dialog = html("dialog", class);
    let node: web_sys::HtmlDialogElement = dialog.node().unchecked_into();
    effect(move || if open.get() { drop(node.show_modal()) } else { node.close() });
    dialog.child(contents).on("close", move |_| open.set(false)).on("click", move |event| {
        // The contents fill the dialog, so a click on the dialog itself is one on its backdrop.
        if event.target() == event.current_target() {
            open.set(false);
        }
    })
}
