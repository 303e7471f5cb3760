//! One end of the link between a guest and its host: ordered messages over a data channel, or over
//! the relay until one opens.

use std::collections::VecDeque;

use crate::codec::{self, Malformed};
use crate::local::Local;
use crate::pulse::{Beat, Patience, Pulse, earliest};
use crate::signaling::ToServer;
use crate::wire::envelope::{Contents, Envelope};
use crate::{Channel, LinkId, LinkKind, Outgoing};

/// With the time for an answer, a loss shows within 8 s.
const USUAL: Patience = Patience::asking_after(2_000);

/// For a host whose socket has just closed: the loss shows before its lease ends.
const WARY: Patience = Patience { quiet_ms: 500, answer_ms: 2_000 };

/// Milliseconds for which a silent link is kept in case it revives. By then WebRTC has given up too.
const REVIVAL_MS: u64 = 60_000;

/// Milliseconds that a data channel gets to open. On a loaded machine it can take over 10 s.
const HANDSHAKE_MS: u64 = 30_000;

/// The most bytes in an SDP or a candidate. A real one has one or two thousand.
const SIGNAL_BYTES: usize = 16 * 1024;

/// The most frames, and bytes, that may overtake those still in the relay.
const OVERTAKING: (usize, usize) = (1024, 1 << 20);

#[derive(Debug)]
pub(crate) struct Link {
    pub(crate) number: u32,
    /// The other end's socket, for as long as the server can pass something to it.
    pub(crate) route: Option<u64>,
    pub(crate) pulse: Pulse,
    /// The server has seen the other end go, which a data channel may never report.
    pub(crate) wary: bool,
    /// Counts the guest's tries at a data channel.
    pub(crate) tries: u16,
    connection: Connection,
    lanes: [Lane; 2],
    /// Frames were lost, or the other end has hung up.
    broken: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Connection {
    None,
    Opening { id: LinkId, until: u64 },
    Open(LinkId),
}

/// Numbers a channel's frames, because after an upgrade the direct ones overtake the relayed.
#[derive(Debug, Default)]
struct Lane {
    sent: u16,
    delivered: u16,
    held: VecDeque<(u16, Vec<u8>)>,
}

impl Link {
    pub(crate) fn new(now: u64, number: u32, route: u64) -> Self {
        Self {
            number,
            route: Some(route),
            pulse: Pulse::heard(now),
            wary: false,
            tries: 0,
            connection: Connection::None,
            lanes: Default::default(),
            broken: false,
        }
    }

    pub(crate) fn kind(&self) -> LinkKind {
        if matches!(self.connection, Connection::Open(_)) { LinkKind::Direct } else { LinkKind::Relay }
    }

    pub(crate) fn connection(&self) -> Option<LinkId> {
        match self.connection {
            Connection::None => None,
            Connection::Opening { id, .. } | Connection::Open(id) => Some(id),
        }
    }

    pub(crate) fn is_named_by(&self, socket: u64, envelope: Envelope) -> bool {
        self.route == Some(socket) && self.number == envelope.link
    }

    /// Whether nothing more can ever pass.
    pub(crate) fn is_dead(&self) -> bool {
        self.broken || (self.route.is_none() && self.kind() == LinkKind::Relay)
    }

    pub(crate) fn is_live(&self) -> bool {
        !self.is_dead() && !self.pulse.is_silent()
    }

    pub(crate) fn break_off(&mut self) {
        self.broken = true;
    }

    /// Sends an envelope through the server.
    pub(crate) fn post(&self, local: &mut Local, contents: Contents, payload: &[u8]) {
        if let Some(to) = self.route {
            let envelope = codec::encode_with(&Envelope { link: self.number, contents }, payload);
            local.tell_server(&ToServer::Relay { to }, &envelope);
        }
    }

    pub(crate) fn send(&mut self, local: &mut Local, channel: Channel, message: &[u8]) {
        let lane = &mut self.lanes[channel as usize];
        let frame = codec::prefixed(lane.sent, message);
        lane.sent = lane.sent.wrapping_add(1);
        match self.connection {
            Connection::Open(id) => local.out.push_back(Outgoing::SendLink(id, channel, frame)),
            _ => self.post(local, Contents::Frame(channel), &frame),
        }
    }

    /// Takes a frame that came by either way. [`next_message`](Self::next_message) gives it in its turn.
    pub(crate) fn receive(&mut self, channel: Channel, frame: &[u8]) -> Result<(), Malformed> {
        let (number, message) = codec::split_prefix(frame)?;
        let lane = &mut self.lanes[channel as usize];
        if number == lane.delivered {
            lane.held.push_front((number, message.to_vec()));
        } else {
            lane.held.push_back((number, message.to_vec()));
        }
        let bytes: usize = lane.held.iter().map(|(_, message)| message.len()).sum();
        codec::require(
            frame.len() <= codec::FRAME_BYTES && lane.held.len() <= OVERTAKING.0 && bytes <= OVERTAKING.1,
        )
    }

    /// Only a delivered message counts as a sign of life, so a gap that is never filled ends as silence.
    pub(crate) fn next_message(&mut self, now: u64, channel: Channel) -> Option<Vec<u8>> {
        let lane = &mut self.lanes[channel as usize];
        let (_, message) = lane.held.pop_front_if(|(number, _)| *number == lane.delivered)?;
        lane.delivered = lane.delivered.wrapping_add(1);
        self.pulse = Pulse::heard(now);
        Some(message)
    }

    /// Begins the try with this number, in place of any earlier one.
    pub(crate) fn try_direct(&mut self, local: &mut Local, number: u16, offer: bool) {
        self.drop_connection(local);
        self.tries = number;
        if let Some(id) = local.open_connection(offer) {
            self.connection = Connection::Opening { id, until: local.now + HANDSHAKE_MS };
        }
    }

    pub(crate) fn send_signal(&self, local: &mut Local, text: &str) {
        self.post(local, Contents::Signal(self.tries), text.as_bytes());
    }

    pub(crate) fn receive_signal(
        &self,
        local: &mut Local,
        number: u16,
        text: &[u8],
    ) -> Result<(), Malformed> {
        codec::require(text.len() <= SIGNAL_BYTES)?;
        let text = std::str::from_utf8(text).map_err(|_| Malformed)?;
        if let Some(id) = self.connection().filter(|_| number == self.tries) {
            local.out.push_back(Outgoing::SignalLink(id, text.to_owned()));
        }
        Ok(())
    }

    pub(crate) fn opened(&mut self) {
        if let Connection::Opening { id, .. } = self.connection {
            self.connection = Connection::Open(id);
        }
    }

    /// Ends the WebRTC connection. If it was open, what it still carried is lost, and the link with it.
    pub(crate) fn drop_connection(&mut self, local: &mut Local) {
        self.broken |= self.kind() == LinkKind::Direct;
        local.out.extend(self.connection().map(Outgoing::CloseLink));
        self.connection = Connection::None;
    }

    /// Gives up a handshake that is overdue.
    pub(crate) fn check_handshake(&mut self, local: &mut Local) {
        if self.handshake_due().is_some_and(|until| local.now >= until) {
            self.drop_connection(local);
        }
    }

    pub(crate) fn handshake_due(&self) -> Option<u64> {
        match self.connection {
            Connection::Opening { until, .. } => Some(until),
            _ => None,
        }
    }

    fn patience(&self) -> Patience {
        if self.wary { WARY } else { USUAL }
    }

    /// Whether to send a ping now.
    pub(crate) fn needs_ping(&mut self, now: u64) -> bool {
        let was_silent = self.pulse.is_silent();
        let beat = self.pulse.check(now, self.patience());
        self.broken |= was_silent && beat == Beat::Silent && now >= self.pulse.heard_at() + REVIVAL_MS;
        beat != Beat::Calm
    }

    pub(crate) fn due(&self) -> Option<u64> {
        earliest(&[Some(self.pulse.due(self.patience())), self.handshake_due()])
    }

    /// Hangs up, after what has been sent.
    pub(crate) fn close(mut self, local: &mut Local) {
        match self.connection {
            Connection::Open(id) if !self.broken => local.close_soon(id),
            _ => {
                self.post(local, Contents::Bye, &[]);
                self.drop_connection(local);
            }
        }
    }
}
