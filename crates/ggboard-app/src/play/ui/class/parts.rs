//! What several of these parts are made of.

use ggboard_app::element::{Element, html};
use ggboard_net::{Player, PlayerId};
use sycamore::prelude::*;

use super::words::Words;
use crate::room::state::Room;
use crate::ui::icons::Icon;
use crate::ui::panels;
use crate::ui::widgets::{Control, button, option, value};

pub(super) fn words(room: Room) -> &'static Words {
    Words::of(room.page.language.get_untracked())
}

pub(super) fn teams(room: Room) -> Vec<Player> {
    room.view()
        .map(|view| view.players.iter().filter(|player| player.team).cloned().collect())
        .unwrap_or_default()
}

pub(super) fn name_of(room: Room, id: PlayerId) -> String {
    room.shown().by_id(Some(id)).map(|sitter| sitter.player.name.clone()).unwrap_or_default()
}

/// Tells the styles whether this device is a projector, which a host that only watches is taken for, or a pupil's.
pub(super) fn stance(room: Room) -> View {
    let stance = move || {
        let view = room.view()?;
        let own = view.players.iter().find(|player| player.mine);
        own.map_or(view.hosting.then_some("projector"), |own| own.team.then_some("pupil")).map(String::from)
    };
    html("span", "").attr("hidden", "").optional_with("data-stance", stance).into()
}

/// A labelled list, each of whose options is a value and its name.
pub(super) fn choice(
    (id, label): (&'static str, &'static str),
    options: Vec<(String, String)>,
    chosen: impl Fn() -> String + 'static,
    choose: impl Fn(&str) + 'static,
) -> Element {
    let select =
        html("select", "").test_id(id).children(options.into_iter().map(|(value, name)| option(value, name)));
    let select =
        select.prop_with("value", move || chosen().into()).on("change", move |event| choose(&value(&event)));
    html("label", "field").text(label).child(select)
}

/// A modal dialog with a title and a way out, which is built while `open` holds.
pub(super) fn dialog(
    room: Room,
    class: &'static str,
    title: String,
    open: Signal<bool>,
    contents: Element,
) -> Element {
    let close = button("quiet round", move || open.set(false))
        .test_id("close-dialog")
        .icon_named(Icon::CLOSE, room.words().dismiss);
    let top = html("div", "row").child(html("h2", "grow").text(title.clone())).child(close);
    // It may lie inside the menu, which must stay open when this closes.
    panels::dialog(class, open, html("div", "stack").child(top).child(contents)).named(&title)
}
