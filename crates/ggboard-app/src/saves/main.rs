//! The module that reads saved games, of every version. The play page loads it when it finds one.

use ggboard_net::SavedGame;
use wasm_bindgen::prelude::*;

/// The game as the page holds it, unless it is damaged or from a later release.
#[wasm_bindgen(js_name = openGame)]
pub fn open_game(bytes: &[u8]) -> Option<Vec<u8>> {
    Some(SavedGame::from_bytes(bytes).ok()?.to_passing_bytes())
}

/// The module has nothing to do until it is called.
fn main() {}
