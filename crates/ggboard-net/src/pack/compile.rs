//! Makes a pack of a board's file. It is all that needs the reader of files, which no guest does.

use ggboard_rules::{Board, InvalidBoard, PictureError, PictureHeader, metadata};
use serde_bytes::Bytes;

use super::contents::BoardPack;
use super::label::{BoardHash, PICTURE_BYTES};
use super::public::{Picture, Public, is_built_in_id};
use super::v1::Source;
use super::v2::{Private, Stored};
use crate::questions::pack_questions;
use crate::stored::{self, Unopened};

/// What lies under a board's tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ground {
    /// The pictures inside the board's file, if it has any.
    Plain,
    /// The picture of the built-in board with this id, which each page fetches from its own site.
    BuiltIn(String),
    /// A PNG, JPEG or WebP file of at most 16 MiB. In a world it is the first map's.
    Picture(Vec<u8>),
}

/// Why there is no [`BoardPack`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PackError {
    /// The board's file has errors.
    #[error(transparent)]
    Invalid(#[from] InvalidBoard),
    /// The picture is unreadable, or its header names too many pixels.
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
    /// A question's picture is over 2 MiB.
    #[error("a question's picture is larger than the limit of 2 MiB")]
    QuestionPictureTooHeavy,
}

impl BoardPack {
    /// Compiles a board's file.
    ///
    /// Its pictures lose all metadata but their orientation, and its name and labels are cut to the length
    /// that is shown. Only [`file`](Self::file), which is never sent, stays as it was given.
    ///
    /// # Errors
    ///
    /// If the board or the picture is invalid or too large.
    pub fn new(file: &[u8], ground: Ground) -> Result<Self, PackError> {
        let (built_in, picture) = match ground {
            Ground::Plain => (None, Vec::new()),
            Ground::BuiltIn(id) => (Some(id), Vec::new()),
            Ground::Picture(picture) => (None, picture),
        };
        compile(&Source { file, built_in, picture: &picture }, None)
    }

    /// Reads what [`as_bytes`](Self::as_bytes) gave, in this release or an earlier one.
    ///
    /// # Errors
    ///
    /// If the bytes are not a pack, or hold an invalid board or picture.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, PackError> {
        Self::from_current_bytes(bytes).or_else(|unopened| match unopened {
            Unopened::Version1(bytes) => {
                compile(&Source::read(&bytes).ok_or(PackError::Unreadable)?, Some(BoardHash::of(&bytes)))
            }
            Unopened::Unreadable => Err(PackError::Unreadable),
        })
    }
}

/// `kept_under` is the hash of a pack of version 1.
fn compile(source: &Source, kept_under: Option<BoardHash>) -> Result<BoardPack, PackError> {
    if !source.built_in.as_deref().is_none_or(is_built_in_id) {
        return Err(PackError::BadId);
    }
    if source.picture.len() > PICTURE_BYTES {
        return Err(PackError::PictureTooHeavy);
    }
    let board = Board::read(source.file)?;
    let given = Some(source.picture).filter(|picture| !picture.is_empty());
    given.map(PictureHeader::read).transpose()?;
    let within: Vec<_> = board.maps().iter().map(|map| metadata::stripped(map.picture()?.bytes())).collect();
    let beside = given.and_then(metadata::stripped);
    // A stored game goes on without a picture that nobody could see anyway.
    if given.is_some() && beside.is_none() && kept_under.is_none() {
        return Err(PictureError::Unreadable.into());
    }

    let public = Public {
        board: board.public(),
        built_in: source.built_in.clone(),
        inside: within[0].as_deref().map(Picture::of),
        beside: beside.as_deref().map(Picture::of),
        further: within[1..].iter().map(|file| file.as_deref().map(Picture::of)).collect(),
    };
    let public = stored::encode(&[], &public);
    let mut pictures = Vec::new();
    for file in within.iter().chain([&beside]).flatten().map(|file| Bytes::new(file)) {
        if !pictures.contains(&file) {
            pictures.push(file);
        }
    }
    let questions = pack_questions(board.questions()).ok_or(PackError::QuestionPictureTooHeavy)?;
    let private = Private {
        questions: (!board.questions().is_empty()).then(|| Bytes::new(&questions)),
        file: Bytes::new(source.file),
        source: kept_under.unwrap_or_else(|| BoardHash::of(&source.to_bytes())).0,
        migrated: kept_under.is_some(),
    };
    let hash = BoardHash::of(&public).0;
    let stored = Stored { public: Bytes::new(&public), hash, pictures, private: Some(private) };
    // The host plays on the board that its guests will make of the same bytes.
    BoardPack::open_whole(stored.to_bytes()).ok_or(PackError::Unreadable)
}
