//! Files that are dropped on the page. Left to itself, the browser would leave the game to show them.

use ggboard_net::{BoardStatus, Stage};
use sycamore::web::window;
use wasm_bindgen::JsCast;
use web_sys::{File, HtmlInputElement};

use crate::browser::{self, property};
use crate::entry;
use crate::page::{Page, WayIn};
use crate::room::boards;
use crate::room::state::Room;

/// A board opens a room.
pub(super) fn at_home(page: Page) {
    listen(Box::new(move |files| entry::create(page, WayIn::Create(files))));
}

/// A board is chosen, wherever the host could choose one.
pub(super) fn in_room(room: Room) {
    listen(Box::new(move |files| {
        if room.is(|view| view.hosting && (view.stage == Stage::Lobby || view.board == BoardStatus::Missing))
        {
            boards::choose_files(room, files);
        } else {
            room.page.mention(room.extra_words().drop_in_lobby.to_owned());
        }
    }));
}

fn listen(take: Box<dyn Fn(Vec<File>)>) {
    browser::listen(window().into(), "dragover", Box::new(|event| event.prevent_default()));
    let drop = move |event: web_sys::Event| {
        let files = js_sys::Array::from(&property(&property(&event, "dataTransfer"), "files"));
        let input = event.target().and_then(|target| target.dyn_into::<HtmlInputElement>().ok());
        // A file input takes its own.
        if files.length() > 0 && input.is_none_or(|input| input.type_() != "file") {
            event.prevent_default();
            take(files.iter().map(JsCast::unchecked_into).collect());
        }
    };
    browser::listen(window().into(), "drop", Box::new(drop));
}
