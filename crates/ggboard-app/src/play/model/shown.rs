//! The table at one moment of its animation.

use ggboard_net::{PieceId, Player, PlayerId};
use ggboard_rules::TileId;
use ggboard_scene::motion;

use crate::model::dice::Dice;

/// A player as the table shows them now.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sitter {
    /// With its tiles and `active` as far as the animation has come, and in its side's colour if it has a side.
    pub(crate) player: Player,
    pub(crate) skips: u8,
    pub(crate) jail: u8,
    /// The piece that moves, or that last did.
    pub(crate) lead: PieceId,
}

/// A piece as the table shows it now. Its colour and its character are its player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub(crate) id: PieceId,
    /// Unknown until the board has come.
    pub(crate) tile: Option<TileId>,
    pub(crate) stride: Stride,
    /// Grows with each stride of any piece, so that the latest to come is on top of its pile.
    pub(crate) since: u32,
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

/// A piece's place among those of its player that stand on one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stacking {
    /// How many are under it.
    pub(crate) level: u8,
    /// How many there are in all.
    pub(crate) count: u8,
}

impl Stacking {
    pub(crate) fn is_top(self) -> bool {
        self.level + 1 == self.count
    }
}

/// Why the player on show gets nowhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hindrance {
    MissedTurn,
    NoMove,
    Blocked,
}

/// Everything that waits for the animation.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Shown {
    /// In seat order.
    pub(crate) sitters: Vec<Sitter>,
    pub(crate) pieces: Vec<Piece>,
    pub(crate) dice: Dice,
    /// History entries from this number on are not to be shown yet.
    pub(crate) hidden_from: u32,
    pub(crate) winner: Option<PlayerId>,
    pub(crate) hindrance: Option<Hindrance>,
    /// Whether the active player has a piece in hand, which with several pieces is so only after the roll.
    pub(crate) lifted: bool,
    /// The piece that has captured since the last throw, if any.
    pub(crate) captor: Option<PieceId>,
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

    /// The piece whose turn it is, once that is known.
    pub(crate) fn mover(&self) -> Option<PieceId> {
        let active = self.active()?;
        (self.lifted || active.player.pieces.len() == 1).then_some(active.lead)
    }

    pub(crate) fn stacking(&self, piece: &Piece) -> Stacking {
        let pile = self
            .pieces
            .iter()
            .filter(|other| (other.tile, other.id.player()) == (piece.tile, piece.id.player()));
        let under = pile.clone().filter(|other| (other.since, other.id) < (piece.since, piece.id));
        Stacking { level: under.count() as u8, count: pile.count() as u8 }
    }

    /// Which of the piles on its tile this piece is in, and how many stand there.
    pub(crate) fn crowd(&self, id: PieceId) -> Option<(usize, usize)> {
        let tile = self.piece(id)?.tile;
        let crowd = self.pieces.iter().filter(|piece| piece.tile == tile);
        Some(motion::crowd(crowd.map(|piece| pile(piece.id).into()), pile(id).into()))
    }
}

/// A player's pieces on one tile are one pile, named after that player's first piece.
pub(crate) fn pile(piece: PieceId) -> PieceId {
    PieceId::first_of(piece.player())
}
