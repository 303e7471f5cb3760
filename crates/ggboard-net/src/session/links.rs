//! All of a session's WebRTC links. Nothing else leads to matchbox, and a guest enters over the relay, so a page can
//! fetch that code later.

use std::sync::OnceLock;
use std::task::Context;

use futures::task::AtomicWaker;

use super::link::Link;
use crate::{Incoming, LinkId, Outgoing};

/// Outside a browser a session may move between threads.
#[cfg(not(target_arch = "wasm32"))]
type AnyWebRtc = Box<dyn WebRtc + Send>;
#[cfg(target_arch = "wasm32")]
type AnyWebRtc = Box<dyn WebRtc>;

static LINKED: OnceLock<fn() -> AnyWebRtc> = OnceLock::new();
/// A page has one session.
static WAITING: AtomicWaker = AtomicWaker::new();

/// For GGBoard's play page: lets sessions that were built with the feature `lent-hosting` open data channels. Until
/// this is called, those that they want wait.
#[doc(hidden)]
pub fn link_webrtc() {
    _ = LINKED.set(|| Box::new(Vec::<Link>::new()));
    WAITING.wake();
}

#[derive(Default)]
pub(super) struct Links {
    webrtc: Option<AnyWebRtc>,
    /// The peer's orders, with the link that each is for, until they are carried out.
    orders: Vec<(LinkId, Outgoing)>,
}

impl Links {
    pub(super) fn order(&mut self, id: LinkId, order: Outgoing) {
        if self.webrtc.is_none() && matches!(order, Outgoing::CloseLink(_)) {
            self.orders.retain(|(other, _)| *other != id);
        } else {
            self.orders.push((id, order));
        }
    }

    /// Carries out the orders, and gives at most one piece of news from each link.
    pub(super) fn poll(&mut self, context: &mut Context) -> Vec<Incoming> {
        if self.webrtc.is_none() {
            if !cfg!(all(feature = "lent-hosting", target_arch = "wasm32")) {
                link_webrtc();
            }
            self.webrtc = LINKED.get().map(|make| make());
        }
        match &mut self.webrtc {
            Some(webrtc) => webrtc.run(std::mem::take(&mut self.orders), context),
            None => {
                WAITING.register(context.waker());
                Vec::new()
            }
        }
    }
}

trait WebRtc {
    fn run(&mut self, orders: Vec<(LinkId, Outgoing)>, context: &mut Context) -> Vec<Incoming>;
}

impl WebRtc for Vec<Link> {
    fn run(&mut self, orders: Vec<(LinkId, Outgoing)>, context: &mut Context) -> Vec<Incoming> {
        let mut news = Vec::new();
        for (id, order) in orders {
            match (order, self.iter_mut().find(|link| link.id() == id)) {
                (Outgoing::OpenLink { offer, ice_servers, .. }, _) => {
                    match Link::open(id, offer, &ice_servers) {
                        Some(link) => self.push(link),
                        None => news.push(Incoming::LinkClosed(id)),
                    }
                }
                (Outgoing::SignalLink(_, signal), Some(link)) => link.signal(&signal),
                (Outgoing::SendLink(_, channel, frame), Some(link)) => link.send(channel, frame),
                (Outgoing::CloseLink(_), _) => self.retain(|link| link.id() != id),
                _ => {}
            }
        }
        news.extend(self.iter_mut().filter_map(|link| link.poll(context)));
        self.retain(|link| !link.has_ended());
        news
    }
}
