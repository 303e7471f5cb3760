//! A policy made ready for a lone piece on one side of a board.

use std::cmp::Reverse;
use std::sync::Arc;

use super::budget::Budget;
use super::chain::{Chain, Choices};
use super::course::{Course, State, Upshot};
use super::odds::Ranking;
use super::plan::Plan;
use crate::Policy;
use crate::board::Layout;
use crate::board::motion::{Stop, Walk};

/// A policy's choices on one course, shared by its bot and its analysis.
#[derive(Clone, Debug)]
pub(crate) enum Habit {
    Random,
    Shortest,
    Planned(Arc<Plan>),
}

impl Habit {
    /// With it, whether it is known to be that policy exactly: the search for `Optimal` may run out.
    pub(crate) fn of(policy: Policy, course: Course<'_>, budget: Budget) -> (Habit, bool) {
        match policy {
            Policy::Random => (Habit::Random, true),
            Policy::Shortest => (Habit::Shortest, true),
            // With nobody to beat, the expert hurries.
            Policy::Optimal | Policy::Expert => match Plan::search(course, budget) {
                Some((plan, optimal)) => (Habit::Planned(Arc::new(plan)), optimal),
                None => (Habit::Shortest, false),
            },
        }
    }

    /// By tile, whether a piece that rolls there surely wins in the end; `None` if the budget ran out.
    pub(crate) fn surely_wins(&self, course: Course<'_>, budget: Budget) -> Option<Vec<bool>> {
        let everywhere = (0..course.layout.tiles.len()).map(State::Free);
        let chain = Chain::new(course, self, everywhere.clone(), &mut budget.meter()).ok()?;
        let surely_wins = chain.surely_wins();
        Some(everywhere.map(|state| chain.node(state).is_some_and(|node| surely_wins[node])).collect())
    }
}

impl Choices for Habit {
    fn exit(&self, layout: &Layout, tile: usize, walk: Walk) -> Option<usize> {
        match self {
            Habit::Random => None,
            Habit::Shortest => layout.shortest_exit(tile),
            Habit::Planned(plan) => plan.exit(layout, tile, walk),
        }
    }

    fn ranking(&self, layout: &Layout, state: State) -> Option<Ranking> {
        match self {
            Habit::Random => None,
            Habit::Shortest => {
                let mut rolls: Ranking = layout.dice.rolls().iter().collect();
                rolls.sort_by_cached_key(|&roll| {
                    (layout.distances[shortest_end(layout, state, roll)].unwrap_or(u32::MAX), Reverse(roll))
                });
                Some(rolls)
            }
            Habit::Planned(plan) => plan.ranking(layout, state),
        }
    }
}

/// Where a roll takes a piece that goes the shortest way, before any action fires.
fn shortest_end(layout: &Layout, state: State, roll: u8) -> usize {
    let walk = match state.roll(layout, roll) {
        Upshot::Rest(rest) | Upshot::Lost(rest) => return rest.tile,
        Upshot::Walk(walk) => walk,
    };
    let mut tile = walk.origin.into();
    for steps_left in (1..=walk.steps_left).rev() {
        match layout.stop(tile, steps_left) {
            Some(Stop::Land(end)) => return end,
            Some(Stop::Overshoot) => return walk.origin.into(),
            None => tile = layout.shortest_exit(tile).unwrap_or(tile),
        }
    }
    tile
}
