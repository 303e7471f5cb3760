//! What the room has to say for as long as it holds: trouble with the network, requests for seats, a board on its way.

use ggboard_app::element::{Element, derived, each, each_of, html, live, when};
use ggboard_app::language::fill;
use ggboard_net::{BoardStatus, Command, LinkKind, ServerStatus, Status};
use sycamore::prelude::*;

use super::icons::Icon;
use super::players::{self, Who};
use super::widgets::{Control, button, paragraph, sentence};
use crate::room::state::Room;

/// The worst thing about the connection, if anything is wrong.
pub(super) fn connection(room: Room) -> Element {
    let words = room.words();
    let trouble = derived(move || {
        let view = room.view()?;
        match (view.status, view.server) {
            (Status::Reconnecting | Status::WaitingForHost, _) => Some(("reconnecting", words.reconnecting)),
            _ if view.board == BoardStatus::Unreadable => Some(("board", words.board_from_newer_page)),
            _ if view.link == Some(LinkKind::Relay) => Some(("relay", words.on_relay)),
            _ if !view.hosting => None,
            (_, ServerStatus::Unreachable) => Some(("server", words.server_away)),
            (_, ServerStatus::Busy) => Some(("server", words.server_full)),
            (_, ServerStatus::Incompatible) => Some(("server", words.server_other_version)),
            _ => None,
        }
    });
    let note =
        move |(kind, text)| paragraph("note", text).test_id("connection").attr("data-kind", kind).into();
    html("div", "connection")
        .attr("role", "status")
        .child(live(move || trouble.get().map_or_else(View::new, note)))
}

/// For the host: someone asks for an away player's seat.
pub(super) fn seat_requests(room: Room) -> View {
    let words = room.words();
    let ids = move || {
        let view = room.view().filter(|view| view.hosting);
        view.map(|view| view.seat_requests.iter().map(|request| request.id).collect()).unwrap_or_default()
    };
    each(ids, move |id| {
        let request = room.view().and_then(|view| view.seat_requests.iter().find(|it| it.id == id).cloned());
        let (asker, owner) = request.map_or_else(Default::default, |request| {
            let owner = room.shown().by_id(Some(request.player)).map(|sitter| sitter.player.name.clone());
            (request.name, owner.unwrap_or_default())
        });
        let answer =
            move |class, granted| button(class, move || room.send(Command::AnswerSeatRequest(id, granted)));
        let answers = [
            answer("secondary", true).test_id("grant-seat").text(words.grant_seat),
            answer("", false).test_id("deny-seat").text(words.deny_seat),
        ];
        html("div", "card stack question")
            .test_id("seat-request")
            .child(sentence(html("p", "").attr("role", "alert"), words.asks_for_seat, &asker, &owner))
            .child(html("div", "pair").children(answers))
    })
}

/// For someone who comes to a game with an away seat: it may be theirs, from another device.
pub(super) fn away_seats(room: Room) -> View {
    let words = room.words();
    let away = move || {
        let (shown, offered) = (room.shown(), room.state().offer_seats.get() && !room.hosting());
        let away = shown.sitters.iter().filter(|sitter| offered && !sitter.player.connected);
        away.map(|sitter| sitter.player.id).collect::<Vec<_>>()
    };
    let seat = move |id| {
        let who = Who::new(room, id);
        html("div", "row").child(html("bdi", "grow").text(who.name())).child(players::ask_button(who))
    };
    when(
        move || !away().is_empty(),
        move || {
            let close = button("quiet round", move || room.state().offer_seats.set(false))
                .icon_named(Icon::CLOSE, words.dismiss);
            let question = html("div", "row").child(paragraph("grow", words.were_you_playing)).child(close);
            html("div", "card stack question").child(question).child(each_of(away, seat))
        },
    )
}

pub(super) fn board_progress(room: Room) -> View {
    let percent = move || match room.view()?.board {
        BoardStatus::Loading { received, total, .. } => {
            Some(100 * u64::from(received) / u64::from(total.max(1)))
        }
        _ => None,
    };
    let text = move || match percent() {
        Some(percent) => fill(room.words().receiving_board, &[&percent]),
        None => room.words().preparing_board.to_owned(),
    };
    let bar = move || {
        let bar = html("progress", "")
            .attr("max", "100")
            .optional_with("value", move || Some(percent()?.to_string()));
        html("label", "note").test_id("board-progress").text_with(text).child(bar)
    };
    when(move || percent().is_some() || room.state().preparing_board.get(), bar)
}
