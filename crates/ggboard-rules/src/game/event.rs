//! What happened in a game, in enough detail to animate it and to tell it in any language.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::{Dice, Face, JumpCause, RollPurpose, Seat, Throw, TileId};

/// Events kept without the heap: any one move of the usual die, with a round of lost turns after it.
pub(super) const USUAL_EVENTS: usize = 24;

pub(super) type Told = SmallVec<[Event; USUAL_EVENTS]>;

/// One thing that happened to one seat.
// Saved games hold events by their place in this list, so a new one goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// The usual die was rolled. Other dice tell [`Event::Threw`].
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
    /// A piece entered a finish or its last home with steps left, and returned to where its move began.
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
    /// Dice other than the usual die were thrown.
    #[non_exhaustive]
    Threw {
        /// Who threw.
        seat: Seat,
        /// How they fell.
        throw: Throw,
        /// What the roll is for.
        purpose: RollPurpose,
    },
    /// One die became the roll, by choice or because all showed the same.
    #[non_exhaustive]
    Kept {
        /// Who kept it.
        seat: Seat,
        /// What it shows.
        roll: u8,
    },
    /// One of a seat's several pieces is about to move. That seat's next events are this piece's.
    #[non_exhaustive]
    Lifted {
        /// Whose piece.
        seat: Seat,
        /// Its place in [`Game::pieces`](crate::Game::pieces).
        piece: u8,
        /// Where it stands.
        tile: TileId,
    },
    /// The roll moves nothing.
    #[non_exhaustive]
    Stuck {
        /// Whose roll.
        seat: Seat,
    },
    /// A rival kept a lone piece from ending its move, and it returned to where that began.
    #[non_exhaustive]
    Blocked {
        /// Whose piece.
        seat: Seat,
        /// The rival's tile.
        from: TileId,
        /// Where the move began.
        to: TileId,
    },
    /// A move ended on a rival's piece, which returned to its start.
    #[non_exhaustive]
    Captured {
        /// Whose piece was captured.
        seat: Seat,
        /// Its place in [`Game::pieces`](crate::Game::pieces).
        piece: u8,
        /// Who captured it.
        by: Seat,
        /// Where it stood.
        from: TileId,
        /// Its start.
        to: TileId,
    },
    /// A piece came to a finish or home, and its seat has others still to bring.
    #[non_exhaustive]
    Arrived {
        /// Whose piece.
        seat: Seat,
        /// The finish or home.
        tile: TileId,
    },
    /// A card was drawn. Its action follows.
    #[non_exhaustive]
    Drew {
        /// Who drew it.
        seat: Seat,
        /// The deck's place in [`Board::decks`](crate::Board::decks).
        deck: u8,
        /// The card's place in that deck.
        card: u8,
    },
    /// A rival was picked for a swap or a push, by choice or as the only one. The jumps follow.
    #[non_exhaustive]
    Picked {
        /// Who picked.
        seat: Seat,
        /// Whom.
        rival: Seat,
    },
    /// A seat answered a question. On a tile, the action for that verdict follows.
    #[non_exhaustive]
    Judged {
        /// Who answered.
        seat: Seat,
        /// Whether that was right.
        right: bool,
    },
    /// A question was skipped, or could not be asked.
    #[non_exhaustive]
    Unjudged {
        /// Whose turn it is.
        seat: Seat,
    },
    /// A turn was lost to a wrong answer as the round began.
    #[non_exhaustive]
    SatOut {
        /// Whose turn.
        seat: Seat,
    },
    /// A seat took a place in a challenge. Each seat's is told, the best first.
    #[non_exhaustive]
    Placed {
        /// Who did.
        seat: Seat,
        /// From 1. Seats that tie share one.
        place: u8,
        /// Its prize, which may be none.
        steps: u32,
    },
    /// All places in a challenge have been told. The jumps for its prizes follow.
    #[non_exhaustive]
    Ranked {
        /// Whose turn it is.
        seat: Seat,
    },
}

impl Event {
    pub(super) fn of_throw(dice: &Dice, seat: Seat, throw: Throw, purpose: RollPurpose) -> Event {
        match throw.roll().and_then(Face::new).filter(|_| dice.is_usual()) {
            Some(face) => Event::Rolled { seat, face, purpose },
            None => Event::Threw { seat, throw, purpose },
        }
    }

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
            | Event::Won { seat }
            | Event::Threw { seat, .. }
            | Event::Kept { seat, .. }
            | Event::Lifted { seat, .. }
            | Event::Stuck { seat }
            | Event::Blocked { seat, .. }
            | Event::Captured { seat, .. }
            | Event::Arrived { seat, .. }
            | Event::Drew { seat, .. }
            | Event::Picked { seat, .. }
            | Event::Judged { seat, .. }
            | Event::Unjudged { seat }
            | Event::Placed { seat, .. }
            | Event::Ranked { seat }
            | Event::SatOut { seat } => seat,
        }
    }
}
