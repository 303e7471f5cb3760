//! Styles that come with the code that needs them, so that a page's first download has neither.

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = CSSStyleSheet)]
    type Sheet;
    #[wasm_bindgen(constructor, js_class = "CSSStyleSheet")]
    fn new() -> Sheet;
    #[wasm_bindgen(method, js_class = "CSSStyleSheet", js_name = replaceSync)]
    fn replace_sync(this: &Sheet, css: &str);
}

/// Adds these rules after the page's own, for as long as it lives. Unlike a `<style>`, a content policy allows it.
pub fn adopt(css: &str) {
    let sheet = Sheet::new();
    sheet.replace_sync(css);
    if let Ok(sheets) = Reflect::get(&sycamore::prelude::document(), &"adoptedStyleSheets".into()) {
        sheets.unchecked_into::<Array>().push(&sheet);
    }
}
