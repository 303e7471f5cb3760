//! How long each event takes to show: one answer for the host's deadline and the page's animation.

use ggboard_rules::Event;
use serde::{Deserialize, Serialize};

/// Milliseconds for which the die rests on its result before the piece sets off.
const DIE_REST_MS: u32 = 300;

/// Milliseconds of a jump's arc, however far it goes.
const JUMP_MS: u32 = 900;

/// Milliseconds to take in something that moves no piece, such as a lost turn.
const BEAT_MS: u32 = 600;

/// Milliseconds to see what a player picked, before it takes effect.
const GLANCE_MS: u32 = 300;

/// Milliseconds for a card to turn over and be seen, before its action fires.
const CARD_MS: u32 = 1_800;

/// Milliseconds to see the places of a challenge, before its prizes are paid.
pub(crate) const PLACES_MS: u32 = 4_000;

/// How long moves take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Pace {
    /// Full length.
    #[default]
    Normal,
    /// A third of the time.
    Fast,
    /// No animation and no wait.
    Instant,
}

impl Pace {
    /// How many times the die changes face before it stops.
    pub const DIE_CHANGES: u32 = 16;
    /// Milliseconds between those changes, at the normal pace.
    pub const DIE_CHANGE_MS: u32 = 75;
    /// Milliseconds that a piece takes from one tile to the next, at the normal pace.
    pub const STEP_MS: u32 = 450;
    /// Milliseconds that a person is taken to need for a roll or a choice, when a game's length is estimated.
    pub const THINK_MS: u32 = 2_000;

    /// What a time at the normal pace becomes at this one.
    pub fn scale(self, milliseconds: u32) -> u32 {
        match self {
            Self::Normal => milliseconds,
            Self::Fast => milliseconds / 3,
            Self::Instant => 0,
        }
    }

    /// Milliseconds that showing an event takes. The host accepts no request until those of a move
    /// have passed. A roll's time is the die's changes, then a short rest on the result.
    // A new event must be timed here.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn duration(self, event: &Event) -> u32 {
        self.scale(match event {
            Event::Rolled { .. } | Event::Threw { .. } => {
                Self::DIE_CHANGES * Self::DIE_CHANGE_MS + DIE_REST_MS
            }
            Event::Stepped { .. } => Self::STEP_MS,
            Event::Jumped { .. } | Event::Overshot { .. } | Event::Blocked { .. } => JUMP_MS,
            Event::Captured { .. } => JUMP_MS + BEAT_MS,
            Event::Drew { .. } => CARD_MS,
            Event::Ranked { .. } => PLACES_MS,
            Event::Kept { .. } | Event::Picked { .. } => GLANCE_MS,
            Event::TurnLost { .. } | Event::Stuck { .. } | Event::Arrived { .. } | Event::SatOut { .. } => {
                BEAT_MS
            }
            Event::Chose { .. }
            | Event::Judged { .. }
            | Event::Unjudged { .. }
            | Event::Placed { .. }
            | Event::Lifted { .. }
            | Event::Bounced { .. }
            | Event::Landed { .. }
            | Event::PathMissed { .. }
            | Event::SkipGained { .. }
            | Event::Jailed { .. }
            | Event::StayedInJail { .. }
            | Event::Freed { .. }
            | Event::RollAgain { .. }
            | Event::TurnPassed { .. }
            | Event::Won { .. } => 0,
            _ => 0,
        })
    }

    /// Milliseconds that a bot waits before it plays, so that people can follow.
    pub(crate) fn bot_delay(self) -> u32 {
        /// Keeps a table of bots from playing a whole game without yielding to the page.
        const LEAST_MS: u32 = 5;
        self.scale(BEAT_MS).max(LEAST_MS)
    }
}
