//! The table's menu: the invitation, the seats, the host's options and the way out.

use ggboard_app::element::{Element, effect, html, when};
use ggboard_net::Command;
use wasm_bindgen::JsCast;

use super::icons::Icon;
use super::widgets::{self, Control, button, paragraph};
use super::{camera, host_options, invite, players};
use crate::browser;
use crate::room::state::Room;

fn dialog() -> Option<web_sys::HtmlDialogElement> {
    browser::find("dialog").map(JsCast::unchecked_into)
}

pub(super) fn open() {
    if let Some(dialog) = dialog() {
        let _ = dialog.show_modal();
    }
}

fn close() {
    if let Some(dialog) = dialog() {
        dialog.close();
    }
}

pub(super) fn is_open() -> bool {
    dialog().is_some_and(|dialog| dialog.open())
}

pub(super) fn menu(room: Room) -> Element {
    let words = room.words();
    // An alert would lie behind the menu.
    effect(move || {
        if room.page.alert.with(Option::is_some) {
            browser::once_drawn(close);
        }
    });
    let top = html("div", "row")
        .child(html("h2", "grow").text(words.menu))
        .child(widgets::language_switch(room.page))
        .child(button("quiet round", close).test_id("close-menu").icon_named(Icon::CLOSE, words.dismiss));
    let seat = |who| {
        players::row(who, html("bdi", "")).child(players::ask_button(who)).child(players::remove_button(who))
    };
    let reset_camera = move || {
        close();
        camera::reset(room);
    };
    let end_game = move || {
        button("", move || room.send(Command::ReturnToLobby)).test_id("end-game").text(words.end_game)
    };
    let contents = html("div", "stack")
        .child(top)
        .child(invite::invite(room))
        .child(html("h3", "").text(words.players))
        .child(players::list(room, seat))
        .child(players::add_buttons(room))
        .child(players::watchers(room))
        .child(html("h3", "").text(words.options))
        .child(host_options::timing(room))
        .child(when(move || room.hosting(), move || host_options::switches(room)))
        .child(button("", reset_camera).test_id("reset-camera").icon_and(Icon::RESET, words.reset_camera))
        .child(paragraph("muted", words.keys))
        .child(html("h3", "").text(words.stop_playing))
        .child(host_options::watch_button(room))
        .child(when(move || room.hosting(), end_game))
        .child(button("primary", move || room.leave()).test_id("leave").icon_and(Icon::LEAVE, words.leave));
    html("dialog", "").named(words.menu).child(contents).on("click", |event| {
        // The contents fill the dialog, so a click on the dialog itself is one on its backdrop.
        if event.target() == event.current_target() {
            close();
        }
    })
}
