//! The module that generates and paints worlds, in the editor's Worker.

use ggboard_editor::{Document, World};
use wasm_bindgen::prelude::*;

/// The file of the world with this seed. `old` is the file of one whose handmade parts are to stay, or is empty.
#[wasm_bindgen]
pub fn world(seed: u32, old: &[u8]) -> Option<Vec<u8>> {
    let old = if old.is_empty() { Document::default() } else { Document::open(old).ok()? };
    Some(World::anew(seed.into(), &old).painted().export().into_bytes())
}

/// The module has nothing to do until it is called.
fn main() {}
