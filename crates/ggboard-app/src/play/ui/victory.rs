//! The end of a game: the winner, the standings with everyone's wins and dice, and the rematch.

use ggboard_app::element::{Element, derived, effect, html, live, when};
use ggboard_net::{Command, Player};
use ggboard_rules::Face;
use sycamore::prelude::*;

use super::dice::die_showing;
use super::icons::Icon;
use super::later::{Class, Part, later};
use super::players::Who;
use super::widgets::{self, Control, button, paragraph, sentence};
use super::{progress, record};
use crate::browser;
use crate::model::colours;
use crate::room::state::Room;

/// `table.css` spreads this many pieces of confetti across the view.
const CONFETTI: u8 = 24;

/// `open` is false while the player has put the results aside to look at the board.
pub(super) fn victory(room: Room, open: Signal<bool>) -> View {
    let winner = derived(move || {
        let shown = room.shown();
        shown.by_id(shown.winner).map(|sitter| sitter.player.id)
    });
    live(move || {
        let Some(id) = winner.get() else { return View::new() };
        on_cleanup(move || widgets::reset_once_drawn(open, true));
        effect(move || {
            if open.get() {
                browser::once_drawn(|| browser::focus("[data-testid=winner] h2"));
            }
        });
        let confetti = (0..CONFETTI).map(|n| {
            html("span", "confetti").prop("style", format!("{}--n:{n};--lag:{}", colours::css(n), n * 5 % 7))
        });
        html("div", "victory")
            .flag_with("hidden", move || !open.get())
            .children(confetti)
            .child(untrack(|| results(room, Who::new(room, id), open)))
            .into()
    })
}

fn results(room: Room, winner: Who, open: Signal<bool>) -> Element {
    let words = room.words();
    let champion = html("div", "champion")
        .test_id("winner")
        .attr_with("data-seat", move || winner.seat())
        .child(winner.portrait("portrait"))
        .child(sentence(html("h2", "").attr("tabindex", "-1"), words.wins, &winner.name(), ""));
    let again = move || {
        let rematch = button("primary large", move || room.send(Command::Rematch));
        let lobby = button("", move || room.send(Command::ReturnToLobby));
        html("div", "pair")
            .child(rematch.test_id("rematch").text(room.extra_words().rematch).unhurried())
            .child(lobby.test_id("change-board").text(room.extra_words().change_board).unhurried())
    };
    let players = derived(move || {
        let mut players: Vec<_> = room.shown().sitters.iter().map(|sitter| sitter.player.clone()).collect();
        // With at most eight, picking the best of the rest each time is all the sorting it takes.
        for place in 0..players.len() {
            let best = (place..players.len()).min_by_key(|&index| players[index].place.unwrap_or(u8::MAX));
            players[place..=best.unwrap_or(place)].rotate_right(1);
        }
        players
    });
    html("section", "card stack")
        .named(words.show_results)
        .child(
            button("quiet round close", move || open.set(false))
                .icon_named(Icon::CLOSE, room.extra_words().show_board),
        )
        .child(champion)
        .child(live(move || standings(room, &players.get_clone()).into()))
        .child(when(move || room.hosting(), again))
        .child(when(move || !room.hosting(), move || paragraph("note", room.extra_words().host_will_rematch)))
        .child(later(room, Part::Class(Class::Report { beside_results: true })))
        .child(record::save_record(room))
}

fn standings(room: Room, players: &[Player]) -> Element {
    let (words, more_words, pack) = (room.words(), room.extra_words(), room.pack());
    let board = pack.as_ref().map(|pack| pack.board());
    // Only the faces from 1 to 6 are counted.
    let counted = board.is_none_or(|board| board.dice().each().all(|die| die == [1, 2, 3, 4, 5, 6]));
    let position = if board.is_some_and(|board| board.pieces() > 1) {
        more_words.home_heading
    } else {
        room.extra_words().tile_heading
    };
    let heading = |text: &'static str| html("th", "").attr("scope", "col").text(text);
    let faces = Face::ALL
        .map(|face| heading("").child(die_showing(move || Some(face.get())).named(&face.to_string())));
    let head = html("tr", "")
        .child(heading("#"))
        .child(heading(words.player))
        .child(heading(position))
        .child(heading(more_words.wins_heading));
    let rows = players.iter().map(|player| {
        let cell = |text: String| html("td", "").text(text);
        let who = html("span", "row")
            .child(widgets::picture("portrait").attr("src", room.page.site.portrait(&player.character)))
            .child(widgets::name(&player.name));
        let label = progress::position(room, player.id).map(|[short, _]| short);
        html("tr", "")
            .test_id("standing")
            .prop("style", colours::css(player.colour))
            .child(cell(player.place.map(|place| place.to_string()).unwrap_or_default()))
            .child(html("th", "").attr("scope", "row").child(who))
            .child(cell(label.unwrap_or_default()))
            .child(cell(player.wins.to_string()).test_id("wins"))
            .children(
                player
                    .dice
                    .iter()
                    .filter(|_| counted)
                    .map(|count| cell(count.to_string()).test_id("dice-count")),
            )
    });
    html("table", "standings")
        .child(html("caption", "muted").text(if counted { words.standings } else { more_words.standings }))
        .child(html("thead", "").child(head.children(faces.into_iter().filter(|_| counted))))
        .child(html("tbody", "").children(rows))
}
