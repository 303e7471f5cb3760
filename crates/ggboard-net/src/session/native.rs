//! The clock, WebSocket and WebRTC connection outside a browser.

use std::{
    panic::AssertUnwindSafe,
    sync::LazyLock,
    task::{Context, Poll},
    time::{Instant, UNIX_EPOCH},
};

use async_tungstenite::{
    stream::Stream as Transport,
    tungstenite::{Error, Message},
};
use futures::{FutureExt, Sink, SinkExt, Stream, StreamExt, future};
use matchbox_socket::{MessageLoopFuture, RtcIceServerConfig};

pub(super) type Task = future::BoxFuture<'static, ()>;

pub(super) fn steady_ms() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_millis() as u64
}

pub(super) fn wall_ms() -> u64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}

/// Rustls panics unless the program has chosen its cryptography. If it has not, this chooses the one
/// that WebRTC brings anyway.
#[allow(deprecated, reason = "the alternative is a second, large C library")]
pub(super) fn prepare_tls() {
    rustls::crypto::ring::default_provider().install_default().ok();
}

pub(super) async fn connect(
    url: &str,
) -> Option<(impl Sink<Vec<u8>, Error = Error> + use<>, impl Stream<Item = Vec<u8>> + use<>)> {
    prepare_tls();
    let (socket, _) = async_tungstenite::smol::connect_async(url).await.ok()?;
    let tcp = match socket.get_ref() {
        Transport::Plain(tcp) => tcp,
        Transport::Tls(tls) => tls.get_ref().0,
    };
    // As in browsers. Otherwise a frame waits for the server to acknowledge the last, which it puts off.
    tcp.set_nodelay(true).ok();
    let (sink, stream) = StreamExt::split(socket);
    let frames = stream.take_while(|message| future::ready(message.is_ok())).filter_map(|message| {
        future::ready(message.ok().filter(Message::is_binary).map(|message| message.into_data().into()))
    });
    Some((sink.with(|frame: Vec<u8>| future::ok(Message::binary(frame))), frames))
}

/// Matchbox's work for one link. It panics on an SDP that it cannot use and on a machine without a
/// network, which here ends that link and nothing else.
pub(super) struct Connection(future::MaybeDone<Task>);

impl Connection {
    pub(super) fn new(task: MessageLoopFuture, _: &RtcIceServerConfig) -> Option<Self> {
        Some(Self(future::maybe_done(AssertUnwindSafe(task).catch_unwind().map(drop).boxed())))
    }

    /// Ready once the connection has failed, and from then on.
    pub(super) fn poll(&mut self, context: &mut Context) -> Poll<()> {
        self.0.poll_unpin(context)
    }
}
