//! Tests of everything in the editor but detection.

mod boards;
mod draft;
mod files;
mod generate;
mod metadata;
mod path;
mod pictures;
mod review;
mod tools;
mod viewport;
