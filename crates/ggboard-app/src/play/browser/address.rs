//! The page's address: its parameters, the addresses made from it, and its step in the browser's history.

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
    let _ = history.replace_state_with_url(&history.state().unwrap_or_default(), "", Some(&url.href()));
}

/// Gives the room a step of its own in the browser's history, so that Back is the page's to answer.
pub(crate) fn take_step() {
    if let Ok(history) = window().history()
        && !is_on_step()
    {
        let _ = history.push_state(&true.into(), "");
    }
}

pub(crate) fn is_on_step() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state.is_truthy())
}

/// Goes forward in the browser's history, or with a negative number back.
pub(crate) fn travel(steps: i32) {
    let _ = window().history().and_then(|history| history.go_with_delta(steps));
}

/// `relative` as seen from this page, or `None` if it is no address.
pub(crate) fn resolve(relative: &str) -> Option<Url> {
    Url::new_with_base(relative, &current()?.href()).ok()
}

pub(crate) fn reload() {
    let _ = window().location().reload();
}
