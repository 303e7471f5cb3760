//! How each tile action shows. No other file of the page looks inside an [`Action`].

use ggboard_app::language::fill;
use ggboard_rules::{Action, Board, Face, TileId};

use crate::model::history::label;
use crate::words::Words;

/// What would happen there, as a fork's option tells it.
pub(crate) fn in_words(action: &Action, board: &Board, words: &Words) -> String {
    match *action {
        Action::MoveForward { target, .. } => fill(words.then_on, &[&label(Some(board), target)]),
        Action::MoveBack { target, .. } => fill(words.then_back, &[&label(Some(board), target)]),
        Action::GoToStart => words.then_start.to_owned(),
        Action::SkipTurn { turns: 1, .. } => words.then_miss_one.to_owned(),
        Action::SkipTurn { turns, .. } => fill(words.then_miss, &[&turns]),
        Action::Jail { .. } => words.then_jail.to_owned(),
        Action::RollForPath { .. } => words.then_path.to_owned(),
        Action::PlayAgain => words.then_again.to_owned(),
        _ => words.then_surprise.to_owned(),
    }
}

/// The tiles to which the board draws a dashed line.
pub(crate) fn jumps(action: &Action) -> Vec<TileId> {
    match *action {
        Action::MoveForward { target, .. } | Action::MoveBack { target, .. } => vec![target],
        Action::RollForPath { targets, .. } => targets.into_iter().flatten().collect(),
        Action::GoToStart | Action::SkipTurn { .. } | Action::Jail { .. } | Action::PlayAgain => Vec::new(),
        _ => Vec::new(),
    }
}

/// The faces that free a piece which this action holds.
pub(crate) fn release_faces(action: &Action) -> Vec<Face> {
    if let Action::Jail { release, .. } = action { release.iter().collect() } else { Vec::new() }
}

/// Where this action's roll can lead, each with the faces that lead there. `None` stays put.
pub(crate) fn paths(action: &Action) -> Vec<(Option<TileId>, Vec<Face>)> {
    let Action::RollForPath { targets, .. } = action else { return Vec::new() };
    let mut paths: Vec<(_, Vec<_>)> = Vec::new();
    for (face, &target) in Face::ALL.into_iter().zip(targets) {
        match paths.iter_mut().find(|(other, _)| *other == target) {
            Some((_, faces)) => faces.push(face),
            None => paths.push((target, vec![face])),
        }
    }
    paths
}
