//! Tiles and their actions.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::motion::Effect;
use crate::problem::Place;
use crate::{Faces, Text};

/// A tile's `id` in the board file. Ids need no order and may have gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TileId(pub u32);

impl fmt::Display for TileId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A tile's `type`. The last three differ only in look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TileKind {
    /// Where all pieces begin. A board has exactly one.
    Start,
    /// Where a piece wins. A board has one or more.
    Finish,
    /// An ordinary tile.
    Normal,
    /// A tile drawn to stand out.
    Special,
    /// A tile drawn as part of a roundabout.
    Roundabout,
}

/// What happens when a move ends on a tile. A jump never fires its target's action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Jump to a tile.
    #[non_exhaustive]
    MoveForward {
        /// Where to. A file's `steps` are resolved to this.
        target: TileId,
        /// Whether the player then rolls again.
        again: bool,
    },
    /// Jump to a tile, shown as a setback.
    #[non_exhaustive]
    MoveBack {
        /// Where to. A file's `steps` are resolved to this.
        target: TileId,
        /// Whether the player then rolls again.
        again: bool,
    },
    /// Jump to the start.
    GoToStart,
    /// Lose turns.
    #[non_exhaustive]
    SkipTurn {
        /// How many: 1 to 9.
        turns: u8,
    },
    /// Roll again, within the same turn.
    PlayAgain,
    /// Roll once more, within the same turn, and jump to that face's target.
    #[non_exhaustive]
    RollForPath {
        /// The target of each face from 1 to 6. `None` leaves the piece where it is.
        targets: [Option<TileId>; 6],
    },
    /// Stay until a release face is rolled, or enough turns are lost.
    #[non_exhaustive]
    Jail {
        /// The faces that free the piece, which then moves by that roll.
        release: Faces,
        /// The most turns that can be lost: 1 to 9.
        max_turns: u8,
    },
}

/// One place on a board where pieces stand.
#[derive(Clone, Debug)]
pub struct Tile {
    pub(crate) id: TileId,
    pub(crate) x: f64,
    pub(crate) y: f64,
    pub(crate) kind: TileKind,
    pub(crate) label: String,
    pub(crate) message: Option<Text>,
    pub(crate) action: Option<Action>,
    pub(crate) connections: Vec<TileId>,
    /// Where the tile begins in the file.
    pub(crate) line: u32,
    /// `connections`, as indexes into the board's tiles.
    pub(crate) exits: Vec<usize>,
    /// The index of the tile that leads here, if there is exactly one.
    pub(crate) behind: Option<usize>,
    /// `action`, with indexes for ids.
    pub(crate) effect: Effect,
}

impl Tile {
    /// Its id.
    pub fn id(&self) -> TileId {
        self.id
    }

    /// Pixels from the left of the board to its centre.
    pub fn x(&self) -> f64 {
        self.x
    }

    /// Pixels from the top of the board to its centre.
    pub fn y(&self) -> f64 {
        self.y
    }

    /// Its type.
    pub fn kind(&self) -> TileKind {
        self.kind
    }

    /// What players call it: its `label`, else its id.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// What is shown when a move ends here.
    pub fn message(&self) -> Option<&Text> {
        self.message.as_ref()
    }

    /// What happens when a move ends here.
    pub fn action(&self) -> Option<&Action> {
        self.action.as_ref()
    }

    /// The tiles that a piece can step to. Two or more make this tile a fork.
    pub fn connections(&self) -> &[TileId] {
        &self.connections
    }

    pub(crate) fn is_finish(&self) -> bool {
        self.kind == TileKind::Finish
    }

    pub(crate) fn place(&self) -> Place {
        Place { tile: Some(self.id), line: Some(self.line) }
    }
}
