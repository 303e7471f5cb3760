//! The one model of a board file: the checker judges it, the editor edits it, the art writes it, and the schema
//! is generated from it. It is for this workspace's crates, and no part of the library's promise.
//!
//! A [`BoardFile`] holds any JSON. It keeps unknown keys, the order of keys, every digit of a number and each of
//! its author's mistakes, so that what is read and written again has lost nothing. Only spelling is evened out.
#![allow(missing_docs)]

mod action;
mod action_file;
mod board_file;
pub mod data_url;
mod deck_file;
mod entry;
mod json;
mod map_file;
mod question_file;
mod reading;
mod record;
mod rules_file;
mod scalar;
#[cfg(test)]
mod schema;
#[cfg(test)]
mod tests;
mod wording;

pub use self::action::{ActionKind, Count, Destination, Direction, Field, GameChoice, PlainAction};
pub use self::action_file::{ActionFile, OutcomeFile};
pub use self::board_file::{BoardFile, TileFile, Tiles, VERSION};
pub use self::deck_file::{CardFile, Decks};
pub(crate) use self::entry::AnyEntry;
pub use self::entry::{Entry, List, Raw};
pub use self::json::decode;
pub use self::map_file::{AreaFile, MapFile, PropFile};
pub use self::question_file::QuestionFile;
pub use self::record::Keys;
pub(crate) use self::record::Record;
pub use self::rules_file::{DieFile, RulesFile};

pub use self::scalar::{Label, Pixels};
pub use self::wording::Wording;
pub use crate::board::Question;
pub use crate::named::Named;
