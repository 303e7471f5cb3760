//! A game: its state, the decision that it asks, and what an answer does.

mod apply;
mod crowd;
mod decision;
mod drawn;
mod event;
mod events;
mod fit;
mod input;
mod plain;
mod position;
mod state;
mod stored;
mod stride;
mod table;
mod tally;
mod turn;

pub use self::decision::Decision;
pub use self::event::Event;
pub use self::events::{EventIter, Events};
pub use self::input::{IllegalInput, Input, Phase, RollPurpose};
pub use self::position::PositionError;
pub use self::state::Game;
pub(crate) use self::state::PATIENCE;
pub use self::tally::DiceTally;
