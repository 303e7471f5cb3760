//! What can lie open over the table.

use ggboard_app::element::{Element, effect, html};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;

use crate::browser;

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
    let show = move |is_open| if is_open { drop(node.show_modal()) } else { node.close() };
    // One that was asked for before its code had come opens once it is in the page.
    let show_first = show.clone();
    browser::once_drawn(move || show_first(open.is_alive() && open.get_untracked()));
    effect(move || show(open.get()));
    dialog.child(contents).on("close", move |_| open.set(false)).on("click", move |event| {
        // The contents fill the dialog, so a click on the dialog itself is one on its backdrop.
        if event.target() == event.current_target() {
            open.set(false);
        }
    })
}
