//! A board as it travels and is stored: a public part, pictures named by hash, and a private part.

mod compile;
mod contents;
mod house;
mod label;
mod public;
mod v1;
mod v2;

pub use compile::{Ground, PackError};
pub use contents::BoardPack;
pub use label::BoardHash;
pub(crate) use label::{BoardLabel, Part};
pub(crate) use public::Public;
