//! Tile detection, on pictures drawn from seeds and on the built-in boards.

mod along;
mod built_in;
mod canvas;
mod cells;
mod no_tiles;
mod path;
mod score;
mod tiles;
