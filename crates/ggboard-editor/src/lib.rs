//! Making GGBoard boards, with no browser and no I/O.
//!
//! A [`Document`] is a board in the making, which need not be valid. An [`Editor`] changes one through tools,
//! with undo. [`detect`] finds tiles in a picture, [`generate()`] invents a board, and [`review`] says what is
//! wrong with one and how it plays.
//!
//! ```
//! use ggboard_editor::{Editor, Point, Tool, review};
//!
//! let mut editor = Editor::default();
//! editor.set_tool(Tool::Add);
//! for x in [100.0, 200.0, 300.0] {
//!     editor.tap(Point::new(x, 100.0), 10.0).unwrap();
//! }
//! assert_eq!(review::findings(&editor.document().outline()), []);
//! ```

pub mod backup;
mod corners;
mod decks;
pub mod detect;
mod document;
pub mod draft;
mod editor;
mod fields;
mod file;
mod generate;
mod geometry;
mod grid;
mod ground;
mod history;
mod holder;
mod laying;
mod line;
mod map;
mod maps;
mod order;
mod path;
mod picture;
mod questions;
mod refusal;
pub mod review;
mod rules;
mod scenery;
mod sides;
mod sketch;
mod steps;
mod tile;
mod version;
mod viewport;
#[cfg(feature = "worlds")]
mod world;

pub use corners::Corners;
#[cfg(feature = "pixels")]
pub use corners::straighten;
pub use decks::{Card, CardKey};
pub use document::Document;
pub use editor::{Drag, Editor, Slot, Tool};
pub use fields::Words;
pub use file::OpenError;
pub use generate::{GENERATED_TILES, generate};
pub use geometry::{Point, Size};
pub use ggboard_rules::model::{ActionKind, Destination, PlainAction as Action};
pub use ggboard_rules::{Rolls, TileKind};
pub use grid::{Corner, Grid};
pub use holder::Holder;
pub use line::Line;
pub use map::{Area, Map};
pub use picture::Picture;
pub use refusal::Refusal;
pub use rules::{Die, read_prizes};
pub use scenery::{Landscaping, Shaping};
pub use sides::Brush;
pub use sketch::Sketch;
pub use tile::{Tile, TileKey};
pub use viewport::Viewport;
#[cfg(feature = "worlds")]
pub use world::World;
