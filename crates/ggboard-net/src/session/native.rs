//! The clock, WebSocket and WebRTC connection outside a browser.

use std::{
    panic::AssertUnwindSafe,
    pin::pin,
    sync::LazyLock,
    task::{Context, Poll},
    time::{Instant, UNIX_EPOCH},
};

use async_tungstenite::{stream::Stream as Transport, tungstenite::Message};
use futures::{
    FutureExt, StreamExt,
    channel::mpsc::{self, UnboundedReceiver, UnboundedSender},
    future,
};
use matchbox_socket::{MessageLoopFuture, RtcIceServerConfig};

use crate::Incoming;

type Task = future::BoxFuture<'static, ()>;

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

/// One WebSocket after another.
#[derive(Default)]
pub(super) struct Socket {
    open: Option<OpenSocket>,
    /// The previous one, while it sends its last frames.
    closing: Option<Task>,
}

struct OpenSocket {
    task: Option<Task>,
    outbox: UnboundedSender<Vec<u8>>,
    inbox: UnboundedReceiver<Incoming>,
}

impl Socket {
    /// A broker's messages are text, and a server's are binary.
    pub(super) fn open(&mut self, url: &str, to_broker: bool) {
        self.close();
        let url = url.to_owned();
        let (outbox, to_send) = mpsc::unbounded();
        let (received, inbox) = mpsc::unbounded();
        let task: Task = Box::pin(async move {
            exchange(&url, to_broker, to_send, &received).await;
            received.unbounded_send(Incoming::ServerClosed).ok();
        });
        self.open = Some(OpenSocket { task: Some(task), outbox, inbox });
    }

    pub(super) fn send(&self, frame: Vec<u8>) {
        if let Some(socket) = &self.open {
            socket.outbox.unbounded_send(frame).ok();
        }
    }

    pub(super) fn close(&mut self) {
        if let Some(socket) = self.open.take() {
            self.closing = socket.task;
        }
    }

    pub(super) fn poll(&mut self, context: &mut Context) -> Option<Incoming> {
        self.closing.take_if(|task| task.poll_unpin(context).is_ready());
        let socket = self.open.as_mut()?;
        socket.task.take_if(|task| task.poll_unpin(context).is_ready());
        match socket.inbox.poll_next_unpin(context) {
            Poll::Ready(incoming) => incoming,
            Poll::Pending => None,
        }
    }
}

/// Moves frames both ways until the other end closes, or the outbox is dropped and has been sent.
async fn exchange(
    url: &str,
    as_text: bool,
    to_send: UnboundedReceiver<Vec<u8>>,
    received: &UnboundedSender<Incoming>,
) {
    prepare_tls();
    let Ok((socket, _)) = async_tungstenite::smol::connect_async(url).await else { return };
    let tcp = match socket.get_ref() {
        Transport::Plain(tcp) => tcp,
        Transport::Tls(tls) => tls.get_ref().0,
    };
    // As in browsers. Otherwise a frame waits for the server to acknowledge the last, which it puts off.
    tcp.set_nodelay(true).ok();
    let (sink, mut stream) = StreamExt::split(socket);
    let report = |incoming| drop(received.unbounded_send(incoming));
    report(Incoming::ServerOpened);
    let message = |frame: Vec<u8>| match as_text {
        true => Ok(Message::text(String::from_utf8_lossy(&frame).into_owned())),
        false => Ok(Message::binary(frame)),
    };
    let sending = pin!(to_send.map(message).forward(sink));
    let receiving = pin!(async {
        while let Some(Ok(message)) = stream.next().await {
            if message.is_binary() || message.is_text() {
                report(Incoming::ServerFrame(message.into_data().into()));
            }
        }
    });
    // Receiving comes first, so that the server's last word is heard even if a send has just failed.
    future::select(receiving, sending).await;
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
