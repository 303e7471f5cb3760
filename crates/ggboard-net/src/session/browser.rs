//! The clock, WebSocket and WebRTC connection in a browser.

use std::{
    rc::Rc,
    task::{Context, Poll},
};

use futures::{FutureExt, future, task::AtomicWaker};
use matchbox_socket::{MessageLoopFuture, RtcIceServerConfig};
use wasm_bindgen::prelude::*;

use crate::Incoming;

#[wasm_bindgen(module = "/src/session/guard.js")]
extern "C" {
    type Guard;
    #[wasm_bindgen(constructor, catch)]
    fn new(
        urls: &str,
        username: Option<&str>,
        credential: Option<&str>,
        on_failure: &Closure<dyn FnMut()>,
    ) -> Result<Guard, JsValue>;
    #[wasm_bindgen(method)]
    fn lend(this: &Guard);
    #[wasm_bindgen(method, js_name = endLoan)]
    fn end_loan(this: &Guard);
    #[wasm_bindgen(method, getter)]
    fn closed(this: &Guard) -> bool;
    #[wasm_bindgen(method)]
    fn close(this: &Guard);
}

#[wasm_bindgen(module = "/src/session/line.js")]
extern "C" {
    type Line;
    #[wasm_bindgen(constructor)]
    fn new(url: &str, to_broker: bool, on_news: &Closure<dyn FnMut()>) -> Line;
    #[wasm_bindgen(method)]
    fn next(this: &Line) -> JsValue;
    #[wasm_bindgen(method)]
    fn send(this: &Line, frame: &[u8]);
    #[wasm_bindgen(method)]
    fn close(this: &Line);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn date_now() -> f64;
}

pub(super) fn steady_ms() -> u64 {
    performance_now() as u64
}

pub(super) fn wall_ms() -> u64 {
    date_now() as u64
}

/// One WebSocket after another.
#[derive(Default)]
pub(super) struct Socket(Option<(Line, Closure<dyn FnMut()>)>, Rc<AtomicWaker>);

impl Socket {
    /// A broker's messages are text, and a server's are binary.
    pub(super) fn open(&mut self, url: &str, to_broker: bool) {
        self.close();
        let on_news = waking(&self.1);
        self.0 = Some((Line::new(url, to_broker, &on_news), on_news));
    }

    pub(super) fn send(&self, frame: Vec<u8>) {
        if let Some((line, _)) = &self.0 {
            line.send(&frame);
        }
    }

    pub(super) fn close(&mut self) {
        if let Some((line, _)) = self.0.take() {
            line.close();
        }
    }

    pub(super) fn poll(&mut self, context: &mut Context) -> Option<Incoming> {
        self.1.register(context.waker());
        let news = self.0.as_ref()?.0.next();
        match news.as_bool() {
            Some(true) => Some(Incoming::ServerOpened),
            Some(false) => Some(Incoming::ServerClosed),
            None if news.is_undefined() => None,
            None => Some(Incoming::ServerFrame(js_sys::Uint8Array::from(news).to_vec())),
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.close();
    }
}

fn waking(waker: &Rc<AtomicWaker>) -> Closure<dyn FnMut()> {
    let waker = Rc::clone(waker);
    Closure::new(move || waker.wake())
}

/// Matchbox's work for one link, on a connection that `guard.js` made and can close.
pub(super) struct Connection {
    task: future::MaybeDone<MessageLoopFuture>,
    guard: Guard,
    waker: Rc<AtomicWaker>,
    _on_failure: Closure<dyn FnMut()>,
}

impl Connection {
    pub(super) fn new(task: MessageLoopFuture, ice: &RtcIceServerConfig) -> Option<Self> {
        let waker = Rc::new(AtomicWaker::new());
        let on_failure = waking(&waker);
        let (username, credential) = (ice.username.as_deref(), ice.credential.as_deref());
        let guard = Guard::new(&ice.urls.join(" "), username, credential, &on_failure).ok()?;
        Some(Self { task: future::maybe_done(task), guard, waker, _on_failure: on_failure })
    }

    /// Ready once the connection has failed, and from then on.
    pub(super) fn poll(&mut self, context: &mut Context) -> Poll<()> {
        if self.guard.closed() {
            return Poll::Ready(());
        }
        self.waker.register(context.waker());
        self.guard.lend();
        let progress = self.task.poll_unpin(context);
        self.guard.end_loan();
        progress
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.guard.close();
    }
}
