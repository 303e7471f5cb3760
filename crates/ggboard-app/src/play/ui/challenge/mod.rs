//! Challenges in a room. The build cuts this out of the page's module, and it is fetched, with the games, only for a
//! board that has any. Each game's own view is in `ggboard-challenges`.

mod arena;
mod scores;
mod words;

use std::cell::RefCell;
use std::sync::Once;

use ggboard_app::element::{derived, effect, html, live, when};
use ggboard_app::style;
use ggboard_net::{ChallengeRole, Challenged};
use sycamore::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::later::once_wanted;
use crate::browser::modules;
use crate::room::state::Room;

pub(super) fn later(room: Room, at_table: bool) -> View {
    let games = derived(move || Vec::from_iter(room.pack().iter().flat_map(|pack| pack.board().minigames())));
    effect(move || {
        for game in games.get_clone() {
            room.spawn(async move { _ = modules::challenge(game).await });
        }
    });
    let is_wanted = derived(move || !games.with(Vec::is_empty));
    once_wanted(room, is_wanted, load, move |build| if at_table { build(room) } else { View::new() })
}

#[wasm_split(challenge, fallible)]
fn load() -> Result<fn(Room) -> View, SplitLoaderError> {
    static STYLED: Once = Once::new();
    STYLED.call_once(|| style::adopt(concat!(include_str!("../clock.css"), include_str!("challenge.css"))));
    Ok(build)
}

fn build(room: Room) -> View {
    let latest = derived(move || room.view()?.challenge());
    let outcome =
        derived(move || latest.get_clone().filter(|it| matches!(it.role, ChallengeRole::Over { .. })));
    let running = derived(move || latest.get_clone().filter(|_| outcome.with(Option::is_none)));
    let id = derived(move || running.with(|shown| shown.as_ref().map(|shown| shown.id)));
    let arena = live(move || {
        id.track();
        let Some(first) = running.get_clone_untracked() else { return View::new() };
        // It outlasts the challenge by a moment, so that nothing in the arena has to do without one.
        let last = RefCell::new(first);
        let shown = derived(move || {
            let is_same = |shown: &Challenged| shown.id == last.borrow().id;
            running.get_clone().filter(is_same).into_iter().for_each(|shown| drop(last.replace(shown)));
            last.borrow().clone()
        });
        untrack(|| arena::arena(room, shown).into())
    });
    let places =
        when(move || outcome.with(Option::is_some), move || scores::places(room, outcome.get_clone()));
    (arena, html("div", "outcome-place").attr("role", "status").child(places)).into()
}
