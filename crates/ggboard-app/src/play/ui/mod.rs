//! Everything that is drawn: one file for each screen, and for each part of the table.

mod dock;
mod doorstep;
mod flat;
mod history;
mod home;
mod host_options;
mod icons;
mod invite;
mod keys;
mod lobby;
mod marks;
mod menu;
mod notices;
mod players;
mod profile;
mod solid;
mod stage;
mod table;
mod victory;
mod widgets;

use ggboard_app::element::{effect, html, live, when};
use ggboard_app::language::fill;
use ggboard_net::Stage;
use sycamore::prelude::*;
use sycamore::web::document;

use crate::app::{App, Screen};
use crate::browser::{self, device};

pub(crate) fn page(app: App) -> View {
    keys::listen(app);
    effect(move || device::mute(app.settings().muted));
    let playing = create_selector(move || app.room_is(|view| view.stage == Stage::Playing));
    effect(move || device::keep_awake(playing.get()));
    let title = create_selector(move || title(app));
    effect(move || document().set_title(&title.get_clone()));

    let screen = create_selector(move || app.screen());
    // Sentences are plain text in the page, so a new language builds it anew.
    let current = live(move || {
        app.language.get().mark_document();
        let screen = screen.get();
        browser::once_drawn(keep_focus);
        let main = untrack(|| match screen {
            Screen::Home => home::home(app),
            Screen::Doorstep(status) => doorstep::doorstep(app, status),
            Screen::Lobby => lobby::lobby(app),
            Screen::Table => table::table(app),
        });
        main.attr("tabindex", "-1").into()
    });
    let toast = when(
        move || !app.toast.with(String::is_empty),
        move || html("p", "toast").test_id("toast").text_with(move || app.toast.get_clone()),
    );
    html("div", "").child(current).child(html("div", "alerts").attr("role", "status").child(toast)).into()
}

/// A new screen takes the focused element with it. Keyboards and screen readers go on from the new one's top.
fn keep_focus() {
    if document().active_element().is_none_or(|element| element.tag_name() == "BODY") {
        sycamore::web::window().scroll_to_with_x_and_y(0.0, 0.0);
        browser::focus("main:not(#splash)");
    }
}

fn title(app: App) -> String {
    app.language.track();
    match app.view() {
        Some(_) if app.prompt().is_some() => format!("🎲 {} · GGBoard", app.words().your_turn),
        Some(view) => format!("{} · GGBoard", fill(app.words().room, &[&view.code])),
        None => "GGBoard".to_owned(),
    }
}
