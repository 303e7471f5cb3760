//! What the scene tells the page.

use serde::{Deserialize, Serialize};

use crate::Projection;

/// One piece of news from the loader or the scene, which the loader's `onReport` is given as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Report {
    /// How much of the module has arrived, from 0 to 1.
    Progress(f32),
    /// The module runs. The page now sends the cues that describe the present.
    Ready,
    /// The last `Preview` cue's character is on the canvas.
    PreviewDrawn,
    /// The board is on the canvas, with its picture. Follows each `Board` cue, and each `Camera` cue.
    Drawn(Projection),
    /// Where HTML labels belong, after each frame in which one moved: above each piece's head, and on
    /// each tile on offer. What is out of view is left out. One follows each `Board` cue.
    Labels { pieces: Vec<Anchor>, options: Vec<Anchor> },
    /// The player tapped this tile, one of those on offer.
    Picked(u32),
    /// The scene could not start or has stopped for good. The reason is for the console, not for players.
    Died(String),
}

/// A point in CSS pixels from the canvas's top left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Anchor {
    /// The id of a piece, or of a tile.
    pub id: u64,
    pub x: f32,
    pub y: f32,
}
