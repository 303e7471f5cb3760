//! A room as it is stored, so that it outlives a reload, or everyone leaving.

use crate::room::Room;
use crate::{BoardHash, RoomCode, SecretKey, Stage, key, wire};

/// Marks the bytes as a saved game.
const MAGIC: &[u8; 4] = b"GGBS";

/// The version of the format, which follows the mark. Every earlier one stays readable.
const VERSION: u16 = 1;

/// Bytes of the checksum, which ends the file: enough to catch damage.
const CHECKSUM_BYTES: usize = 8;

/// A room as a device last saw it. It names its board by hash, and holds no secret.
#[derive(Clone, Debug)]
pub struct SavedGame(pub(crate) Room);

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
    /// Reads the bytes of a [`Notice::Save`](crate::Notice::Save).
    ///
    /// # Errors
    ///
    /// If they are damaged, or from a later release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SaveError> {
        let versioned = bytes.strip_prefix(MAGIC).and_then(|rest| wire::split_prefix(rest).ok());
        let (version, rest) = versioned.ok_or(SaveError::Damaged)?;
        if version > VERSION {
            return Err(SaveError::Newer);
        }
        let (body, checksum) = rest.split_last_chunk::<CHECKSUM_BYTES>().ok_or(SaveError::Damaged)?;
        let room = wire::decode::<Room>(body).ok().filter(|room| {
            version == VERSION
                && key::digest(body) == *checksum
                && room.roster.is_sound()
                && room.history.is_sound()
                && room.snapshot.fits(&room.roster)
        });
        room.map(Self).ok_or(SaveError::Damaged)
    }

    /// The room's code.
    pub fn code(&self) -> RoomCode {
        self.0.roster.code
    }

    /// The board to load for [`Peer::resume`](crate::Peer::resume).
    pub fn board(&self) -> Option<BoardHash> {
        self.0.roster.board.map(|label| label.hash)
    }

    /// How far the game was.
    pub fn stage(&self) -> Stage {
        self.0.stage()
    }

    /// The players' names, in seat order.
    pub fn names(&self) -> Vec<String> {
        self.0.roster.places.iter().map(|place| place.name.clone()).collect()
    }

    /// Whether this key was the host's.
    pub fn was_hosted_by(&self, key: &SecretKey) -> bool {
        self.0.roster.term.host == key.public()
    }
}

pub(crate) fn to_bytes(room: &Room) -> Vec<u8> {
    let body = wire::encode(room);
    [MAGIC.as_slice(), &VERSION.to_le_bytes(), &body, &key::digest::<CHECKSUM_BYTES>(&body)].concat()
}
