//! The short games that every seat plays at once. Like the rules, they do no I/O, read no clock and draw no number.
//!
//! Each is a folder with its rules, its bot and its `view/`, behind [`Challenge`].

mod challenge;
#[cfg(feature = "duel")]
pub mod duel;
#[cfg(feature = "gems")]
pub mod gems;
mod go;
#[cfg(feature = "marbles")]
pub mod marbles;
mod referee;

pub use self::challenge::{Challenge, Due, Form, Skill};
pub use self::go::Go;
pub use self::referee::Referee;
