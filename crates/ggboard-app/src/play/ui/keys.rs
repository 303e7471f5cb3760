//! The table's keys.

use ggboard_app::keyboard;
use ggboard_net::Command;
use sycamore::web::document;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::cards::Cards;
use super::options::Options;
use super::panels::Panels;
use super::{camera, dock};
use crate::browser;
use crate::room::state::Room;

/// Listens until the current reactive scope ends.
pub(super) fn listen(room: Room, panels: Panels, options: Options, cards: Cards) {
    let listener = move |event: web_sys::Event| {
        // Browsers fill in forms with key events that are not keyboard events.
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        let anothers = key.ctrl_key() || key.alt_key() || key.meta_key() || keyboard::is_composing(&event);
        if !anothers
            && !key.repeat()
            && browser::find("dialog[open]").is_none()
            && act(room, panels, options, cards, key)
        {
            event.prevent_default();
        }
    };
    browser::listen(document().into(), "keydown", Box::new(listener));
}

/// Returns whether the key meant something.
fn act(room: Room, panels: Panels, options: Options, cards: Cards, key: &KeyboardEvent) -> bool {
    match (key.key().as_str(), keyboard::letter(key)) {
        ("Escape", _) => put_away(room, panels, cards),
        ("Home", _) => camera::reset(room),
        (" " | "Enter", _) if dock::focus_is_idle() => {
            // Or a tool that was clicked would take the key's release.
            browser::focus("main.table");
            roll(room);
        }
        (_, Some('r')) => roll(room),
        (_, Some('v')) => camera::switch(room),
        (_, Some('p')) if room.hosting() && room.shown().winner.is_none() => {
            room.send(Command::SetPaused(room.is(|view| !view.paused)));
        }
        (_, letter) => {
            let index = letter.and_then(|letter| letter.to_digit(10)?.checked_sub(1));
            return options.choose(index.map(|index| index as usize));
        }
    }
    true
}

fn roll(room: Room) {
    if dock::may_roll(room) {
        room.send(Command::Answer(None));
    }
}

/// Closes whatever lies on top, and leaves the focus on what opens it again.
fn put_away(room: Room, panels: Panels, cards: Cards) {
    let results = room.shown().winner.is_some().then_some((panels.results, "[data-testid=show-results]"));
    let others = [(panels.reactions, "[data-testid=react]"), (panels.history, "[data-testid=open-history]")];
    match results.into_iter().chain(others).find(|(open, _)| open.get()) {
        Some((open, opener)) => {
            open.set(false);
            browser::focus(opener);
        }
        None if room.page.alert.with(Option::is_some) => room.page.clear_alert(),
        None if cards.put_away(1) => {}
        None => room.state().messages.set(Vec::new()),
    }
}
