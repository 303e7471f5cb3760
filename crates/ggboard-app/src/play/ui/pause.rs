//! A paused game: who is there, and the host's way to go on.

use ggboard_app::element::{Element, derived, html, live, when};
use ggboard_app::language::fill;
use ggboard_net::{Command, Stage, Status};
use sycamore::prelude::*;

use super::invite;
use super::widgets::{self, Control, button, paragraph};
use crate::browser;
use crate::room::state::Room;

pub(super) fn can_pause(room: Room) -> bool {
    room.is(|view| view.hosting && view.stage == Stage::Playing && !view.paused)
}

pub(super) fn card(room: Room) -> View {
    let words = room.words();
    let go_on = move || {
        button("primary", move || {
            room.send(Command::SetPaused(false));
            browser::focus("main.table");
        })
        .test_id("continue")
        .attr("aria-keyshortcuts", "P")
        .text(words.go_on)
        .unhurried()
    };
    let card = move || {
        let code = html("span", "muted").text_with(move || fill(words.room, &[&invite::code(room)]));
        html("div", "card stack question")
            .test_id("paused")
            .child(html("h2", "").text(words.paused).child(code))
            .child(roll_call(room, true).test_id("present"))
            .child(roll_call(room, false).test_id("absent"))
            .child(when(move || room.hosting(), go_on))
            .child(when(move || !room.hosting(), move || paragraph("muted", words.host_will_continue)))
    };
    when(
        move || room.is(|view| view.paused && matches!(view.status, Status::Seated | Status::Watching)),
        card,
    )
}

fn roll_call(room: Room, present: bool) -> Element {
    let names = derived(move || {
        let shown = room.shown();
        let people =
            shown.sitters.iter().filter(|sitter| !sitter.player.bot && sitter.player.connected == present);
        people.map(|sitter| sitter.player.name.clone()).collect::<Vec<_>>()
    });
    let label = if present { room.words().present } else { room.words().absent };
    html("p", "")
        .attr("aria-live", "polite")
        .flag_with("hidden", move || names.with(Vec::is_empty))
        .child(html("span", "muted").text(label))
        .child(live(move || widgets::names(html("span", ""), &names.get_clone()).into()))
}
