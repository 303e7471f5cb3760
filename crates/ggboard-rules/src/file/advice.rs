//! Warnings about a board that can be played, but is probably not what its maker meant.

use crate::analysis::exact_mean_rolls;
use crate::board::action::Effect;
use crate::board::motion::Stop;
use crate::board::routes::Routes;
use crate::board::{Layout, Look};
use crate::problem::{Fault, Findings, Place};
use crate::{Board, JumpCause, Match, Policy};

/// The mean number of rolls past which a game is too long to enjoy.
const LONG_GAME_ROLLS: f64 = 1000.0;

/// The warnings that look at one tile at a time.
pub(super) fn on_tiles(layout: &Layout, look: &Look, findings: &mut Findings) {
    for (index, tile) in layout.tiles.iter().enumerate() {
        if tile.is_finish() && !tile.exits.is_empty() {
            findings.add(tile.place(), Fault::ConnectionFromFinish);
        }
        if !(0.0..=look.width).contains(&tile.x) || !(0.0..=look.height).contains(&tile.y) {
            let (width, height) = (look.width as u64, look.height as u64);
            findings.add(tile.place(), Fault::OutsidePicture { width, height });
        }
        if let Effect::Jump { to, cause, .. } = tile.effect
            && let (Some(before), Some(after)) = (layout.distances[index], layout.distances[to])
        {
            let target = layout.tiles[to].id;
            let fault = match cause {
                JumpCause::Forward if after > before => Fault::ForwardLeadsAway { target },
                JumpCause::Back if after < before => Fault::BackLeadsOn { target },
                _ => continue,
            };
            findings.add(tile.place(), fault);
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
        findings.add(tile.place(), Fault::Unreachable);
    }
}

pub(super) fn on_length(board: &Board, findings: &mut Findings) {
    /// Past this a count of rolls tells nothing more.
    const COUNTLESS: f64 = 1e12;
    let rolls = exact_mean_rolls(&board.layout).unwrap_or_else(|| sampled_mean_rolls(board));
    if rolls <= LONG_GAME_ROLLS {
        return;
    }
    let rolls = (rolls < COUNTLESS).then(|| rolls.round() as u64);
    findings.add(Place::default(), Fault::LongGame { rolls });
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
