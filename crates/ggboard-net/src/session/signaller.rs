//! Matchbox's signaling, kept in memory: it is told of one other peer, and its signals pass through us.

use std::{
    sync::{Arc, Mutex},
    task::{Context, Poll},
};

use futures::{
    StreamExt,
    channel::mpsc::{self, UnboundedReceiver, UnboundedSender},
};
use matchbox_socket::{
    PeerEvent, PeerId, PeerRequest, PeerSignal, SignalingError, Signaller, SignallerBuilder,
    async_trait::async_trait,
};

/// A socket has one link, so the other end needs no real name.
pub(super) fn other_end() -> PeerId {
    PeerId(Default::default())
}

/// Our side of the exchange. A signal's text is a letter for its kind, then matchbox's own text.
pub(super) struct Signals {
    to_matchbox: UnboundedSender<PeerEvent>,
    from_matchbox: UnboundedReceiver<PeerSignal>,
}

impl Signals {
    pub(super) fn new(offer: bool) -> (Self, Arc<dyn SignallerBuilder>) {
        let (to_matchbox, events) = mpsc::unbounded();
        let (signals, from_matchbox) = mpsc::unbounded();
        if offer {
            to_matchbox.unbounded_send(PeerEvent::NewPeer(other_end())).ok();
        }
        let builder = Builder(Mutex::new(Some(MatchboxSide { events, signals })));
        (Self { to_matchbox, from_matchbox }, Arc::new(builder))
    }

    pub(super) fn deliver(&self, text: &str) {
        let data = match text.split_at_checked(1) {
            Some(("o", sdp)) => PeerSignal::Offer(sdp.to_owned()),
            Some(("a", sdp)) => PeerSignal::Answer(sdp.to_owned()),
            Some(("c", candidate)) => PeerSignal::IceCandidate(candidate.to_owned()),
            _ => return,
        };
        self.to_matchbox.unbounded_send(PeerEvent::Signal { sender: other_end(), data }).ok();
    }

    pub(super) fn poll(&mut self, context: &mut Context) -> Option<String> {
        let Poll::Ready(signal) = self.from_matchbox.poll_next_unpin(context) else { return None };
        Some(match signal? {
            PeerSignal::Offer(sdp) => format!("o{sdp}"),
            PeerSignal::Answer(sdp) => format!("a{sdp}"),
            PeerSignal::IceCandidate(candidate) => format!("c{candidate}"),
        })
    }
}

#[derive(Debug)]
struct Builder(Mutex<Option<MatchboxSide>>);

#[cfg_attr(not(target_arch = "wasm32"), async_trait)]
#[cfg_attr(target_arch = "wasm32", async_trait(?Send))]
impl SignallerBuilder for Builder {
    async fn new_signaller(&self, _: Option<u16>, _: String) -> Result<Box<dyn Signaller>, SignalingError> {
        match self.0.lock().ok().and_then(|mut side| side.take()) {
            Some(side) => Ok(Box::new(side)),
            None => Err(SignalingError::UserImplementationError("a link has one signaller".into())),
        }
    }
}

#[derive(Debug)]
struct MatchboxSide {
    events: UnboundedReceiver<PeerEvent>,
    signals: UnboundedSender<PeerSignal>,
}

#[cfg_attr(not(target_arch = "wasm32"), async_trait)]
#[cfg_attr(target_arch = "wasm32", async_trait(?Send))]
impl Signaller for MatchboxSide {
    async fn send(&mut self, request: PeerRequest) -> Result<(), SignalingError> {
        if let PeerRequest::Signal { data, .. } = request {
            self.signals.unbounded_send(data).ok();
        }
        Ok(())
    }

    async fn next_message(&mut self) -> Result<PeerEvent, SignalingError> {
        match self.events.next().await {
            Some(event) => Ok(event),
            // Matchbox panics if signaling ends in the middle of a handshake, so it never ends.
            None => std::future::pending().await,
        }
    }
}
