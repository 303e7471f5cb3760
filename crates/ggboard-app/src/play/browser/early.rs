//! What `early.js` offers. Each function is documented there.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./early.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = siteConfig)]
    pub(crate) async fn site_config() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = enteredEarly)]
    pub(crate) async fn entered() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = removeForm)]
    pub(crate) fn remove_form();
}
