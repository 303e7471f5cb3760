//! At the table of a world: which map is in view and when it changes, the veil between two, and where the fog has lifted.

use ggboard_app::element::{Element, derived, effect, html, live};
use ggboard_rules::TileId;
use sycamore::prelude::*;

use super::icons::Icon;
use super::widgets::{Control, option, value};
use crate::model::portal;
use crate::room::state::Room;

/// When the camera turns to a piece on another map, the last move stays in view for this long at the normal pace,
/// in milliseconds. That is less than the next die takes to fall.
const LINGER_MS: u32 = 650;

pub(super) fn maps(room: Room) -> Element {
    // The map that the player has chosen to look at. Their own next move brings them back.
    let looked_at = create_signal(None);
    let own_move =
        derived(move || room.shown().busy && room.shown().active().is_some_and(|it| it.player.mine));
    effect(move || {
        room.state().follow.track();
        looked_at.set(None);
    });
    effect(move || {
        if own_move.get() {
            looked_at.set(None);
        }
    });
    lift_fog(room);
    let closing_ms = change_maps(room, looked_at);
    let veil = html("div", "map-veil")
        .test_id("veil")
        .state_with("data-closed", move || closing_ms.get() > 0 || room.state().is_map_loading.get())
        .prop_with("style", move || format!("--closing:{}ms", closing_ms.get()).into());
    html("div", "maps").child(veil).child(chooser(room, looked_at))
}

/// Keeps the map in view on the one that is wanted. Gives the time for which the veil is closing, or 0.
fn change_maps(room: Room, looked_at: Signal<Option<usize>>) -> Signal<u32> {
    let (in_view, closing_ms) = (room.state().map, create_signal(0));
    let wanted = derived(move || looked_at.get().or_else(|| room.map_of(room.followed()?)));
    let change = move || {
        let map = Some(wanted.get().unwrap_or_else(|| room.map()));
        if map != in_view.get() {
            room.state().flat_camera.set(Default::default());
            in_view.set(map);
        }
        closing_ms.set(0);
    };
    effect(move || {
        let wanted = wanted.get();
        untrack(|| {
            let leaving = room.followed().and_then(|id| {
                let piece = *room.shown().piece(id)?;
                portal::crossing(room.pack()?.board(), &piece).map(|_| piece.stride.millis)
            });
            let millis = leaving.or(room.view().map(|view| view.settings.pace.scale(LINGER_MS))).unwrap_or(0);
            let is_a_change = wanted.zip(in_view.get()).is_some_and(|(wanted, in_view)| wanted != in_view);
            if millis == 0 || looked_at.get().is_some() || !is_a_change {
                change();
            } else if closing_ms.get() == 0 {
                closing_ms.set(millis);
                room.after(millis, move || {
                    if closing_ms.is_alive() {
                        room.page.together(change);
                    }
                });
            }
        });
    });
    on_cleanup(move || super::widgets::reset_once_drawn(in_view, None));
    closing_ms
}

/// Between moves it follows from the game's record, and so is the same after a reload and for whoever joins late.
/// During a move it lifts as the piece goes.
fn lift_fog(room: Room) {
    let reached = room.state().reached;
    let has_fog = derived(move || {
        room.pack().is_some_and(|pack| pack.board().maps().iter().any(|map| map.scenery().fog))
    });
    effect(move || {
        let (Some(view), Some(pack), shown) = (room.view(), room.pack(), room.shown()) else { return };
        let board = pack.board();
        if !has_fog.get() {
            return;
        }
        let mut tiles: Vec<u32> = Vec::new();
        let mut add =
            |TileId(id)| tiles.binary_search(&id).err().into_iter().for_each(|place| tiles.insert(place, id));
        match if shown.busy { None } else { view.trodden() } {
            Some(trodden) => trodden.into_iter().for_each(&mut add),
            None => reached.get_clone_untracked().into_iter().map(TileId).for_each(&mut add),
        }
        (0..board.sides().max(1)).filter_map(|side| board.start_of(side)).for_each(&mut add);
        shown.pieces.iter().filter_map(|piece| piece.tile).for_each(add);
        if reached.with_untracked(|old| *old != tiles) {
            reached.set(tiles);
        }
    });
}

/// The browser's own list behind the name of the map in view. It says who is on each.
fn chooser(room: Room, looked_at: Signal<Option<usize>>) -> Element {
    let (words, language) = (room.extra_words(), room.page.language.get_untracked().code());
    let name = move |map: usize| {
        room.pack().and_then(|pack| Some(pack.board().maps().get(map)?.name(language).to_owned()))
    };
    let entry = move |map: usize| {
        let shown = room.shown();
        let is_there = |id| {
            shown.pieces.iter().any(|piece| piece.id.player() == id && room.map_of(piece.id) == Some(map))
        };
        let there = shown
            .sitters
            .iter()
            .filter(|sitter| is_there(sitter.player.id))
            .map(|sitter| &*sitter.player.name);
        let (name, there) = (name(map).unwrap_or_default(), there.collect::<Vec<_>>().join(", "));
        if there.is_empty() { name } else { format!("{name}: {there}") }
    };
    let count = derived(move || room.pack().map_or(0, |pack| pack.board().maps().len()));
    let choice =
        move |option: Element, map| option.prop_with("selected", move || (looked_at.get() == map).into());
    let entries = live(move || {
        let entry = |map: usize| {
            let option = html("option", "").attr("translate", "no").attr("value", map.to_string());
            View::from(choice(option.text_with(move || entry(map)), Some(map)))
        };
        (0..count.get()).map(entry).collect::<Vec<_>>().into()
    });
    let select = html("select", "")
        .test_id("map-select")
        .named(words.map_in_view)
        .child(choice(option(String::new(), words.follow_the_game.to_owned()), None))
        .child(entries)
        .on("change", move |event| looked_at.set(value(&event).parse().ok()));
    html("label", "button")
        .flag_with("hidden", move || count.get() < 2)
        .state_with("data-away", move || looked_at.get().is_some())
        .child(Icon::GLOBE.draw())
        .child(html("bdi", "").test_id("map-name").text_with(move || name(room.map()).unwrap_or_default()))
        .child(select)
}
