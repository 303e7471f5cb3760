//! The dice, whose turn it is, and the buttons with which a turn is played.

use ggboard_app::element::{Element, derived, effect, html, when};
use ggboard_app::language::fill;
use ggboard_net::{Command, Pace};
use ggboard_rules::Phase;
use sycamore::prelude::*;
use sycamore::web::document;

use super::options::Options;
use super::widgets::{self, button};
use super::{dice, players, status};
use crate::browser;
use crate::room::state::Room;

pub(super) fn dock(room: Room, options: Options, results: Signal<bool>) -> Element {
    let words = room.words();
    // Roll comes up where the button that starts a game stood.
    let edition = room.state().history_edition;
    let settling = widgets::settling(Box::new(move || {
        edition.track();
        untrack(|| room.is(|view| view.settings.pace != Pace::Instant))
    }));
    let can_roll =
        move || may_roll(room) && !(settling() && room.is(|view| view.settings.pace != Pace::Instant));
    let over = move || room.shown().winner.is_some();
    let drawing = move || matches!(status::phase(room), Some(Phase::Draw { .. }));
    let purpose = move || Some(format!("{} {}", u64::from(room.shown().active()?.player.piece), drawing()));
    let label = move || match players::watching(room) && !may_roll(room) {
        true => words.watching,
        false if drawing() => words.draw,
        false if room.pack().is_some_and(|pack| pack.board().dice().each().count() > 1) => words.roll_several,
        false => words.roll,
    };
    let roll = button("primary large roll", move || room.send(Command::Answer(None)))
        .test_id("roll")
        .attr("aria-keyshortcuts", "R")
        .flag_with("disabled", move || !can_roll())
        .optional_with("data-for", purpose)
        .flag_with("hidden", move || over() && !results.get())
        .child(html("span", "").text_with(move || label().to_owned()))
        .child(
            html("small", "").test_id("turn-clock").text_with(move || seconds_left(room).unwrap_or_default()),
        );
    let show_results = move || {
        button("secondary large", move || results.set(true)).test_id("show-results").text(words.show_results)
    };

    let decision = derived(move || room.decider().and(room.view()?.game.clone()));
    effect(move || {
        if decision.with(Option::is_some) && !settling() {
            browser::once_drawn(offer_focus);
        }
    });
    html("div", "dock")
        .child(status::status(room))
        .child(options.buttons())
        .child(dice::ways(room))
        .child(dice::dice(room))
        .child(roll)
        .child(when(move || over() && !results.get(), show_results))
}

/// Whether this device has to let chance decide: by the dice, or by a card.
pub(super) fn may_roll(room: Room) -> bool {
    let chance = || Some(room.view()?.game.as_ref()?.decision(room.pack()?.board())?.is_chance());
    room.decider().is_some() && chance() == Some(true)
}

/// Whether the player has not put the focus anywhere: a click leaves it on a tool, but does not mean to.
pub(super) fn focus_is_idle() -> bool {
    const IDLE: &str = "body, main, :disabled, :is(.tools, .emoji, .log, .messages, .cards) :is([data-clicked], [data-clicked] *)";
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
