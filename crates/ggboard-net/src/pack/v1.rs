//! Version 1 of a stored board, which is frozen: a bincode header, the file, and the picture if any.

use serde::{Deserialize, Serialize};

use crate::codec;

/// The first byte.
pub(super) const VERSION: u8 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    version: u8,
    built_in: Option<String>,
    file_bytes: u32,
}

/// All that a board is compiled from.
pub(super) struct Source<'a> {
    pub(super) file: &'a [u8],
    pub(super) built_in: Option<String>,
    /// Empty if none was given.
    pub(super) picture: &'a [u8],
}

impl<'a> Source<'a> {
    pub(super) fn read(bytes: &'a [u8]) -> Option<Self> {
        let (header, rest) = codec::split::<Header>(bytes).ok()?;
        let (file, picture) = rest.split_at_checked(header.file_bytes as usize)?;
        Some(Self { file, built_in: header.built_in, picture })
    }

    /// The bytes by whose hash a saved game of version 1 names its board.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let file_bytes = u32::try_from(self.file.len()).unwrap_or(u32::MAX);
        let header = Header { version: VERSION, built_in: self.built_in.clone(), file_bytes };
        [&codec::encode(&header), self.file, self.picture].concat()
    }
}
