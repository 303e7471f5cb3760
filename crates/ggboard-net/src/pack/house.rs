//! A board under each choice of house rules, made once: that takes a whole validation.

use std::sync::OnceLock;

use ggboard_rules::{Board, HouseRules, limits};

/// By a bit for each rule that is on or off.
type BySwitches = [OnceLock<Option<Board>>; 16];

/// By the number of pieces, and after those by the rounds between challenges, which need a single piece.
pub(super) struct Variants([OnceLock<Box<BySwitches>>; limits::PIECES + limits::CHALLENGE_ROUNDS as usize]);

impl Default for Variants {
    fn default() -> Self {
        Self([const { OnceLock::new() }; _])
    }
}

impl Variants {
    /// `board` must be the same at every call.
    pub(super) fn get(&self, board: &Board, rules: HouseRules) -> Option<&Board> {
        let place = match (usize::from(rules.pieces), usize::from(rules.challenge_every)) {
            (pieces @ 1..=limits::PIECES, 0) => pieces - 1,
            (1, rounds) => limits::PIECES + rounds - 1,
            _ => return None,
        };
        let switches = [rules.keep_one, rules.captures, rules.quiz, rules.question_tiles];
        let switches = switches.into_iter().fold(0, |bits, on| bits << 1 | usize::from(on));
        self.0.get(place)?.get_or_init(Box::default)[switches]
            .get_or_init(|| board.with_house_rules(rules))
            .as_ref()
    }
}
