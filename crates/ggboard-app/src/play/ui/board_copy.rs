//! "Save this board": a guest's copy of the room's board, made of what every guest has.

use ggboard_app::element::when;
use ggboard_app::language::fill;
use js_sys::Array;
use sycamore::prelude::*;
use wasm_bindgen::JsValue;

use super::icons::Icon;
use super::widgets::{Control, button};
use crate::browser::{device, modules};
use crate::room::state::Room;

pub(super) fn save_button(room: Room) -> View {
    let (words, is_busy) = (room.extra_words(), create_signal(false));
    let save = move || {
        is_busy.set(true);
        room.spawn(async move {
            match save(room).await {
                Some(name) => room.page.mention(fill(words.board_saved, &[&name])),
                None => room.page.complain(words.board_not_saved),
            }
            is_busy.is_alive().then(|| is_busy.set(false));
        });
    };
    when(
        move || !room.hosting() && room.pack().is_some_and(|pack| pack.is_whole()),
        move || {
            button("", save)
                .test_id("save-board")
                .flag_with("disabled", move || is_busy.get())
                .icon_and(Icon::DOWNLOAD, words.save_board)
        },
    )
}

/// Gives the file's name.
async fn save(room: Room) -> Option<String> {
    let (page, shown, pictures) = (room.page, room.state().board.get_clone()?, Array::new());
    for map in 0..shown.pack.board().maps().len() {
        pictures.push(&match shown.picture(map, &page.site) {
            Some(address) => device::download(&address).await.ok()?,
            None => JsValue::UNDEFINED,
        });
    }
    let language = page.language.get_untracked().code();
    modules::reader().await.ok()?.save_board(shown.pack.as_bytes(), &pictures, language).ok()?
}
