//! The module that reads teachers' files and writes CSV. Either page loads it when it is first needed.

mod columns;
mod fitting;
mod listing;
mod preview;
mod words;

use ggboard_app::language::{Language, fill};
use ggboard_app::{download, picture};
use ggboard_questions::{FILE_BYTES, Question, Refusal, Source, export};
use ggboard_rules::model::{BoardFile, Entry, QuestionFile};
use js_sys::{Array, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::words::{Words, tongue};

fn language(code: &str) -> Language {
    Language::from_tag(code).unwrap_or_default()
}

/// Shows what is read of `file`, or of what is pasted. It gives `{file, packed}`, `{refusal}`, or if cancelled `{}`.
#[wasm_bindgen]
pub async fn preview(file: Option<web_sys::File>, code: String) -> Object {
    let (language, outcome) = (language(&code), Object::new());
    let set = |key: &str, value: JsValue| _ = Reflect::set(&outcome, &key.into(), &value);
    match accepted(file, language).await {
        Ok(Some(questions)) => {
            set(
                "packed",
                ggboard_net::pack_questions(&questions).map(|bytes| Uint8Array::from(&bytes[..])).into(),
            );
            let questions = questions.iter().map(QuestionFile::from).collect();
            set(
                "file",
                Entry::<BoardFile>::from(BoardFile { questions, ..BoardFile::default() }).compact().into(),
            );
        }
        Ok(None) => {}
        Err(refusal) => set("refusal", refusal.into()),
    }
    outcome
}

async fn accepted(file: Option<web_sys::File>, language: Language) -> Result<Option<Vec<Question>>, String> {
    let source = match file {
        Some(file) => Some(opened(&file, language).await?),
        None => None,
    };
    let Some(mut questions) = preview::show(source, language).await else { return Ok(None) };
    for Question { text, picture, .. } in &mut questions {
        if let Some(file) = picture.take() {
            let fit = picture::prepare_for_question(file).await;
            *picture = Some(fit.map_err(|_| fill(Words::of(language).picture_damaged, &[text]))?);
        }
    }
    Ok(Some(questions))
}

/// A file that has nothing to look at or correct needs no preview.
async fn opened(file: &web_sys::File, language: Language) -> Result<Source, String> {
    let (words, name) = (Words::of(language), file.name());
    let refuse = |refusal: Refusal| fill(words.not_read, &[&name, &refusal.told(tongue(language))]);
    if file.size() > FILE_BYTES as f64 {
        return Err(refuse(Refusal::TooLarge));
    }
    let bytes = picture::read(file).await.map_err(|_| refuse(Refusal::Damaged))?;
    let source = Source::open(&bytes, tongue(language)).map_err(refuse)?;
    let reading = source.read().map_err(refuse)?;
    if reading.questions.is_empty() && reading.skipped.is_empty() {
        Err(fill(words.has_none, &[&name]))
    } else {
        Ok(source)
    }
}

/// See [`fitting::board_for`].
#[wasm_bindgen(js_name = boardFor)]
pub fn board_for(questions: u32, players: u32, on_tiles: bool, seed: u32) -> Vec<u8> {
    fitting::board_for(questions, players as usize, on_tiles, seed.into()).into_bytes()
}

/// Downloads a list of lists of texts as CSV.
#[wasm_bindgen(js_name = saveTable)]
pub fn save_table(name: &str, rows: Array, code: &str) -> Result<(), JsValue> {
    let cells = |row: JsValue| Array::from(&row).iter().filter_map(|cell| cell.as_string()).collect();
    save(name, &export::csv(&Vec::from_iter(rows.iter().map(cells)), tongue(language(code))))
}

/// Downloads a board file's questions as CSV.
#[wasm_bindgen(js_name = saveQuestions)]
pub fn save_questions(name: &str, board: &str, code: &str) -> Result<(), JsValue> {
    let board = BoardFile::restore(board).ok().and_then(Entry::into_value).ok_or(JsValue::NULL)?;
    let questions = Vec::from_iter(board.questions.items().map(QuestionFile::plain));
    save(name, &export::questions(&questions, tongue(language(code))))
}

fn save(name: &str, file: &[u8]) -> Result<(), JsValue> {
    download::save(name, "text/csv", file).map_err(|_| JsValue::NULL)
}

/// The module has nothing to do until it is called.
fn main() {}
