//! Tests of everything in the editor but detection.

mod boards;
mod decks;
mod draft;
mod files;
mod generate;
mod metadata;
mod path;
mod pictures;
mod review;
mod rules;
mod sides;
mod tools;
mod version;
mod viewport;
