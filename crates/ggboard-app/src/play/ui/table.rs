//! The table: the board, the players, the history and the die.

use ggboard_app::element::{Element, html};

use super::panels::Panels;
use super::widgets::logo;
use super::{dock, history, invite, keys, menu, players, stage, victory};
use crate::room::state::Room;

pub(super) fn table(room: Room) -> Element {
    let panels = Panels::new();
    keys::listen(room, panels);
    let bar = html("header", "bar")
        .child(logo("p"))
        .child(html("p", "code").attr("translate", "no").text_with(move || invite::code(room)));
    // In the order of the Tab key: what a turn needs comes first.
    html("main", "table")
        .child(html("h1", "unseen").text("GGBoard"))
        .child(bar)
        .child(victory::victory(room, panels.results))
        .child(dock::dock(room, panels.results))
        .child(stage::stage(room, panels))
        .child(players::list(room, |who| players::seat(who).child(players::track(who))))
        .child(history::history(room, panels.history))
        .child(menu::menu(room, panels.menu))
}
