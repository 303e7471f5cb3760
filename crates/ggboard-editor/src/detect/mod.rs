//! Finds the tiles of a board picture, whatever their shape, and proposes a path through them.
#[cfg(feature = "pixels")]
mod finder;

#[cfg(feature = "pixels")]
pub use finder::{along, detect};

/// The longer side, in pixels, beyond which a picture seldom holds more to be found.
pub const USEFUL_SIDE_PX: u32 = 2000;

/// A tile found in a picture, in the picture's pixels from its top left corner. It need not be round: this is the
/// circle that fits in it.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Circle {
    pub x: f32,
    pub y: f32,
    pub radius: f32,
}

/// What was found.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Detection {
    /// The path's tiles from start to finish, then the tiles that lie off it.
    pub tiles: Vec<Circle>,
    /// How many of `tiles` form the path: at least 2, or 0 without tiles.
    pub path_len: usize,
    /// The radius of a typical tile; 0 without tiles.
    pub radius: f32,
    /// Whether the tiles and their order were clear to see.
    pub is_sure: bool,
}
