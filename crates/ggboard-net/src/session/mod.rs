//! Runs a [`Peer`] on a real network. Every decision is the peer's: this only carries them out.

#[cfg(not(target_arch = "wasm32"))]
mod bot;
mod clock;
#[cfg(not(target_arch = "wasm32"))]
mod invite;
mod link;
mod links;
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
mod platform;
mod server;
mod signaller;

use std::{
    fmt,
    future::poll_fn,
    task::{Context, Poll},
    time::Duration,
};

use futures::FutureExt;
use futures_timer::Delay;

pub use self::links::link_webrtc;
#[cfg(not(target_arch = "wasm32"))]
pub use self::{bot::Stopped, invite::InviteError};
use self::{
    links::Links,
    server::{Brokered, Introducer, Server},
};
use crate::{Command, Device, Notice, Outgoing, Peer, Profile, SecretKey, View};

/// Each round takes one message from every source. Stopping after this many lets the caller run,
/// however fast someone sends.
const ROUNDS_PER_POLL: usize = 64;

/// Outside a browser a session may move between threads.
#[cfg(not(target_arch = "wasm32"))]
type AnyIntroducer = Box<dyn Introducer + Send>;
#[cfg(target_arch = "wasm32")]
type AnyIntroducer = Box<dyn Introducer>;

/// What [`Session::next`] reports.
#[derive(Debug)]
#[non_exhaustive]
pub enum Update {
    /// Something to act on once.
    Notice(Notice),
    /// The room has changed. It follows the notices that led to it.
    View(Box<View>),
}

/// A [`Peer`] with its WebSocket, WebRTC links and timer, natively or in a browser.
///
/// It needs no particular async runtime, and works only while [`Session::next`] is awaited.
/// Dropping it is like closing a page: the seats are kept for a return.
pub struct Session {
    peer: Peer,
    server: AnyIntroducer,
    links: Links,
    alarm: Option<(u64, Delay)>,
}

impl Session {
    /// The time in milliseconds on the clock that sessions use, for making their [`Peer`]. It goes on while the
    /// device sleeps.
    pub fn now() -> u64 {
        clock::now()
    }

    /// `signaling` is the server's absolute address, such as `https://games.example/`.
    pub fn new(peer: Peer, signaling: &str) -> Self {
        Self::introduced_by(peer, Box::new(Server::new(signaling)))
    }

    /// For GGBoard's play page: as [`Session::new`], through the PeerJS broker at this address. `ice_servers` is
    /// the JSON of that key in `config.json`; there is no session if it cannot be read.
    #[doc(hidden)]
    pub fn through_broker(peer: Peer, broker: &str, ice_servers: &str) -> Option<Self> {
        let mut seed = [0; 32];
        fill_randomly(&mut seed);
        Some(Self::introduced_by(peer, Box::new(Brokered::new(broker, ice_servers, seed)?)))
    }

    fn introduced_by(peer: Peer, server: AnyIntroducer) -> Self {
        Self { peer, server, links: Links::default(), alarm: None }
    }

    /// Gives the peer a command, which goes out when [`Session::next`] is next awaited.
    pub fn command(&mut self, command: Command) {
        self.peer.command(Self::now(), command);
    }

    /// For GGBoard's play page: see [`Peer::lend`].
    #[doc(hidden)]
    pub fn lend(&mut self, shape: fn(&str) -> String) {
        self.peer.lend(Self::now(), shape);
    }

    /// The room as it is now.
    pub fn view(&self) -> View {
        self.peer.view()
    }

    /// Does the peer's I/O until there is something to report. Cancelling it loses nothing.
    pub async fn next(&mut self) -> Update {
        poll_fn(|context| {
            self.drive(context);
            let notice = self.peer.poll_notice().map(Update::Notice);
            notice
                .or_else(|| Some(Update::View(self.peer.poll_view()?.into())))
                .map_or(Poll::Pending, Poll::Ready)
        })
        .await
    }

    /// Leaves the room for good, and waits up to two seconds for the others to be told.
    pub async fn leave(mut self) {
        self.command(Command::Leave);
        poll_fn(|context| {
            self.drive(context);
            if self.peer.poll_timeout().is_none() { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
    }

    fn drive(&mut self, context: &mut Context) {
        for _ in 0..ROUNDS_PER_POLL {
            self.obey();
            // Deadlines come last: after a freeze, what has arrived meanwhile may well meet them.
            if !self.receive(context) && !self.ring(context) {
                return;
            }
        }
        context.waker().wake_by_ref();
    }

    fn obey(&mut self) {
        while let Some(outgoing) = self.peer.poll_outgoing() {
            match outgoing {
                Outgoing::ConnectServer(code) => self.server.connect(code),
                Outgoing::SendServer(frame) => self.server.send(frame),
                Outgoing::CloseServer => self.server.close(),
                Outgoing::OpenLink { link, .. }
                | Outgoing::SignalLink(link, _)
                | Outgoing::SendLink(link, ..)
                | Outgoing::CloseLink(link) => self.links.order(link, outgoing),
            }
        }
    }

    /// Hands the peer what the network has brought, and says whether there was anything.
    fn receive(&mut self, context: &mut Context) -> bool {
        let from_links = self.links.poll(context);
        let mut any = false;
        for incoming in self.server.poll(context).into_iter().chain(from_links) {
            self.peer.handle(Self::now(), incoming);
            any = true;
        }
        any
    }

    /// Runs the peer's deadline if it is due, and says whether it was.
    fn ring(&mut self, context: &mut Context) -> bool {
        let Some(deadline) = self.peer.poll_timeout() else { return false };
        let now = Self::now();
        if deadline <= now {
            self.peer.handle_timeout(now);
            return true;
        }
        // An alarm that is too early is kept: it costs one needless look, and most deadlines only recede.
        self.alarm.take_if(|(set_for, _)| *set_for > deadline || *set_for <= now);
        let wait = Duration::from_millis(deadline - now);
        let (_, alarm) = self.alarm.get_or_insert_with(|| (deadline, Delay::new(wait)));
        let rang = alarm.poll_unpin(context).is_ready();
        if rang {
            self.alarm = None;
        }
        rang
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Session").field("peer", &self.peer).finish_non_exhaustive()
    }
}

impl SecretKey {
    /// A new key from the system's random source.
    pub fn random() -> Self {
        let mut bytes = [0; 32];
        fill_randomly(&mut bytes);
        Self::from_bytes(bytes)
    }
}

impl Device {
    /// A device whose dice and challenges come from the system's random source.
    pub fn random(key: SecretKey, profile: Profile) -> Self {
        Self::new(key, profile, fill_randomly)
    }
}

fn fill_randomly(bytes: &mut [u8]) {
    getrandom::fill(bytes).expect("the system has no random source");
}
