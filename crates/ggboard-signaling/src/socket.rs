//! Carries one WebSocket's frames to and from the hub.

use std::{future::poll_fn, sync::Arc, time::Duration};

use axum::extract::ws::{Message, WebSocket};
use ggboard_net::RoomCode;
use tokio::time::timeout;

use crate::hub::Hub;

/// A client whose network takes nothing for this long is gone.
const SEND_TIMEOUT: Duration = Duration::from_secs(30);

/// A socket's place in the hub, given up however its task ends.
pub(crate) struct Registered {
    pub(crate) hub: Arc<Hub>,
    pub(crate) number: u64,
    pub(crate) code: RoomCode,
}

impl Drop for Registered {
    fn drop(&mut self) {
        self.hub.closed(self.number, self.code);
    }
}

pub(crate) async fn carry(socket: &mut WebSocket, registered: Registered) {
    let Registered { hub, number, .. } = &registered;
    loop {
        let outgoing = tokio::select! {
            biased;
            frame = poll_fn(|context| hub.poll_frame(*number, context)) => frame,
            message = socket.recv() => {
                match message {
                    Some(Ok(Message::Binary(frame))) => hub.receive(*number, &frame),
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                    _ => return,
                }
                continue;
            }
        };
        let last = outgoing.is_none();
        let message = outgoing.map_or(Message::Close(None), |frame| Message::Binary(frame.into()));
        if !matches!(timeout(SEND_TIMEOUT, socket.send(message)).await, Ok(Ok(()))) || last {
            return;
        }
    }
}
