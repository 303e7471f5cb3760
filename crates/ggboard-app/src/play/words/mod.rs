//! The page's sentences, in the player's language.

mod catalogue;
mod en;
mod extras;
mod pt;

pub(crate) use self::catalogue::Words;
pub(crate) use self::extras::ExtraWords;

ggboard_app::translations!(Words);
