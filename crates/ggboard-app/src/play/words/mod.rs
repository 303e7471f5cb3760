//! The page's sentences, in the player's language.

mod catalogue;
mod en;
mod lobby;
mod pt;

pub(crate) use self::catalogue::Words;
pub(crate) use self::lobby::LobbyWords;

ggboard_app::translations!(Words);
