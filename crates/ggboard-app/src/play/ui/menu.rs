//! The table's menu: the invitation, the seats, the host's options and the way out.

use ggboard_app::element::{Element, effect, html, when};
use ggboard_net::Command;
use sycamore::prelude::Signal;

use super::icons::Icon;
use super::later::{Class, Part, later};
use super::players::Who;
use super::widgets::{self, Control, button, paragraph};
use super::{board_copy, camera, host_options, invite, leaving, panels, pause, players, requests, seats};
use crate::room::state::Room;

pub(super) fn menu(room: Room, open: Signal<bool>) -> Element {
    let words = room.words();
    let close = move || open.set(false);
    // An alert would lie behind the menu.
    effect(move || {
        if room.page.alert.with(Option::is_some) {
            widgets::reset_once_drawn(open, false);
        }
    });
    let pause = move || {
        let pause = move || {
            close();
            room.send(Command::SetPaused(true));
        };
        button("", pause).test_id("pause").attr("aria-keyshortcuts", "P").icon_and(Icon::PAUSE, words.pause)
    };
    let top = html("div", "row")
        .child(html("h2", "grow").text(words.menu))
        .child(widgets::language_switch(room.page))
        .child(button("quiet round", close).test_id("close-menu").icon_named(Icon::CLOSE, words.dismiss));
    let seat = move |who: Who| {
        players::row(who, html("bdi", ""))
            .child(seats::level_choice(who))
            .child(seats::ask_button(who))
            .child(seats::remove_button(who))
            .child(later(room, Part::Class(Class::Pupils(who.id))))
    };
    let reset_camera = move || {
        close();
        camera::reset(room);
    };
    let end_game = move || {
        button("", move || leaving::end_game(room)).test_id("end-game").text(room.extra_words().end_game)
    };
    let contents = html("div", "stack")
        .child(top)
        .child(when(move || open.get(), move || requests::requests(room)))
        .child(when(move || pause::can_pause(room), pause))
        .child(later(room, Part::Class(Class::Report { beside_results: false })))
        .child(invite::invite(room))
        .child(html("h3", "").text(words.players))
        .child(players::list(room, seat))
        .child(seats::add_buttons(room))
        .child(seats::watchers(room))
        .child(html("h3", "").text(room.extra_words().options))
        .child(host_options::timing(room))
        .child(when(move || room.hosting(), move || host_options::switches(room)))
        .child(
            button("", reset_camera)
                .test_id("reset-camera")
                .icon_and(Icon::RESET, room.extra_words().reset_camera),
        )
        .child(board_copy::save_button(room))
        .child(paragraph("muted", room.extra_words().keys))
        .child(html("h3", "").text(room.extra_words().stop_playing))
        .child(host_options::watch_button(room))
        .child(when(move || room.hosting(), end_game))
        .child(
            button("primary", move || leaving::leave(room))
                .test_id("leave")
                .icon_and(Icon::LEAVE, words.leave),
        );
    panels::dialog("menu", open, contents).named(words.menu)
}
