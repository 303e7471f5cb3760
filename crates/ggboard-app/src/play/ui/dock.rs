//! The die, whose turn it is, and the buttons with which a turn is played.

// A new prompt must be given its controls, and a new phase its sentence, by name.
#![deny(clippy::wildcard_enum_match_arm)]

use ggboard_app::element::{Element, derived, effect, html, live, svg, when};
use ggboard_app::language::fill;
use ggboard_net::{BoardStatus, Command, Pace, Prompt};
use ggboard_rules::{Face, Phase, RollPurpose, TileId};
use sycamore::prelude::*;
use sycamore::web::document;

use super::players;
use super::widgets::{self, Control, button, sentence};
use crate::browser;
use crate::model::{action, colours, fork};
use crate::room::state::Room;

/// The pips of each face on a 10 by 10 grid, as strokes of no length.
const PIPS: [&str; 6] = [
    "M5 5h0",
    "M2.7 7.3h0M7.3 2.7h0",
    "M2.7 7.3h0M5 5h0M7.3 2.7h0",
    "M2.7 2.7h0M2.7 7.3h0M7.3 2.7h0M7.3 7.3h0",
    "M2.7 2.7h0M2.7 7.3h0M5 5h0M7.3 2.7h0M7.3 7.3h0",
    "M2.9 2.5h0M2.9 5h0M2.9 7.5h0M7.1 2.5h0M7.1 5h0M7.1 7.5h0",
];
const QUESTION_MARK: &str = "M3.6 3.8c0-1.9 2.9-1.9 2.9 0 0 1-1.5 1-1.5 2.1M5 7.7h0";

pub(super) fn dock(room: Room, results: Signal<bool>) -> Element {
    let words = room.words();
    // Roll comes up where the button that starts a game stood.
    let edition = room.state().history_edition;
    let settling = widgets::settling(Box::new(move || {
        edition.track();
        untrack(|| room.is(|view| view.settings.pace != Pace::Instant))
    }));
    let can_roll =
        move || controls(room).roll && !(settling() && room.is(|view| view.settings.pace != Pace::Instant));
    let over = move || room.shown().winner.is_some();
    let decision = derived(move || (controls(room).ways, room.view().and_then(|view| view.game.clone())));
    let roll = button("primary large roll", move || room.send(Command::Roll))
        .test_id("roll")
        .attr("aria-keyshortcuts", "R")
        .flag_with("disabled", move || !can_roll())
        .optional_with("data-for", move || Some(u64::from(room.shown().active()?.player.piece).to_string()))
        .flag_with("hidden", move || over() && !results.get())
        .child(
            html("span", "").text_with(move || {
                if players::watching(room) { words.watching } else { words.roll }.to_owned()
            }),
        )
        .child(
            html("small", "").test_id("turn-clock").text_with(move || seconds_left(room).unwrap_or_default()),
        );
    let show_results = move || {
        button("secondary large", move || results.set(true)).test_id("show-results").text(words.show_results)
    };

    let prompt = derived(move || room.prompt());
    effect(move || {
        if prompt.with(Option::is_some) && !settling() {
            browser::once_drawn(offer_focus);
        }
    });
    let status = derived(move || status(room));
    let status = live(move || {
        let (text, name, value) = status.get_clone();
        sentence(html("span", ""), text, &name, &value).into()
    });
    // At the instant pace one fork can follow another with the same options and other steps left.
    let paths = live(move || {
        let (options, _) = decision.get_clone();
        untrack(|| paths(room, &options))
    });
    html("div", "dock")
        .child(html("p", "status").test_id("status").attr("role", "status").child(status))
        .child(paths)
        .child(faces(room))
        .child(die(room))
        .child(roll)
        .child(when(move || over() && !results.get(), show_results))
}

/// What this device's decision offers, to buttons and keys alike.
#[derive(Default)]
pub(super) struct Controls {
    pub(super) roll: bool,
    /// The tiles among which to choose.
    pub(super) ways: Vec<TileId>,
}

pub(super) fn controls(room: Room) -> Controls {
    let Some(prompt) = room.prompt() else { return Controls::default() };
    match prompt {
        Prompt::Roll(_) => Controls { roll: true, ..Controls::default() },
        Prompt::Choose(_, ways) => Controls { ways, ..Controls::default() },
        _ => Controls::default(),
    }
}

/// Whether the player has not put the focus anywhere: a click leaves it on a tool, but does not mean to.
pub(super) fn focus_is_idle() -> bool {
    const IDLE: &str =
        "body, main, :disabled, :is(.tools, .emoji, .log, .messages) :is([data-clicked], [data-clicked] *)";
    document().active_element().is_none_or(|element| element.matches(IDLE).unwrap_or(false))
}

/// A disabled button loses the focus, so each decision takes it back, unless the player has put it elsewhere.
fn offer_focus() {
    // A list that is open would close.
    if focus_is_idle() && browser::find("select:focus").is_none() {
        browser::focus(".dock button:enabled");
    }
}

fn seconds_left(room: Room) -> Option<String> {
    Some(fill(room.words().seconds, &[&room.state().seconds_left.get().filter(|_| !room.shown().busy)?]))
}

/// A sentence, with its name and its value.
fn status(room: Room) -> (&'static str, String, String) {
    let (words, shown) = (room.words(), room.shown());
    if let Some(winner) = shown.by_id(shown.winner) {
        return (words.wins, winner.player.name.clone(), String::new());
    }
    let Some(player) = shown.active().map(|sitter| &sitter.player) else { return Default::default() };
    let alone = shown.sitters.iter().filter(|sitter| sitter.player.mine).count() == 1;
    let turn = match (player.mine, alone) {
        (true, true) => words.your_turn,
        (true, false) => words.your_turn_named,
        (false, _) => words.turn_of,
    };
    let say = |sentence, value| (sentence, player.name.clone(), value);
    let plain = |sentence| say(sentence, String::new());
    if shown.missing {
        return plain(if player.mine && alone { words.you_miss_a_turn } else { words.misses_a_turn });
    }
    if !shown.busy && room.is(|view| view.paused || view.board == BoardStatus::Missing) {
        return plain(words.paused);
    }
    if !player.connected {
        return plain(words.waiting_for_away);
    }
    let phase = room.view().and_then(|view| Some(view.game.as_ref()?.phase())).filter(|_| !shown.busy);
    let Some(phase) = phase else { return plain(turn) };
    match phase {
        Phase::Choose { steps_left, .. } if player.mine => say(words.choose_a_path, steps_left.to_string()),
        Phase::Choose { .. } => plain(words.is_choosing),
        Phase::Roll { purpose, .. } if player.mine => match purpose {
            RollPurpose::Move => plain(turn),
            RollPurpose::Path => plain(words.roll_for_path),
            RollPurpose::Jail => say(words.roll_to_leave, release_faces(room, player.tile)),
            _ => plain(turn),
        },
        Phase::Roll { .. } | Phase::Over { .. } => plain(turn),
        _ => plain(turn),
    }
}

fn release_faces(room: Room, jail: Option<TileId>) -> String {
    let faces = room.pack().and_then(|pack| pack.board().tile(jail?)?.action().map(action::release_faces));
    faces.iter().flatten().map(|face| face.get().to_string()).collect::<Vec<_>>().join(room.words().or)
}

/// What each face will do, while the die is about to pick a way.
fn faces(room: Room) -> View {
    let ways = derived(move || {
        let (view, pack, shown) = (room.view()?, room.pack()?, room.shown());
        let picking = matches!(view.game.as_ref()?.phase(), Phase::Roll { purpose: RollPurpose::Path, .. });
        let action = pack.board().tile(shown.active()?.player.tile?)?.action()?;
        (picking && !shown.busy).then(|| action::paths(action))
    });
    let way = move |(target, faces): (Option<TileId>, Vec<Face>)| {
        let dice =
            faces.into_iter().map(|face| die_showing(move || Some(face.get())).named(&face.to_string()));
        let outcome = target.map(|tile| fill(room.words().face_leads_to, &[&room.tile_label(tile)]));
        html("li", "").children(dice).text(outcome.unwrap_or_else(|| room.words().face_stays.to_owned()))
    };
    live(move || {
        let list =
            |ways: Vec<_>| html("ul", "faces").test_id("faces").children(ways.into_iter().map(way)).into();
        ways.get_clone().map_or_else(View::new, |ways| untrack(|| list(ways)))
    })
}

fn paths(room: Room, options: &[TileId]) -> View {
    let (words, pack, view) = (room.words(), room.pack(), room.view());
    let (Some(pack), Some(game)) = (&pack, view.as_ref().and_then(|view| view.game.as_ref())) else {
        return View::new();
    };
    let buttons = options.iter().zip(1..).map(|(&tile, key): (_, u32)| {
        let text = html("span", "")
            .text(fill(words.by_way_of, &[&room.tile_label(tile)]))
            .child(html("small", "").text(fork::outlook(pack.board(), game, tile, words)));
        button("secondary", move || room.send(Command::Choose(tile)))
            .test_id("path-option")
            .attr("data-tile", tile.to_string())
            .attr("aria-keyshortcuts", key.to_string())
            .child(html("span", "key").text(key.to_string()))
            .child(text)
    });
    if options.is_empty() { View::new() } else { html("div", "options").children(buttons).into() }
}

/// A die that shows `face`, or a question mark.
pub(super) fn die_showing(face: impl Fn() -> Option<u8> + Copy + 'static) -> Element {
    let pips = move || face().and_then(|face| PIPS.get(usize::from(face) - 1)).unwrap_or(&QUESTION_MARK);
    svg("svg", "die")
        .attr("viewBox", "0 0 10 10")
        .attr("role", "img")
        .optional_with("data-value", move || Some(face()?.to_string()))
        .child(svg("path", "").attr_with("d", move || (*pips()).to_owned()))
}

fn die(room: Room) -> Element {
    let words = room.words();
    let rolling = move || room.shown().die.rolling;
    // Faces that flicker are motion too.
    let face =
        move || Some(room.shown().die.face.filter(|_| !(rolling() && browser::prefers_stillness()))?.get());
    let name = move || {
        face().filter(|_| !rolling()).map_or(words.die.to_owned(), |face| fill(words.die_shows, &[&face]))
    };
    let colour = move || {
        let shown = room.shown();
        shown
            .by_id(shown.die.player)
            .map(|sitter| colours::css(sitter.player.colour))
            .unwrap_or_default()
            .into()
    };
    die_showing(face)
        .test_id("die")
        .attr_with("aria-label", name)
        .state_with("data-rolling", rolling)
        .prop_with("style", colour)
}
