//! The seconds that are left of a question or a challenge, in a ring that empties.

use ggboard_app::element::{Element, html};
use ggboard_net::Session;
use sycamore::prelude::*;

use crate::browser;
use crate::room::state::Room;

/// Milliseconds between looks at the time.
const TICK_MS: u32 = 250;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Time {
    /// None in a pause, during which `left_ms` holds.
    pub(super) deadline: Option<u64>,
    pub(super) left_ms: u32,
    pub(super) total_ms: u32,
}

pub(super) fn clock(room: Room, time: ReadSignal<Option<Time>>) -> Element {
    let tick = create_signal(());
    room.spawn(async move {
        while browser::sleep(TICK_MS).await.is_ok() && tick.is_alive() {
            tick.set(());
        }
    });
    let left_ms = move || {
        tick.track();
        time.get().map_or(0, |time| {
            time.deadline.map_or(time.left_ms.into(), |end| end.saturating_sub(Session::now()))
        })
    };
    let share = move || 100 * left_ms() / time.get().map_or(1, |time| time.total_ms.max(1).into());
    html("p", "clock")
        .test_id("countdown")
        .attr("role", "timer")
        .flag_with("hidden", move || time.get().is_none())
        .prop_with("style", move || format!("--left:{}%", share()).into())
        .text_with(move || left_ms().div_ceil(1000).to_string())
}
