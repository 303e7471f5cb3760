//! One WebRTC link: a matchbox socket of its own, so that its failure touches no other link.

use std::task::{Context, Poll};

use futures::StreamExt;
use matchbox_socket::{PeerState, RtcIceServerConfig, WebRtcSocket};

use super::{
    platform::Connection,
    signaller::{Signals, other_end},
};
use crate::{Channel, IceServer, Incoming, LinkId};

/// In the order of matchbox's channel numbers.
const CHANNELS: [Channel; 2] = [Channel::Play, Channel::Bulk];

pub(super) struct Link {
    id: LinkId,
    /// First, so that it is closed before the channels that its handlers write to are dropped.
    connection: Connection,
    socket: WebRtcSocket,
    signals: Signals,
    state: State,
}

enum State {
    Opening,
    Open,
    Ended,
}

impl Link {
    /// `None` if the system will not make a connection.
    pub(super) fn open(id: LinkId, offer: bool, ice_servers: &[IceServer]) -> Option<Self> {
        let (signals, signaller) = Signals::new(offer);
        let ice_server = as_one(ice_servers);
        let (socket, task) = WebRtcSocket::builder("")
            .signaling_keep_alive_interval(None)
            .ice_server(ice_server.clone())
            .add_reliable_channel()
            .add_reliable_channel()
            // Last, where the optimiser sees it and leaves out matchbox's own signaller and its JSON.
            .signaller_builder(signaller)
            .build();
        let connection = Connection::new(task, &ice_server)?;
        Some(Self { id, connection, socket, signals, state: State::Opening })
    }

    pub(super) fn id(&self) -> LinkId {
        self.id
    }

    pub(super) fn signal(&self, text: &str) {
        self.signals.deliver(text);
    }

    pub(super) fn send(&mut self, channel: Channel, frame: Vec<u8>) {
        if let Ok(channel) = self.socket.get_channel_mut(usize::from(channel == Channel::Bulk)) {
            channel.try_send(frame.into(), other_end()).ok();
        }
    }

    pub(super) fn has_ended(&self) -> bool {
        matches!(self.state, State::Ended)
    }

    pub(super) fn poll(&mut self, context: &mut Context) -> Option<Incoming> {
        let failed = self.connection.poll(context).is_ready();
        if let Some(text) = self.signals.poll(context) {
            return Some(Incoming::LinkSignal(self.id, text));
        }
        // Frames wait until the link has been reported open, and all come before its end.
        if let State::Open = self.state
            && let Some(frame) = self.poll_frame(context)
        {
            return Some(frame);
        }
        match self.socket.poll_next_unpin(context) {
            Poll::Ready(Some((_, PeerState::Connected))) => {
                self.state = State::Open;
                Some(Incoming::LinkOpened(self.id))
            }
            Poll::Pending if !failed => None,
            _ => {
                self.state = State::Ended;
                Some(Incoming::LinkClosed(self.id))
            }
        }
    }

    fn poll_frame(&mut self, context: &mut Context) -> Option<Incoming> {
        CHANNELS.into_iter().enumerate().find_map(|(number, channel)| {
            match self.socket.get_channel_mut(number).ok()?.poll_next_unpin(context) {
                Poll::Ready(Some((_, frame))) => Some(Incoming::LinkFrame(self.id, channel, frame.into())),
                _ => None,
            }
        })
    }
}

/// Matchbox takes one entry. STUN ignores credentials, so one TURN login can cover all the addresses.
/// With none, this also overrides matchbox's default, which is a third party's server.
fn as_one(servers: &[IceServer]) -> RtcIceServerConfig {
    let login = servers.iter().find(|server| server.username.is_some());
    RtcIceServerConfig {
        urls: servers.iter().flat_map(|server| server.urls.iter().cloned()).collect(),
        username: login.and_then(|server| server.username.clone()),
        credential: login.and_then(|server| server.credential.clone()),
    }
}
