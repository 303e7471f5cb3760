//! One visit to a room: its `state`, and the `driver` that keeps that state in step with the other devices.

mod announce;
pub(crate) mod boards;
pub(crate) mod driver;
pub(crate) mod hosting;
pub(crate) mod introduction;
mod keeping;
mod opening;
pub(crate) mod shown_board;
pub(crate) mod sides;
pub(crate) mod state;
mod tasks;
