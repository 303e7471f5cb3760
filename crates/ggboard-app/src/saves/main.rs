//! The module that reads saved games, of every version. The play page loads it when it finds one.

use ggboard_net::{SaveError, SavedGame};
use wasm_bindgen::prelude::*;

/// The game as the page holds it, unless it is damaged. One from a later release gives no bytes.
#[wasm_bindgen(js_name = openGame)]
pub fn open_game(bytes: &[u8]) -> Option<Vec<u8>> {
    match SavedGame::from_bytes(bytes) {
        Ok(saved) => Some(saved.to_passing_bytes()),
        Err(error) => (error == SaveError::Newer).then(Vec::new),
    }
}

/// The module has nothing to do until it is called.
fn main() {}
