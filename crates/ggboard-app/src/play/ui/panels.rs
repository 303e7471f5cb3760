//! What can lie open over the table.

use sycamore::prelude::*;

#[derive(Clone, Copy)]
pub(super) struct Panels {
    pub(super) menu: Signal<bool>,
    pub(super) reactions: Signal<bool>,
    pub(super) history: Signal<bool>,
    /// False while the player has put the results aside to look at the board.
    pub(super) results: Signal<bool>,
}

impl Panels {
    pub(super) fn new() -> Self {
        let [menu, reactions, history, results] = [false, false, false, true].map(create_signal);
        Self { menu, reactions, history, results }
    }
}
