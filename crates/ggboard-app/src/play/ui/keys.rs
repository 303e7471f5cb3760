//! The table's keys.

use ggboard_net::Command;
use sycamore::web::document;
use wasm_bindgen::prelude::*;
use web_sys::KeyboardEvent;

use super::{dock, menu, stage};
use crate::app::{App, Screen};

pub(super) fn listen(app: App) {
    let listener = Closure::<dyn Fn(web_sys::Event)>::new(move |event: web_sys::Event| {
        // Browsers fill in forms with key events that are not keyboard events.
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let shortcut = event.ctrl_key() || event.alt_key() || event.meta_key();
        if app.screen() == Screen::Table
            && !shortcut
            && !event.repeat()
            && !menu::is_open()
            && act(app, &event.key())
        {
            event.prevent_default();
        }
    });
    let _ = document().add_event_listener_with_callback("keydown", listener.into_js_value().unchecked_ref());
}

/// Returns whether the key meant something.
fn act(app: App, key: &str) -> bool {
    let nothing_focused = || {
        document()
            .active_element()
            .is_none_or(|element| matches!(element.tag_name().as_str(), "BODY" | "MAIN"))
    };
    match key {
        "v" | "V" => stage::switch_camera(app),
        "Home" => stage::reset_camera(app),
        "r" | "R" if app.prompt().is_some() => app.send(Command::Roll),
        " " | "Enter" if app.prompt().is_some() && nothing_focused() => app.send(Command::Roll),
        _ => {
            let index = key.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            let Some(tile) = index.and_then(|index| dock::own_options(app).get(index).copied()) else {
                return false;
            };
            app.send(Command::Choose(tile));
        }
    }
    true
}
