#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod allowance;
mod asked;
mod bout;
#[cfg(any(test, feature = "matchbox"))]
mod broker;
mod challenged;
mod code;
mod codec;
mod command;
mod describe;
mod guest;
mod host;
mod id;
mod io;
mod journal;
mod key;
mod lesson;
mod level;
mod lineage;
mod link;
mod local;
mod name;
mod notice;
mod pace;
mod pack;
mod peer;
mod planner;
mod pulse;
mod questions;
#[cfg(any(test, feature = "registry"))]
pub mod registry;
mod report;
mod room;
mod roster;
mod saved;
mod shape;
mod signaling;
mod socket;
mod stored;
#[cfg(test)]
mod tests;
mod unicode;
mod view;
mod wire;

pub use asked::{Asked, Outcome, OwnAnswer, Reply, Tally};
#[doc(hidden)]
pub use challenged::{ChallengeRole, ChallengeStanding, Challenged, Contention, ShownGo};
pub use code::{CodeError, RoomCode};
pub use command::{Command, Profile, Refusal};
pub use id::{PieceId, PlayerId};
pub use io::{Channel, IceServer, Incoming, LinkId, Outgoing};
pub use key::SecretKey;
pub use level::BotLevel;
pub use local::Device;
pub use name::{NAME_CHARS, NameError, clean_name};
pub use notice::{Entry, Happening, Notice, REACTIONS};
pub use pace::Pace;
pub use pack::{BoardHash, BoardPack, Ground, PackError};
pub use peer::Peer;
#[doc(hidden)]
pub use planner::Planner;
#[doc(hidden)]
pub use questions::{QUESTION_PICTURE_BYTES, pack_questions};
pub use report::{Report, ReportAnswer, ReportQuestion, ReportRow};
pub use roster::{MAX_PLAYERS, MAX_PUPILS, MAX_WATCHERS};
pub use saved::{SaveError, SavedGame};
pub use signaling::PROTOCOL_VERSION;
#[doc(hidden)]
pub use stored::Unopened;
pub use view::{
    BoardStatus, EntryRequest, Failure, LaterGame, LinkKind, Player, Prompt, Pupil, Questions, SeatRequest,
    ServerStatus, Settings, Stage, Status, View, Watcher,
};
#[doc(hidden)]
pub use {host::link_host, shape::shape};
#[cfg(feature = "matchbox")]
mod session;
#[cfg(feature = "matchbox")]
#[doc(hidden)]
pub use session::link_webrtc;
#[cfg(all(feature = "matchbox", not(target_arch = "wasm32")))]
pub use session::{InviteError, Stopped};
#[cfg(feature = "matchbox")]
pub use session::{Session, Update};
