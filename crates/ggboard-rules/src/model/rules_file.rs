//! The rules that hold on the whole board, as the file has them.

use super::entry::{List, Raw, Value};
use super::json::Node;
use super::reading::Reading;
use super::record::record;
#[cfg(test)]
use super::schema;
#[cfg(test)]
use crate::limits;
use crate::{FinishRule, Meet};

record! {
    /// The rules that hold on the whole board.
    RulesFile [inline] {
        /// What a piece does on entering a finish with steps left: arrive, return, or walk back.
        "finish" finish: FinishRule [extend("default" = schema::name(FinishRule::default()))],
        /// The rolls that earn another roll in the same turn.
        "roll_again" roll_again: List<u32> [transform = schema::rolls],
        /// Each die is its number of sides, or the list of its faces. A roll is their sum.
        "dice" (since 2) dice: List<DieFile> [length(min = 1, max = limits::DICE), extend("default" = [6])],
        /// The dice are not added up: the player keeps one of them as the roll.
        "keep_one" (since 2) keep_one: bool [extend("default" = false)],
        /// How many pieces each seat has.
        "pieces" (since 2) pieces: u32 [range(min = 1, max = limits::PIECES), extend("default" = 1)],
        /// When a move would end on a rival's tile: nothing, the rival returns to its start, or it may not.
        "meet" (since 2) meet: Meet [extend("default" = schema::name(Meet::default()))],
        /// Whether a move may end on another of the seat's own pieces.
        "stack" (since 2) stack: bool [extend("default" = true)],
        /// A piece on its start moves only with these rolls, and then by one step.
        "enter" (since 2) enter: List<u32> [transform = schema::rolls_to_enter, length(min = 1)],
        /// A seat with a piece on its start must clear the way in, or else bring a piece in, if it can.
        "enter_first" (since 2) enter_first: bool [extend("default" = false)],
        /// Each round begins with a question for all seats. A seat that is wrong sits the round out.
        "quiz" (since 2) quiz: bool [extend("default" = false)],
        /// Each time that so many rounds are over, the next begins with a challenge.
        "challenge_every" (since 2) challenge_every: u32 [range(min = 1, max = limits::CHALLENGE_ROUNDS)],
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DieFile {
    /// It shows 1 to this number.
    Sides(u32),
    Faces(List<u32>),
}

impl Value for DieFile {
    fn read(node: Node<'_>, reading: &mut Reading<'_>) -> Result<Self, Raw> {
        match node.items() {
            Some(_) => List::read(node, reading).map(DieFile::Faces),
            None => u32::read(node, reading).map(DieFile::Sides),
        }
    }

    fn write(&self, out: &mut String) {
        match self {
            DieFile::Sides(sides) => sides.write(out),
            DieFile::Faces(faces) => faces.write(out),
        }
    }
}
