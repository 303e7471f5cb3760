//! What others put to the host: a later save of the game, a wish for a seat, a wish to come back.

use ggboard_app::element::{Element, each, html};
use ggboard_app::language::fill;
use ggboard_net::{Command, LaterGame, View};

use super::widgets::{self, Control, button, sentence};
use crate::room::state::Room;

pub(super) fn requests(room: Room) -> Element {
    let ids = move |of: fn(&View) -> Vec<u32>| {
        move || room.view().filter(|view| view.hosting).map(|view| of(&view)).unwrap_or_default()
    };
    let later = ids(|view| view.later_game.iter().map(|later| later.id).collect());
    // A page has one `confirm` at a time.
    let later = move || if room.page.question.with(Option::is_some) { Vec::new() } else { later() };
    html("div", "requests")
        .child(each(later, move |id| later_game(room, id)))
        .child(each(ids(|view| view.seat_requests.iter().map(|it| it.id).collect()), move |id| {
            seat(room, id)
        }))
        .child(each(ids(|view| view.entry_requests.iter().map(|it| it.id).collect()), move |id| {
            entry(room, id)
        }))
}

/// `choices` are the hooks and labels of yes and no.
fn card(
    room: Room,
    text: Element,
    choices: [(&'static str, &'static str); 2],
    answer: fn(u32, bool) -> Command,
    id: u32,
) -> Element {
    let buttons = choices.into_iter().zip([true, false]).map(|((test_id, label), yes)| {
        button(if yes { "secondary" } else { "" }, move || room.send(answer(id, yes)))
            .test_id(test_id)
            .text(label)
            .unhurried()
    });
    html("div", "card stack question")
        .child(text.attr("role", "alert"))
        .child(html("div", "pair").children(buttons))
}

fn seat(room: Room, id: u32) -> Element {
    let words = room.extra_words();
    let request = room.view().and_then(|view| view.seat_requests.iter().find(|it| it.id == id).cloned());
    let (asker, owner) = request.map_or_else(Default::default, |request| {
        let owner = room.shown().by_id(Some(request.player)).map(|sitter| sitter.player.name.clone());
        (request.name, owner.unwrap_or_default())
    });
    let text = sentence(html("p", ""), words.asks_for_seat, &asker, &owner);
    let choices = [("grant-seat", words.grant_seat), ("deny-seat", words.deny_seat)];
    card(room, text, choices, Command::AnswerSeatRequest, id).test_id("seat-request")
}

fn entry(room: Room, id: u32) -> Element {
    let words = room.extra_words();
    let name =
        room.view().and_then(|view| Some(view.entry_requests.iter().find(|it| it.id == id)?.name.clone()));
    let text = sentence(html("p", ""), words.asks_to_return, &name.unwrap_or_default(), "");
    let choices = [("grant-entry", words.grant_entry), ("deny-entry", words.deny_seat)];
    card(room, text, choices, Command::AnswerEntryRequest, id).test_id("entry-request")
}

fn later_game(room: Room, id: u32) -> Element {
    let (words, later) = (room.extra_words(), move || room.view()?.later_game.clone());
    let Some(LaterGame { name, moves_gained, tiles, winner, .. }) = later() else { return html("div", "") };
    let brought = if moves_gained == 1 { words.later_by_one } else { words.later_by };
    let places = tiles.iter().fold(html("p", "places"), |places, (name, tile)| {
        places.child(
            html("span", "")
                .child(widgets::name(name))
                .text(fill(words.stands_on, &[&room.tile_label(*tile)])),
        )
    });
    let cost = move || match later().map_or(0, |later| later.moves_lost) {
        0 => words.only_one_goes_on.to_owned(),
        moves => fill(words.later_undoes, &[&moves]),
    };
    let text = html("div", "stack")
        .child(sentence(html("p", ""), brought, &name, &moves_gained.to_string()))
        .child(winner.map_or(places, |winner| sentence(html("p", "places"), words.later_won, &winner, "")))
        .child(html("p", "muted").attr("aria-live", "off").text_with(cost));
    let choices = [("confirm", words.take_later), ("keep-game", words.keep_this)];
    card(room, text, choices, Command::AnswerLaterGame, id).test_id("later-game")
}
