//! The browser's services, in the few shapes that the page needs. None of them fails loudly.

pub(crate) mod address;
pub(crate) mod device;
pub(crate) mod early;
pub(crate) mod input;
pub(crate) mod modules;

use std::pin::Pin;

use sycamore::web::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// Runs a task. Boxing it first compiles the executor's glue once.
pub(crate) fn spawn(task: impl Future<Output = ()> + 'static) {
    let boxed: Pin<Box<dyn Future<Output = ()>>> = Box::pin(task);
    wasm_bindgen_futures::spawn_local(boxed);
}

/// Waits on a timer, which also runs in a hidden tab, if late.
pub(crate) fn sleep(millis: u32) -> JsFuture {
    JsFuture::from(js_sys::Promise::new(&mut |resolve, _| {
        let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, millis as i32);
    }))
}

pub(crate) fn after(millis: u32, work: impl FnOnce() + 'static) {
    spawn(later(millis, Box::new(work)));
}

/// The task that runs `work` after a wait. With no wait it sets no timer.
pub(crate) async fn later(millis: u32, work: Box<dyn FnOnce()>) {
    if millis > 0 {
        let _ = sleep(millis).await;
    }
    work();
}

/// Runs `work` once the page has been brought up to date, and before it is painted.
pub(crate) fn once_drawn(work: impl FnOnce() + 'static) {
    after(0, work);
}

/// For looks only: dice and keys use the system's random source.
pub(crate) fn seed() -> u64 {
    js_sys::Math::random().to_bits()
}

/// A property of a JavaScript value, or `undefined`.
pub(crate) fn property(of: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(of, &name.into()).unwrap_or_default()
}

pub(crate) fn find(selector: &str) -> Option<web_sys::HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub(crate) fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// Listens until the current reactive scope ends, which the handler itself may bring about.
pub(crate) fn listen(
    target: web_sys::EventTarget,
    event: &'static str,
    handler: Box<dyn Fn(web_sys::Event)>,
) {
    let listener = Closure::wrap(handler);
    let _ = target.add_event_listener_with_callback(event, listener.as_ref().unchecked_ref());
    sycamore::prelude::on_cleanup(move || {
        let _ = target.remove_event_listener_with_callback(event, listener.as_ref().unchecked_ref());
    });
}

pub(crate) fn hide_splash() {
    if let Some(splash) = find("#splash") {
        splash.set_hidden(true);
    }
}

pub(crate) fn prefers_stillness() -> bool {
    window()
        .match_media("(prefers-reduced-motion: reduce)")
        .ok()
        .flatten()
        .is_some_and(|query| query.matches())
}

/// Small texts that outlast a reload. Where storage is blocked, nothing is kept and everything reads as empty.
#[derive(Clone, Copy)]
pub(crate) enum Store {
    /// Shared by all tabs, and kept.
    Browser,
    /// This tab's own.
    Tab,
}

impl Store {
    pub(crate) fn get(self, key: &str) -> String {
        self.open().and_then(|storage| storage.get_item(key).ok()?).unwrap_or_default()
    }

    /// Says whether it was kept.
    pub(crate) fn set(self, key: &str, text: &str) -> bool {
        self.open().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    pub(crate) fn is_blocked(self) -> bool {
        self.open().is_none()
    }

    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Self::Browser => window().local_storage().ok()?,
            Self::Tab => window().session_storage().ok()?,
        }
    }
}
