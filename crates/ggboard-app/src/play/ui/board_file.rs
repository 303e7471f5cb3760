//! The button with which a host loads a board from files, and what it is told when its browser has lost one.

use ggboard_app::element::{Element, html, when};
use ggboard_net::{BoardStatus, Stage};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;

use super::icons::Icon;
use super::widgets::{Control, paragraph};
use crate::room::boards;
use crate::room::state::Room;

pub(super) fn button(room: Room, label: &'static str) -> Element {
    html("label", "button").icon_and(Icon::UPLOAD, label).child(file_input(room))
}

fn file_input(room: Room) -> Element {
    html("input", "")
        .attr("type", "file")
        .attr("multiple", "")
        .attr("accept", ".json,.txt,application/json,image/png,image/jpeg,image/webp")
        .attr("title", room.extra_words().upload_hint)
        .test_id("board-file")
        .on("change", move |event| {
            let Some(input) = event.target().map(JsCast::unchecked_into::<web_sys::HtmlInputElement>) else {
                return;
            };
            let files: Vec<_> = (0..).map_while(|index| input.files()?.get(index)).collect();
            // Emptied, it reports the same file again once that has been mended.
            input.set_value("");
            if !files.is_empty() {
                boards::choose_files(room, files);
            }
        })
}

/// For a host whose browser no longer has the room's board. The lobby has its own way to choose one.
pub(super) fn lost(room: Room) -> View {
    let words = room.extra_words();
    let lost = move || {
        let untold = !room.state().finding_board.get() && room.page.alert.with(Option::is_none);
        untold && room.is(|view| view.hosting && view.board == BoardStatus::Missing)
    };
    let in_game = move || {
        room.is(|view| view.hosting && view.board == BoardStatus::Missing && view.stage != Stage::Lobby)
    };
    let alert = move || paragraph("error", words.board_lost).test_id("error").attr("role", "alert");
    let offer = move || html("div", "offer").child(button(room, words.load_board_again));
    [when(lost, alert), when(in_game, offer)].into_iter().collect::<Vec<_>>().into()
}
