//! The serde form of a game, which stands apart from its state so that the state can change.
//!
//! Formats such as bincode know a field by its place, so nothing here is ever renamed, moved or given a field.
//! State that this form cannot hold goes into a new last variant of [`Stage`], written only by the games that
//! have such state.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::state;
use crate::board::motion;
use crate::{Face, Seat};

#[derive(Serialize, Deserialize)]
struct Game {
    pieces: [Piece; 8],
    last: Seat,
    active: Seat,
    stage: Stage,
    rolls: u8,
}

#[derive(Serialize, Deserialize)]
struct Piece {
    tile: u16,
    skips: u8,
    jail: u8,
    absent: bool,
}

#[derive(Serialize, Deserialize)]
enum Stage {
    Roll,
    RollForPath { again: bool },
    Choose { walk: Walk },
    Over,
}

#[derive(Serialize, Deserialize)]
struct Walk {
    origin: u16,
    face: Face,
    steps_left: u8,
}

impl Serialize for state::Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &state::Game { pieces, last, active, stage, rolls } = self;
        let pieces =
            pieces.map(|state::Piece { tile, skips, jail, absent }| Piece { tile, skips, jail, absent });
        let stage = match stage {
            state::Stage::Roll => Stage::Roll,
            state::Stage::RollForPath { again } => Stage::RollForPath { again },
            state::Stage::Choose { walk: motion::Walk { origin, face, steps_left } } => {
                Stage::Choose { walk: Walk { origin, face, steps_left } }
            }
            state::Stage::Over => Stage::Over,
        };
        Game { pieces, last, active, stage, rolls }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for state::Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Game { pieces, last, active, stage, rolls } = Game::deserialize(deserializer)?;
        let pieces =
            pieces.map(|Piece { tile, skips, jail, absent }| state::Piece { tile, skips, jail, absent });
        let stage = match stage {
            Stage::Roll => state::Stage::Roll,
            Stage::RollForPath { again } => state::Stage::RollForPath { again },
            Stage::Choose { walk: Walk { origin, face, steps_left } } => {
                state::Stage::Choose { walk: motion::Walk { origin, face, steps_left } }
            }
            Stage::Over => state::Stage::Over,
        };
        Ok(state::Game { pieces, last, active, stage, rolls })
    }
}
