//! What GGBoard's two pages share. The pages themselves are the binaries `play` and `editor`.

pub mod board_svg;
pub mod colours;
pub mod download;
pub mod element;
pub mod importer;
pub mod keyboard;
pub mod language;
pub mod offline;
pub mod picture;
pub mod rulebook;
pub mod scenery_svg;
pub mod sending;
pub mod shelf;
pub mod solid;
pub mod storage;
pub mod style;
