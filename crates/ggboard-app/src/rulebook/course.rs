//! The rules of the course: the goal, sides, forks, finishes and homes.

use ggboard_rules::{Board, FinishRule, Tile, TileKind};

use super::lists::{labels, naming};
use super::words::Words;
use crate::language::fill;

fn has(board: &Board, kind: TileKind) -> bool {
    board.tiles().iter().any(|tile| tile.kind() == kind)
}

pub(super) fn goal(board: &Board, words: &Words, rules: &mut Vec<String>) {
    let end = match (has(board, TileKind::Finish), has(board, TileKind::Home)) {
        (true, true) => words.to_either,
        (false, true) => words.to_home,
        (_, false) => words.to_finish,
    };
    rules.push(fill(if board.pieces() > 1 { words.goal_all } else { words.goal }, &[&end, &board.pieces()]));
    if board.sides() > 1 {
        rules.push(fill(words.sides, &[&board.sides()]));
    }
}

/// How many of a tile's connections lead to tiles of `side`, and how many to tiles that are nobody's.
fn exits(board: &Board, tile: &Tile, side: usize) -> (usize, usize) {
    let count = |wanted| {
        tile.connections().iter().filter(|&&to| board.tile(to).is_some_and(|to| to.side() == wanted)).count()
    };
    (count(Some(side)), count(None))
}

pub(super) fn ways(board: &Board, words: &Words, rules: &mut Vec<String>) {
    let (mut turns_off, mut forks) = (false, false);
    for tile in board.tiles().iter().filter(|tile| tile.kind() != TileKind::Finish) {
        for side in (0..board.sides().max(1)).filter(|&side| tile.side().is_none_or(|own| own == side)) {
            let (own, common) = exits(board, tile, side);
            turns_off |= own > 0 && common > 0;
            forks |= own > 1 || (own == 0 && common > 1);
        }
    }
    if turns_off {
        rules.push(words.turn_off.to_owned());
    }
    if forks {
        rules.push(words.fork.to_owned());
    }
}

pub(super) fn arriving(board: &Board, words: &Words, rules: &mut Vec<String>) {
    let several = board.pieces() > 1;
    if has(board, TileKind::Finish) {
        let rule = match board.finish_rule() {
            FinishRule::Exact if several => words.exact_several,
            FinishRule::Exact => words.exact,
            FinishRule::Bounce => words.bounce,
            _ => words.reach,
        };
        rules.push(rule.to_owned());
    }
    let is_home = |tile: &Tile| tile.kind() == TileKind::Home;
    if let Some(homes) = labels(board, &is_home, words) {
        let any_home =
            |last| board.tiles().iter().any(|tile| is_home(tile) && tile.connections().is_empty() == last);
        let mut rule = naming(words.homes, &homes);
        if several && any_home(false) {
            rule += words.home_walks_on;
        }
        if any_home(true) {
            rule += words.home_ends;
        }
        rules.push(rule);
    }
}
