//! The 3D view: the scene's canvas, and the cues that keep it in step with the page.

use std::rc::Rc;

use ggboard_app::element::{Element, derived, effect, html, when};
use ggboard_scene::{Cue, Projection, Report};
use sycamore::prelude::*;

use super::options::Options;
use super::places::Places;
use super::{camera, marks, widgets};
use crate::browser;
use crate::model::choice::Offer;
use crate::model::framing::BUTTONS_PX;
use crate::model::{cues, layout};
use crate::room::state::Room;

/// Sets `drawn` to the camera with which the board is on the canvas, for as long as it is.
pub(super) fn table(
    room: Room,
    options: Options,
    size: ReadSignal<[f64; 2]>,
    drawn: Signal<Option<Projection>>,
) -> Element {
    let (scene, solid) = (&room.page.scene, html("div", "solid"));
    let (heads, signposts) = (create_signal(Vec::new()), create_signal(Vec::new()));
    let is_loading = room.state().is_map_loading;
    let hear = move |report| match report {
        Report::Drawn(projection) => {
            drawn.set(Some(projection));
            is_loading.set(false);
        }
        Report::Labels { pieces, options } => {
            heads.set(pieces);
            signposts.set(options);
        }
        Report::Picked(tile) => options.choose_at(tile),
        Report::Died(_) if drawn.get().is_some() => room.page.mention(room.extra_words().lost_3d.to_owned()),
        _ => {}
    };
    scene.attach(&solid.node(), Rc::new(hear));
    scene.cue(&Cue::Headroom(BUTTONS_PX));
    // The canvas is taken away with this element, and must be drawn again before it next shows.
    on_cleanup(move || {
        widgets::reset_once_drawn(drawn, None);
        widgets::reset_once_drawn(is_loading, false);
    });
    let map = derived(move || room.map());
    let board = derived(move || {
        let board = room.state().board.get_clone()?;
        let map = map.get().min(board.pack.board().maps().len() - 1);
        let picture = board.picture(map, &room.page.site);
        Some((map, Cue::Board(layout::whole(board.pack.board(), map, picture, board.is_labelled()))))
    });
    effect(move || {
        if let Some((map, cue)) = board.get_clone() {
            scene.cue(&cue);
            untrack(|| {
                is_loading.set(drawn.get().is_some());
                direct(room, options, map);
            });
        }
    });
    let places = derived(move || Places {
        view: size.get(),
        heads: heads.get_clone(),
        options: signposts.get_clone(),
        layer: [[0.0; 2], size.get()],
    });
    solid.child(when(move || drawn.get().is_some(), move || marks::marks(room, options, places)))
}

/// Everything that happens on a map. The scene passes over pieces and tiles that are not on it.
fn direct(room: Room, options: Options, map: usize) {
    let (scene, mut before, mut sent) = (&room.page.scene, room.shown(), None);
    effect(move || {
        let shown = room.shown();
        // A map that has just come into view shows who is arriving on it.
        let since = Some(&*before).filter(|_| sent.is_some());
        let pack = untrack(|| room.pack());
        let [leaving, arriving] =
            pack.map(|pack| cues::passages(pack.board(), map, since, &shown)).unwrap_or_default();
        for cue in cues::strides(&before, &shown).iter().chain(&leaving) {
            scene.cue(cue);
        }
        // After the strides, so that a piece on its way is not put down at once.
        let pieces =
            Cue::Pieces(cues::pieces(&shown, &|character| room.page.site.character(character).id.clone()));
        if sent.as_ref() != Some(&pieces) {
            scene.cue(sent.insert(pieces));
        }
        arriving.iter().for_each(|cue| scene.cue(cue));
        if let Some(winner) = shown.by_id(shown.winner).filter(|_| before.winner.is_none()) {
            scene.cue(&Cue::Cheer { piece: cues::id(winner.lead) });
        }
        before = shown;
    });
    scene.keep_cueing(move || Cue::Reached(room.state().reached.get_clone()));
    scene.keep_cueing(move || Cue::Active(room.shown().mover().map(cues::id)));
    scene.keep_cueing(move || Cue::Options(options.offer.with(Offer::tiles)));
    scene.keep_cueing(move || Cue::Overview(camera::overview(room, options)));
    scene.keep_cueing(move || Cue::Follow(room.followed().map(cues::id)));
    scene.keep_cueing(move || {
        Cue::Camera(if room.page.settings().top_view {
            Projection::Orthographic
        } else {
            Projection::Perspective
        })
    });
    scene.keep_cueing(move || {
        room.state().shown.track();
        Cue::ReducedMotion(browser::prefers_stillness())
    });
}
