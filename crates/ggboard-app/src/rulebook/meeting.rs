//! The rules of pieces that come to the same tile.

use ggboard_rules::{Board, Meet, Tile, TileKind};

use super::lists::{labels, naming};
use super::words::Words;

/// Whether a move that ends on `tile` meets rivals in this way. Starts and finishes always share.
pub(super) fn holds(board: &Board, tile: &Tile, meet: Meet) -> bool {
    !matches!(tile.kind(), TileKind::Start | TileKind::Finish) && tile.meet().unwrap_or(board.meet()) == meet
}

pub(super) fn rivals(board: &Board, words: &Words, rules: &mut Vec<String>) {
    let ways = [
        (Meet::Capture, words.capture, words.capture_on),
        (Meet::Block, words.block, words.block_on),
        (Meet::Share, words.share, words.share_on),
    ];
    rules.extend(ways.iter().find(|(meet, ..)| *meet == board.meet()).map(|&(_, rule, _)| rule.to_owned()));
    for (meet, _, exception) in ways {
        if meet != board.meet()
            && let Some(tiles) = labels(board, &|tile| holds(board, tile, meet), words)
        {
            rules.push(naming(exception, &tiles));
        }
    }
    // With several pieces such a move is never offered.
    if board.pieces() == 1 && board.tiles().iter().any(|tile| holds(board, tile, Meet::Block)) {
        rules.push(words.blocked_stays.to_owned());
    }
}

pub(super) fn own_pieces(board: &Board, words: &Words, rules: &mut Vec<String>) {
    let several = board.pieces() > 1;
    if several {
        let rule = match board.tiles().iter().any(|tile| tile.kind() == TileKind::Finish) {
            _ if board.stacks() => words.stack,
            true => words.no_stack_but_finish,
            false => words.no_stack,
        };
        rules.push(rule.to_owned());
    }
    let meets = |tile: &Tile| holds(board, tile, Meet::Capture) || holds(board, tile, Meet::Block);
    if (several && !board.stacks()) || board.tiles().iter().any(meets) {
        rules.push(words.pass_over.to_owned());
    }
}
