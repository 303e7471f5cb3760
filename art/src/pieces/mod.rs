//! The characters that players move.

mod cast;
mod model;
mod portrait;
mod shape;

pub(crate) use cast::CAST;
pub(crate) use model::Model;
pub(crate) use portrait::portrait;
