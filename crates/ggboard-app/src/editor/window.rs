//! The browser window's events and timer.

use sycamore::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Event;

/// Handles an event of the window for as long as the page lives.
pub(crate) fn on_window(event: &str, handler: impl Fn(Event) + 'static) {
    let handler = Closure::<dyn Fn(Event)>::wrap(Box::new(handler)).into_js_value();
    let _ = window().add_event_listener_with_callback(event, handler.unchecked_ref());
}

pub(crate) async fn sleep(milliseconds: i32) {
    let timer = js_sys::Promise::new(&mut |wake, _| {
        let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&wake, milliseconds);
    });
    let _ = JsFuture::from(timer).await;
}
