//! Version 2 of a stored board: its first byte, then [`Stored`].

use serde::{Deserialize, Serialize};
use serde_bytes::Bytes;

use crate::stored;

const VERSION: u8 = 2;

#[derive(Serialize, Deserialize)]
pub(super) struct Stored<'a> {
    #[serde(borrow)]
    pub(super) public: &'a Bytes,
    /// Of `public`, to show damage. That in turn holds the hashes of `pictures`.
    #[serde(with = "serde_bytes")]
    pub(super) hash: [u8; 32],
    pub(super) pictures: Vec<&'a Bytes>,
    /// Only on the device that compiled the board.
    pub(super) private: Option<Private<'a>>,
}

/// What is never sent.
#[derive(Serialize, Deserialize)]
pub(super) struct Private<'a> {
    /// With its comments, metadata and unknown keys.
    #[serde(borrow)]
    pub(super) file: &'a Bytes,
    /// The hash that version 1 gave this file on this ground.
    #[serde(with = "serde_bytes")]
    pub(super) source: [u8; 32],
    /// The pack was read from version 1, so it is kept under `source`.
    pub(super) migrated: bool,
    /// The file's, as [`crate::questions`] stores them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) questions: Option<&'a Bytes>,
}

impl<'a> Stored<'a> {
    pub(super) fn read(bytes: &'a [u8]) -> Option<Self> {
        stored::decode(bytes.strip_prefix(&[VERSION])?)
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        stored::encode(&[VERSION], self)
    }
}
