//! A room as it is stored, so that it outlives a reload, or everyone leaving.

mod convert;
mod v1;
mod v2;

use crate::room::Room;
use crate::stored;
use crate::{BoardHash, BoardPack, RoomCode, SecretKey, Stage, codec, key};

/// Marks the bytes as a saved game. The version of the format follows, then the body.
const MAGIC: &[u8; 4] = b"GGBS";

/// Bytes of the checksum, which ends the file: enough to catch damage.
const CHECKSUM_BYTES: usize = 8;

/// A room as a device last saw it. It names its board by hash, and holds no secret.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub(crate) room: Room,
    /// [`BoardPack::source`], by which the same file is known however it has been compiled since.
    pub(crate) source: Option<BoardHash>,
}

/// Why some bytes are not a [`SavedGame`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// A later release wrote them.
    #[error("the saved game is from a newer version")]
    Newer,
    /// They are cut short, changed, or something else altogether.
    #[error("the saved game is damaged")]
    Damaged,
}

impl SavedGame {
    /// Reads the bytes of a [`Notice::Save`](crate::Notice::Save), from this release or an earlier one.
    ///
    /// # Errors
    ///
    /// If they are damaged, or from a later release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SaveError> {
        let (version, body) = unseal(bytes)?;
        let saved = if version == v1::VERSION { v1::migrate(body) } else { stored::decode(body) };
        saved.and_then(Self::restore).ok_or(SaveError::Damaged)
    }

    /// For GGBoard's play page, which has [`from_bytes`](Self::from_bytes) in a module of its own: this
    /// game in a form that only the same build reads.
    #[doc(hidden)]
    pub fn to_passing_bytes(&self) -> Vec<u8> {
        codec::encode_with(&self.room, self.source.as_ref().map_or(&[], |source| &source.0))
    }

    /// For GGBoard's play page: undoes [`to_passing_bytes`](Self::to_passing_bytes).
    #[doc(hidden)]
    pub fn from_passing_bytes(bytes: &[u8]) -> Option<Self> {
        let (room, source) = codec::split(bytes).ok()?;
        Some(Self { room, source: source.try_into().ok().map(BoardHash) })
    }

    fn restore(saved: v2::Saved) -> Option<Self> {
        let source = saved.board.as_ref().and_then(|board| board.source).map(|hash| BoardHash(*hash));
        let room = convert::restore(saved)?;
        room.is_sound().then_some(Self { room, source })
    }

    /// The room's code.
    pub fn code(&self) -> RoomCode {
        self.room.roster.code
    }

    /// The [`BoardPack::hash`] of the board to load for [`Peer::resume`](crate::Peer::resume).
    pub fn board(&self) -> Option<BoardHash> {
        self.room.roster.board.map(|label| label.public.hash)
    }

    /// How far the game was.
    pub fn stage(&self) -> Stage {
        self.room.stage()
    }

    /// The players' names, in seat order.
    pub fn names(&self) -> Vec<String> {
        self.room.roster.places.iter().map(|place| place.name.clone()).collect()
    }

    /// Whether the device with this key has a [report](crate::View::report) of the room.
    pub fn has_report_for(&self, key: &SecretKey) -> bool {
        let roster = &self.room.roster;
        roster
            .lesson
            .is_some_and(|lesson| lesson.has_report && roster.id_of(key.public()) == Some(lesson.owner))
    }

    /// Whether this key was the host's.
    pub fn was_hosted_by(&self, key: &SecretKey) -> bool {
        self.room.roster.term.host == key.public()
    }
}

pub(crate) fn to_bytes(room: &Room, pack: Option<&BoardPack>) -> Vec<u8> {
    seal(&convert::store(room, room.own(pack)))
}

fn seal(saved: &v2::Saved) -> Vec<u8> {
    let body = stored::encode(&[], saved);
    [MAGIC.as_slice(), &v2::VERSION.to_le_bytes(), &body, &key::digest::<CHECKSUM_BYTES>(&body)].concat()
}

/// The version, which is one that can be read, and the body.
fn unseal(bytes: &[u8]) -> Result<(u16, &[u8]), SaveError> {
    let versioned = bytes.strip_prefix(MAGIC).and_then(|rest| codec::split_prefix(rest).ok());
    let (version, rest) = versioned.ok_or(SaveError::Damaged)?;
    if version > v2::VERSION {
        return Err(SaveError::Newer);
    }
    match rest.split_last_chunk::<CHECKSUM_BYTES>() {
        Some((body, checksum)) if version >= v1::VERSION && key::digest(body) == *checksum => {
            Ok((version, body))
        }
        _ => Err(SaveError::Damaged),
    }
}
