//! The names by which a room knows its devices, players and pieces, while their places in lists shift.

use serde::{Deserialize, Serialize};

/// Names a device that has been let in, whether it has no seat, one or several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct MemberId(pub(crate) u32);

impl MemberId {
    /// Whoever created the room, since ids count from 1.
    pub(crate) const FOUNDER: Self = Self(1);
}

/// Names a player for as long as the room lasts, while seat numbers shift when others leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub(crate) u32);

/// Names one of a player's pieces for as long as the room lasts, whatever its colour or seat.
///
/// Its `u64` is unique in the room, and small enough for a JavaScript number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PieceId {
    player: PlayerId,
    /// Among that player's pieces, from 0.
    index: u8,
}

impl PieceId {
    /// The piece that has this index in [`Game::pieces`](ggboard_rules::Game::pieces).
    pub fn new(player: PlayerId, index: u8) -> Self {
        Self { player, index }
    }

    /// A player's first piece.
    pub fn first_of(player: PlayerId) -> Self {
        Self::new(player, 0)
    }

    /// Which of its player's pieces it is, from 0.
    pub fn index(self) -> u8 {
        self.index
    }

    /// Whose piece it is.
    pub fn player(self) -> PlayerId {
        self.player
    }
}

impl From<PieceId> for u64 {
    fn from(piece: PieceId) -> Self {
        Self::from(piece.player.0) << u8::BITS | Self::from(piece.index)
    }
}
