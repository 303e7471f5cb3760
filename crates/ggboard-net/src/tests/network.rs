//! The pretend network: WebSockets and data channels that delay, stall and break, but keep their order.

use ggboard_rules::Rng;

use crate::{Channel, Incoming, LinkId, RoomCode};

/// One peer's time in a tab. A reload begins another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Life {
    pub(super) tab: usize,
    pub(super) number: u32,
}

/// One end of a WebRTC connection.
pub(super) type End = (Life, LinkId);

/// Packets of one stream arrive in the order in which they were sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stream {
    Up {
        tab: usize,
        socket: u64,
    },
    Down {
        to: Life,
        socket: u64,
    },
    Direct {
        from: End,
        to: End,
        channel: Channel,
    },
    /// From a tab's own browser.
    Inside(Life),
}

#[derive(Debug)]
pub(super) enum Body {
    Connect(Life, RoomCode),
    Frame(Vec<u8>),
    Close,
    ForPeer(Incoming),
}

#[derive(Debug)]
pub(super) struct Packet {
    pub(super) at: u64,
    pub(super) stream: Stream,
    pub(super) body: Body,
}

pub(super) struct Network {
    pub(super) packets: Vec<Packet>,
    /// Milliseconds one way: the least, and the most that is added at random.
    pub(super) delay_ms: (u64, usize),
    /// One packet in this many is lost, and arrives only when it is sent again.
    pub(super) lose_one_in: Option<usize>,
    rng: Rng,
}

/// The most milliseconds until a lost packet is sent again.
const RESEND_MS: usize = 3_000;

impl Network {
    pub(super) fn new(seed: u64) -> Self {
        Self { packets: Vec::new(), delay_ms: (10, 0), lose_one_in: None, rng: Rng::new(seed) }
    }

    /// Sends a packet that sets off at this time.
    pub(super) fn send(&mut self, now: u64, stream: Stream, body: Body) {
        let lost = self.lose_one_in.is_some_and(|odds| self.rng.below(odds) == 0);
        let jitter = self.rng.below(1 + if lost { RESEND_MS } else { self.delay_ms.1 }) as u64;
        let at = now + if matches!(stream, Stream::Inside(_)) { 0 } else { self.delay_ms.0 + jitter };
        let ahead = self.packets.iter().rev().find(|packet| packet.stream == stream);
        self.packets.push(Packet { at: ahead.map_or(at, |packet| at.max(packet.at)), stream, body });
    }

    /// The index and time of the first packet to arrive on a stream that flows.
    pub(super) fn next(&self, flows: impl Fn(Stream) -> bool) -> Option<(usize, u64)> {
        let flowing = self.packets.iter().enumerate().filter(|(_, packet)| flows(packet.stream));
        flowing.map(|(index, packet)| (index, packet.at)).min_by_key(|(_, at)| *at)
    }
}
