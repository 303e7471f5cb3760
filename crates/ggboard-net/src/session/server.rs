//! The WebSocket to the signaling server.

use std::task::{Context, Poll};

use futures::{
    FutureExt, Sink, Stream, StreamExt,
    channel::mpsc::{self, UnboundedReceiver, UnboundedSender},
    future,
};

use super::platform::{self, Task};
use crate::{Incoming, RoomCode};

pub(super) struct Server {
    /// A `ws:` or `wss:` address without a trailing slash.
    root: String,
    socket: Option<Socket>,
    /// The previous socket, while it sends its last frames.
    closing: Option<Task>,
}

struct Socket {
    task: Option<Task>,
    outbox: UnboundedSender<Vec<u8>>,
    inbox: UnboundedReceiver<Incoming>,
}

impl Server {
    pub(super) fn new(address: &str) -> Self {
        let address = address.trim_end_matches('/');
        let root =
            address.strip_prefix("http").map_or_else(|| address.to_owned(), |rest| format!("ws{rest}"));
        Self { root, socket: None, closing: None }
    }

    pub(super) fn connect(&mut self, code: RoomCode) {
        self.close();
        let url = format!("{}/signal/{}", self.root, code.as_str());
        let (outbox, to_send) = mpsc::unbounded();
        let (received, inbox) = mpsc::unbounded();
        let task: Task = Box::pin(async move {
            if let Some((sink, stream)) = platform::connect(&url).await {
                exchange(sink, stream, to_send, &received).await;
            }
            received.unbounded_send(Incoming::ServerClosed).ok();
        });
        self.socket = Some(Socket { task: Some(task), outbox, inbox });
    }

    pub(super) fn send(&self, frame: Vec<u8>) {
        if let Some(socket) = &self.socket {
            socket.outbox.unbounded_send(frame).ok();
        }
    }

    pub(super) fn close(&mut self) {
        if let Some(socket) = self.socket.take() {
            self.closing = socket.task;
        }
    }

    pub(super) fn poll(&mut self, context: &mut Context) -> Option<Incoming> {
        self.closing.take_if(|task| task.poll_unpin(context).is_ready());
        let socket = self.socket.as_mut()?;
        socket.task.take_if(|task| task.poll_unpin(context).is_ready());
        match socket.inbox.poll_next_unpin(context) {
            Poll::Ready(incoming) => incoming,
            Poll::Pending => None,
        }
    }
}

/// Moves frames both ways until the server closes, or the outbox is dropped and has been sent.
async fn exchange(
    sink: impl Sink<Vec<u8>>,
    stream: impl Stream<Item = Vec<u8>>,
    to_send: UnboundedReceiver<Vec<u8>>,
    received: &UnboundedSender<Incoming>,
) {
    let report = |incoming| drop(received.unbounded_send(incoming));
    report(Incoming::ServerOpened);
    let sending = std::pin::pin!(to_send.map(Ok).forward(sink));
    let receiving = std::pin::pin!(stream.for_each(|frame| {
        report(Incoming::ServerFrame(frame));
        future::ready(())
    }));
    // Receiving comes first, so that the server's last word is heard even if a send has just failed.
    future::select(receiving, sending).await;
}
