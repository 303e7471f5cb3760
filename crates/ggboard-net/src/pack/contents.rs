//! A pack that has been opened and checked, and which of its parts may leave the device.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use ggboard_rules::{Board, HouseRules, PictureHeader};
use serde_bytes::Bytes;

use super::house::Variants;
use super::label::{BoardHash, BoardLabel, Part};
use super::public::{Picture, Public};
use super::v1;
use super::v2::Stored;
use crate::stored::Unopened;

/// A valid board, with its picture, ready to be played. Clones share their bytes.
///
/// Guests are sent what it takes to play and draw the board, and never its file or its questions. Two packs are equal
/// if guests would get the same of them, and play by the same rules.
#[derive(Clone)]
pub struct BoardPack(Arc<Contents>, Option<HouseRules>);

struct Contents {
    /// The stored form, in which the ranges lie.
    bytes: Vec<u8>,
    name: BoardHash,
    label: BoardLabel,
    /// All that a guest may fetch: the public part, then the pictures.
    parts: Vec<(Part, Range<usize>)>,
    board: Board,
    variants: Variants,
    built_in: Option<String>,
    /// By map.
    pictures: Vec<Option<BoardHash>>,
    /// How many pictures have yet to come.
    lacking: usize,
    file: File,
    /// Empty without any, and on every device but the one that compiled it.
    questions: Range<usize>,
}

enum File {
    Given {
        range: Range<usize>,
        source: BoardHash,
    },
    /// Made of the board when first asked for, so that a page that never asks lacks the writer.
    Equivalent(OnceLock<String>),
}

impl BoardPack {
    /// For GGBoard's play page: [`from_bytes`](Self::from_bytes) without version 1, which takes the
    /// reader of board files.
    #[doc(hidden)]
    pub fn from_current_bytes(bytes: Vec<u8>) -> Result<Self, Unopened> {
        match bytes.first() {
            Some(&v1::VERSION) => Err(Unopened::Version1(bytes)),
            _ => Self::open_whole(bytes).ok_or(Unopened::Unreadable),
        }
    }

    /// The pack of a guest that has fetched the public part. The pictures that it names follow, and are empty
    /// until they have come.
    pub(crate) fn of_parts(parts: &[Vec<u8>]) -> Option<Self> {
        let (public, pictures) = parts.split_first()?;
        let pictures = pictures.iter().map(|picture| Bytes::new(picture)).collect();
        let hash = BoardHash::of(public).0;
        Self::open(Stored { public: Bytes::new(public), hash, pictures, private: None }.to_bytes())
    }

    pub(super) fn open_whole(bytes: Vec<u8>) -> Option<Self> {
        Self::open(bytes).filter(Self::is_whole)
    }

    fn open(bytes: Vec<u8>) -> Option<Self> {
        let stored = Stored::read(&bytes)?;
        let range = |within: &[u8]| {
            let start = within.as_ptr().addr() - bytes.as_ptr().addr();
            start..start + within.len()
        };
        let public = Public::read(stored.public)?;
        let pictures = public.pictures();
        let picture_bytes = pictures.iter().map(|picture| picture.bytes).sum();
        let label = BoardLabel { public: Part::of(stored.public), picture_bytes };
        if !label.is_sound() || label.public.hash.0 != stored.hash || pictures.len() != stored.pictures.len()
        {
            return None;
        }
        let mut parts = vec![(label.public, range(stored.public))];
        for (&part, file) in pictures.iter().zip(stored.pictures).filter(|(_, file)| !file.is_empty()) {
            PictureHeader::read(file).ok().filter(|_| Part::of(file) == part)?;
            parts.push((part, range(file)));
        }
        let held = |picture: Option<Picture>| {
            let (_, range) = parts.iter().find(|(part, _)| Some(*part) == picture.map(Picture::part))?;
            Some(bytes[range.clone()].to_vec())
        };
        let within_file = public.within_file().map(held).collect();
        let questions =
            stored.private.as_ref().and_then(|private| private.questions).map_or(0..0, |set| range(set));
        let (name, file) = match stored.private {
            Some(private) => {
                let source = BoardHash(private.source);
                (private.migrated.then_some(source), File::Given { range: range(private.file), source })
            }
            None => (None, File::Equivalent(OnceLock::new())),
        };
        let contents = Contents {
            bytes,
            name: name.unwrap_or(label.public.hash),
            label,
            lacking: 1 + pictures.len() - parts.len(),
            parts,
            pictures: public.shown(),
            board: public.board.into_board_with(within_file).ok()?,
            variants: Variants::default(),
            built_in: public.built_in,

            file,
            questions,
        };
        Some(Self(Arc::new(contents), None))
    }

    /// The whole pack, in a versioned form to store. On the device that made it, this holds the file.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    /// The name to keep the pack under, by which saved games ask for it.
    ///
    /// It is the hash of what guests get, and so the same on every device. Only a pack that was first
    /// stored by release 0.1 keeps the hash that it had there.
    pub fn hash(&self) -> BoardHash {
        self.0.name
    }

    /// The board to play on, with any [house rules](Self::with_house_rules).
    pub fn board(&self) -> &Board {
        self.board_under(self.1).unwrap_or(&self.0.board)
    }

    /// The board as its file has it, without house rules.
    pub fn original_board(&self) -> &Board {
        &self.0.board
    }

    /// This pack with these rules in place of its file's, if they are valid there. Its bytes, hash and file
    /// stay the same: house rules are kept with the room.
    pub fn with_house_rules(&self, rules: HouseRules) -> Option<Self> {
        self.under(Some(rules).filter(|rules| *rules != self.0.board.house_rules()))
    }

    /// `None` stands for the file's own rules.
    pub(crate) fn under(&self, rules: Option<HouseRules>) -> Option<Self> {
        self.board_under(rules).map(|_| Self(self.0.clone(), rules))
    }

    pub(crate) fn board_under(&self, rules: Option<HouseRules>) -> Option<&Board> {
        rules.map_or(Some(&self.0.board), |rules| self.0.variants.get(&self.0.board, rules))
    }

    pub(crate) fn house_rules(&self) -> Option<HouseRules> {
        self.1
    }

    /// The board's file, as it was given. A guest has an equivalent one, without comments, metadata or
    /// questions: where the board asks any, one that says `?` stands in.
    pub fn file(&self) -> &[u8] {
        match &self.0.file {
            File::Given { range, .. } => &self.0.bytes[range.clone()],
            File::Equivalent(file) => file.get_or_init(|| self.0.board.to_file()).as_bytes(),
        }
    }

    /// The id of [`Ground::BuiltIn`](crate::Ground::BuiltIn): lower-case letters, digits and dashes only.
    pub fn built_in(&self) -> Option<&str> {
        self.0.built_in.as_deref()
    }

    /// The picture that was given, or else the one inside the file, without its metadata. Its header has been checked.
    pub fn picture(&self) -> Option<&[u8]> {
        self.picture_of(0)
    }

    /// Likewise, for one of the board's [maps](Board::maps). A guest may play on a world before it has them all.
    pub fn picture_of(&self, map: usize) -> Option<&[u8]> {
        self.part(self.picture_hash(map)?)
    }

    pub(crate) fn picture_hash(&self, map: usize) -> Option<BoardHash> {
        *self.0.pictures.get(map)?
    }

    /// Whether it has every picture. A guest's pack of a world may not, and then is not fit to be stored.
    pub fn is_whole(&self) -> bool {
        self.0.lacking == 0
    }

    pub(crate) fn questions(&self) -> &[u8] {
        &self.0.bytes[self.0.questions.clone()]
    }

    pub(crate) fn label(&self) -> BoardLabel {
        self.0.label
    }

    /// The public part or the picture with this hash. Nothing else can be asked for.
    pub(crate) fn part(&self, hash: BoardHash) -> Option<&[u8]> {
        let (_, range) = self.0.parts.iter().find(|(part, _)| part.hash == hash)?;
        Some(&self.0.bytes[range.clone()])
    }

    /// The hash of the file and the ground, which stays the same however a release compiles them. It
    /// would let a stranger test guesses at the file, so it is never sent.
    pub(crate) fn source(&self) -> Option<BoardHash> {
        match self.0.file {
            File::Given { source, .. } => Some(source),
            File::Equivalent(_) => None,
        }
    }
}

impl PartialEq for BoardPack {
    fn eq(&self, other: &Self) -> bool {
        (self.label(), self.1, self.0.lacking) == (other.label(), other.1, other.0.lacking)
    }
}

impl Eq for BoardPack {}

impl fmt::Debug for BoardPack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "BoardPack({})", self.hash())
    }
}
