//! The table's keys.

use ggboard_net::Command;
use sycamore::prelude::on_cleanup;
use sycamore::web::document;
use wasm_bindgen::prelude::*;
use web_sys::KeyboardEvent;

use super::{camera, dock, menu};
use crate::room::state::Room;

/// Listens until the current reactive scope ends.
pub(super) fn listen(room: Room) {
    let listener = Closure::<dyn Fn(web_sys::Event)>::new(move |event: web_sys::Event| {
        // Browsers fill in forms with key events that are not keyboard events.
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let shortcut = event.ctrl_key() || event.alt_key() || event.meta_key();
        if !shortcut && !event.repeat() && !menu::is_open() && act(room, &event.key()) {
            event.prevent_default();
        }
    });
    let _ = document().add_event_listener_with_callback("keydown", listener.as_ref().unchecked_ref());
    on_cleanup(move || {
        let _ = document().remove_event_listener_with_callback("keydown", listener.as_ref().unchecked_ref());
    });
}

/// Returns whether the key meant something.
fn act(room: Room, key: &str) -> bool {
    let nothing_focused = || {
        document()
            .active_element()
            .is_none_or(|element| matches!(element.tag_name().as_str(), "BODY" | "MAIN"))
    };
    match key {
        "v" | "V" => camera::switch(room),
        "Home" => camera::reset(room),
        "r" | "R" if room.prompt().is_some() => room.send(Command::Roll),
        " " | "Enter" if room.prompt().is_some() && nothing_focused() => room.send(Command::Roll),
        _ => {
            let index = key.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            let Some(tile) = index.and_then(|index| dock::controls(room).ways.get(index).copied()) else {
                return false;
            };
            room.send(Command::Choose(tile));
        }
    }
    true
}
