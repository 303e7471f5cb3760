#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod analysis;
#[doc(hidden)]
pub mod appeal;
mod board;
mod bot;
mod dice;
mod die;
mod expert;
mod figures;
mod file;
mod game;
mod graph;
pub mod limits;
#[doc(hidden)]
pub mod metadata;
mod minigame;
#[doc(hidden)]
pub mod model;
mod named;
mod places;
mod policy;
mod problem;
mod rng;
#[doc(hidden)]
pub mod scenery;
mod seat;
#[doc(hidden)]
pub mod shorten;
mod throw;
mod verdicts;

pub use crate::analysis::{Budget, Withheld};
pub use crate::board::{
    Action, Board, Card, Challenge, Deck, FinishRule, HouseRules, JumpCause, Map, Meet, Picture,
    PictureError, PictureHeader, Stakes, Text, Tile, TileId, TileKind,
};
#[doc(hidden)]
pub use crate::board::{PublicBoard, UnsoundBoard};
pub use crate::bot::{Bot, Match, Outcome, PolicyBot, Record, ReplayError, Standings, Step, bot_from_fn};
pub use crate::dice::{Dice, Rolls};
pub use crate::die::{Face, Faces};
pub use crate::figures::{Analysis, Method, WinChance, analyze, mean_turns, win_chance};
#[doc(hidden)]
pub use crate::figures::{Progress, analyze_with_progress};
pub use crate::file::{Report, SCHEMA, check, normalize};
pub use crate::game::{
    Decision, DiceTally, Event, EventIter, Events, Game, IllegalInput, Input, Phase, PositionError,
    RollPurpose,
};
pub use crate::minigame::Minigame;
pub use crate::places::Places;
pub use crate::policy::{Policy, UnknownPolicy};
pub use crate::problem::{InvalidBoard, Problem, ProblemKind};
pub use crate::rng::Rng;
pub use crate::seat::{Seat, SeatError};
pub use crate::throw::Throw;
pub use crate::verdicts::Verdicts;

/// Runs the samples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/bots.md")]
#[doc = include_str!("../../../docs/analysis.md")]
struct Manual;
