//! Tiles.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Action, Challenge, Meet, Stakes, Text};

/// A tile's `id` in the board file. Ids need no order and may have gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TileId(pub u32);

impl fmt::Display for TileId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A tile's `type`. `Normal`, `Special` and `Roundabout` differ only in look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TileKind {
    /// Where all pieces begin. A board has exactly one, or one a side.
    Start,
    /// Where a piece arrives, and stays.
    Finish,
    /// An ordinary tile.
    Normal,
    /// A tile drawn to stand out.
    Special,
    /// A tile drawn as part of a roundabout.
    Roundabout,
    /// Where a piece has arrived, and may still walk on.
    Home,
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
    pub(crate) outcomes: Vec<(u8, TileId)>,
    pub(crate) stakes: Option<Box<Stakes>>,
    pub(crate) side: Option<u8>,
    pub(crate) meet: Option<Meet>,
    pub(crate) map: u8,
}

impl Tile {
    /// Its id.
    pub fn id(&self) -> TileId {
        self.id
    }

    /// Pixels from the left of its map to its centre.
    pub fn x(&self) -> f64 {
        self.x
    }

    /// Pixels from the top of its map to its centre.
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

    /// Where each roll of its [`Action::RollForPath`] leads, by rising roll. Other rolls leave the piece here.
    pub fn outcomes(&self) -> &[(u8, TileId)] {
        &self.outcomes
    }

    /// What its [`Action::Question`] decides.
    pub fn stakes(&self) -> Option<&Stakes> {
        self.stakes.as_deref()
    }

    pub(crate) fn challenge(&self) -> Option<Challenge> {
        if let Some(Action::Challenge { challenge }) = self.action { Some(challenge) } else { None }
    }

    /// Its own action, and those of its verdicts.
    pub(crate) fn actions(&self) -> impl Iterator<Item = Action> + Clone {
        let [wrong, right] = self.stakes().map_or([None; 2], |stakes| stakes.actions);
        [self.action, right, wrong].into_iter().flatten()
    }

    /// The only side whose pieces enter it, if there is one.
    pub fn side(&self) -> Option<usize> {
        self.side.map(usize::from)
    }

    /// What happens on meeting a rival here, if the tile says so in place of [the board](crate::Board::meet).
    pub fn meet(&self) -> Option<Meet> {
        self.meet
    }

    /// The place of its map among [the board's](crate::Board::maps). A way or a jump to another map is a portal.
    pub fn map(&self) -> usize {
        self.map.into()
    }

    pub(crate) fn is_finish(&self) -> bool {
        self.kind == TileKind::Finish
    }

    pub(crate) fn is_open_to(&self, side: usize) -> bool {
        self.side().is_none_or(|own| own == side)
    }

    /// A board without sides has the start of side 0.
    pub(crate) fn is_start_of(&self, side: usize, sides: usize) -> bool {
        self.kind == TileKind::Start && self.side() == (sides > 0).then_some(side)
    }

    /// How many sides these tiles have, which are numbered from 0.
    pub(crate) fn sides(tiles: &[Tile]) -> usize {
        tiles.iter().filter_map(Tile::side).max().map_or(0, |last| last + 1)
    }

    pub(crate) fn is_version_1(&self) -> bool {
        self.kind != TileKind::Home
            && (self.side, self.meet) == (None, None)
            && self.action.is_none_or(|action| action.is_version_1())
    }
}

impl TileKind {
    /// For this workspace's editor, which offers an action only where one is allowed.
    #[doc(hidden)]
    pub fn may_have_action(self) -> bool {
        !matches!(self, TileKind::Start | TileKind::Finish | TileKind::Home)
    }
}
