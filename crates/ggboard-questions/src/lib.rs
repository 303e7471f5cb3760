//! Reads the question files that teachers already have, and writes CSV that spreadsheets open safely.
//!
//! [`Source::open`] finds a file's format, and for a table guesses what each column holds. A person may correct
//! that. [`Source::read`] then gives the questions, and says what it left out or had to guess.

mod aiken;
mod cards;
mod delimited;
pub mod export;
mod gift;
mod json;
mod markup;
mod reading;
mod source;
mod table;
mod trouble;
mod workbook;

pub use cards::{can_take_options, with_options};
pub use ggboard_rules::model::Question;
pub use reading::{Place, Reading};
pub use source::{FILE_BYTES, Source};
pub use table::{Role, Table};
pub use trouble::{Cause, Note, Refusal, Tongue};
