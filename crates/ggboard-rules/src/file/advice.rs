//! Warnings about a board that can be played, but is probably not what its maker meant.

use crate::analysis::exact_mean_rolls;
use crate::board::motion::Stop;
use crate::board::routes::Routes;
use crate::board::{Layout, Look, Play};
use crate::problem::{Fault, Findings, Place};
use crate::{Action, Board, Bot, Match, Policy, Tile};

/// The mean number of rolls past which a game is too long to enjoy.
const LONG_GAME_ROLLS: f64 = 1000.0;

/// The warnings that look at one tile at a time.
pub(super) fn on_tiles(play: &Play, look: &Look, findings: &mut Findings) {
    for (index, tile) in play.tiles.iter().enumerate() {
        if tile.is_finish() && !tile.exits.is_empty() {
            findings.add(tile.place(), Fault::ConnectionFromFinish);
        }
        let map = &look.maps[tile.map()];
        if !(0.0..=map.width).contains(&tile.x) || !(0.0..=map.height).contains(&tile.y) {
            let (width, height) = (map.width as u64, map.height as u64);
            findings.add(tile.place(), Fault::OutsidePicture { width, height });
        }
        if let Some(fault) = idle_action(tile) {
            findings.add(tile.place(), fault);
        }
        let Some(target) = tile.action.and_then(Action::target) else { continue };
        // On a ring that sides enter in different places, a jump that helps one may set another back.
        let mut gains = play.layouts.iter().filter_map(|layout| {
            Some(
                i64::from(layout.distances[index]?) - i64::from(layout.distances[*play.index.get(&target)?]?),
            )
        });
        let fault = match (tile.action, gains.next()) {
            (Some(Action::MoveForward { .. }), Some(..0)) if gains.all(|gain| gain < 0) => {
                Fault::ForwardLeadsAway { target }
            }
            (Some(Action::MoveBack { .. }), Some(1..)) if gains.all(|gain| gain > 0) => {
                Fault::BackLeadsOn { target }
            }
            _ => continue,
        };
        findings.add(tile.place(), fault);
    }
}

fn idle_action(tile: &Tile) -> Option<Fault> {
    let verdicts = tile.stakes().into_iter().flat_map(|stakes| stakes.actions).flatten();
    tile.action.into_iter().chain(verdicts).find_map(|action| match action {
        Action::RollForPath { .. } if tile.outcomes.iter().all(|&(_, to)| to == tile.id) => {
            Some(Fault::PathWithoutTargets)
        }
        Action::Jail { rolls, .. } if rolls.is_empty() => Some(Fault::JailWithoutRolls),
        _ => (action.target() == Some(tile.id)).then_some(Fault::JumpToItself),
    })
}

/// Warns of tiles that no piece stands on or passes over.
pub(super) fn on_reach(play: &Play, findings: &mut Findings) {
    let mut reached = vec![false; play.tiles.len()];
    play.layouts.iter().for_each(|layout| mark_reached(layout, play.rules.pieces > 1, &mut reached));
    for (tile, _) in play.tiles.iter().zip(reached).filter(|(_, reached)| !reached) {
        findings.add(tile.place(), Fault::Unreachable);
    }
}

/// `walks_on`: whether a piece that has come home may be moved again.
fn mark_reached(layout: &Layout, walks_on: bool, reached: &mut [bool]) {
    let routes = Routes::new(layout);
    let (mut places, mut landed) = (vec![None; routes.onward.len()], vec![false; reached.len()]);
    let mut rests = vec![layout.start];
    while !rests.is_empty() {
        let found = routes.onward.search(rests.drain(..).map(|tile| routes.waiting(tile)), &mut places);
        for (tile, steps_left) in found.into_iter().filter_map(|place| routes.step(place)) {
            reached[tile] = true;
            let Some(Stop::Land(end)) = layout.stop(tile, steps_left) else { continue };
            if end != tile {
                layout.way_back(tile, steps_left).for_each(|crossed| reached[crossed] = true);
            }
            if std::mem::replace(&mut landed[end], true) {
                continue;
            }
            // A lone piece that arrives ends the game, so no place records it.
            for rest in layout.endings(end) {
                reached[rest.tile] = true;
                rests.extend((walks_on && !layout.tiles[rest.tile].is_finish()).then_some(rest.tile));
            }
        }
    }
}

pub(super) fn on_length(board: &Board, findings: &mut Findings) {
    /// Past this a count of rolls tells nothing more.
    const COUNTLESS: f64 = 1e12;
    let exact =
        board.play.layouts.iter().try_fold(0.0, |most, layout| Some(exact_mean_rolls(layout)?.max(most)));
    let rolls = exact.unwrap_or_else(|| sampled_mean_rolls(board));
    if rolls > LONG_GAME_ROLLS {
        let rolls = (rolls < COUNTLESS).then(|| rolls.round() as u64);
        return findings.add(Place::default(), Fault::LongGame { rolls });
    }
    let tables = [board.most_seats().min(2), board.most_seats()];
    let is_endless =
        |&players: &usize| !board.play.are_independent(players) && !sampled_games_end(board, players);
    if let Some(players) = tables.into_iter().find(is_endless) {
        findings.add(Place::default(), Fault::Endless { players });
    }
}

fn random_table(board: &Board, players: usize) -> Option<Match<'_>> {
    Match::new(board, (0..players).map(|_| Box::new(Policy::Random.bot(board)) as Box<dyn Bot>).collect())
        .ok()
}

/// The mean rolls for one piece of a lone `random` seat, in seeded games.
fn sampled_mean_rolls(board: &Board) -> f64 {
    /// Rolls to spend on the estimate: a thousand games of the length that matters.
    const SAMPLE: u64 = 1_000_000;
    /// Games after which a short mean is certain enough.
    const GAMES: u64 = 1_000;
    let Some(mut solo) = random_table(board, 1) else { return 0.0 };
    let (mut rolls, mut wins) = (0, 0_u32);
    for outcome in (0..GAMES).map_while(|seed| solo.play(seed).ok()) {
        rolls += outcome.rolls();
        wins += u32::from(outcome.winner().is_some());
        if rolls >= SAMPLE {
            break;
        }
    }
    rolls as f64 / f64::from(wins.max(1)) / board.pieces() as f64
}

/// Whether all of some seeded games between `random` players end.
fn sampled_games_end(board: &Board, players: usize) -> bool {
    /// Rolls after which nobody would play on: a whole day's worth.
    const ENDLESS: u64 = 30_000;
    /// The sample stops at so many games, or at so many rolls, since the editor asks after every change.
    const SAMPLE: (u64, u64) = (100, 150_000);
    let Some(mut table) = random_table(board, players).map(|table| table.max_rolls(ENDLESS)) else {
        return true;
    };
    let mut rolls = 0;
    for outcome in (0..SAMPLE.0).map_while(|seed| table.play(seed).ok()) {
        rolls += outcome.rolls();
        if outcome.winner().is_none() || rolls >= SAMPLE.1 {
            return outcome.winner().is_some();
        }
    }
    true
}
