//! Tests of everything in the editor but detection.

mod backup;
mod boards;
mod decks;
mod draft;
mod files;
mod generate;
mod keeping;
mod maps;
mod metadata;
mod path;
mod pictures;
mod review;
mod rules;
mod scenery;
mod sides;
mod straightening;
mod tools;
mod tracing;
mod version;
mod viewport;
