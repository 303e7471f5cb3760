//! The history, which is also what a screen reader hears of each turn.

use ggboard_app::element::{Element, derived, each, effect, html, live};
use ggboard_net::Entry;
use sycamore::prelude::*;

use super::icons::Icon;
use super::widgets::{self, Control, button, sentence};
use crate::browser;
use crate::model::colours;
use crate::model::history::{Line, line};
use crate::room::state::Room;

/// On a small screen it shows its last lines, until it is opened over the board.
pub(super) fn history(room: Room, open: Signal<bool>) -> Element {
    effect(move || {
        open.track();
        // Its column is reversed, so this is the latest line.
        browser::find(".history").into_iter().for_each(|history| history.set_scroll_top(0));
    });
    let toggle = button("quiet round", move || open.set(!open.get()))
        .test_id("open-history")
        .state_with("aria-expanded", move || open.get())
        .icon_named(Icon::UP, room.words().whole_history);
    html("div", "log").state_with("data-open", move || open.get()).child(lines(room)).child(toggle)
}

fn lines(room: Room) -> View {
    let has_board = derived(move || room.pack().is_some());
    // A region that is new is not read out, so a replaced history is not either.
    live(move || {
        room.state().history_edition.track();
        has_board.track();
        let list = untrack(|| each(move || numbers(room), move |number| item(room, number)));
        html("div", "history")
            .attr("role", "log")
            .attr("aria-live", "polite")
            .attr("tabindex", "0")
            .named(room.words().history)
            .child(html("ol", "").test_id("log").child(list))
            .into()
    })
}

fn told(room: Room, entry: &Entry) -> Option<Line> {
    line(
        entry,
        &room.view()?.history,
        room.pack().as_ref().map(|pack| pack.board()),
        room.page.language.get(),
    )
}

/// The entries that may be shown by now.
fn numbers(room: Room) -> Vec<u32> {
    let Some(view) = room.view() else { return Vec::new() };
    let hidden_from = room.shown().hidden_from;
    let shown = view.history.iter().filter(|entry| entry.number < hidden_from);
    shown
        .filter(|entry| line(entry, &[], None, Default::default()).is_some())
        .map(|entry| entry.number)
        .collect()
}

fn item(room: Room, number: u32) -> Element {
    let item = html("li", "");
    let entry =
        room.view().and_then(|view| view.history.iter().find(|entry| entry.number == number).cloned());
    let Some((line, entry)) = entry.and_then(|entry| Some((told(room, &entry)?, entry))) else { return item };
    let colour = room.shown().by_id(entry.player).map(|sitter| colours::css(sitter.player.colour));
    sentence(item.prop("style", colour.unwrap_or_default()), line.sentence, &entry.name, &line.value)
        .text(if line.message.is_some() { " " } else { "" })
        .children(line.message.map(|message| widgets::authored("told", message)))
}
