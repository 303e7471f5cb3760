//! The dice, and what each roll would do where the dice pick the way.

use ggboard_app::element::{Element, derived, html, live, svg};
use ggboard_app::language::fill;
use ggboard_rules::{Phase, RollPurpose, TileId};
use sycamore::prelude::*;

use super::players::Who;
use super::widgets::Control;
use crate::browser;
use crate::model::{action, dice};
use crate::room::state::Room;

/// The pips of the faces 0 to 6 on a 10 by 10 grid, as strokes of no length.
const PIPS: [&str; 7] = [
    "",
    "M5 5h0",
    "M2.7 7.3h0M7.3 2.7h0",
    "M2.7 7.3h0M5 5h0M7.3 2.7h0",
    "M2.7 2.7h0M2.7 7.3h0M7.3 2.7h0M7.3 7.3h0",
    "M2.7 2.7h0M2.7 7.3h0M5 5h0M7.3 2.7h0M7.3 7.3h0",
    "M2.9 2.5h0M2.9 5h0M2.9 7.5h0M7.1 2.5h0M7.1 5h0M7.1 7.5h0",
];
const QUESTION_MARK: &str = "M3.6 3.8c0-1.9 2.9-1.9 2.9 0 0 1-1.5 1-1.5 2.1M5 7.7h0";

/// A die that shows `face`, or a question mark.
pub(super) fn die_showing(face: impl Fn() -> Option<u8> + 'static) -> Element {
    die(derived(face), false)
}

/// A die that has more faces than pips can show is better read with `figures` on all of them.
fn die(face: ReadSignal<Option<u8>>, figures: bool) -> Element {
    let pips = move || match face.get() {
        Some(face) => PIPS.get(usize::from(face)).copied().filter(|_| !figures),
        None => Some(QUESTION_MARK),
    };
    let figure =
        move || face.get().filter(|_| pips().is_none()).map(|face| face.to_string()).unwrap_or_default();
    svg("svg", "die")
        .attr("viewBox", "0 0 10 10")
        .attr("role", "img")
        .optional_with("data-value", move || Some(face.get()?.to_string()))
        .child(svg("path", "").attr_with("d", move || pips().unwrap_or_default().to_owned()))
        .child(svg("text", "").attr("x", "5").attr("y", "7.2").text_with(figure))
}

/// Every die of the last throw, with their sum or a mark on the one that was kept.
pub(super) fn dice(room: Room) -> Element {
    let words = room.words();
    let shown = derived(move || {
        let dice = room.shown().dice.clone();
        // Faces that flicker are motion too.
        let still = dice.rolling && browser::prefers_stillness();
        if still { dice::Dice { faces: Vec::new(), roll: None, ..dice } } else { dice }
    });
    let highest = derived(move || {
        let highest = |faces: &[u8]| faces.iter().copied().max().unwrap_or(0);
        room.pack().map_or(vec![6], |pack| pack.board().dice().each().map(highest).collect())
    });
    let count = move || highest.with(Vec::len);
    let sum = move || shown.with(|dice| dice.roll.filter(|_| dice.kept.is_none()));
    let name = move || {
        let dice = shown.get_clone();
        let figures = dice::in_figures(&dice.faces, sum());
        match dice.roll {
            _ if dice.rolling || dice.faces.is_empty() => {
                if count() > 1 { words.dice } else { words.die }.to_owned()
            }
            _ if count() == 1 => fill(words.die_shows, &[&figures]),
            Some(roll) if dice.kept.is_some() => fill(words.dice_kept, &[&figures, &roll]),
            _ => fill(words.dice_show, &[&figures]),
        }
    };
    let one = move |(index, highest): (usize, u8)| {
        die(derived(move || shown.with(|dice| dice.faces.get(index).copied())), highest > 6)
            .test_id("die-face")
            .attr("aria-hidden", "true")
            .optional_with("data-kept", move || Some((shown.with(|dice| dice.kept)? == index).to_string()))
    };
    let colour =
        move || shown.with(|dice| dice.player).map(|id| Who::new(room, id).css()).unwrap_or_default();
    let total = move || sum().filter(|_| count() > 1).map(|sum| sum.to_string()).unwrap_or_default();
    html("div", "dice")
        .test_id("die")
        .attr("role", "img")
        .attr_with("aria-label", name)
        .attr_with("data-count", move || count().to_string())
        .optional_with("data-value", move || Some(shown.with(|dice| dice.roll)?.to_string()))
        .state_with("data-rolling", move || shown.with(|dice| dice.rolling))
        .prop_with("style", move || colour().into())
        .child(live(move || {
            html("div", "").children(highest.get_clone().into_iter().enumerate().map(one)).into()
        }))
        .child(html("strong", "").text_with(total))
}

/// What each roll will do, while the dice are about to pick a way.
pub(super) fn ways(room: Room) -> View {
    let ways = derived(move || {
        let (view, pack, shown) = (room.view()?, room.pack()?, room.shown());
        let picking = matches!(view.game.as_ref()?.phase(), Phase::Roll { purpose: RollPurpose::Path, .. });
        let tile = pack.board().tile(shown.piece(shown.mover()?)?.tile?)?;
        (picking && !shown.busy).then(|| action::paths(pack.board(), tile))
    });
    let way = move |(target, rolls): (Option<TileId>, Vec<u8>)| {
        let item = if room.pack().is_some_and(|pack| pack.board().dice().is_usual()) {
            let die = |face: u8| die_showing(move || Some(face)).named(&face.to_string());
            html("li", "").children(rolls.into_iter().map(die))
        } else {
            html("li", "").child(html("strong", "").text(dice::listed(&rolls, ", ")))
        };
        let outcome = target.map(|tile| fill(room.words().face_leads_to, &[&room.tile_label(tile)]));
        item.text(outcome.unwrap_or_else(|| room.words().face_stays.to_owned()))
    };
    live(move || {
        let list =
            |ways: Vec<_>| html("ul", "faces").test_id("faces").children(ways.into_iter().map(way)).into();
        ways.get_clone().map_or_else(View::new, |ways| untrack(|| list(ways)))
    })
}
