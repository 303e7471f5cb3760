//! The table: the board, the players, the history and the die.

use ggboard_app::element::{Element, html};

use super::widgets::logo;
use super::{dock, history, invite, menu, players, stage, victory};
use crate::app::App;

pub(super) fn table(app: App) -> Element {
    let results = sycamore::prelude::create_signal(true);
    let bar =
        html("header", "bar").child(logo("p")).child(html("p", "code").text_with(move || invite::code(app)));
    // In the order of the Tab key: what a turn needs comes first.
    html("main", "table")
        .child(html("h1", "unseen").text("GGBoard"))
        .child(bar)
        .child(victory::victory(app, results))
        .child(dock::dock(app, results))
        .child(stage::stage(app))
        .child(players::list(app, |who| players::seat(who).child(players::track(who))))
        .child(history::history(app))
        .child(menu::menu(app))
}
