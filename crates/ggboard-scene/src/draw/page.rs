//! The edge between the loader's JavaScript and the Bevy app.

use std::cell::RefCell;

use bevy::prelude::*;
use ggboard_scene::Report;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use crate::camera::Gesture;
use crate::frame::{self, Cued, Frame, Outbox};
use crate::picture::Pixels;
use crate::render;

#[wasm_bindgen]
extern "C" {
    /// What the scene asks of the browser; `Host` in `web/loader.js` describes each method.
    #[derive(Clone)]
    pub type Host;
    #[wasm_bindgen(method)]
    fn wake(this: &Host);
    #[wasm_bindgen(method)]
    pub fn fail(this: &Host, reason: &str);
    #[wasm_bindgen(method)]
    pub fn warn(this: &Host, message: &str);
    #[wasm_bindgen(method)]
    pub async fn sleep(this: &Host, millis: u32);
    #[wasm_bindgen(method, catch, js_name = modelFile)]
    pub async fn model_file(this: &Host, character: &str, file: &str) -> Result<Uint8Array, JsValue>;
    #[wasm_bindgen(method, catch, js_name = modelTexture)]
    pub async fn model_texture(this: &Host, character: &str, file: &str) -> Result<Pixels, JsValue>;
    #[wasm_bindgen(method, catch)]
    pub async fn picture(this: &Host, url: &str) -> Result<Pixels, JsValue>;
    #[wasm_bindgen(method, catch)]
    pub async fn wood(this: &Host) -> Result<Pixels, JsValue>;
    #[wasm_bindgen(method, catch)]
    pub async fn lettering(this: &Host, cells: Vec<String>, columns: u32) -> Result<Pixels, JsValue>;
}

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
    static HOST: RefCell<Host> = RefCell::new(JsValue::UNDEFINED.unchecked_into());
}

pub(crate) fn host() -> Host {
    HOST.with_borrow(Host::clone)
}

/// Changes the world from outside a frame, such as when a download ends, and asks for a frame.
pub(crate) fn change(change: impl FnOnce(&mut World)) {
    APP.with_borrow_mut(|app| {
        let Some(app) = app else { return };
        change(app.world_mut());
        app.world_mut().flush();
    });
    host().wake();
}

/// Builds the app on this canvas, in steps between which the page handles its own events.
#[wasm_bindgen]
pub async fn start(canvas: JsValue, page: Host, adapt_quality: bool) -> Result<(), String> {
    HOST.set(page);
    std::panic::set_hook(Box::new(|panic| host().fail(&panic.to_string())));
    let gpu = render::Gpu::open(canvas).await?;
    host().sleep(0).await;
    let mut app = App::new();
    render::install(&mut app, gpu);
    host().sleep(0).await;
    app.add_plugins(crate::plugin);
    app.world_mut().resource_mut::<Frame>().adapt_quality = adapt_quality;
    app.finish();
    app.cleanup();
    // These set up the schedules and compile the shaders, so that the first visible frame is an ordinary one.
    while !render::is_warm(&app) {
        host().sleep(0).await;
        app.update();
    }
    APP.set(Some(app));
    Ok(())
}

/// Applies a cue at once, frame or no frame: a hidden canvas must not pile them up.
#[wasm_bindgen]
pub fn cue(json: &str, now: f64) {
    match serde_json::from_str(json) {
        Ok(cue) => change(|world| world.trigger(Cued { cue, now })),
        Err(error) => host().warn(&format!("unreadable cue: {error}")),
    }
}

#[wasm_bindgen]
pub fn gesture(json: &str) {
    if let Ok(gesture) = serde_json::from_str::<Gesture>(json) {
        change(|world| world.trigger(gesture));
    }
}

/// Steps the scene to `now` and draws it if it changed, or if `stale` says that the canvas may be blank.
/// Returns when the next frame is due, as a [`frame::Next`].
#[wasm_bindgen]
pub fn frame(now: f64, width: f32, height: f32, pixel_ratio: f32, stale: bool) -> u8 {
    APP.with_borrow_mut(|app| {
        let Some(app) = app else { return frame::Next::Rest as u8 };
        app.world_mut().resource_mut::<Frame>().begin(now, Vec2::new(width, height), pixel_ratio, stale);
        app.update();
        let complete = render::is_complete(app);
        frame::end(app.world_mut(), complete) as u8
    })
}

/// The reports since the last call, as JSON.
#[wasm_bindgen]
pub fn reports() -> Vec<String> {
    let take = |app: &mut App| std::mem::take(&mut app.world_mut().resource_mut::<Outbox>().0);
    let reports: Vec<Report> = APP.with_borrow_mut(|app| app.as_mut().map(take)).unwrap_or_default();
    reports.iter().filter_map(|report| serde_json::to_string(report).ok()).collect()
}
