//! How each tile action shows. No other file of the page looks inside an [`Action`].

use ggboard_app::language::fill;
use ggboard_rules::{Action, Board, Tile, TileId};

use crate::words::Words;

/// What would happen there, as an option tells it. None where the move's own events tell it better.
pub(crate) fn in_words(action: &Action, words: &Words) -> Option<String> {
    Some(match *action {
        Action::MoveForward { .. }
        | Action::MoveBack { .. }
        | Action::Advance { .. }
        | Action::Retreat { .. }
        | Action::GoToStart
        | Action::PlayAgain => return None,
        Action::SkipTurn { turns: 1, .. } => words.then_miss_one.to_owned(),
        Action::SkipTurn { turns, .. } => fill(words.then_miss, &[&turns]),
        Action::Jail { .. } => words.then_jail.to_owned(),
        Action::RollForPath { .. } => words.then_path.to_owned(),
        Action::DrawCard { .. } => words.then_card.to_owned(),
        Action::SwapPlaces => words.then_swap.to_owned(),
        Action::PushBack { .. } => words.then_push.to_owned(),
        Action::Challenge { .. } => words.then_challenge.to_owned(),
        Action::Question => words.then_question.to_owned(),
        _ => words.then_surprise.to_owned(),
    })
}

/// The tiles to which the board draws a dashed line from this one.
pub(crate) fn jumps(tile: &Tile) -> Vec<TileId> {
    let Some(action) = tile.action() else { return Vec::new() };
    match *action {
        Action::MoveForward { target, .. } | Action::MoveBack { target, .. } => vec![target],
        Action::RollForPath { .. } => tile.outcomes().iter().map(|&(_, target)| target).collect(),
        // Where these lead depends on the side, the card, the rival, the verdict or the scores.
        Action::Advance { .. }
        | Action::Retreat { .. }
        | Action::DrawCard { .. }
        | Action::SwapPlaces
        | Action::Question
        | Action::Challenge { .. }
        | Action::PushBack { .. } => Vec::new(),
        Action::GoToStart | Action::SkipTurn { .. } | Action::Jail { .. } | Action::PlayAgain => Vec::new(),
        _ => Vec::new(),
    }
}

pub(crate) fn is_challenge(tile: &Tile) -> bool {
    matches!(tile.action(), Some(Action::Challenge { .. }))
}

/// The rolls that free a piece which this action holds.
pub(crate) fn release_rolls(action: &Action) -> Vec<u8> {
    if let Action::Jail { rolls, .. } = action { rolls.iter().collect() } else { Vec::new() }
}

/// Where a roll for the way can lead from this tile, each with the rolls that lead there. `None` stays put.
pub(crate) fn paths(board: &Board, tile: &Tile) -> Vec<(Option<TileId>, Vec<u8>)> {
    let mut paths: Vec<(_, Vec<_>)> = Vec::new();
    for roll in board.dice().rolls().iter() {
        let target = tile.outcomes().iter().find(|(other, _)| *other == roll).map(|&(_, target)| target);
        match paths.iter_mut().find(|(other, _)| *other == target) {
            Some((_, rolls)) => rolls.push(roll),
            None => paths.push((target, vec![roll])),
        }
    }
    paths
}
