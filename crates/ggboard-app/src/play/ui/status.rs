//! The line that says whose turn it is, and what for.

// A new phase must be given its sentence by name.
#![deny(clippy::wildcard_enum_match_arm)]

use ggboard_app::element::{Element, derived, html, live};
use ggboard_net::BoardStatus;
use ggboard_rules::{Phase, RollPurpose, TileId};

use super::widgets::sentence;
use crate::model::shown::Hindrance;
use crate::model::{action, dice};
use crate::room::state::Room;

pub(super) fn status(room: Room) -> Element {
    let said = derived(move || said(room));
    html("p", "status").test_id("status").attr("role", "status").child(live(move || {
        let (text, name, value) = said.get_clone();
        sentence(html("span", ""), text, &name, &value).into()
    }))
}

/// What the game waits for, once the table has shown what led to it.
pub(super) fn phase(room: Room) -> Option<Phase> {
    Some(room.view()?.game.as_ref()?.phase()).filter(|_| !room.shown().busy)
}

/// A sentence, with its name and its value.
fn said(room: Room) -> (&'static str, String, String) {
    let (words, shown) = (room.words(), room.shown());
    if let Some(winner) = shown.by_id(shown.winner) {
        return (words.wins, winner.player.name.clone(), String::new());
    }
    let Some(player) = shown.active().map(|sitter| &sitter.player) else { return Default::default() };
    let alone = shown.sitters.iter().filter(|sitter| sitter.player.mine).count() == 1;
    // Of a team, only who has the die is spoken to.
    let mine = if player.team { room.decider().is_some() && player.mine } else { player.mine };
    let turn = match (mine, alone) {
        (true, true) => words.your_turn,
        (true, false) => words.your_turn_named,
        (false, _) => words.turn_of,
    };
    let say = |sentence, value| (sentence, player.name.clone(), value);
    let plain = |sentence| say(sentence, String::new());
    if let Some(hindrance) = shown.hindrance {
        return plain(match hindrance {
            Hindrance::MissedTurn if player.mine && alone => words.you_miss_a_turn,
            Hindrance::MissedTurn => words.misses_a_turn,
            Hindrance::NoMove => words.has_no_move,
            Hindrance::Blocked => words.is_blocked,
        });
    }
    if !shown.busy && room.is(|view| view.paused || view.board == BoardStatus::Missing) {
        return plain(words.paused);
    }
    if !player.connected {
        return plain(words.waiting_for_away);
    }
    let Some(phase) = phase(room) else { return plain(turn) };
    match phase {
        Phase::Choose { steps_left, .. } if mine => say(words.choose_a_path, steps_left.to_string()),
        Phase::Choose { .. } => plain(words.is_choosing),
        Phase::Keep { .. } if mine => plain(words.choose_a_die),
        Phase::Move { .. } if mine => plain(words.choose_a_piece),
        Phase::Pick if mine => plain(words.choose_a_rival),
        Phase::Keep { .. } | Phase::Move { .. } | Phase::Pick => plain(words.is_deciding),
        Phase::Draw { .. } => plain(if mine { words.draw_a_card } else { words.is_drawing }),
        Phase::Roll { purpose, .. } if mine => match purpose {
            RollPurpose::Move => plain(turn),
            RollPurpose::Path => plain(words.roll_for_path),
            RollPurpose::Jail => say(words.roll_to_leave, release_rolls(room, player.tile)),
            _ => plain(turn),
        },
        Phase::Challenge { .. } => plain(words.challenge_time),
        Phase::Question { .. } => plain(words.question_time),
        Phase::Roll { .. } | Phase::Over { .. } => plain(turn),
        _ => plain(turn),
    }
}

fn release_rolls(room: Room, jail: Option<TileId>) -> String {
    let rolls = room.pack().and_then(|pack| pack.board().tile(jail?)?.action().map(action::release_rolls));
    dice::listed(&rolls.unwrap_or_default(), room.words().or)
}
