//! The rules that hold on the whole board.

use crate::{Board, Dice, Faces, Rolls};

/// What happens to a piece that enters a finish with steps left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FinishRule {
    /// It arrives.
    #[default]
    Reach,
    /// It returns to where the move began, and no action fires. One of several pieces cannot move so.
    Exact,
    /// It walks the remaining steps backwards, and lands there.
    Bounce,
}

/// What happens when a rolled move would end on a rival's tile. Starts and finishes are always shared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Meet {
    /// Nothing.
    #[default]
    Share,
    /// Every rival piece there returns to its start.
    Capture,
    /// The move may not end there.
    Block,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) finish: FinishRule,
    pub(crate) roll_again: Rolls,
    pub(crate) dice: Dice,
    pub(crate) pieces: u8,
    pub(crate) meet: Meet,
    pub(crate) stack: bool,
    pub(crate) enter: Option<Rolls>,
    pub(crate) enter_first: bool,
    pub(crate) quiz: bool,
    /// 0 for never.
    pub(crate) challenge_every: u8,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            finish: FinishRule::default(),
            roll_again: Rolls::default(),
            dice: Dice::default(),
            pieces: 1,
            meet: Meet::default(),
            stack: true,
            enter: None,
            enter_first: false,
            quiz: false,
            challenge_every: 0,
        }
    }
}

impl Rules {
    /// Whether anything happens as a round begins.
    pub(crate) fn mark_rounds(&self) -> bool {
        self.quiz || self.challenge_every > 0
    }

    pub(crate) fn are_version_1(&self) -> bool {
        *self == Rules { finish: self.finish, roll_again: self.roll_again, ..Rules::default() }
    }
}

impl Board {
    /// What happens to a piece that enters a finish with steps left.
    pub fn finish_rule(&self) -> FinishRule {
        self.play.rules.finish
    }

    /// The rolls that earn another in the same turn.
    pub fn rolls_again(&self) -> Rolls {
        self.play.rules.roll_again
    }

    /// Those of [`Board::rolls_again`] that are from 1 to 6.
    pub fn roll_again(&self) -> Faces {
        self.rolls_again().faces()
    }

    /// The dice.
    pub fn dice(&self) -> &Dice {
        &self.play.rules.dice
    }

    /// How many pieces each seat has: 1 to 7.
    pub fn pieces(&self) -> usize {
        self.play.rules.pieces.into()
    }

    /// What happens on a rival's tile, unless [that tile](crate::Tile::meet) says otherwise.
    pub fn meet(&self) -> Meet {
        self.play.rules.meet
    }

    /// Whether a move may end on a tile that holds another of the seat's own pieces.
    pub fn stacks(&self) -> bool {
        self.play.rules.stack
    }

    /// The only rolls with which a piece leaves its start, and then by one step. `None` if any roll moves it.
    pub fn enter(&self) -> Option<Rolls> {
        self.play.rules.enter
    }

    /// Whether a seat with a piece on its start must clear the way in, and else bring a piece in, if it can.
    pub fn enters_first(&self) -> bool {
        self.play.rules.enter_first
    }

    /// Whether each round begins with a question for all seats, and those that are wrong sit it out.
    pub fn has_quiz(&self) -> bool {
        self.play.rules.quiz
    }

    /// The rounds after which, each time, the next begins with a [challenge](crate::Challenge); 0 for never.
    pub fn challenge_every(&self) -> u8 {
        self.play.rules.challenge_every
    }
}
