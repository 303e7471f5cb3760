//! The messages on a signaling socket, and the times that both of its ends go by.
//!
//! They hold nothing of a room but keys, so no rule, event or board ever needs a new server.

use serde::{Deserialize, Serialize};

use crate::IceServer;
use crate::key::{Challenge, Key, Signature, Term};

/// The version of the signaling protocol. The first message each way on a signaling socket starts with
/// it, as two little-endian bytes, in every version. Play between peers has a version of its own.
pub const PROTOCOL_VERSION: u16 = 1;

/// Milliseconds between the server's pings to a host. They also wake a hidden tab.
pub(crate) const HOST_PING_MS: u64 = 3_000;

/// Milliseconds between its pings to anyone else: within any proxy's idle timeout.
pub(crate) const GUEST_PING_MS: u64 = 15_000;

/// Milliseconds of silence after which a host may be replaced: as long as a link takes to show a loss.
pub(crate) const LEASE_MS: u64 = 8_000;

/// Milliseconds after its socket has closed at which a host may be replaced: enough for a reload.
pub(crate) const CLOSED_LEASE_MS: u64 = 3_000;

/// Milliseconds that a host has to find a server that has restarted.
pub(crate) const RESTART_MS: u64 = 10_000;

/// Milliseconds for which a code without a host is held.
pub(crate) const HOLD_MS: u64 = 15 * 60_000;

/// Milliseconds that a tab has to show that it is alive before another with its key replaces it.
pub(crate) const PROBE_MS: u64 = 3_000;

/// The most keys that a host may name as its successors.
pub(crate) const ROSTER_KEYS: usize = 40;

/// From a peer. Its first message is the protocol version alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum ToServer {
    /// Followed by an envelope for that socket. One of the two ends must be the host.
    Relay {
        to: u64,
    },
    Pong,
    /// Answered with [`FromServer::Found`].
    Look,
    Claim(Box<Claim>),
    /// The host names the keys that may succeed it.
    Roster(Vec<Key>),
    /// The host ends its lease at once.
    Resign,
    /// Answers [`FromServer::Probe`].
    Here,
}

/// A bid to host the room.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Claim {
    pub(crate) term: Term,
    /// The term's key signs the socket's challenge.
    pub(crate) proof: Signature,
    /// The player chose to displace another tab that hosts with this key.
    pub(crate) displace: bool,
    pub(crate) roster: Vec<Key>,
}

/// From the server. Its first message is the protocol version followed by `Welcome` or `Busy`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum FromServer {
    /// Followed by an envelope from that socket.
    Relay {
        from: u64,
    },
    Ping,
    Welcome {
        challenge: Challenge,
        ice_servers: Vec<IceServer>,
        found: Option<Listing>,
    },
    /// A limit was met. The socket closes.
    Busy,
    /// The answer to a look, and news of every change.
    Found(Option<Listing>),
    Granted,
    Denied(Listing),
    /// The claim's key hosts the room from another tab, which has just answered.
    InUse,
    /// To the host: that socket has closed.
    Gone(u64),
    /// To the host: another tab has its key.
    Probe,
    /// In place of `Welcome`, from the stand-in for a server in front of a PeerJS broker. It passes on no
    /// link's frames, and knows of a room only once a look has been answered.
    Brokered {
        ice_servers: Vec<IceServer>,
    },
}

/// What the server tells anyone about a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Listing {
    pub(crate) term: Term,
    /// Earlier hosts, each of which had its successor in its roster.
    pub(crate) former: Vec<Key>,
    pub(crate) host: Presence,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Presence {
    /// The host is on this socket.
    Online(u64),
    /// Its socket has closed, but its lease still runs.
    Leased,
    Vacant,
}
