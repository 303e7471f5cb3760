//! What happened in a game, in enough detail to animate it and to tell it in any language.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::{Face, JumpCause, RollPurpose, Seat, TileId};

/// Events kept without the heap: any one move, with a round of lost turns after it.
pub(super) const USUAL_EVENTS: usize = 24;

pub(super) type Told = SmallVec<[Event; USUAL_EVENTS]>;

/// One thing that happened to one seat.
// Saved games hold events by their place in this list, so a new one goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// The die was rolled.
    Rolled {
        /// Who rolled.
        seat: Seat,
        /// What the die showed.
        face: Face,
        /// What the roll was for.
        purpose: RollPurpose,
    },
    /// A way out of a fork was chosen. The step there follows.
    Chose {
        /// Whose piece.
        seat: Seat,
        /// The chosen tile.
        tile: TileId,
    },
    /// A piece walked one connection; backwards after [`Event::Bounced`].
    Stepped {
        /// Whose piece.
        seat: Seat,
        /// The tile that it left.
        from: TileId,
        /// The tile that it entered.
        to: TileId,
    },
    /// A piece entered a finish with steps left, and turns to walk them backwards.
    Bounced {
        /// Whose piece.
        seat: Seat,
        /// The finish.
        finish: TileId,
    },
    /// A piece entered a finish with steps left, and returned to where its move began.
    Overshot {
        /// Whose piece.
        seat: Seat,
        /// The finish.
        from: TileId,
        /// Where the move began.
        to: TileId,
    },
    /// A move ended on a tile: its message shows, and its action fires.
    Landed {
        /// Whose piece.
        seat: Seat,
        /// Where the move ended.
        tile: TileId,
    },
    /// An action put a piece on another tile.
    Jumped {
        /// Whose piece.
        seat: Seat,
        /// The tile with the action.
        from: TileId,
        /// The action's target.
        to: TileId,
        /// Which action.
        cause: JumpCause,
    },
    /// The roll for a path showed a face that has no target, so the piece stays.
    PathMissed {
        /// Whose piece.
        seat: Seat,
    },
    /// A seat will lose its next turns.
    SkipGained {
        /// Who will.
        seat: Seat,
        /// How many.
        turns: u8,
    },
    /// A turn was lost to a skip.
    TurnLost {
        /// Whose turn.
        seat: Seat,
        /// How many more will be lost.
        turns_left: u8,
    },
    /// A piece went to jail.
    Jailed {
        /// Whose piece.
        seat: Seat,
        /// The most turns that it can lose there.
        turns: u8,
    },
    /// A roll in jail showed no release face, and the turn was lost.
    StayedInJail {
        /// Whose piece.
        seat: Seat,
        /// The most turns that it can still lose. At 0 it is free.
        turns_left: u8,
    },
    /// A roll freed a piece from jail. It moves by that roll.
    Freed {
        /// Whose piece.
        seat: Seat,
    },
    /// A seat earned another roll in the same turn.
    RollAgain {
        /// Who did.
        seat: Seat,
    },
    /// An absent seat's turn, or the rest of it, passed.
    TurnPassed {
        /// Whose turn.
        seat: Seat,
    },
    /// The game is over.
    Won {
        /// The winner.
        seat: Seat,
    },
}

impl Event {
    /// The seat that it happened to.
    pub fn seat(&self) -> Seat {
        match *self {
            Event::Rolled { seat, .. }
            | Event::Chose { seat, .. }
            | Event::Stepped { seat, .. }
            | Event::Bounced { seat, .. }
            | Event::Overshot { seat, .. }
            | Event::Landed { seat, .. }
            | Event::Jumped { seat, .. }
            | Event::PathMissed { seat }
            | Event::SkipGained { seat, .. }
            | Event::TurnLost { seat, .. }
            | Event::Jailed { seat, .. }
            | Event::StayedInJail { seat, .. }
            | Event::Freed { seat }
            | Event::RollAgain { seat }
            | Event::TurnPassed { seat }
            | Event::Won { seat } => seat,
        }
    }
}
