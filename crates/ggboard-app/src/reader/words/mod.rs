//! The reader's sentences, in the player's language.

mod catalogue;
mod en;
mod pt;

pub(crate) use self::catalogue::Words;

ggboard_app::translations!(Words);
