//! A valid board.

pub(crate) mod action;
mod challenge;
mod deck;
pub(crate) mod hop;
mod house;
mod layout;
mod map;
pub(crate) mod motion;
mod picture;
mod play;
mod public;
mod question;
pub(crate) mod routes;
mod rules;
mod stakes;
pub(crate) mod steps;
mod text;
mod tile;

use std::sync::Arc;

pub use self::action::{Action, JumpCause};
pub use self::challenge::Challenge;
pub use self::deck::{Card, Deck};
pub use self::house::HouseRules;
pub(crate) use self::layout::Layout;
pub use self::map::Map;
pub(crate) use self::picture::path_within_folder;
pub use self::picture::{Picture, PictureError, PictureHeader};
pub(crate) use self::play::{Clash, Play, TileIndex};
pub use self::public::{PublicBoard, UnsoundBoard};
pub use self::question::Question;
pub(crate) use self::rules::Rules;
pub use self::rules::{FinishRule, Meet};
pub use self::stakes::Stakes;
pub use self::text::Text;
pub use self::tile::{Tile, TileId, TileKind};

/// A board that has passed validation: a piece that is alone on it can always still win.
///
/// It comes from [`Board::read`] or [`check`](crate::check), and never changes. Clones share one copy.
#[derive(Clone, Debug)]
pub struct Board {
    pub(crate) play: Arc<Play>,
    pub(crate) look: Arc<Look>,
    pub(crate) questions: Arc<[Question]>,
    accuracy: f64,
}

/// The chance of a right answer, unless a board is given another.
pub(crate) const USUAL_ACCURACY: f64 = 0.7;

/// All that only the eye depends on.
#[derive(Debug)]
pub(crate) struct Look {
    pub(crate) name: Option<Text>,

    pub(crate) tile_radius: f64,
    pub(crate) is_painted: bool,
    /// Never empty.
    pub(crate) maps: Vec<Map>,
}

impl Board {
    pub(crate) fn new(play: Play, look: Look, questions: Vec<Question>) -> Board {
        let (play, look, questions) = (Arc::new(play), Arc::new(look), questions.into());
        Board { play, look, questions, accuracy: USUAL_ACCURACY }
    }

    /// The board's name.
    pub fn name(&self) -> Option<&Text> {
        self.look.name.as_ref()
    }

    /// The width in pixels: as the file says, else the picture's, else enough for the tiles.
    pub fn width(&self) -> f64 {
        self.look.maps[0].width
    }

    /// The height in pixels: as the file says, else the picture's, else enough for the tiles.
    pub fn height(&self) -> f64 {
        self.look.maps[0].height
    }

    /// The radius of a tile in pixels: as the file says, else to suit the tiles' spacing.
    pub fn tile_radius(&self) -> f64 {
        self.look.tile_radius
    }

    /// Whether the picture shows its own tiles, so that a view should mark them and not cover them.
    pub fn is_painted(&self) -> bool {
        self.look.is_painted
    }

    /// The picture's path, with `/` between its parts, if the board names a file within its own folder.
    pub fn picture_file(&self) -> Option<&str> {
        self.look.maps[0].picture_file()
    }

    /// The picture, if it is inside the board file or was given to [`Board::read_with_picture`].
    pub fn picture(&self) -> Option<&Picture> {
        self.look.maps[0].picture()
    }

    /// Whether the file has `maps`. The board's width, height and picture are then those of the first.
    pub fn is_world(&self) -> bool {
        !self.look.maps[0].id.is_empty()
    }

    /// The maps, in the order of the file. A board that is no world has one, without a name.
    pub fn maps(&self) -> &[Map] {
        &self.look.maps
    }

    /// The lowest version of the file that can hold this board.
    pub fn version(&self) -> u32 {
        if self.play.is_version_1 && self.questions.is_empty() && !self.is_world() { 1 } else { 2 }
    }

    /// All tiles, in the order of the file.
    pub fn tiles(&self) -> &[Tile] {
        &self.play.tiles
    }

    /// The tile with this id.
    pub fn tile(&self, id: TileId) -> Option<&Tile> {
        self.play.index.get(&id).map(|&tile| &self.play.tiles[tile])
    }

    /// The decks, in the order of the file.
    pub fn decks(&self) -> &[Deck] {
        &self.play.decks
    }

    /// For GGBoard's own crates: the file's questions. A board that came from a host has none.
    #[doc(hidden)]
    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// The chance of a right answer wherever chance stands in for people: in a [`Decision`](crate::Decision), a
    /// [`Match`](crate::Match) and [`analyze`](crate::analyze). It is 0.7, unless [another](Board::with_accuracy)
    /// was given.
    pub fn accuracy(&self) -> f64 {
        self.accuracy
    }

    /// This board with another [accuracy](Board::accuracy). `None` unless that is from 0 to 1.
    pub fn with_accuracy(&self, accuracy: f64) -> Option<Board> {
        (0.0..=1.0).contains(&accuracy).then(|| Board { accuracy, ..self.clone() })
    }

    /// The games that its challenges can be.
    pub fn minigames(&self) -> impl Iterator<Item = crate::Minigame> {
        let may_be = |game| self.play.challenges().any(|it| it.game().is_none_or(|own| own == game));
        crate::Minigame::all().filter(move |&game| may_be(game))
    }

    /// How many sides there are; 0 if all seats go the same ways.
    pub fn sides(&self) -> usize {
        self.play.sides
    }

    /// The most seats that a game on this board can have.
    pub fn most_seats(&self) -> usize {
        if self.sides() == 0 { crate::Seat::MAX_COUNT } else { self.sides() }
    }

    /// Where all pieces begin; on a board with sides, those of side 0.
    pub fn start(&self) -> TileId {
        self.play.layouts[0].start_id()
    }

    /// Where a side's pieces begin. A board without sides has side 0 alone.
    pub fn start_of(&self, side: usize) -> Option<TileId> {
        self.play.layouts.get(side).map(Layout::start_id)
    }

    /// The fewest connections from a tile to a finish or home, ignoring actions. `None` if none lead there.
    ///
    /// On a board with sides it is for the tile's own side, else for side 0.
    pub fn distance_to_finish(&self, id: TileId) -> Option<u32> {
        self.distance_for(self.tile(id)?.side().unwrap_or(0), id)
    }

    /// Like [`Board::distance_to_finish`], by the connections that count for `side`.
    pub fn distance_for(&self, side: usize, id: TileId) -> Option<u32> {
        self.play.layouts.get(side)?.distances[*self.play.index.get(&id)?]
    }
}
