//! What `device.js` offers both pages for passing something on. Each function is documented there.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./device.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = copyField)]
    async fn copy_field(field: &web_sys::Element) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
}

/// Whether the field's text reached the clipboard.
pub async fn copy(field: &web_sys::Element) -> bool {
    copy_field(field).await.is_ok_and(|copied| copied.is_truthy())
}
