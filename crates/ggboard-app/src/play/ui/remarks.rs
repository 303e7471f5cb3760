//! What shows over the board for a moment: tiles' messages, blows between players, and players' reactions.

use ggboard_app::element::{Element, each, html};
use sycamore::prelude::*;

use super::icons::Icon;
use super::players::Who;
use super::widgets::{self, Control, button};
use crate::room::state::{Remark, Room};

pub(super) fn messages(room: Room) -> Element {
    html("div", "messages").child(remarks(room.state().messages, move |message| tile_message(room, message)))
}

pub(super) fn reactions(room: Room) -> Element {
    let list = remarks(room.state().reactions, move |emoji| reaction(room, emoji));
    html("div", "reactions").attr("aria-live", "polite").child(list)
}

fn remarks(list: Signal<Vec<Remark>>, draw: impl Fn(Remark) -> Element + 'static) -> View {
    let find = move |id| list.get_clone().into_iter().find(|remark| remark.id == id);
    each(
        move || list.get_clone().iter().map(|remark| remark.id).collect(),
        move |id| find(id).map_or_else(|| html("span", ""), &draw),
    )
}

/// Screen readers get the message from the history.
fn tile_message(room: Room, message: Remark) -> Element {
    let who = message.player.map(|id| Who::new(room, id)).filter(|who| who.sitter().is_some());
    // A blow's sentence has the names in it.
    let (class, hook) =
        if message.name.is_empty() { ("message blow", "blow") } else { ("message", "message") };
    let text = html("p", "")
        .attr("tabindex", "0")
        .children((!message.name.is_empty()).then(|| widgets::name(&message.name)))
        .child(widgets::authored("", message.text));
    let dismiss = move || room.state().messages.update(|all| all.retain(|other| other.id != message.id));
    // Keyboards have Esc.
    let dismiss = button("quiet round", dismiss).test_id("dismiss-message").attr("tabindex", "-1");
    html("div", class)
        .test_id(hook)
        .prop("style", who.map(Who::css).unwrap_or_default())
        .children(who.map(|who| who.portrait("portrait")))
        .child(text)
        .child(dismiss.icon_named(Icon::CLOSE, room.words().dismiss))
}

fn reaction(room: Room, reaction: Remark) -> Element {
    let colour = reaction.player.map(|id| Who::new(room, id).css()).unwrap_or_default();
    html("div", "reaction")
        .test_id("reaction")
        .prop("style", format!("{colour}--across:{}%", 8 + reaction.id % 7 * 3 % 7 * 9))
        .text(reaction.text)
        .child(html("bdi", "name-tag").text(reaction.name))
}
