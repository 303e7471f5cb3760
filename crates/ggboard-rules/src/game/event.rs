//! What happened in a game, in enough detail to animate it and to tell it in any language.

use serde::{Deserialize, Serialize};

use super::turn::{Cause, Turn};
use super::{Piece, Stage};
use crate::board::Layout;
use crate::file::LONGEST_WAIT;
use crate::{Face, Game, RollPurpose, Seat, TileId};

/// Why a piece jumped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum JumpCause {
    /// A `MOVE_FORWARD`.
    Forward,
    /// A `MOVE_BACK`.
    Back,
    /// A `GO_TO_START`.
    ToStart,
    /// The roll of a `ROLL_FOR_PATH`.
    Path,
}

/// One thing that happened to one seat.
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

/// The events of one change to a game, in order.
///
/// They are worked out when they are iterated, by playing the change again, so a playout that ignores them
/// pays nothing. Nothing is allocated either way.
#[derive(Clone)]
pub struct Events<'board> {
    pub(super) layout: &'board Layout,
    pub(super) change: Change,
    pub(super) turns_ended: u32,
}

/// Enough to play a change again.
#[derive(Clone)]
pub(super) enum Change {
    /// A move from the table of plain moves. Copying the whole game would cost more than the move.
    Plain {
        seat: Seat,
        origin: u16,
        face: Face,
    },
    Full {
        before: Game,
        cause: Cause,
    },
}

impl Change {
    fn rewind(self) -> (Game, Cause) {
        match self {
            Change::Full { before, cause } => (before, cause),
            Change::Plain { seat, origin, face } => {
                let pieces = [Piece { tile: origin, ..Piece::default() }; Seat::MAX_COUNT];
                (Game { pieces, last: seat, active: seat, stage: Stage::Roll, rolls: 0 }, Cause::Roll(face))
            }
        }
    }
}

impl Events<'_> {
    /// How many turns this change ended: the turn that was played, winning or not, and all lost after it.
    #[inline]
    pub fn turns_ended(&self) -> u32 {
        self.turns_ended
    }
}

impl std::fmt::Debug for Events<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

impl IntoIterator for Events<'_> {
    type Item = Event;
    type IntoIter = EventIter;

    fn into_iter(self) -> EventIter {
        let (mut game, cause) = self.change.rewind();
        let mut events = [None; MOST_EVENTS];
        let mut slots = events.iter_mut();
        Turn::play(&mut game, self.layout, cause, |event| {
            if let Some(slot) = slots.next() {
                *slot = Some(event);
            }
        });
        EventIter(events.into_iter())
    }
}

/// A move makes at most 16 events, and each seat in each round of waiting after it makes one.
const MOST_EVENTS: usize = 16 + Seat::MAX_COUNT * (LONGEST_WAIT as usize + 1);

/// The iterator over [`Events`].
#[derive(Clone, Debug)]
pub struct EventIter(std::array::IntoIter<Option<Event>, MOST_EVENTS>);

impl Iterator for EventIter {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        self.0.next().flatten()
    }
}
