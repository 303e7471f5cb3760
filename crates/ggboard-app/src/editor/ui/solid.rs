//! The open map in 3D, as players will see it. The module is loaded when it is first asked for, and then kept.

use std::cell::OnceCell;
use std::collections::HashMap;

use ggboard_app::colours;
use ggboard_app::element::{Element, derived, effect, html};
use ggboard_app::picture::ObjectUrl;
use ggboard_app::solid::{self, Running, load_scene};
use ggboard_editor::{ActionKind, Document, Point, Sketch};
use ggboard_rules::limits;
use ggboard_rules::shorten::shortened;
use ggboard_scene::{Cue, Layout, Report, Tile};
use sycamore::prelude::{Signal, create_signal, use_global_scope};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::marks::Marks;
use crate::app::App;

#[derive(Clone, Copy, PartialEq)]
enum Life {
    Loading,
    Ready,
    Dead,
}

struct Scene {
    running: OnceCell<Running>,
    life: Signal<Life>,
    /// How many times a board has been drawn.
    drawn: Signal<u32>,
}

thread_local! {
    static SCENE: OnceCell<&'static Scene> = const { OnceCell::new() };
}

pub(super) fn solid(app: &'static App) -> Element {
    let (scene, words) = (SCENE.with(|scene| *scene.get_or_init(start)), app.words());
    let picture = derived(|| app.settled.get_clone().picture().cloned());
    let url = derived(move || ObjectUrl::of_picture(picture.get_clone()?.file()).ok());
    let board = derived(move || {
        layout(&app.settled.get_clone(), url.with(|url| Some(url.as_ref()?.as_str().to_owned())))
    });
    let view = html("div", "solid").test_id("solid").attr("role", "img").attr("aria-label", words.see_in_3d);
    let node = view.node();
    effect(move || {
        let Some(running) = (scene.life.get() == Life::Ready).then(|| scene.running.get()).flatten() else {
            return;
        };
        if !node.contains(Some(&running.canvas())) {
            let _ = node.append_child(&running.canvas());
        }
        let board = board.get_clone();
        // The fog has lifted wherever a piece can get to.
        for cue in [Cue::Reached(board.tiles.iter().map(|tile| tile.id).collect()), Cue::Board(board)] {
            running.cue(&serde_json::to_string(&cue).unwrap_or_default().into());
        }
    });
    let note = move || match scene.life.get() {
        Life::Loading => words.loading,
        Life::Ready => "",
        Life::Dead => words.no_3d,
    };
    view.attr_with("data-drawn", move || scene.drawn.get().to_string())
        .child(html("p", "").text_with(move || note().to_owned()))
}

fn start() -> &'static Scene {
    let scope = use_global_scope();
    let (life, drawn) = scope.run_in(|| (create_signal(Life::Loading), create_signal(0)));
    let scene: &'static Scene = Box::leak(Box::new(Scene { running: OnceCell::new(), life, drawn }));
    let hear = Closure::<dyn Fn(String)>::new(move |json: String| {
        scope.run_in(|| match serde_json::from_str(&json) {
            Ok(Report::Ready) => life.set(Life::Ready),
            Ok(Report::Drawn(_)) => drawn.update(|count| *count += 1),
            Ok(Report::Died(_)) => life.set(Life::Dead),
            _ => {}
        });
    });
    spawn_local(async move {
        match load_scene(&hear.into_js_value()).await {
            Ok(running) => drop(scene.running.set(running.unchecked_into())),
            Err(_) => life.set(Life::Dead),
        }
    });
    scene
}

/// Ids may be missing or repeated on a board in the making, so here a tile goes by its place in the list.
fn layout(document: &Document, picture: Option<String>) -> Layout {
    let (sketches, size) = (document.sketches(), document.size());
    let key = |at: &Point| (at.x.to_bits(), at.y.to_bits());
    let ids: HashMap<_, u32> = sketches.iter().map(|it| key(&it.position)).zip(0..).collect();
    let tile = |(id, sketch): (u32, &Sketch)| Tile {
        id,
        x: sketch.position.x as f32,
        y: sketch.position.y as f32,
        look: solid::look(sketch.kind),
        label: shortened(&sketch.caption, limits::LABEL_CHARS).into_owned(),
        connections: sketch.connections.iter().filter_map(|at| ids.get(&key(at)).copied()).collect(),
        jumps: sketch.jumps.iter().filter_map(|at| ids.get(&key(at)).copied()).collect(),
        side: sketch.side.map(|side| colours::rgb(side as u8)),
        safe: Marks::new(sketch.kind, sketch.side, sketch.meet, document.meet()).is_safe,
        asks: sketch.action == Some(ActionKind::Question),
        contests: sketch.action == Some(ActionKind::Challenge),
        portal: !sketch.portals.is_empty(),
    };
    Layout {
        width: size.width as f32,
        height: size.height as f32,
        tile_radius: document.radius() as f32,
        painted: document.is_painted() && picture.is_some(),
        picture,
        tiles: (0..).zip(&sketches).map(tile).collect(),
        scenery: document.scenery().map(|scenery| solid::scenery(scenery, [size.width, size.height])),
    }
}
