//! The rules of any board in short, plain sentences, made from the board alone.

mod actions;
mod course;
mod lists;
mod meeting;
#[cfg(test)]
mod tests;
mod turn;
mod words;

use ggboard_rules::{Action, Board};

use self::words::{Orders, Words};
use crate::language::Language;

/// All that a newcomer needs to play `board`, one rule an item, the goal first. Only what applies to this
/// board is told, and however large the board, the rules fit a page or two.
///
/// They quote the board's labels, so show them as text.
pub fn rules(board: &Board, language: Language) -> Vec<String> {
    let (words, mut rules) = (&Words::of(language), Vec::new());
    course::goal(board, words, &mut rules);
    rules.extend(board.has_quiz().then(|| words.quiz.to_owned()));
    turn::dice(board, words, &mut rules);
    turn::moving(board, words, &mut rules);
    course::ways(board, words, &mut rules);
    meeting::rivals(board, words, &mut rules);
    meeting::own_pieces(board, words, &mut rules);
    course::arriving(board, words, &mut rules);
    actions::on_tiles(board, words, &mut rules);
    actions::by_rounds(board, words, &mut rules);
    actions::fine_print(board, words, &mut rules);
    rules
}

/// What an action tells the player to do, as a card would put it: "Go back 3 tiles."
pub fn action(action: &Action, board: &Board, language: Language) -> String {
    actions::order(action, board, Orders::of(language))
}
