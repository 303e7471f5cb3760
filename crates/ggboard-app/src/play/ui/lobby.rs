//! The lobby: the invitation, who has come, the board, and the start.

use ggboard_app::element::{Element, html, when};
use ggboard_app::language::fill;
use ggboard_net::Command;
use sycamore::prelude::*;

use super::icons::Icon;
use super::later::{Class, Part, later};
use super::players::{self, Who};
use super::widgets::{self, Control, button, card, logo, paragraph, picture};
use super::{leaving, notices};
use crate::room::sides;
use crate::room::state::Room;

pub(super) fn lobby(room: Room) -> Element {
    let words = room.words();
    let leave = button("quiet round", move || leaving::leave(room))
        .test_id("leave")
        .icon_named(Icon::LEAVE, words.leave);
    let bar = html("header", "bar")
        .child(logo("h1"))
        .child(widgets::language_switch(room.page))
        .child(widgets::mute_switch(room.page, "quiet round"))
        .child(leave);
    let people = html("div", "column")
        .child(html("section", "card").named(words.invite_friends).child(later(room, Part::Invite)))
        .child(players_card(room));
    html("main", "page lobby")
        .child(bar)
        .child(widgets::alert(room.page))
        .child(notices::connection(room))
        .child(later(room, Part::LostBoard))
        .child(later(room, Part::Requests))
        .child(
            html("div", "columns").child(people).child(
                html("div", "column")
                    .child(board_card(room))
                    .child(later(room, Part::Class(Class::Setup)))
                    .child(later(room, Part::RoomOptions)),
            ),
        )
        .child(start(room))
        .child(later(room, Part::Challenge { at_table: false }))
}

fn players_card(room: Room) -> Element {
    let words = room.words();
    let edited = create_signal(None);
    let row = move |who: Who| {
        players::seat(who)
            .child(later(room, Part::SeatTools(who.id, edited)))
            .child(later(room, Part::Class(Class::Pupils(who.id))))
    };
    let count = move || fill(words.count_of, &[&room.shown().sitters.len(), &sides::most_seats(room)]);
    html("section", "card stack")
        .child(html("h2", "").text(words.players).child(html("span", "muted").text_with(count)))
        // Above the list, they stay under the finger while it grows.
        .child(later(room, Part::AddSeats))
        .child(players::list(room, row).attr("aria-live", "polite"))
        .child(later(room, Part::BelowSeats(edited)))
}

fn board_card(room: Room) -> Element {
    let words = room.words();
    let large_picture = move || {
        let source = move || room.state().board.get_clone()?.picture(0, &room.page.site);
        html("figure", "stack")
            .child(when(
                move || source().is_some(),
                move || picture("board-picture").optional_with("src", source),
            ))
            .child(
                html("figcaption", "")
                    .test_id("board-name")
                    .text_with(move || caption(room).unwrap_or_default()),
            )
    };
    card(words.board)
        .child(later(room, Part::BoardPicker))
        .child(when(
            move || room.pack().is_some_and(|pack| !room.hosting() || pack.built_in().is_none()),
            large_picture,
        ))
        .child(notices::board_progress(room))
        .child(later(room, Part::HouseRules))
}

fn board_name(room: Room) -> Option<String> {
    let name = room.pack()?.board().name().map(|name| name.get(room.page.language.get().code()).to_owned());
    Some(name.unwrap_or_else(|| room.words().own_board.to_owned()))
}

fn caption(room: Room) -> Option<String> {
    Some(fill(room.words().board_caption, &[&board_name(room)?, &room.pack()?.board().tiles().len()]))
}

fn start(room: Room) -> Element {
    let words = room.words();
    let ready = move || {
        room.pack().is_some() && !room.state().preparing_board.get() && !room.shown().sitters.is_empty()
    };
    let start = move || {
        let settling = widgets::settling(Box::new(|| true));
        button("primary large", move || room.send(Command::StartWithDraw))
            .test_id("start-game")
            .flag_with("disabled", move || settling() || !ready())
            .text(words.start_game)
    };
    let too_many = when(
        move || room.shown().sitters.len() > sides::most_seats(room),
        move || html("p", "note crowded").test_id("seat-limit").text_with(move || sides::limit(room)),
    );
    html("div", "start")
        .child(html("div", "").attr("role", "status").child(too_many))
        .child(when(move || room.hosting(), start))
        .child(when(move || !room.hosting(), move || paragraph("note", words.host_will_start)))
}
