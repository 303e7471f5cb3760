//! A valid board.

pub(crate) mod action;
pub(crate) mod motion;
mod picture;
mod public;
pub(crate) mod routes;
mod text;
mod tile;

use std::sync::Arc;

pub use self::action::{Action, JumpCause};
pub(crate) use self::picture::path_within_folder;
pub use self::picture::{Picture, PictureError, PictureHeader};
pub use self::public::{PublicBoard, UnsoundBoard};
pub use self::text::Text;
pub use self::tile::{Tile, TileId, TileKind};
use crate::graph::Graph;
use crate::{Face, Faces};

/// What happens to a piece that enters a finish with steps left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FinishRule {
    /// It wins.
    #[default]
    Reach,
    /// It returns to where the move began, and no action fires.
    Exact,
    /// It walks the remaining steps backwards, and lands there.
    Bounce,
}

/// A board that has passed validation: every piece on it can always still win.
///
/// It comes from [`Board::read`] or [`check`](crate::check), and never changes. Clones share one copy.
#[derive(Clone, Debug)]
pub struct Board {
    pub(crate) layout: Arc<Layout>,
    pub(crate) look: Arc<Look>,
}

/// All that play depends on. Inside the crate a tile is its index in `tiles`.
#[derive(Debug)]
pub(crate) struct Layout {
    pub(crate) tiles: Vec<Tile>,
    pub(crate) start: usize,
    pub(crate) finish_rule: FinishRule,
    pub(crate) roll_again: Faces,
    /// The fewest connections from each tile to a finish.
    pub(crate) distances: Vec<Option<u32>>,
    /// [`Layout::plain_move`] by tile and face, so that most rolls cost one look-up.
    pub(crate) plain_moves: Vec<[Option<u16>; 6]>,
    index: TileIndex,
}

/// All that only the eye depends on.
#[derive(Debug)]
pub(crate) struct Look {
    pub(crate) name: Option<Text>,
    pub(crate) width: f64,
    pub(crate) height: f64,
    pub(crate) tile_radius: f64,
    pub(crate) picture_file: Option<String>,
    pub(crate) picture: Option<Picture>,
}

/// Finds a tile's index from its id.
pub(crate) type TileIndex = std::collections::BTreeMap<TileId, usize>;

impl Layout {
    pub(crate) fn new(
        tiles: Vec<Tile>,
        index: TileIndex,
        start: usize,
        finish_rule: FinishRule,
        roll_again: Faces,
    ) -> Layout {
        let mut backward = Graph::new(tiles.len());
        for (from, tile) in tiles.iter().enumerate() {
            tile.exits.iter().for_each(|&to| backward.connect(to, from));
        }
        let distances = backward.distances((0..tiles.len()).filter(|&tile| tiles[tile].is_finish()));
        let mut layout =
            Layout { tiles, start, finish_rule, roll_again, distances, plain_moves: Vec::new(), index };
        layout.plain_moves = (0..layout.tiles.len())
            .map(|tile| Face::ALL.map(|face| layout.plain_move(tile, face).map(|end| end as u16)))
            .collect();
        layout
    }
}

impl Board {
    /// The board's name.
    pub fn name(&self) -> Option<&Text> {
        self.look.name.as_ref()
    }

    /// The width in pixels: as the file says, else the picture's, else enough for the tiles.
    pub fn width(&self) -> f64 {
        self.look.width
    }

    /// The height in pixels: as the file says, else the picture's, else enough for the tiles.
    pub fn height(&self) -> f64 {
        self.look.height
    }

    /// The radius of a tile in pixels: as the file says, else to suit the tiles' spacing.
    pub fn tile_radius(&self) -> f64 {
        self.look.tile_radius
    }

    /// The picture's path, with `/` between its parts, if the board names a file within its own folder.
    pub fn picture_file(&self) -> Option<&str> {
        self.look.picture_file.as_deref()
    }

    /// The picture, if it is inside the board file or was given to [`Board::read_with_picture`].
    pub fn picture(&self) -> Option<&Picture> {
        self.look.picture.as_ref()
    }

    /// What happens to a piece that enters a finish with steps left.
    pub fn finish_rule(&self) -> FinishRule {
        self.layout.finish_rule
    }

    /// The faces that earn another roll in the same turn.
    pub fn roll_again(&self) -> Faces {
        self.layout.roll_again
    }

    /// All tiles, in the order of the file.
    pub fn tiles(&self) -> &[Tile] {
        &self.layout.tiles
    }

    /// The tile with this id.
    pub fn tile(&self, id: TileId) -> Option<&Tile> {
        self.layout.index.get(&id).map(|&tile| &self.layout.tiles[tile])
    }

    /// Where all pieces begin.
    pub fn start(&self) -> TileId {
        self.layout.tiles[self.layout.start].id
    }

    /// The fewest connections from a tile to a finish, ignoring actions. `None` if none lead there.
    pub fn distance_to_finish(&self, id: TileId) -> Option<u32> {
        self.layout.distances[*self.layout.index.get(&id)?]
    }
}
