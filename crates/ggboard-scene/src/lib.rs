//! GGBoard's 3D view draws what it is told: it knows neither the network nor the rules of play.
//!
//! This library is the half without Bevy. It holds what the page and the scene say to each other
//! ([`Cue`], [`Report`]) and the arithmetic of pieces and cameras, as plain functions. The `scene`
//! binary draws with them, and `web/loader.js` starts that binary in a page.

pub mod camera;
mod cue;
pub mod light;
pub mod material;
pub mod motion;
pub mod plan;
pub mod quality;
mod report;
mod scenery;
pub mod terrain;

pub use cue::{Color, Cue, Layout, Piece, PieceId, Projection, Tile, TileLook};
pub use report::{Anchor, Report};
pub use scenery::{FOG_RADII, Light, Prop, Scenery};
