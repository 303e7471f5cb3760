//! The table at one moment of its animation.

use ggboard_net::{PieceId, Player, PlayerId};
use ggboard_rules::{Face, TileId};

/// A player as the table shows them now.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sitter {
    /// With `tile` and `active` as far as the animation has come.
    pub(crate) player: Player,
    pub(crate) skips: u8,
    pub(crate) jail: u8,
}

/// A piece as the table shows it now. Its colour and its character are its player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub(crate) id: PieceId,
    /// Unknown until the board has come.
    pub(crate) tile: Option<TileId>,
    pub(crate) stride: Stride,
}

/// How a piece gets to its tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stride {
    /// Grows with each stride, so that views can tell a new one from the last.
    pub(crate) count: u32,
    pub(crate) from: Option<TileId>,
    pub(crate) millis: u32,
    /// A high arc rather than a hop.
    pub(crate) jump: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Die {
    pub(crate) face: Option<Face>,
    pub(crate) rolling: bool,
    pub(crate) player: Option<PlayerId>,
}

/// Everything that waits for the animation.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Shown {
    /// In seat order.
    pub(crate) sitters: Vec<Sitter>,
    pub(crate) pieces: Vec<Piece>,
    pub(crate) die: Die,
    /// History entries from this number on are not to be shown yet.
    pub(crate) hidden_from: u32,
    pub(crate) winner: Option<PlayerId>,
    /// Whether the turn on show is one that its player misses.
    pub(crate) missing: bool,
    /// Whether something is still being played out.
    pub(crate) busy: bool,
}

impl Shown {
    pub(crate) fn by_id(&self, id: Option<PlayerId>) -> Option<&Sitter> {
        self.sitters.iter().find(|sitter| Some(sitter.player.id) == id)
    }

    pub(crate) fn active(&self) -> Option<&Sitter> {
        self.sitters.iter().find(|sitter| sitter.player.active)
    }

    /// The first of this device's players.
    pub(crate) fn first_own(&self) -> Option<&Sitter> {
        self.sitters.iter().find(|sitter| sitter.player.mine)
    }

    /// In seat order.
    pub(crate) fn player_ids(&self) -> Vec<PlayerId> {
        self.sitters.iter().map(|sitter| sitter.player.id).collect()
    }

    pub(crate) fn piece(&self, id: PieceId) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.id == id)
    }

    pub(crate) fn piece_ids(&self) -> Vec<PieceId> {
        self.pieces.iter().map(|piece| piece.id).collect()
    }

    /// Which of the pieces on its tile this one is, and how many stand there.
    pub(crate) fn crowd(&self, id: PieceId) -> Option<(usize, usize)> {
        let tile = self.piece(id)?.tile;
        let crowd = self.pieces.iter().filter(|piece| piece.tile == tile);
        Some((crowd.clone().position(|piece| piece.id == id)?, crowd.count()))
    }
}
