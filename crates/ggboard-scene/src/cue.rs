//! What the page tells the scene. The page owns the timeline: a cue takes effect when it arrives.

use serde::{Deserialize, Serialize};

use crate::Scenery;

/// Red, green and blue, as in CSS.
pub type Color = [u8; 3];

/// One instruction, which the loader's `cue` takes as JSON. A cue that names an unknown piece or tile does nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cue {
    /// Shows one character, turning slowly on a transparent ground, in place of the board.
    Preview { character: String, color: Color },
    /// Shows this board, without pieces. Sending the board that is already shown costs nothing.
    /// Of a world it shows one map, and the last two before it return at once.
    Board(Layout),
    /// Says who is on the board, and where. A piece that is already on its way to its tile carries on;
    /// any other is put there at once, which is how a page catches up.
    Pieces(Vec<Piece>),
    /// One step, from where the piece is, in `millis` milliseconds.
    Hop { piece: PieceId, to: u32, millis: u32 },
    /// A jump, in a high arc.
    Jump { piece: PieceId, to: u32, millis: u32 },
    /// The winner leaps and spins on the spot for a moment.
    Cheer { piece: PieceId },
    /// Whose turn it is: a ring lies round that piece.
    Active(Option<PieceId>),
    /// Marks the tiles on offer, or none. A tap on one is reported as [`Picked`](crate::Report::Picked).
    Options(Vec<u32>),
    /// The piece that the perspective camera follows; with none, it shows the whole board.
    Follow(Option<PieceId>),
    /// Switches cameras.
    Camera(Projection),
    /// How many CSS pixels at the top of the canvas the page's buttons cover; the top view keeps clear of them.
    Headroom(u16),
    /// Undoes the player's orbit, zoom and pan.
    Home,
    /// Pieces and cameras arrive without travelling, and the preview stands still.
    ReducedMotion(bool),
    /// Whether the perspective camera stands back to show the whole board. It still follows once the player
    /// has zoomed in.
    Overview(bool),
    /// The piece whirls away through a portal, in `millis` milliseconds. `Pieces` need no longer list it.
    Leave { piece: PieceId, millis: u32 },
    /// The piece comes out of a portal, on the tile where it stands.
    Arrive { piece: PieceId, millis: u32 },
    /// The tiles round which the fog has lifted.
    Reached(Vec<u32>),
}

/// A board as it looks. Lengths are in board pixels, from the top left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub width: f32,
    pub height: f32,
    pub tile_radius: f32,
    /// Any address that an `<img>` of the page can load. It is stretched to `width` × `height`.
    pub picture: Option<String>,
    /// Whether the picture shows its own tiles. Ours are then rings, with their labels on tags.
    #[serde(default)]
    pub painted: bool,
    pub tiles: Vec<Tile>,
    /// Only a map of a world has any.
    #[serde(default)]
    pub scenery: Option<Scenery>,
}

/// A tile as it looks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tile {
    pub id: u32,
    pub x: f32,
    pub y: f32,
    pub look: TileLook,
    /// Written on the disc; leave it empty where the picture already shows it.
    pub label: String,
    /// The ids that its connections lead to.
    pub connections: Vec<u32>,
    /// The ids that its action may jump to, drawn as dashed lines on a board without a picture.
    pub jumps: Vec<u32>,
    /// The colour of the one side that may enter it.
    #[serde(default)]
    pub side: Option<Color>,
    /// Whether it bears a shield: nobody is captured here.
    #[serde(default)]
    pub safe: bool,
    /// Whether it bears a question mark.
    #[serde(default)]
    pub asks: bool,
    /// Whether it bears a cup.
    #[serde(default)]
    pub contests: bool,
    /// Whether a way or a jump leads from it to another map.
    #[serde(default)]
    pub portal: bool,
}

/// The types of tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TileLook {
    Start,
    Finish,
    Normal,
    Special,
    Roundabout,
    Home,
}

/// Names a piece, whatever its colour or its player. The page chooses the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PieceId(pub u64);

/// A piece as it looks. The piles on one tile stand in the order of their ids.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub id: PieceId,
    /// The name of a folder of models. A pawn stands in while it loads, and if it cannot.
    pub character: String,
    /// The colour of its base, which other pieces may share.
    pub color: Color,
    pub tile: u32,
    /// Pieces on one tile that name the same pile stand on one another. By default each is its own.
    #[serde(default)]
    pub pile: Option<PieceId>,
    /// How many of its pile are under it.
    #[serde(default)]
    pub level: u8,
}

impl Piece {
    /// The pile that it belongs to.
    pub fn pile(&self) -> PieceId {
        self.pile.unwrap_or(self.id)
    }
}

/// The two cameras.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Projection {
    /// Follows play.
    #[default]
    Perspective,
    /// Shows the whole board from above.
    Orthographic,
}
