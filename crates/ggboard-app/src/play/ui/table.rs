//! The table: the board, the players, the history and the die.

use ggboard_app::element::{Element, html};

use super::widgets::logo;
use super::{dock, history, invite, keys, menu, players, stage, victory};
use crate::room::state::Room;

pub(super) fn table(room: Room) -> Element {
    keys::listen(room);
    let results = sycamore::prelude::create_signal(true);
    let bar =
        html("header", "bar").child(logo("p")).child(html("p", "code").text_with(move || invite::code(room)));
    // In the order of the Tab key: what a turn needs comes first.
    html("main", "table")
        .child(html("h1", "unseen").text("GGBoard"))
        .child(bar)
        .child(victory::victory(room, results))
        .child(dock::dock(room, results))
        .child(stage::stage(room))
        .child(players::list(room, |who| players::seat(who).child(players::track(who))))
        .child(history::history(room))
        .child(menu::menu(room))
}
