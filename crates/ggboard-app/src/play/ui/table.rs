//! The table: the board, the players, the history and the dice.

use ggboard_app::element::{Element, html};

use super::cards::Cards;
use super::later::{Class, Part, later};
use super::options::Options;
use super::panels::Panels;
use super::widgets::logo;
use super::{dock, history, invite, keys, players, stage};
use crate::room::state::Room;

pub(super) fn table(room: Room) -> Element {
    let (panels, options, cards) = (Panels::new(), Options::new(room), Cards::new(room));
    keys::listen(room, panels, options, cards);
    let bar = html("header", "bar")
        .child(logo("p"))
        .child(html("p", "code").attr("translate", "no").text_with(move || invite::code(room)));
    // In the order of the Tab key: what a turn needs comes first.
    html("main", "table")
        .child(html("h1", "unseen").text("GGBoard"))
        .child(bar)
        .child(later(room, Part::Results(panels.results)))
        .child(dock::dock(room, options, panels.results))
        .child(cards.pile())
        .child(stage::stage(room, panels, options))
        .child(players::list(room, |who| players::seat(who).child(html("span", "track"))))
        .child(history::history(room, panels.history))
        .child(later(room, Part::Class(Class::Table)))
        .child(later(room, Part::Challenge { at_table: true }))
        .child(later(room, Part::Menu(panels.menu)))
        .child(later(room, Part::Rules(panels.rules)))
}
