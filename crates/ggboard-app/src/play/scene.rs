//! The 3D module: when it loads, and what it has reported. The page never waits for it, and outlives it.

use std::cell::OnceCell;

use ggboard_net::Command;
use ggboard_rules::TileId;
use ggboard_scene::{Anchor, Cue, Projection, Report};
use sycamore::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::App;
use crate::browser::{self, address, device};

/// The home page's own pictures get this head start on the module, in milliseconds.
const HEAD_START_MS: u32 = 400;
/// An invited guest gets longer, so that on a slow link the download does not delay their seat.
const GUEST_HEAD_START_MS: u32 = 6000;

#[wasm_bindgen]
extern "C" {
    /// What the loader's `startScene` returns.
    type Running;
    #[wasm_bindgen(method, getter)]
    fn canvas(this: &Running) -> web_sys::Element;
    #[wasm_bindgen(method)]
    fn cue(this: &Running, json: &str);
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Life {
    NotStarted,
    /// With the percentage that has come.
    Loading(u8),
    Ready,
    Dead,
}

pub(crate) struct Scene {
    running: OnceCell<Running>,
    /// Whether the player wants 3D.
    pub(crate) wanted: Signal<bool>,
    pub(crate) life: Signal<Life>,
    pub(crate) preview_drawn: Signal<bool>,
    /// The camera with which the board is on the canvas, once it is.
    pub(crate) drawn: Signal<Option<Projection>>,
    /// Where the pieces' heads are, by colour, and the tiles on offer, by id.
    pub(crate) heads: Signal<Vec<Anchor>>,
    pub(crate) options: Signal<Vec<Anchor>>,
}

impl Scene {
    pub(crate) fn new(prefers_flat: bool) -> Self {
        let wanted = match address::parameter("view").as_deref() {
            Some("2d") => false,
            Some("3d") => true,
            _ => !prefers_flat,
        };
        Self {
            running: OnceCell::new(),
            wanted: create_signal(wanted),
            life: create_signal(Life::NotStarted),
            preview_drawn: create_signal(false),
            drawn: create_signal(None),
            heads: create_signal(Vec::new()),
            options: create_signal(Vec::new()),
        }
    }

    /// Whether the scene is wanted, and can take cues.
    pub(crate) fn usable(&self) -> bool {
        self.wanted.get() && self.life.get() == Life::Ready
    }

    /// Moves the one canvas into `parent`.
    pub(crate) fn attach(&self, parent: &web_sys::Element) {
        if let Some(running) = self.running.get() {
            let _ = parent.append_child(&running.canvas());
        }
    }

    pub(crate) fn cue(&self, cue: &Cue) {
        if let Some(running) = self.running.get() {
            running.cue(&cue.to_json());
        }
    }
}

pub(crate) fn start_soon(app: App) {
    browser::after(if app.invited.get() { GUEST_HEAD_START_MS } else { HEAD_START_MS }, move || start(app));
}

/// Loads the module, if it is wanted and has not been tried.
pub(crate) fn start(app: App) {
    let scene = &app.scene;
    if !scene.wanted.get() || scene.life.get() != Life::NotStarted {
        return;
    }
    scene.life.set(Life::Loading(0));
    let on_report = Closure::<dyn Fn(String)>::new(move |json: String| {
        if let Some(report) = Report::from_json(&json) {
            app.together(|| take(app, report));
        }
    });
    browser::spawn(async move {
        match device::load_scene(&on_report.into_js_value()).await {
            Ok(running) => drop(scene.running.set(running.unchecked_into())),
            Err(_) => scene.life.set(Life::Dead),
        }
    });
}

/// The 2D/3D switch.
pub(crate) fn switch(app: App) {
    let wanted = !app.scene.wanted.get();
    if app.scene.life.get() == Life::Dead {
        return app.mention(app.words().no_3d.to_owned());
    }
    app.change_settings(&|settings| settings.flat = !wanted);
    address::set_parameter("view", None);
    app.scene.wanted.set(wanted);
    start(app);
}

fn take(app: App, report: Report) {
    let scene = &app.scene;
    match report {
        Report::Progress(share) => scene.life.set(Life::Loading((share * 100.0) as u8)),
        Report::Ready => scene.life.set(Life::Ready),
        Report::PreviewDrawn => scene.preview_drawn.set(true),
        Report::Drawn(projection) => scene.drawn.set(Some(projection)),
        Report::Labels { pieces, options } => {
            scene.heads.set(pieces);
            scene.options.set(options);
        }
        Report::Picked(tile) if app.prompt().is_some() => app.send(Command::Choose(TileId(tile))),
        Report::Died(reason) => {
            web_sys::console::warn_1(&reason.into());
            if scene.drawn.replace(None).is_some() {
                app.mention(app.words().lost_3d.to_owned());
            }
            scene.life.set(Life::Dead);
        }
        _ => {}
    }
}
