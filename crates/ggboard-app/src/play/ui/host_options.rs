//! What the host can set, before a game and during it.

use ggboard_app::element::{Element, html, when};
use ggboard_app::language::fill;
use ggboard_net::{Command, Pace, Settings, Stage};
use sycamore::prelude::View;

use super::widgets::{button, field, option, value};
use super::{leaving, players};
use crate::room::state::Room;

/// The turn timers on offer, in seconds.
const TIMERS: [u16; 5] = [10, 20, 30, 60, 120];
const PACES: [(&str, Pace); 3] = [("normal", Pace::Normal), ("fast", Pace::Fast), ("instant", Pace::Instant)];

fn settings(room: Room) -> Settings {
    room.view().map(|view| view.settings).unwrap_or_default()
}

/// The pace and the turn timer, which guests see too.
pub(super) fn timing(room: Room) -> Element {
    let words = room.words();
    let names =
        [room.extra_words().pace_normal, room.extra_words().pace_fast, room.extra_words().pace_instant];
    let pace = html("select", "")
        .test_id("pace")
        .children(PACES.iter().zip(names).map(|((id, _), name)| option((*id).to_owned(), name.to_owned())))
        .prop_with("value", move || {
            PACES.iter().find(|(_, pace)| *pace == settings(room).pace).map(|it| it.0).into()
        })
        .on("change", move |event| {
            if let Some(&(_, pace)) = PACES.iter().find(|(id, _)| *id == value(&event)) {
                room.send(Command::SetPace(pace));
            }
        });
    let timer = html("select", "")
        .test_id("turn-timer")
        .child(option("off".to_owned(), room.extra_words().timer_off.to_owned()))
        .children(TIMERS.map(|seconds| option(seconds.to_string(), fill(words.seconds, &[&seconds]))))
        .prop_with("value", move || {
            settings(room).turn_timer.map_or("off".to_owned(), |it| it.to_string()).into()
        })
        .on("change", move |event| room.send(Command::SetTurnTimer(value(&event).parse().ok())));
    let labelled = |label, select: Element| {
        html("label", "field").text(label).child(select.flag_with("disabled", move || !room.hosting()))
    };
    html("div", "fields")
        .child(labelled(room.extra_words().pace, pace))
        .child(labelled(room.extra_words().turn_timer, timer))
}

pub(super) fn switches(room: Room) -> Element {
    let words = room.extra_words();
    let switch = move |id, label, on: fn(Settings) -> bool, command: fn(bool) -> Command| {
        let input = html("input", "")
            .attr("type", "checkbox")
            .test_id(id)
            .prop_with("checked", move || on(settings(room)).into())
            .on("change", move |event| room.send(command(field(&event, "checked").is_truthy())));
        html("label", "check").child(input).text(label)
    };
    html("div", "")
        .child(switch("lock-room", words.lock_room, |settings| settings.locked, Command::SetLocked))
        .child(switch("bots-for-away", words.bots_for_away, |it| it.bots_for_away, Command::SetBotsForAway))
        .child(switch(
            "reactions-off",
            room.extra_words().reactions_off,
            |it| it.reactions_off,
            Command::SetReactionsOff,
        ))
}

/// Gives up this device's seats, as on a projector.
pub(super) fn watch_button(room: Room) -> View {
    when(
        move || !players::watching(room) && !room.is(is_held_in_team),
        move || button("", move || leaving::watch(room)).test_id("watch").text(room.extra_words().only_watch),
    )
}

/// A pupil stays in its team until the game is over.
fn is_held_in_team(view: &ggboard_net::View) -> bool {
    !view.hosting && view.stage != Stage::Lobby && view.pupils.iter().any(|pupil| pupil.mine)
}
