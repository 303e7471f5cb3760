//! A board under each choice of house rules, made once: that takes a whole validation.

use std::sync::OnceLock;

use ggboard_rules::{Board, HouseRules, limits};

/// By the number of pieces, then by a bit for each rule that is on.
#[derive(Default)]
pub(super) struct Variants([[OnceLock<Option<Board>>; 16]; limits::PIECES]);

impl Variants {
    /// `board` must be the same at every call.
    pub(super) fn get(&self, board: &Board, rules: HouseRules) -> Option<&Board> {
        let with_pieces = self.0.get(usize::from(rules.pieces).checked_sub(1)?)?;
        let switches = [rules.keep_one, rules.captures, rules.quiz, rules.question_tiles];
        let variant = &with_pieces[switches.into_iter().fold(0, |bits, on| bits << 1 | usize::from(on))];
        variant.get_or_init(|| board.with_house_rules(rules)).as_ref()
    }
}
