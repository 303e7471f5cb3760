//! Finds dead ends and traps: the places where a piece could never win.

use crate::Face;
use crate::board::Layout;
use crate::board::routes::Routes;
use crate::graph::Graph;
use crate::problem::{Fault, Findings};

pub(super) fn check(layout: &Layout, findings: &mut Findings) {
    let routes = Routes::new(layout);
    let mut reached = vec![None; routes.onward.len()];
    let nearest_first = routes.onward.search([Routes::waiting(layout.start)], &mut reached);

    // A dead end counts as a way out, or every tile before it would be reported again as a trap.
    let mut ways_out = vec![routes.won];
    for (index, tile) in layout.tiles.iter().enumerate() {
        let leaving = Face::ALL.map(|face| Routes::walking(index, face.get()));
        if tile.exits.is_empty() && !tile.is_finish() && leaving.iter().any(|&place| reached[place].is_some())
        {
            findings.add(tile.place(), Fault::DeadEnd);
            ways_out.extend(leaving);
        }
    }

    let backward = routes.onward.reversed();
    let hopeful = backward.distances(ways_out);
    let doomed = nearest_first
        .into_iter()
        .filter(|&place| hopeful[place].is_none() && Routes::waiting_tile(place).is_some());
    let mut enclosed = vec![None; backward.len()];
    for trap in traps(&backward, doomed) {
        let inside = routes.onward.search([trap], &mut enclosed);
        report_trap(layout, inside.into_iter().filter_map(Routes::waiting_tile), findings);
    }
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
fn report_trap(layout: &Layout, inside: impl Iterator<Item = usize>, findings: &mut Findings) {
    let Some(farthest) = inside.min_by_key(|&tile| layout.distances[tile].unwrap_or(u32::MAX)) else {
        return;
    };
    let before = &layout.tiles[farthest];
    match layout.distances[farthest].and_then(|_| layout.shortest_exit(farthest)) {
        // No piece stays on the next tile toward the finish, so its action is the first that blocks the way.
        Some(blocker) => findings.add(layout.tiles[blocker].place(), Fault::SentBack { from: before.id }),
        None => findings.add(before.place(), Fault::ClosedLoop),
    }
}
