//! The characters that players move, and the props among which they do.

mod cast;
mod model;
mod portrait;
mod props;
mod shape;

pub(crate) use cast::CAST;
pub(crate) use model::Model;
pub(crate) use portrait::portrait;
pub(crate) use props::{prop, prop_colours};
