//! What `device.js`, `sound.js` and `startup.js` offer. Each function is documented there.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./device.js")]
extern "C" {
    #[wasm_bindgen(js_name = showStopped)]
    pub(crate) fn show_stopped(reason: &str);
    #[wasm_bindgen(catch)]
    pub(crate) async fn download(url: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = downloadJson)]
    pub(crate) async fn download_json(url: &str) -> Result<JsValue, JsValue>;
    pub(crate) fn share(text: &str, url: &str);
    #[wasm_bindgen(js_name = saveText)]
    pub(crate) fn save_text(name: &str, text: &str);
    pub(crate) fn vibrate();
    pub(crate) fn reveal(element: &web_sys::Element);
    #[wasm_bindgen(js_name = keepAwake)]
    pub(crate) fn keep_awake(awake: bool);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = startup, js_name = retry)]
    pub(crate) fn load_again(reason: &str);
}

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    pub(crate) fn mute(silent: bool);
    #[wasm_bindgen(js_name = play)]
    pub(crate) fn play_sound(name: &str);
}
