//! What both pages tell the 3D view of a tile's type and of a map's scenery, and how they start it.

use ggboard_rules::TileKind;
use ggboard_rules::model::Named;
use ggboard_rules::scenery::{Light, Prop, Scenery};
use ggboard_scene::TileLook;
use js_sys::JsString;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./modules.js")]
extern "C" {
    /// Gives a [`Running`]. `on_report` is called with each report, in JSON.
    #[wasm_bindgen(catch, js_name = loadScene)]
    pub async fn load_scene(on_report: &JsValue) -> Result<JsValue, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    /// What the loader's `startScene` returns.
    pub type Running;
    #[wasm_bindgen(method, getter)]
    pub fn canvas(this: &Running) -> web_sys::Element;
    #[wasm_bindgen(method)]
    pub fn cue(this: &Running, json: &JsString);
}

pub fn look(kind: TileKind) -> TileLook {
    match kind {
        TileKind::Start => TileLook::Start,
        TileKind::Finish => TileLook::Finish,
        TileKind::Special => TileLook::Special,
        TileKind::Roundabout => TileLook::Roundabout,
        TileKind::Home => TileLook::Home,
        _ => TileLook::Normal,
    }
}

/// `size` is the map's.
pub fn scenery(Scenery { relief, props, light, fog }: &Scenery, size: [f64; 2]) -> ggboard_scene::Scenery {
    let prop = |&Prop { kind, at, turn }: &Prop| {
        let [x, y] = relief.place(at, size).map(|pixels| pixels as f32);
        ggboard_scene::Prop {
            model: kind.name().to_owned(),
            x,
            y,
            turn: turn.into(),
            size: kind.size(),
            glow: kind.glow(),
        }
    };
    ggboard_scene::Scenery {
        grid: relief.grid(),
        heights: relief.heights().to_vec(),
        props: props.iter().map(prop).collect(),
        light: match light {
            Light::Day => ggboard_scene::Light::Day,
            Light::Dusk => ggboard_scene::Light::Dusk,
            Light::Night => ggboard_scene::Light::Night,
            Light::Indoors => ggboard_scene::Light::Indoors,
        },
        fog: *fog,
    }
}
