//! The page's logic that needs no browser, and so has native tests.

// A new event, happening or action must be named in each match here before the page passes clippy. The `_` arms
// that remain are what `non_exhaustive` demands, and match nothing.
#![deny(clippy::wildcard_enum_match_arm)]

pub(crate) use ggboard_app::colours;

pub(crate) mod action;
pub(crate) mod cards;
pub(crate) mod choice;
pub(crate) mod cues;
pub(crate) mod dice;
pub(crate) mod framing;
pub(crate) mod history;
pub(crate) mod labels;
pub(crate) mod layout;
pub(crate) mod outlook;
pub(crate) mod portal;
pub(crate) mod reach;
#[cfg(test)]
mod rehearsal;
pub(crate) mod settings;
pub(crate) mod shown;
pub(crate) mod staging;
pub(crate) mod tickets;
pub(crate) mod timeline;
