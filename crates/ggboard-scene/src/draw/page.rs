//! What the scene asks of its page, and the Bevy app that waits there between the loader's calls.

use std::cell::RefCell;

use bevy::prelude::*;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use crate::picture::Pixels;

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

pub(crate) fn set_host(host: Host) {
    HOST.set(host);
}

pub(crate) fn keep(app: App) {
    APP.set(Some(app));
}

/// None until the app has started.
pub(crate) fn with_app<T>(work: impl FnOnce(&mut App) -> T) -> Option<T> {
    APP.with_borrow_mut(|app| app.as_mut().map(work))
}

/// Changes the world from outside a frame, such as when a download ends, and asks for a frame.
pub(crate) fn change(change: impl FnOnce(&mut World)) {
    with_app(|app| {
        change(app.world_mut());
        app.world_mut().flush();
    });
    host().wake();
}
