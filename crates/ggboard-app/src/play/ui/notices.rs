//! What the room has to say for as long as it holds: trouble with the network, and a board on its way.

use ggboard_app::element::{Element, derived, html, live, when};
use ggboard_app::language::fill;
use ggboard_net::{BoardStatus, LinkKind, ServerStatus, Status};
use sycamore::prelude::*;

use super::widgets::paragraph;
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
            _ if view.link == Some(LinkKind::Relay) && !view.expects_direct => {
                Some(("relay", words.on_relay))
            }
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
