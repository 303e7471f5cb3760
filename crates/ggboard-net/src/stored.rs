//! The encoding of what is stored: CBOR, which names its fields. This is the only file that knows of it.
//!
//! A stored type gains a field with `#[serde(default)]`, and readers pass over fields that they do not
//! know. A change that an earlier reader must not pass over is a new version of the format.

use serde::{Deserialize, Serialize};

/// For GGBoard's play page: why bytes were not opened by a reader of the present version alone.
#[doc(hidden)]
#[derive(Debug, PartialEq, Eq)]
pub enum Unopened {
    /// They are of version 1, which `from_bytes` reads. They are handed back.
    Version1(Vec<u8>),
    /// They are damaged, or from a later release.
    Unreadable,
}

/// `start`, followed by `value`.
pub(crate) fn encode<T: Serialize>(start: &[u8], value: &T) -> Vec<u8> {
    let Ok(bytes) = cbor4ii::serde::to_vec(start.to_vec(), value) else {
        unreachable!("only a lack of memory stops the writing of a stored type")
    };
    bytes
}

pub(crate) fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    cbor4ii::serde::from_slice(bytes).ok()
}
