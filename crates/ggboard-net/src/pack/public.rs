//! The part of a board that every device gets. It is stored and passed on as the bytes that were hashed.

use ggboard_rules::limits::{FILE_BYTES_V2, MAPS};
use ggboard_rules::{Board, PublicBoard};
use serde::{Deserialize, Serialize};

use super::label::{BoardHash, PICTURE_BYTES, Part};
use crate::{name, stored};

#[derive(Serialize, Deserialize)]
pub(crate) struct Public {
    pub(super) board: PublicBoard,
    pub(super) built_in: Option<String>,
    /// The picture that was inside the file.
    pub(super) inside: Option<Picture>,
    /// The picture that was given beside the file, which is the one to show.
    pub(super) beside: Option<Picture>,
    /// In a world, the pictures of the maps after the first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) further: Vec<Option<Picture>>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Picture {
    #[serde(with = "serde_bytes")]
    hash: [u8; 32],
    bytes: u32,
}

impl Picture {
    pub(super) fn of(file: &[u8]) -> Self {
        let Part { hash, bytes } = Part::of(file);
        Self { hash: hash.0, bytes }
    }

    pub(super) fn part(self) -> Part {
        Part { hash: BoardHash(self.hash), bytes: self.bytes }
    }
}

impl Public {
    /// Checks all but the board, which takes its picture to check.
    pub(crate) fn read(bytes: &[u8]) -> Option<Self> {
        stored::decode(bytes).filter(|public: &Self| {
            public.built_in.as_deref().is_none_or(is_built_in_id)
                && public.further.len() < MAPS
                && public.within_file().flatten().all(|picture| picture.bytes > 0)
                && public.within_file().flatten().map(|picture| u64::from(picture.bytes)).sum::<u64>()
                    <= FILE_BYTES_V2 as u64
                && public.beside.is_none_or(|picture| picture.part().has_at_most(PICTURE_BYTES))
        })
    }

    /// The board without its picture.
    pub(crate) fn into_bare_board(self) -> Option<Board> {
        self.board.into_board(None).ok()
    }

    /// Each picture once, in the order in which a pack holds them.
    pub(crate) fn pictures(&self) -> Vec<Part> {
        let mut parts = Vec::new();
        for part in self.within_file().chain([self.beside]).flatten().map(Picture::part) {
            if !parts.contains(&part) {
                parts.push(part);
            }
        }
        parts
    }

    /// By map, the picture that was inside the file.
    pub(super) fn within_file(&self) -> impl Iterator<Item = Option<Picture>> {
        [self.inside].into_iter().chain(self.further.iter().copied())
    }

    /// By map, the picture to show.
    pub(super) fn shown(&self) -> Vec<Option<BoardHash>> {
        let mut shown = vec![self.beside.or(self.inside).map(|picture| picture.part().hash)];
        shown.extend(self.further.iter().map(|picture| picture.map(|picture| picture.part().hash)));
        shown
    }
}

pub(super) fn is_built_in_id(id: &str) -> bool {
    !id.is_empty() && name::is_slug(id)
}
