//! Tiles.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::action::Effect;
use crate::{Action, Text};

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

    /// Gives each tile its `behind`, from the `exits` of all. Connections out of a finish never count.
    pub(crate) fn find_ways_back(tiles: &mut [Tile]) {
        let mut entered = vec![false; tiles.len()];
        for from in 0..tiles.len() {
            let ways = if tiles[from].is_finish() { 0 } else { tiles[from].exits.len() };
            for way in 0..ways {
                let exit = tiles[from].exits[way];
                tiles[exit].behind = (!std::mem::replace(&mut entered[exit], true)).then_some(from);
            }
        }
    }

    /// The tiles within a bounce of a finish from which the way back branches or ends, in order.
    pub(crate) fn unclear_ways_back(tiles: &[Tile]) -> impl Iterator<Item = usize> + use<> {
        /// A bounce is five steps at most, so it leaves the finish and four more tiles.
        const BOUNCE_STEPS: usize = 5;
        let mut unclear = vec![false; tiles.len()];
        for finish in (0..tiles.len()).filter(|&tile| tiles[tile].is_finish()) {
            let way_back = std::iter::successors(Some(finish), |&tile| tiles[tile].behind);
            way_back.take(BOUNCE_STEPS).for_each(|tile| unclear[tile] = tiles[tile].behind.is_none());
        }
        (0..unclear.len()).filter(move |&tile| unclear[tile])
    }
}
