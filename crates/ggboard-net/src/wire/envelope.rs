//! What a guest and its host post to each other through the server, which passes it on unread.
//!
//! It is the same in every version of play, so that any two can find out that they differ.

use serde::{Deserialize, Serialize};

use crate::Channel;
use crate::codec::{self, Malformed};
use crate::key::Challenge;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Envelope {
    /// Chosen by the guest, so that what is left of an earlier link is not mistaken for this one's.
    pub(crate) link: u32,
    pub(crate) contents: Contents,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Contents {
    /// Followed by a frame that had no data channel to take.
    Frame(Channel),
    /// The guest begins a link. Followed by its version of play.
    Dial,
    /// The host's answer. Followed by its version of play.
    Accept(Challenge),
    /// Followed by an SDP or a candidate, for the guest's try with this number.
    Signal(u16),
    /// The link is over.
    Bye,
}

/// The version of play that follows a dial or its answer: two little-endian bytes, or none for version 1.
pub(crate) fn version_in(payload: &[u8]) -> Result<u16, Malformed> {
    if payload.is_empty() { Ok(1) } else { Ok(codec::split_prefix(payload)?.0) }
}
