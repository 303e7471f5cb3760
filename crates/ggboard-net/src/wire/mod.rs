//! The protocol of play: what passes between a guest and its host.

pub(crate) mod envelope;
pub(crate) mod link;
pub(crate) mod v1;
