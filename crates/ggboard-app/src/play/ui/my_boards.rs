//! The boards that the host has made in this browser's editor, to choose from in the lobby.

use ggboard_app::element::{Element, html, live};
use ggboard_app::shelf::{self, Entry};
use sycamore::prelude::*;

use super::widgets::{authored, button};
use crate::room::boards;
use crate::room::state::Room;

/// Nothing, for a host who has made none.
pub(super) fn my_boards(room: Room) -> View {
    let found = create_signal(Vec::new());
    room.spawn(async move {
        let mut boards = Vec::new();
        for entry in shelf::entries().await.into_iter().flatten().filter(|entry| entry.tile_count() > 0) {
            boards.push((entry.small_picture().await, entry));
        }
        if found.is_alive() {
            found.set(boards);
        }
    });
    live(move || {
        let boards = found.get_clone();
        let choices = boards.iter().map(|(picture, entry)| choice(room, entry, picture.as_deref()));
        let list = html("details", "my-boards")
            .child(html("summary", "").text(room.extra_words().my_boards))
            .child(html("div", "boards").children(choices));
        if boards.is_empty() { View::new() } else { list.into() }
    })
}

fn choice(room: Room, entry: &Entry, picture: Option<&[u8]>) -> Element {
    let name = Some(entry.name(room.page.language.get_untracked())).filter(|name| !name.is_empty());
    let chosen = entry.clone();
    button("quiet", move || boards::choose_made(room, chosen.clone()))
        .test_id("my-board")
        .child(entry.thumbnail(picture))
        .child(authored("", name.unwrap_or_else(|| room.extra_words().untitled.to_owned())))
}
