//! The history, which is also what a screen reader hears of each turn.

use ggboard_app::element::{Element, each, html, live};
use ggboard_net::Entry;
use sycamore::prelude::*;

use super::widgets::{Control, sentence};
use crate::app::App;
use crate::model::colours;
use crate::model::history::{Line, line};

pub(super) fn history(app: App) -> View {
    let has_board = create_selector(move || app.pack().is_some());
    // A region that is new is not read out, so a replaced history is not either.
    live(move || {
        app.history_edition.track();
        has_board.track();
        let list = untrack(|| each(move || numbers(app), move |number| item(app, number)));
        html("div", "history")
            .attr("role", "log")
            .attr("aria-live", "polite")
            .attr("tabindex", "0")
            .named(app.words().history)
            .child(html("ol", "").test_id("log").child(list))
            .into()
    })
}

fn told(app: App, entry: &Entry) -> Option<Line> {
    line(entry, app.pack().as_ref().map(|pack| pack.board()), app.language.get())
}

/// The entries that may be shown by now.
fn numbers(app: App) -> Vec<u32> {
    let Some(view) = app.view() else { return Vec::new() };
    let hidden_from = app.shown().hidden_from;
    let shown = view.history.iter().filter(|entry| entry.number < hidden_from);
    shown.filter(|entry| line(entry, None, Default::default()).is_some()).map(|entry| entry.number).collect()
}

fn item(app: App, number: u32) -> Element {
    let item = html("li", "");
    let entry = app.view().and_then(|view| view.history.iter().find(|entry| entry.number == number).cloned());
    let Some((line, entry)) = entry.and_then(|entry| Some((told(app, &entry)?, entry))) else { return item };
    let colour = app.shown().by_id(entry.player).map(|sitter| colours::css(sitter.player.colour));
    sentence(item.prop("style", colour.unwrap_or_default()), line.sentence, &entry.name, &line.value)
        .children(line.message.map(|message| html("span", "told").text(" ").text(message)))
}
