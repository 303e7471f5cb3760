//! The Rust modules that the page starts without. `modules.js` loads them, and each one's `main.rs` says what
//! it exports.

use ggboard_app::importer::load_module;
use ggboard_rules::Minigame;
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;

/// The wait after a part of the page has failed to download, in milliseconds.
pub(crate) const RETRY_MS: u32 = 3_000;

#[wasm_bindgen(raw_module = "./modules.js")]
extern "C" {

    #[wasm_bindgen(catch, js_name = loadChallenge)]
    async fn load_challenge(id: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    pub(crate) async fn rule(id: &str, appeal: Vec<u32>) -> Result<JsValue, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    pub(crate) type Reader;
    #[wasm_bindgen(method, js_name = packBoard)]
    pub(crate) fn pack_board(this: &Reader, files: &JsValue, waiting: &JsValue, language: &str) -> Promise;
    #[wasm_bindgen(method, catch, js_name = migrateBoard)]
    pub(crate) fn migrate_board(this: &Reader, bytes: &[u8]) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = saveBoard)]
    pub(crate) fn save_board(
        this: &Reader,
        pack: &[u8],
        pictures: &JsValue,
        language: &str,
    ) -> Result<Option<String>, JsValue>;

    pub(crate) type Saves;
    #[wasm_bindgen(method, catch, js_name = openGame)]
    pub(crate) fn open_game(this: &Saves, bytes: &[u8]) -> Result<Option<Vec<u8>>, JsValue>;

    pub(crate) type Hosting;
    #[wasm_bindgen(method)]
    pub(crate) fn shape(this: &Hosting, text: &str) -> String;
    #[wasm_bindgen(method)]
    pub(crate) fn ask(this: &Hosting, board: &Uint8Array, question: &Uint8Array) -> Promise;

    /// `view/index.js` of `ggboard-challenges` says what these are.
    #[derive(Clone)]
    pub(crate) type Challenge;
    #[wasm_bindgen(method)]
    pub(crate) fn brief(this: &Challenge, language: &str) -> web_sys::Element;
    #[wasm_bindgen(method, js_name = sitDown)]
    pub(crate) fn sit_down(
        this: &Challenge,
        field: &web_sys::Element,
        language: &str,
        seed: u32,
        send: &JsValue,
    ) -> Sitting;
    #[wasm_bindgen(method)]
    pub(crate) fn practise(this: &Challenge, language: &str, title: &str);

    #[derive(Clone)]
    pub(crate) type Sitting;
    #[wasm_bindgen(method)]
    pub(crate) fn follow(this: &Sitting, inputs: Vec<u32>, paused: bool);
    #[wasm_bindgen(method)]
    pub(crate) fn stop(this: &Sitting);
}

/// A module could not be downloaded or started. Asking again tries again.
pub(crate) struct Unavailable;

impl From<JsValue> for Unavailable {
    fn from(_: JsValue) -> Self {
        Self
    }
}

pub(crate) async fn reader() -> Result<Reader, Unavailable> {
    Ok(load_module("reader").await?.unchecked_into())
}

pub(crate) async fn saves() -> Result<Saves, Unavailable> {
    Ok(load_module("saves").await?.unchecked_into())
}

pub(crate) async fn hosting() -> Result<Hosting, Unavailable> {
    Ok(load_module("hosting").await?.unchecked_into())
}

pub(crate) async fn challenge(game: Minigame) -> Result<Challenge, Unavailable> {
    Ok(load_challenge(game.id()).await?.unchecked_into())
}
