//! What passes between a [`Peer`](crate::Peer) and the driver that does its I/O.

use serde::{Deserialize, Serialize};

use crate::RoomCode;

/// One WebRTC connection. A peer never uses an id twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LinkId(pub(crate) u32);

/// One of a link's two reliable, ordered data channels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Channel {
    /// Requests and snapshots: channel 0.
    Play,
    /// Boards, kept apart so that a picture never delays a roll: channel 1.
    Bulk,
}

/// A STUN or TURN server, as WebRTC's `RTCIceServer` describes one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct IceServer {
    /// Such as `stun:example.org:3478`.
    pub urls: Vec<String>,
    /// The TURN user.
    pub username: Option<String>,
    /// The TURN password.
    pub credential: Option<String>,
}

/// Something that happened on the network.
///
/// After [`Outgoing::CloseServer`] or a new [`Outgoing::ConnectServer`], report nothing more of the
/// earlier socket. Late reports of a closed link are harmless.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Incoming {
    /// The WebSocket is open.
    ServerOpened,
    /// A binary message came over the WebSocket.
    ServerFrame(Vec<u8>),
    /// The WebSocket closed, or could not be opened.
    ServerClosed,
    /// A link made an SDP or a candidate for its other end, in any text form of at most 16 KiB.
    LinkSignal(LinkId, String),
    /// Both of a link's channels are open.
    LinkOpened(LinkId),
    /// A message came over a link. It may come before [`Incoming::LinkOpened`].
    LinkFrame(LinkId, Channel, Vec<u8>),
    /// A link closed or failed, or its SDP was rejected.
    LinkClosed(LinkId),
}

/// Something for the driver to do, in the order given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outgoing {
    /// Open a WebSocket to `signal/<code>`.
    ConnectServer(RoomCode),
    /// Send a binary message over the WebSocket.
    SendServer(Vec<u8>),
    /// Close the WebSocket, in whatever state it is, after what was sent.
    CloseServer,
    /// Make a WebRTC connection.
    OpenLink {
        /// Names the connection from now on.
        link: LinkId,
        /// Whether this end makes the offer.
        offer: bool,
        /// The only servers that it may contact.
        ice_servers: Vec<IceServer>,
    },
    /// Hand a link the text of its other end's [`Incoming::LinkSignal`]. A stranger may have made it.
    SignalLink(LinkId, String),
    /// Send a message of at most 60 KiB over an open link.
    SendLink(LinkId, Channel, Vec<u8>),
    /// Close a link, in whatever state it is.
    CloseLink(LinkId),
}
