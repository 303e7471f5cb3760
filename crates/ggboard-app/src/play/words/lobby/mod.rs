//! The sentences about what a room is set up to play and how its games ended, in the player's language.

mod catalogue;
mod en;
mod pt;

pub(crate) use self::catalogue::LobbyWords;

ggboard_app::translations!(LobbyWords);
