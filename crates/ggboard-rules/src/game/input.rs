//! What a game waits for, and what it can be given.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Face, Places, Seat, Throw, TileId, Verdicts};

/// The answer to a [`Decision`](crate::Decision). Chance is an input like any other: the rules roll no dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Input {
    /// The die shows this face. Dice that are added up take it for their sum.
    Roll(Face),
    /// The piece leaves the fork for this tile.
    Choose(TileId),
    /// The dice fall so.
    Throw(Throw),
    /// A die that shows this is the roll.
    Keep(u8),
    /// The seat's piece on this tile moves.
    Move(TileId),
    /// The card with this place in its deck is drawn.
    Draw(u8),
    /// This rival is swapped with, or pushed back.
    Pick(Seat),
    /// The question was answered so.
    Judge(Verdicts),
    /// The challenge ended so.
    Rank(Places),
}

/// As in a [`Record`](crate::Record): `r3`, `c14`, `r3+5`, `k5`, `m14`, `d0`, `p2`, `v101`, `v-` or `s2,0,1`.
impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Input::Roll(face) => write!(f, "r{face}"),
            Input::Choose(tile) => write!(f, "c{tile}"),
            Input::Throw(throw) => write!(f, "r{throw}"),
            Input::Keep(roll) => write!(f, "k{roll}"),
            Input::Move(tile) => write!(f, "m{tile}"),
            Input::Draw(card) => write!(f, "d{card}"),
            Input::Pick(rival) => write!(f, "p{rival}"),
            Input::Judge(verdicts) => write!(f, "v{verdicts}"),
            Input::Rank(places) => write!(f, "s{places}"),
        }
    }
}

/// What a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// An [`Input::Roll`] or an [`Input::Throw`].
    Roll {
        /// What the roll decides.
        purpose: RollPurpose,
    },
    /// An [`Input::Choose`]. The active piece stands on the fork.
    Choose {
        /// The face that began this move, or 6 for a higher [roll](crate::Game::roll).
        face: Face,
        /// The steps still to walk, the one off the fork included.
        steps_left: u8,
    },
    /// Nothing more.
    Over {
        /// Who won.
        winner: Seat,
    },
    /// An [`Input::Keep`].
    #[non_exhaustive]
    Keep {
        /// The dice to keep one of.
        throw: Throw,
        /// What the roll decides.
        purpose: RollPurpose,
    },
    /// An [`Input::Move`].
    #[non_exhaustive]
    Move {
        /// The roll to move by.
        roll: u8,
    },
    /// An [`Input::Draw`], which is chance's.
    #[non_exhaustive]
    Draw {
        /// The deck's place in [`Board::decks`](crate::Board::decks).
        deck: u8,
    },
    /// An [`Input::Pick`].
    Pick,
    /// An [`Input::Judge`]. Where nobody is there to ask, chance gives it by the board's
    /// [accuracy](crate::Board::accuracy).
    #[non_exhaustive]
    Question {
        /// Whether a round begins, and needs a verdict for each seat. Otherwise it is the active seat's alone.
        everyone: bool,
    },
    /// An [`Input::Rank`], after the game's [challenge](crate::Game::challenge). Where nobody is there to play, chance
    /// gives it, and every seat is equally good.
    #[non_exhaustive]
    Challenge {
        /// Whether a round begins with it. Otherwise the active seat has landed on it.
        opens_round: bool,
    },
}

impl Phase {
    fn due(self) -> &'static str {
        match self {
            Phase::Roll { .. } => "a roll (r)",
            Phase::Choose { .. } => "a way out of the fork (c)",
            Phase::Over { .. } => "nothing",
            Phase::Keep { .. } => "a die to keep (k)",
            Phase::Move { .. } => "a piece to move (m)",
            Phase::Draw { .. } => "a card (d)",
            Phase::Pick => "a rival to pick (p)",
            Phase::Question { everyone: false } => "one verdict (v1, v0 or v-)",
            Phase::Question { everyone: true } => "a verdict for each seat (as in v101, or v-)",
            Phase::Challenge { .. } => "a score for each seat (as in s120,0,90)",
        }
    }
}

/// What a roll decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum RollPurpose {
    /// How far the piece walks.
    Move,
    /// Whether the piece leaves jail, and then how far it walks.
    Jail,
    /// Where a `ROLL_FOR_PATH` sends the piece.
    Path,
}

/// Why a game refused an input. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalInput {
    /// Somebody has won.
    #[error("the game is over")]
    GameOver,
    /// A choice came where a roll is due.
    #[error("a roll is due, not a choice")]
    RollDue,
    /// A roll came where a choice is due.
    #[error("the piece is on a fork: a choice is due, not a roll")]
    ChoiceDue,
    /// The fork has no connection to this tile.
    #[error("tile {0} is not one of the fork's connections")]
    NotOffered(TileId),
    /// The game does not [fit](crate::Game::fits) the board.
    #[error("this game is not played on that board")]
    WrongBoard,
    /// The board's dice cannot fall so.
    #[error("the board's dice cannot make {throw}{}", if *.keeps_one { "; give each die, as in r3+5" } else { "" })]
    #[non_exhaustive]
    ImpossibleThrow {
        /// What was given.
        throw: Throw,
        /// Whether the board wants each die, and not their sum.
        keeps_one: bool,
    },
    /// An answer of one kind came where another is due.
    #[error("{} is due", .phase.due())]
    #[non_exhaustive]
    OtherDue {
        /// What the game waits for.
        phase: Phase,
    },
    /// The answer is of the right kind, but is not on offer.
    #[error("{input} is not one of the options")]
    #[non_exhaustive]
    NoOption {
        /// What was given.
        input: Input,
    },
}
