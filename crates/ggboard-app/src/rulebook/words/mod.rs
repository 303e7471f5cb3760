//! The rulebook's sentences, in the player's language.

mod catalogue;
mod en;
mod pt;

pub(super) use self::catalogue::Words;

crate::translations!(Words);
