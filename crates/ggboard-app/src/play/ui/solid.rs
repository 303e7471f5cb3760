//! The 3D view: the scene's canvas, and the cues that keep it in step with the page.

use ggboard_app::element::{Element, effect, html, when};
use ggboard_scene::{Cue, Piece, Projection};
use sycamore::prelude::*;

use super::marks::{self, Places};
use crate::app::App;
use crate::browser;
use crate::model::framing::BUTTONS_PX;
use crate::model::timeline::Shown;
use crate::model::{colours, layout};

/// Sends a cue now, and again whenever it would differ.
fn keep_cueing(app: App, cue: impl Fn() -> Cue + 'static) {
    keep_cueing_boxed(app, Box::new(cue));
}

fn keep_cueing_boxed(app: App, cue: Box<dyn Fn() -> Cue>) {
    let cue = create_selector(cue);
    effect(move || cue.with(|cue| app.scene.cue(cue)));
}

/// Turns the chosen character in `podium`, whose still picture shows until then.
pub(super) fn preview(app: App, podium: Element) -> Element {
    let (scene, node) = (&app.scene, podium.node());
    let usable = create_selector(move || scene.usable());
    effect(move || {
        if usable.get() {
            scene.attach(&node);
            scene.cue(&Cue::ReducedMotion(browser::prefers_stillness()));
            keep_cueing(app, move || Cue::Preview {
                character: app.settings().character.clone(),
                color: colours::rgb(0),
            });
        }
    });
    on_cleanup(move || browser::once_drawn(move || scene.preview_drawn.set(false)));
    podium.attr_with("data-view", move || {
        if usable.get() && scene.preview_drawn.get() { "3d" } else { "2d" }.into()
    })
}

pub(super) fn table(app: App, size: ReadSignal<[f64; 2]>) -> Element {
    let scene = &app.scene;
    let solid = html("div", "solid");
    scene.attach(&solid.node());
    scene.cue(&Cue::Headroom(BUTTONS_PX));
    // The canvas is taken away with this element, and must be drawn again before it next shows.
    on_cleanup(move || browser::once_drawn(move || scene.drawn.set(None)));
    effect(move || {
        if let Some(board) = app.board.get_clone() {
            scene.cue(&Cue::Board(layout::of(board.pack.board(), board.picture.clone(), board.is_painted())));
            untrack(|| direct(app));
        }
    });
    let places = create_selector(move || Places {
        view: size.get(),
        heads: scene.heads.get_clone(),
        options: scene.options.get_clone(),
        layer: [[0.0; 2], size.get()],
    });
    let drawn = move || scene.drawn.get().is_some();
    solid.child(when(drawn, move || marks::marks(app, places)))
}

/// Everything that happens on a board.
fn direct(app: App) {
    let (mut before, mut sent) = (app.shown(), None);
    effect(move || {
        let shown = app.shown();
        for cue in strides(&before, &shown) {
            app.scene.cue(&cue);
        }
        // After the strides, so that a piece on its way is not put down at once.
        let pieces = Cue::Pieces(pieces(app, &shown));
        if sent.as_ref() != Some(&pieces) {
            app.scene.cue(sent.insert(pieces));
        }
        if let Some(winner) = shown.by_id(shown.winner).filter(|_| before.winner.is_none()) {
            app.scene.cue(&Cue::Cheer { seat: winner.player.colour });
        }
        before = shown;
    });
    keep_cueing(app, move || Cue::Active(app.shown().active().map(|sitter| sitter.player.colour)));
    keep_cueing(app, move || Cue::Options(marks::options(app)));
    keep_cueing(app, move || Cue::Follow(app.followed()));
    keep_cueing(app, move || {
        Cue::Camera(if app.settings().top_view { Projection::Orthographic } else { Projection::Perspective })
    });
    keep_cueing(app, move || {
        app.shown.track();
        Cue::ReducedMotion(browser::prefers_stillness())
    });
}

/// The hops and jumps that began between two states. The scene knows each seat by its colour.
fn strides(before: &Shown, now: &Shown) -> Vec<Cue> {
    let strides = now.sitters.iter().filter_map(|sitter| {
        let (seat, to, millis) = (sitter.player.colour, sitter.player.tile?.0, sitter.stride.millis);
        let began = before.by_colour(seat.into())?.stride.count != sitter.stride.count;
        began.then_some(if sitter.stride.jump {
            Cue::Jump { seat, to, millis }
        } else {
            Cue::Hop { seat, to, millis }
        })
    });
    strides.collect()
}

fn pieces(app: App, shown: &Shown) -> Vec<Piece> {
    let pieces = shown.sitters.iter().map(|sitter| &sitter.player).filter_map(|player| {
        let character = app.site.character(&player.character).id.clone();
        Some(Piece {
            seat: player.colour,
            character,
            color: colours::rgb(player.colour),
            tile: player.tile?.0,
        })
    });
    pieces.collect()
}
