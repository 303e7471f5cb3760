//! The clock, WebSocket and WebRTC connection in a browser.

use std::{
    rc::Rc,
    task::{Context, Poll},
};

use futures::{FutureExt, Sink, SinkExt, Stream, StreamExt, future, task::AtomicWaker};
use matchbox_socket::{MessageLoopFuture, RtcIceServerConfig};
use wasm_bindgen::prelude::*;
use ws_stream_wasm::{WsErr, WsMessage, WsMeta};

pub(super) type Task = future::LocalBoxFuture<'static, ()>;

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

#[wasm_bindgen(module = "/src/session/probe.js")]
extern "C" {
    #[wasm_bindgen(js_name = isWorthTrying)]
    fn is_worth_trying(url: &str) -> js_sys::Promise;
    #[wasm_bindgen(js_name = socketOpened)]
    fn socket_opened();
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

pub(super) async fn connect(
    url: &str,
) -> Option<(impl Sink<Vec<u8>, Error = WsErr> + use<>, impl Stream<Item = Vec<u8>> + use<>)> {
    is_worth_trying(url).await.ok().filter(JsValue::is_truthy)?;
    let (_, socket) = WsMeta::connect(url, None).await.ok()?;
    socket_opened();
    let (sink, stream) = socket.split();
    Some((sink.with(|frame| future::ok(WsMessage::Binary(frame))), stream.map(Vec::from)))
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
        let to_wake = Rc::clone(&waker);
        let on_failure = Closure::new(move || to_wake.wake());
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
