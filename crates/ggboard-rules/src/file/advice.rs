//! Warnings about a board that can be played, but is probably not what its maker meant.

use crate::analysis::exact_mean_rolls;
use crate::board::action::Effect;
use crate::board::motion::Stop;
use crate::board::routes::Routes;
use crate::board::{Layout, Look};
use crate::problem::{Findings, Place};
use crate::{Board, JumpCause, Match, Policy, ProblemKind};

/// The mean number of rolls past which a game is too long to enjoy.
const LONG_GAME_ROLLS: f64 = 1000.0;

/// The warnings that look at one tile at a time.
pub(super) fn on_tiles(layout: &Layout, look: &Look, findings: &mut Findings) {
    for (index, tile) in layout.tiles.iter().enumerate() {
        if tile.is_finish() && !tile.exits.is_empty() {
            let message = format_args!("connections out of a finish are never used; remove them");
            findings.add(ProblemKind::ConnectionFromFinish, tile.place(), message);
        }
        if !(0.0..=look.width).contains(&tile.x) || !(0.0..=look.height).contains(&tile.y) {
            let (width, height) = (look.width as u64, look.height as u64);
            let message = format_args!("the tile is outside the picture ({width}×{height}); move it inside");
            findings.add(ProblemKind::OutsidePicture, tile.place(), message);
        }
        if let Effect::Jump { to, cause, .. } = tile.effect
            && let (Some(before), Some(after)) = (layout.distances[index], layout.distances[to])
        {
            let (action, direction, other) = match cause {
                JumpCause::Forward if after > before => ("MOVE_FORWARD", "away from", "MOVE_BACK"),
                JumpCause::Back if after < before => ("MOVE_BACK", "toward", "MOVE_FORWARD"),
                _ => continue,
            };
            let target = layout.tiles[to].id;
            let message = format_args!(
                "{action} to tile {target} leads {direction} the finish; check it, or use {other}"
            );
            findings.add(ProblemKind::WrongDirection, tile.place(), message);
        }
    }
}

/// Warns of tiles that no piece stands on or passes over.
pub(super) fn on_reach(layout: &Layout, findings: &mut Findings) {
    let places = Routes::new(layout).onward.distances([Routes::waiting(layout.start)]);
    let mut reached = vec![false; layout.tiles.len()];
    for tile in 0..layout.tiles.len() {
        for steps_left in (0..=6).filter(|&steps_left| places[Routes::walking(tile, steps_left)].is_some()) {
            reached[tile] = true;
            let Some(Stop::Land(end)) = layout.stop(tile, steps_left) else { continue };
            if end != tile {
                layout.way_back(tile, steps_left).for_each(|crossed| reached[crossed] = true);
            }
            // A jump onto a finish ends the game, so no place records it.
            layout.endings(end).into_iter().for_each(|rest| reached[rest.tile] = true);
        }
    }
    for (tile, _) in layout.tiles.iter().zip(reached).filter(|(_, reached)| !reached) {
        let message = format_args!("unreachable: no piece can reach this tile; connect it, or remove it");
        findings.add(ProblemKind::Unreachable, tile.place(), message);
    }
}

pub(super) fn on_length(board: &Board, findings: &mut Findings) {
    /// Past this a count of rolls tells nothing more.
    const COUNTLESS: f64 = 1e12;
    let rolls = exact_mean_rolls(&board.layout).unwrap_or_else(|| sampled_mean_rolls(board));
    if rolls <= LONG_GAME_ROLLS {
        return;
    }
    let count =
        if rolls < COUNTLESS { format!("about {}", rolls.round() as u64) } else { "over 10¹²".to_owned() };
    let message = format_args!(
        "a lone piece needs over 1,000 rolls on average ({count}); shorten the path, or remove some setbacks"
    );
    findings.add(ProblemKind::LongGame, Place::default(), message);
}

/// The mean rolls of a lone `random` piece in seeded games.
fn sampled_mean_rolls(board: &Board) -> f64 {
    /// Rolls to spend on the estimate: a thousand games of the length that matters.
    const SAMPLE: u64 = 1_000_000;
    let Ok(mut solo) = Match::new(board, vec![Box::new(Policy::Random.bot(board))]) else { return 0.0 };
    let (mut rolls, mut wins) = (0, 0_u32);
    for outcome in (0..).map_while(|seed| solo.play(seed).ok()) {
        rolls += outcome.rolls();
        wins += u32::from(outcome.winner().is_some());
        if rolls >= SAMPLE {
            break;
        }
    }
    rolls as f64 / f64::from(wins.max(1))
}
