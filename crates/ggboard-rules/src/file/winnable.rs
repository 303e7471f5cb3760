//! Finds dead ends and traps: the places where a lone piece could never win.

use std::collections::BTreeSet;

use crate::board::motion::Stop;
use crate::board::routes::Routes;
use crate::board::{Layout, Play};
use crate::graph::Graph;
use crate::problem::{Fault, Findings, Place};
use crate::{Action, TileId};

pub(super) fn check(play: &Play, findings: &mut Findings) {
    closed_targets(play, findings);
    // A jump that cannot be made would show as a dead end or a trap too.
    if findings.errors.is_empty() {
        findings.add_by_side(play, |layout| dead_ends_and_traps(play, layout));
    }
}

/// Reports each tile whose action, or one of whose cards, sends a side where it may not go.
fn closed_targets(play: &Play, findings: &mut Findings) {
    let mut told = BTreeSet::new();
    for (side, layout) in play.layouts.iter().enumerate().take(play.sides) {
        let routes = Routes::new(layout);
        let reached = routes.onward.distances([routes.waiting(layout.start)]);
        let stops = routes.steps(&reached).filter_map(|(tile, steps_left)| layout.stop(tile, steps_left));
        let landings: BTreeSet<_> =
            stops.filter_map(|stop| if let Stop::Land(end) = stop { Some(end) } else { None }).collect();
        let is_closed = |id: &TileId| play.index.get(id).is_some_and(|&target| !layout.tiles[target].is_open);
        let by_deck: Vec<_> = play
            .decks
            .iter()
            .map(|deck| deck.cards.iter().filter_map(|card| card.action?.target()).find(is_closed))
            .collect();
        for tile in landings.into_iter().map(|tile| &play.tiles[tile]) {
            let closed = tile.actions().find_map(|action| match action {
                Action::DrawCard { deck } => Some((by_deck[usize::from(deck)]?, true)),
                action => {
                    let outcomes = tile.outcomes.iter().map(|&(_, id)| id);
                    Some((outcomes.chain(action.target()).find(is_closed)?, false))
                }
            });
            if let Some((target, by_card)) = closed.filter(|_| told.insert(tile.id)) {
                findings.add(tile.place(), Fault::ClosedTarget { target, side, by_card });
            }
        }
    }
}

fn dead_ends_and_traps(play: &Play, layout: &Layout) -> Vec<(Place, Fault)> {
    let (routes, mut found) = (Routes::new(layout), Vec::new());
    let mut reached = vec![None; routes.onward.len()];
    let nearest_first = routes.onward.search([routes.waiting(layout.start)], &mut reached);

    // A dead end counts as a way out, or every tile before it would be reported again as a trap.
    let mut ways_out = vec![routes.won];
    for tile in (0..layout.tiles.len()).filter(|&tile| routes.is_dead_end(layout, tile, &reached)) {
        found.push((play.tiles[tile].place(), Fault::DeadEnd));
        ways_out.extend(routes.leaving(tile));
    }

    let backward = routes.onward.reversed();
    let hopeful = backward.distances(ways_out);
    let doomed = nearest_first
        .into_iter()
        .filter(|&place| hopeful[place].is_none() && routes.waiting_tile(place).is_some());
    let mut enclosed = vec![None; backward.len()];
    for trap in traps(&backward, doomed) {
        let inside = routes.onward.search([trap], &mut enclosed);
        let blamed = blame(layout, inside.into_iter().filter_map(|place| routes.waiting_tile(place)));
        found.extend(blamed.map(|(tile, fault)| (play.tiles[tile].place(), fault)));
    }
    found
}

/// One place in each region that a piece can enter and never leave, not even for another such region.
fn traps(backward: &Graph, doomed: impl Iterator<Item = usize>) -> Vec<usize> {
    // Keeps each place that leads to none kept before it. After one sweep no place leads to an earlier
    // one; after a sweep the other way none leads to any other.
    let sweep = |places: &mut dyn Iterator<Item = usize>| -> Vec<usize> {
        let mut leads_to_kept = vec![None; backward.len()];
        places.filter(|&place| !backward.search([place], &mut leads_to_kept).is_empty()).collect()
    };
    let mut traps = sweep(&mut sweep(&mut { doomed }).into_iter().rev());
    traps.reverse();
    traps
}

/// `inside`: the tiles on which a trapped piece can wait, from the trap's entrance on.
fn blame(layout: &Layout, inside: impl Iterator<Item = usize>) -> Option<(usize, Fault)> {
    let farthest = inside.min_by_key(|&tile| layout.distances[tile].unwrap_or(u32::MAX))?;
    let (from, highest_roll) = (layout.tiles[farthest].id, layout.dice.highest());
    Some(match layout.distances[farthest].and_then(|_| layout.shortest_exit(farthest)) {
        // Dice that cannot roll 1 never come to the next tile, whatever it does.
        Some(_) if !layout.dice.rolls().contains(1) => (farthest, Fault::NoFittingRoll),
        // No piece stays on the next tile toward the finish, so its action is the first that blocks the way.
        Some(blocker) => (blocker, Fault::SentBack { from, highest_roll }),
        None => (farthest, Fault::ClosedLoop),
    })
}
