//! A board as it travels and is stored: its file and its picture in one run of bytes, named by a hash.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use ggboard_rules::{Board, InvalidBoard, PictureError, PictureHeader};
use serde::{Deserialize, Serialize};

use crate::{key, name, wire};

/// The version of the stored form.
const VERSION: u8 = 1;

/// The most bytes in a picture: as many as in a board's file.
const PICTURE_BYTES: usize = 16 << 20;

/// The most bytes in a pack: a file, a picture and the header.
pub(crate) const PACK_BYTES: usize = 2 * PICTURE_BYTES + 64;

/// What lies under a board's tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ground {
    /// The picture inside the board's file, if it has one.
    Plain,
    /// The picture of the built-in board with this id, which each page fetches from its own site.
    BuiltIn(String),
    /// A PNG, JPEG or WebP file of at most 16 MiB.
    Picture(Vec<u8>),
}

/// Why there is no [`BoardPack`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PackError {
    /// The board's file has errors.
    #[error(transparent)]
    Invalid(#[from] InvalidBoard),
    /// The picture's header is unreadable, or names too many pixels.
    #[error(transparent)]
    Picture(#[from] PictureError),
    /// The picture's file is over 16 MiB.
    #[error("the picture is larger than the limit of 16 MiB")]
    PictureTooHeavy,
    /// The built-in id is not a plain slug.
    #[error("a built-in board's id is 1 to 32 lower-case letters, digits and dashes")]
    BadId,
    /// The bytes are not a pack of a known version.
    #[error("the stored board is damaged, or from a newer version")]
    Unreadable,
}

/// Names a [`BoardPack`] by its content. It prints as 64 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BoardHash([u8; 32]);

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

/// Followed by the file, and then by the picture, if any.
#[derive(Serialize, Deserialize)]
struct Header {
    version: u8,
    built_in: Option<String>,
    file_bytes: u32,
}

/// A valid board, with its picture, ready to be sent. Clones share their bytes.
#[derive(Clone)]
pub struct BoardPack(Arc<Contents>);

struct Contents {
    bytes: Vec<u8>,
    hash: BoardHash,
    board: Board,
    built_in: Option<String>,
    file: Range<usize>,
}

impl BoardPack {
    /// Packs a board's file.
    ///
    /// # Errors
    ///
    /// If the board or the picture is invalid or too large.
    pub fn new(file: &[u8], ground: Ground) -> Result<Self, PackError> {
        let (built_in, picture) = match ground {
            Ground::Plain => (None, Vec::new()),
            Ground::BuiltIn(id) if !name::is_slug(&id) => return Err(PackError::BadId),
            Ground::BuiltIn(id) => (Some(id), Vec::new()),
            Ground::Picture(picture) => (None, picture),
        };
        let file_bytes = u32::try_from(file.len()).unwrap_or(u32::MAX);
        let mut bytes = wire::encode_with(&Header { version: VERSION, built_in, file_bytes }, file);
        bytes.extend(picture);
        Self::from_bytes(bytes)
    }

    /// Reads what [`as_bytes`](Self::as_bytes) gave.
    ///
    /// # Errors
    ///
    /// If the bytes are not a pack, or hold an invalid board or picture.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, PackError> {
        let (header, rest) = wire::split::<Header>(&bytes).map_err(|_| PackError::Unreadable)?;
        let parts = rest.split_at_checked(header.file_bytes as usize).filter(|_| header.version == VERSION);
        let (file, picture) = parts.ok_or(PackError::Unreadable)?;
        if header.built_in.as_deref().is_some_and(|id| id.is_empty() || !name::is_slug(id)) {
            return Err(PackError::BadId);
        }
        if picture.len() > PICTURE_BYTES {
            return Err(PackError::PictureTooHeavy);
        }
        let board = Board::read(file)?;
        if !picture.is_empty() {
            PictureHeader::read(picture)?;
        }
        let start = bytes.len() - rest.len();
        let (file, hash) = (start..start + file.len(), BoardHash::of(&bytes));
        Ok(Self(Arc::new(Contents { bytes, hash, board, built_in: header.built_in, file })))
    }

    /// The whole pack, in a versioned form to store.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    /// The hash of those bytes.
    pub fn hash(&self) -> BoardHash {
        self.0.hash
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.0.board
    }

    /// The board's file, as it was given.
    pub fn file(&self) -> &[u8] {
        &self.0.bytes[self.0.file.clone()]
    }

    /// The id of [`Ground::BuiltIn`]: lower-case letters, digits and dashes only.
    pub fn built_in(&self) -> Option<&str> {
        self.0.built_in.as_deref()
    }

    /// The picture that was given, or else the one inside the file. Its header has been checked.
    pub fn picture(&self) -> Option<&[u8]> {
        match &self.0.bytes[self.0.file.end..] {
            [] => self.board().picture().map(|picture| picture.bytes()),
            given => Some(given),
        }
    }
}

impl PartialEq for BoardPack {
    fn eq(&self, other: &Self) -> bool {
        self.hash() == other.hash()
    }
}

impl Eq for BoardPack {}

impl fmt::Debug for BoardPack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "BoardPack({})", self.hash())
    }
}
