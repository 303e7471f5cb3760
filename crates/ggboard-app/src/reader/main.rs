//! The module that reads board files: one that the host has chosen, or one that the first release stored. The
//! play page loads it when it meets one, and gets bytes back that it can open by itself. It also writes a guest's copy.

mod copy;
mod packing;
mod trouble;
mod words;
mod world;

use ggboard_app::download;
use ggboard_app::language::Language;
use ggboard_net::BoardPack;
use js_sys::{Array, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::packing::Packed;
use crate::trouble::Trouble;

/// Packs one file, or a board and its pictures in any order. `waiting` is the last board that lacked its
/// picture. It gives `{pack, note, waiting}` or `{refusal, details}`, with its words in `language`. A world that is
/// played without some of its parts has both.
#[wasm_bindgen(js_name = packBoard)]
pub async fn pack_board(files: Vec<web_sys::File>, waiting: Option<Vec<u8>>, language: String) -> Object {
    let language = Language::from_tag(&language).unwrap_or_default();
    let outcome = Object::new();
    let set = |key: &str, value: JsValue| _ = Reflect::set(&outcome, &key.into(), &value);
    let refuse = |trouble: Trouble| {
        set("refusal", trouble.told(language).into());
        set("details", trouble.details(language).iter().map(JsValue::from).collect::<Array>().into());
    };
    match packing::pack(files, waiting).await {
        Ok(Packed { pack, lack, waiting }) => {
            set("pack", Uint8Array::from(pack.as_bytes()).into());
            match lack {
                Some(flaws @ Trouble::Flawed(_)) => refuse(flaws),
                lack => set("note", lack.map(|lack| lack.told(language)).into()),
            }
            set("waiting", waiting.map(|file| Uint8Array::from(&file[..])).into());
        }
        Err(trouble) => refuse(trouble),
    }
    outcome
}

/// Downloads a pack's board as one file with `pictures`, which are by map, and gives the file's name.
#[wasm_bindgen(js_name = saveBoard)]
pub fn save_board(pack: Vec<u8>, pictures: Vec<JsValue>, language: &str) -> Option<String> {
    let pack = BoardPack::from_bytes(pack).ok()?;
    let pictures: Vec<_> = pictures.iter().map(|picture| picture.dyn_ref().map(Uint8Array::to_vec)).collect();
    let board = pack.original_board();
    let name = format!("{}.json", board.name().map_or("ggboard", |name| name.get(language)));
    download::save(&name, "application/json", copy::file_of(board, &pictures)?.as_bytes()).ok()?;
    Some(name)
}

/// A stored board of an earlier version in the present one, unless it is damaged.
#[wasm_bindgen(js_name = migrateBoard)]
pub fn migrate_board(bytes: Vec<u8>) -> Option<Vec<u8>> {
    Some(BoardPack::from_bytes(bytes).ok()?.as_bytes().to_vec())
}

/// The module has nothing to do until it is called.
fn main() {}
