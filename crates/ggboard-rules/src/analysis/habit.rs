//! A policy made ready for one board.

use std::sync::Arc;

use super::budget::Budget;
use super::chain::{Chain, State};
use super::plan::Plan;
use crate::Policy;
use crate::board::Layout;
use crate::board::motion::Walk;

/// A policy's choices on one board, shared by its bot and its analysis.
#[derive(Clone, Debug)]
pub(crate) enum Habit {
    Random,
    Shortest,
    Planned(Arc<Plan>),
}

impl Habit {
    /// With it, whether it is known to be that policy exactly: the search for `Optimal` may run out.
    pub(crate) fn of(policy: Policy, layout: &Layout, budget: Budget) -> (Habit, bool) {
        match policy {
            Policy::Random => (Habit::Random, true),
            Policy::Shortest => (Habit::Shortest, true),
            Policy::Optimal => {
                let (plan, optimal) = Plan::search(layout, budget);
                (Habit::Planned(Arc::new(plan)), optimal)
            }
        }
    }

    /// By tile, whether a piece that rolls there surely wins in the end; `None` if the budget ran out.
    pub(crate) fn surely_wins(&self, layout: &Layout) -> Option<Vec<bool>> {
        let everywhere = (0..layout.tiles.len()).map(State::Free);
        let chain = self.chain(layout, everywhere.clone(), Budget::FULL)?;
        let surely_wins = chain.surely_wins();
        Some(everywhere.map(|state| chain.node(state).is_some_and(|node| surely_wins[node])).collect())
    }

    pub(super) fn chain(
        &self,
        layout: &Layout,
        roots: impl IntoIterator<Item = State>,
        budget: Budget,
    ) -> Option<Chain> {
        Chain::new(layout, &|tile, walk| self.exit(layout, tile, walk), roots, &mut budget.meter()).ok()
    }

    /// The exit to take from `tile`; `None` if each is equally likely.
    pub(crate) fn exit(&self, layout: &Layout, tile: usize, walk: Walk) -> Option<usize> {
        match self {
            Habit::Random => None,
            Habit::Shortest => layout.shortest_exit(tile),
            Habit::Planned(plan) => plan.exit(layout, tile, walk),
        }
    }
}
