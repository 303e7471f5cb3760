//! Finds the round tiles of a board picture, and proposes a path through them.

/// The longer side, in pixels, beyond which a picture holds nothing more for [`detect`].
pub const USEFUL_SIDE_PX: u32 = 2000;

/// A tile found in a picture, in the picture's pixels from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Circle {
    pub x: f32,
    pub y: f32,
    pub radius: f32,
}

/// What [`detect`] found.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Detection {
    /// The path's tiles from start to finish, then the tiles that lie off it.
    pub tiles: Vec<Circle>,
    /// How many of `tiles` form the path: 0, or at least 2.
    pub path_len: usize,
    /// The radius of a typical tile; 0 without tiles.
    pub radius: f32,
}

/// Finds the tiles in `rgba`: rows from the top, four bytes a pixel, alpha not premultiplied.
pub fn detect(_rgba: &[u8], _width: u32, _height: u32) -> Detection {
    Detection::default()
}
