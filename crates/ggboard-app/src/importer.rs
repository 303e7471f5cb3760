//! The way to the module `questions`, which both pages load on demand. Its `main.rs` says what it exports.

use js_sys::{Array, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::language::Language;

#[wasm_bindgen(raw_module = "./modules.js")]
extern "C" {
    /// Downloads and starts one of the modules that come on demand.
    #[wasm_bindgen(catch, js_name = loadModule)]
    pub async fn load_module(name: &str) -> Result<JsValue, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    type Module;
    #[wasm_bindgen(method, catch)]
    async fn preview(this: &Module, file: Option<web_sys::File>, language: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = boardFor)]
    fn board_for(
        this: &Module,
        questions: u32,
        players: u32,
        on_tiles: bool,
        seed: u32,
    ) -> Result<Vec<u8>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = saveTable)]
    fn save_table(this: &Module, name: &str, rows: &Array, language: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = saveQuestions)]
    fn save_questions(this: &Module, name: &str, board: &str, language: &str) -> Result<(), JsValue>;
}

/// What the file inputs for questions offer to open.
pub const ACCEPTED: &str = ".csv,.tsv,.tab,.txt,.gift,.json,.xlsx,.ods,text/*";

/// The module could not be downloaded or run. Asking again tries again.
pub struct Unavailable;

impl From<JsValue> for Unavailable {
    fn from(_: JsValue) -> Self {
        Self
    }
}

/// How a preview ended.
pub enum Previewed {
    Cancelled,
    /// With the sentence that says why.
    Refused(String),
    Accepted {
        /// A board file that has only these questions.
        file: String,
        /// The same for a room.
        packed: Vec<u8>,
    },
}

async fn module() -> Result<Module, Unavailable> {
    Ok(load_module("questions").await?.unchecked_into())
}

/// Shows what is read of a file, or without one of what is pasted, until the person has decided.
pub async fn preview(file: Option<web_sys::File>, language: Language) -> Result<Previewed, Unavailable> {
    let outcome = module().await?.preview(file, language.code()).await?;
    let part = |key: &str| Reflect::get(&outcome, &key.into()).unwrap_or_default();
    Ok(match (part("refusal").as_string(), part("file").as_string()) {
        (Some(why), _) => Previewed::Refused(why),
        (_, Some(file)) => Previewed::Accepted { file, packed: Uint8Array::from(part("packed")).to_vec() },
        _ => Previewed::Cancelled,
    })
}

/// The file of a random board on which so many players get through about so many questions.
pub async fn board_for(
    questions: u32,
    players: u32,
    on_tiles: bool,
    seed: u32,
) -> Result<Vec<u8>, Unavailable> {
    Ok(module().await?.board_for(questions, players, on_tiles, seed)?)
}

/// Downloads rows as CSV.
pub async fn save_table(name: &str, rows: &[Vec<String>], language: Language) -> Result<(), Unavailable> {
    let rows: Array = rows.iter().map(|row| row.iter().map(JsValue::from).collect::<Array>()).collect();
    Ok(module().await?.save_table(name, &rows, language.code())?)
}

/// Downloads the questions of a board file as CSV.
pub async fn save_questions(name: &str, board: &str, language: Language) -> Result<(), Unavailable> {
    Ok(module().await?.save_questions(name, board, language.code())?)
}
