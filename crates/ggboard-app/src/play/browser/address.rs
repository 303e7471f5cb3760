//! The page's address: its parameters, and the addresses made from it.

use sycamore::web::window;
use web_sys::Url;

fn current() -> Option<Url> {
    Url::new(&window().location().href().ok()?).ok()
}

pub(crate) fn parameter(name: &str) -> Option<String> {
    current()?.search_params().get(name)
}

/// Sets or removes a parameter, without a reload or a step in the browser's history.
pub(crate) fn set_parameter(name: &str, value: Option<&str>) {
    let (Some(url), Ok(history)) = (current(), window().history()) else { return };
    match value {
        Some(value) => url.search_params().set(name, value),
        None => url.search_params().delete(name),
    }
    let _ = history.replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(&url.href()));
}

/// `relative` as seen from this page, or `None` if it is no address.
pub(crate) fn resolve(relative: &str) -> Option<Url> {
    Url::new_with_base(relative, &current()?.href()).ok()
}

pub(crate) fn reload() {
    let _ = window().location().reload();
}
