//! What the room has to say for as long as it holds: trouble with the network, away seats, a board on its way or lost.

use ggboard_app::element::{Element, derived, each_of, html, live, when};
use ggboard_app::language::fill;
use ggboard_net::{BoardStatus, LinkKind, ServerStatus, Stage, Status};
use sycamore::prelude::*;

use super::board_file;
use super::icons::Icon;
use super::players::{self, Who};
use super::widgets::{Control, button, paragraph};
use crate::room::state::Room;
use crate::words::Words;

/// The worst thing about the connection, if anything is wrong.
pub(super) fn connection(room: Room) -> Element {
    let words = room.words();
    let trouble = derived(move || {
        let view = room.view()?;
        match view.status {
            Status::Reconnecting | Status::WaitingForHost => Some(("reconnecting", words.reconnecting)),
            _ if view.board == BoardStatus::Unreadable => Some(("board", words.board_from_newer_page)),
            _ if view.hosting => server_trouble(view.server, words),
            _ if view.board == BoardStatus::Missing => Some(("board", words.host_lost_board)),
            _ if view.keeps_later_game => Some(("later", words.later_is_kept)),
            _ if view.link == Some(LinkKind::Relay) => Some(("relay", words.on_relay)),
            _ => None,
        }
    });
    let note =
        move |(kind, text)| paragraph("note", text).test_id("connection").attr("data-kind", kind).into();
    html("div", "connection")
        .attr("role", "status")
        .child(live(move || trouble.get().map_or_else(View::new, note)))
}

fn server_trouble(server: ServerStatus, words: &Words) -> Option<(&'static str, &'static str)> {
    let sentence = match server {
        ServerStatus::Unreachable => words.server_away,
        ServerStatus::Busy => words.server_full,
        ServerStatus::Incompatible => words.server_other_version,
        _ => return None,
    };
    Some(("server", sentence))
}

/// For a host whose browser no longer has the room's board. The lobby has its own way to choose one.
pub(super) fn lost_board(room: Room) -> View {
    let words = room.words();
    let lost = move || {
        let untold = !room.state().finding_board.get() && room.page.alert.with(Option::is_none);
        untold && room.is(|view| view.hosting && view.board == BoardStatus::Missing)
    };
    let in_game = move || {
        room.is(|view| view.hosting && view.board == BoardStatus::Missing && view.stage != Stage::Lobby)
    };
    let alert = move || paragraph("error", words.board_lost).test_id("error").attr("role", "alert");
    let offer = move || html("div", "offer").child(board_file::button(room, words.load_board_again));
    [when(lost, alert), when(in_game, offer)].into_iter().collect::<Vec<_>>().into()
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
        html("label", "note").test_id("board-progress").child(html("span", "").text_with(text)).child(bar)
    };
    when(move || percent().is_some() || room.state().preparing_board.get(), bar)
}
