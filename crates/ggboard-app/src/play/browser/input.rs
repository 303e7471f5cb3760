//! What `input.js` offers. Each function is documented there.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./input.js")]
extern "C" {
    #[wasm_bindgen(js_name = watchSize)]
    pub(crate) fn watch_size(
        element: &web_sys::Element,
        report: &Closure<dyn Fn(f64, f64)>,
    ) -> js_sys::Function;
    #[wasm_bindgen(js_name = watchGestures)]
    pub(crate) fn watch_gestures(
        element: &web_sys::Element,
        report: &Closure<dyn Fn(f64, f64, f64)>,
    ) -> js_sys::Function;
}
