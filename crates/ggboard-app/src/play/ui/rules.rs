//! The rules of the board in play, one tap away.

use ggboard_app::element::{Element, html, when};
use ggboard_app::rulebook;
use sycamore::prelude::*;

use super::icons::Icon;
use super::panels;
use super::widgets::{Control, button};
use crate::room::state::Room;

pub(super) fn opener(room: Room, open: Signal<bool>) -> Element {
    button("", move || open.set(true)).test_id("rules").icon_named(Icon::HELP, room.words().rules)
}

pub(super) fn rules(room: Room, open: Signal<bool>) -> Element {
    let words = room.words();
    let top = html("div", "row").child(html("h2", "grow").text(words.rules)).child(
        button("quiet round", move || open.set(false))
            .test_id("close-rules")
            .icon_named(Icon::CLOSE, words.dismiss),
    );
    let list = move || {
        let rules = room.pack().map(|pack| rulebook::rules(pack.board(), room.page.language.get()));
        let items = rules.into_iter().flatten().map(|rule| html("li", "").text(rule));
        html("ul", "rules").test_id("rules-text").children(items)
    };
    let contents =
        html("div", "stack").child(top).child(when(move || open.get() && room.pack().is_some(), list));
    panels::dialog("", open, contents).named(words.rules)
}
