//! The Rust modules that the page starts without. `modules.js` loads them, and each one's `main.rs` says what
//! it exports.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./modules.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = loadModule)]
    async fn load_module(name: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = loadScene)]
    pub(crate) async fn load_scene(on_report: &JsValue) -> Result<JsValue, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    pub(crate) type Reader;
    #[wasm_bindgen(method, js_name = packBoard)]
    pub(crate) fn pack_board(this: &Reader, files: &JsValue, waiting: &JsValue, language: &str) -> Promise;
    #[wasm_bindgen(method, catch, js_name = migrateBoard)]
    pub(crate) fn migrate_board(this: &Reader, bytes: &[u8]) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = migrateGame)]
    pub(crate) fn migrate_game(this: &Reader, bytes: &[u8]) -> Result<Option<Vec<u8>>, JsValue>;

    pub(crate) type Names;
    #[wasm_bindgen(method)]
    pub(crate) fn shape(this: &Names, text: &str) -> String;
}

/// A module could not be downloaded or started. Asking again tries again.
pub(crate) struct Unavailable;

pub(crate) async fn reader() -> Result<Reader, Unavailable> {
    load("reader").await.map(JsCast::unchecked_into)
}

pub(crate) async fn names() -> Result<Names, Unavailable> {
    load("names").await.map(JsCast::unchecked_into)
}

async fn load(name: &str) -> Result<JsValue, Unavailable> {
    load_module(name).await.map_err(|_| Unavailable)
}
