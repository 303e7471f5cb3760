//! The button with which a host loads a board from files.

use ggboard_app::element::{Element, html};
use wasm_bindgen::JsCast;

use super::icons::Icon;
use super::widgets::Control;
use crate::room::boards;
use crate::room::state::Room;

pub(super) fn button(room: Room, label: &'static str) -> Element {
    html("label", "button").icon_and(Icon::UPLOAD, label).child(file_input(room))
}

fn file_input(room: Room) -> Element {
    html("input", "")
        .attr("type", "file")
        .attr("multiple", "")
        .attr("accept", ".json,application/json,image/png,image/jpeg,image/webp")
        .attr("title", room.words().upload_hint)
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
