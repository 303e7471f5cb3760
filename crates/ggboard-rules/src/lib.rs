#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod analysis;
mod board;
mod bot;
mod die;
mod file;
mod game;
mod graph;
pub mod limits;
#[doc(hidden)]
pub mod metadata;
#[doc(hidden)]
pub mod model;
mod policy;
mod problem;
mod rng;
mod seat;
#[doc(hidden)]
pub mod shorten;

pub use crate::analysis::{Analysis, Budget, Withheld, analyze, mean_turns};
pub use crate::board::{
    Action, Board, FinishRule, JumpCause, Picture, PictureError, PictureHeader, Text, Tile, TileId, TileKind,
};
#[doc(hidden)]
pub use crate::board::{PublicBoard, UnsoundBoard};
pub use crate::bot::{Bot, Match, Outcome, PolicyBot, Record, ReplayError};
pub use crate::die::{Face, Faces};
pub use crate::file::{Report, SCHEMA, check, normalize};
pub use crate::game::{
    Decision, DiceTally, Event, EventIter, Events, Game, IllegalInput, Input, Phase, RollPurpose,
};
pub use crate::policy::{Policy, UnknownPolicy};
pub use crate::problem::{InvalidBoard, Problem, ProblemKind};
pub use crate::rng::Rng;
pub use crate::seat::{Seat, SeatError};

/// Runs the samples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/bots.md")]
#[doc = include_str!("../../../docs/analysis.md")]
struct Manual;
