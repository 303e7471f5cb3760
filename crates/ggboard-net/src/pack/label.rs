//! How a board and its parts are named: by hashes that whoever receives them can check.

use std::fmt;

use ggboard_rules::limits::{FILE_BYTES, FILE_BYTES_V2};
use serde::{Deserialize, Serialize};

use crate::key;

/// The most bytes in a picture that is given beside a board's file. One inside it has the file's limit.
pub(super) const PICTURE_BYTES: usize = FILE_BYTES;

/// The most bytes in a public part. A file's text can grow threefold on its way to UTF-8.
const PUBLIC_BYTES: usize = 3 * FILE_BYTES_V2 + FILE_BYTES;

/// Names a [`BoardPack`](crate::BoardPack) by its content. It prints as 64 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BoardHash(pub(crate) [u8; 32]);

impl BoardHash {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        Self(key::digest(bytes))
    }
}

impl fmt::Display for BoardHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

impl fmt::Debug for BoardHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Something that a guest may fetch: a board's public part, or a picture.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Part {
    pub(crate) hash: BoardHash,
    pub(crate) bytes: u32,
}

impl Part {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        Self { hash: BoardHash::of(bytes), bytes: u32::try_from(bytes.len()).unwrap_or(u32::MAX) }
    }

    pub(super) fn has_at_most(self, bytes: usize) -> bool {
        (1..=bytes).contains(&(self.bytes as usize))
    }
}

/// All that a room says of its board. The public part names the rest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BoardLabel {
    pub(crate) public: Part,
    /// Of all its pictures together, so that a download knows its length from the start.
    pub(crate) picture_bytes: u32,
}

impl BoardLabel {
    pub(crate) fn bytes(self) -> u32 {
        self.public.bytes.saturating_add(self.picture_bytes)
    }

    pub(crate) fn is_sound(self) -> bool {
        self.public.has_at_most(PUBLIC_BYTES)
    }
}
