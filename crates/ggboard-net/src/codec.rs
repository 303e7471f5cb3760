//! Turns messages into bytes and back. This is the only file that knows of bincode.
//!
//! Variants and fields are encoded by position, so any change to a message is a new version of its
//! protocol. Stored formats hold this encoding too, so its settings never change.

use bincode::config::{self, Config};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The most bytes in a message on a link. Native data channels drop those over 64 KiB.
pub(crate) const FRAME_BYTES: usize = 60 * 1024;

/// The most bytes that decoding may claim, whatever lengths a message states. An integer counts at
/// its width in memory, up to eight times its encoding.
const DECODED_BYTES: usize = 8 * FRAME_BYTES;

/// The other end broke the protocol.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Malformed;

fn settings() -> impl Config {
    config::standard().with_limit::<DECODED_BYTES>()
}

pub(crate) fn encode<T: Serialize>(message: &T) -> Vec<u8> {
    bincode::serde::encode_to_vec(message, settings()).expect("every message has a known length")
}

/// A message followed by raw bytes, which are copied rather than encoded one by one.
pub(crate) fn encode_with<T: Serialize>(message: &T, payload: &[u8]) -> Vec<u8> {
    let mut bytes = encode(message);
    bytes.extend_from_slice(payload);
    bytes
}

/// Reads a message and gives the bytes after it.
pub(crate) fn split<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, &[u8]), Malformed> {
    let (message, length) = bincode::serde::decode_from_slice(bytes, settings()).map_err(|_| Malformed)?;
    Ok((message, bytes.get(length..).ok_or(Malformed)?))
}

/// Reads a message that must fill `bytes`.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Malformed> {
    let (message, rest) = split(bytes)?;
    require(rest.is_empty()).map(|()| message)
}

/// Puts a 16-bit number, a version or a place in a sequence, before `bytes`.
pub(crate) fn prefixed(number: u16, bytes: &[u8]) -> Vec<u8> {
    [&number.to_le_bytes(), bytes].concat()
}

/// Undoes [`prefixed`].
pub(crate) fn split_prefix(bytes: &[u8]) -> Result<(u16, &[u8]), Malformed> {
    let (number, rest) = bytes.split_first_chunk().ok_or(Malformed)?;
    Ok((u16::from_le_bytes(*number), rest))
}

pub(crate) fn require(condition: bool) -> Result<(), Malformed> {
    if condition { Ok(()) } else { Err(Malformed) }
}
