//! The button with which a player reacts.

use ggboard_app::element::{Element, html};
use ggboard_net::{Command, REACTIONS};
use sycamore::prelude::*;

use super::icons::Icon;
use super::widgets::{Control, button};
use crate::browser;
use crate::room::state::Room;

/// The button that opens the reactions on offer.
pub(super) fn emoji(room: Room, open: Signal<bool>) -> Element {
    let toggle = button("quiet round", move || open.set(!open.get()))
        .test_id("react")
        .state_with("aria-expanded", move || open.get())
        .icon_named(Icon::SMILE, room.extra_words().react);
    let choices = REACTIONS.iter().zip(0..).map(|(&emoji, index)| {
        let react = move || {
            room.send(Command::React(index));
            open.set(false);
            browser::focus("[data-testid=react]");
        };
        button("quiet round", react).test_id("emoji").flag_with("hidden", move || !open.get()).text(emoji)
    });
    html("div", "emoji")
        .flag_with("hidden", move || room.is(|view| view.settings.reactions_off))
        .child(toggle)
        .children(choices)
}
