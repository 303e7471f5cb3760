//! The button that saves a finished game for `ggboard replay`.

use ggboard_app::element::{Element, html, live};
use sycamore::prelude::*;

use super::widgets::button;
use crate::browser::device;
use crate::room::state::Room;

pub(super) fn save_record(room: Room) -> Element {
    let (words, outcome) = (room.extra_words(), create_signal(None::<(&'static str, String)>));
    let note = live(move || {
        let Some((said, command)) = outcome.get_clone() else { return View::new() };
        let command = html("code", "").attr("translate", "no").text(command);
        html("p", "note").test_id("record-note").text(said).child(command).into()
    });
    let save = button("quiet small", move || {
        outcome.set(Some(save(room).unwrap_or((words.no_record, String::new()))))
    });
    html("div", "record")
        .child(save.test_id("save-record").text(words.save_record))
        .child(html("div", "").attr("role", "status").child(note))
}

/// Gives what to say about it, and the command that replays it.
fn save(room: Room) -> Option<(&'static str, String)> {
    let (words, view, pack) = (room.extra_words(), room.view()?, room.pack()?);
    let file = format!("ggboard-{}.txt", view.code);
    device::save_text(&file, &format!("{}\n", view.record()?));
    let said = if pack.built_in().is_some() { words.record_saved } else { words.record_saved_own };
    Some((said, format!("ggboard replay {} --record {file}", pack.built_in().unwrap_or("BOARD.json"))))
}
