//! Which screen shows. A room's state, tasks and screens share one reactive scope, and so end together.

use ggboard_app::element::{Element, derived, effect, html, live, when};
use ggboard_app::language::fill;
use ggboard_app::offline;
use ggboard_net::{BoardStatus, ServerStatus, Stage};
use sycamore::prelude::*;
use sycamore::web::document;

use super::later::{Part, later};
use super::{asking, doorstep, extras, home, leaving, lobby, table};
use crate::browser::{self, device};
use crate::page::{Page, Visit};
use crate::room::driver;
use crate::room::state::{Room, Screen};

const TITLE: &str = "GGBoard";

pub(crate) fn screens(page: Page) -> View {
    extras::fetch(page);
    effect(move || device::mute(page.settings().muted));
    let current = live(move || match page.take_visit() {
        Some(visit) => untrack(|| room_screens(page, visit)),
        None => {
            document().set_title(TITLE);
            leaving::pass_back_on();
            offline::keep_site(!page.invited.get());
            screen(page, Box::new(move || untrack(|| home::home(page))))
        }
    });
    let toast = when(
        move || !page.toast.with(String::is_empty),
        move || html("p", "toast").test_id("toast").text_with(move || page.toast.get_clone()),
    );
    html("div", "")
        .child(current)
        .child(asking::question(page))
        .child(html("div", "alerts").attr("role", "status").child(toast))
        .into()
}

fn room_screens(page: Page, visit: Visit) -> View {
    // What was made first is disposed of first, so the screens can read the room to their end.
    let screens = create_child_scope(|| ());
    let room = driver::open(page, visit);
    screens.run_in(|| {
        leaving::answer_back(room);
        // From the start, since Safari grants it only on a tap, and Join may be a guest's last before a game.
        let over = derived(move || room.is(|view| matches!(view.stage, Stage::Won(_))));
        effect(move || device::keep_awake(!over.get()));
        on_cleanup(|| device::keep_awake(false));
        keep_release(room, over);
        let title = derived(move || title(room));
        effect(move || document().set_title(&title.get_clone()));

        let current = derived(move || room.screen());
        let build = move || {
            let current = current.get();
            untrack(|| match current {
                Screen::Doorstep(status) => doorstep::doorstep(room, status),
                Screen::Lobby => lobby::lobby(room),
                Screen::Table => table::table(room),
            })
        };
        View::from((screen(page, Box::new(build)), later(room, Part::Drop)))
    })
}

/// A game stays on its release, and a guest's line is not filled with the rest of the site before it is over.
fn keep_release(room: Room, over: ReadSignal<bool>) {
    // A page that tells its player to reload for a new version must not get this one again.
    let is_on = |view: &ggboard_net::View| {
        view.stage == Stage::Playing
            && view.server != ServerStatus::Incompatible
            && view.board != BoardStatus::Unreadable
    };
    let game = derived(move || room.view().map(|view| (view.code, is_on(&view), view.hosting)));
    effect(move || {
        if let Some((code, is_on, hosting)) = game.get() {
            offline::note_room(code.as_str(), is_on);
            offline::keep_site(hosting || over.get());
        }
    });
    on_cleanup(|| offline::note_room("", false));
}

/// Sentences are plain text in the page, so a new language builds the screen anew.
fn screen(page: Page, build: Box<dyn Fn() -> Element>) -> View {
    live(move || {
        page.language.get().mark_document();
        browser::once_drawn(move || {
            page.question.set(None);
            keep_focus();
        });
        build().attr("tabindex", "-1").into()
    })
}

/// A new screen takes the focused element with it. Keyboards and screen readers go on from the new one's top.
fn keep_focus() {
    if document().active_element().is_none_or(|element| element.tag_name() == "BODY") {
        sycamore::web::window().scroll_to_with_x_and_y(0.0, 0.0);
        browser::focus("main:not(#splash)");
    }
}

fn title(room: Room) -> String {
    room.page.language.track();
    match room.view() {
        Some(_) if room.decider().is_some() => format!("🎲 {} · {TITLE}", room.words().your_turn),
        Some(view) => format!("{} · {TITLE}", fill(room.words().room, &[&view.code])),
        None => TITLE.to_owned(),
    }
}
