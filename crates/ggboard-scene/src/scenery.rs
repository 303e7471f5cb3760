//! What a map of a world has beside its picture and its tiles.

use serde::{Deserialize, Serialize};

/// In tile radii from a tile that has been reached: how far there is no fog, and from where it is thick.
pub const FOG_RADII: [f32; 2] = [5.5, 9.0];

/// Relief, props, light and fog.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scenery {
    /// The columns and rows of a grid that is stretched over the picture.
    pub grid: [u8; 2],
    /// At each corner of the grid, row by row, in tenths of a tile's radius.
    pub heights: Vec<u8>,
    pub props: Vec<Prop>,
    pub light: Light,
    /// It lifts round the tiles that are [`Reached`](crate::Cue::Reached).
    pub fog: bool,
}

/// A thing that stands on the ground, at a point in board pixels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prop {
    /// The name of an OBJ file in the folder `props` among the models.
    pub model: String,
    pub x: f32,
    pub y: f32,
    /// Degrees clockwise from facing down the picture.
    pub turn: f32,
    /// Tile radii to one unit of the model.
    pub size: f32,
    /// How far it lights its surroundings after daylight, in tile radii.
    pub glow: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Light {
    #[default]
    Day,
    Dusk,
    Night,
    Indoors,
}
