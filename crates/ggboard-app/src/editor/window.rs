//! The browser window's events and timer.

use sycamore::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, EventTarget};

/// Handles an event of the window for as long as the page lives.
pub(crate) fn on_window(event: &str, handler: impl Fn(Event) + 'static) {
    on_event(&window(), event, handler);
}

/// Runs `handler` as the page is closed, reloaded or left. Handlers run in the order given.
pub(crate) fn on_leaving(handler: impl Fn() + 'static) {
    on_window("pagehide", move |_| handler());
}

pub(crate) fn on_event(target: &EventTarget, event: &str, handler: impl Fn(Event) + 'static) {
    let handler = Closure::<dyn Fn(Event)>::wrap(Box::new(handler)).into_js_value();
    let _ = target.add_event_listener_with_callback(event, handler.unchecked_ref());
}

pub(crate) async fn sleep(milliseconds: i32) {
    let timer = js_sys::Promise::new(&mut |wake, _| {
        let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&wake, milliseconds);
    });
    let _ = JsFuture::from(timer).await;
}
