//! What `offline.js` offers both pages. Each function is documented there.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./offline.js")]
extern "C" {
    #[wasm_bindgen(js_name = keepSite)]
    pub fn keep_site(whole: bool);
    #[wasm_bindgen(js_name = noteRoom)]
    pub fn note_room(code: &str, is_playing: bool);
}
