//! A board under each choice of house rules, made once: that takes a whole validation.

use std::sync::OnceLock;

use ggboard_rules::{Board, HouseRules, limits};

/// By the number of pieces, then by `keep_one`, then by `captures`.
#[derive(Default)]
pub(super) struct Variants([[[OnceLock<Option<Board>>; 2]; 2]; limits::PIECES]);

impl Variants {
    /// `board` must be the same at every call.
    pub(super) fn get(&self, board: &Board, rules: HouseRules) -> Option<&Board> {
        let with_pieces = self.0.get(usize::from(rules.pieces).checked_sub(1)?)?;
        let variant = &with_pieces[usize::from(rules.keep_one)][usize::from(rules.captures)];
        variant.get_or_init(|| board.with_house_rules(rules)).as_ref()
    }
}
