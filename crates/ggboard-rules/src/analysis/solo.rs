//! The exact figures of one lone piece under one policy.

use super::budget::{Budget, Meter, Unsolved};
use super::chain::Chain;
use super::course::{Course, State};
use super::distribution::Distribution;
use super::habit::Habit;
use super::solver::Flows;
use super::withheld::Withheld;
use crate::board::{Layout, USUAL_ACCURACY};
use crate::{Policy, TileId};

/// The largest mean that is given, in turns.
const LARGEST_MEAN: f64 = 1e12;

#[derive(Clone, Debug)]
pub(crate) struct Totals {
    pub(crate) mean: f64,
    pub(crate) landings: Vec<(TileId, f64)>,
}

pub(crate) struct Solo {
    /// From the start; `None` if the budget ran out before it was known.
    chain: Option<Chain>,
    /// The chain knows only the rounds that the piece does not sit out, which are this share.
    attendance: f64,
}

impl Solo {
    pub(crate) fn new(course: Course<'_>, policy: Policy, budget: Budget) -> Solo {
        let (habit, exact) = Habit::of(policy, course, budget);
        let chain =
            || Chain::new(course, &habit, [State::Free(course.layout.start)], &mut budget.meter()).ok();
        Solo { chain: exact.then(chain).flatten(), attendance: course.attendance }
    }

    pub(crate) fn surely_finishes(&self) -> bool {
        self.attendance > 0.0 && self.chain.as_ref().is_some_and(|chain| chain.surely_wins()[0])
    }

    pub(crate) fn fewest_turns(&self) -> Option<u32> {
        self.chain.as_ref().filter(|_| self.attendance > 0.0)?.fewest_turns()
    }

    pub(crate) fn distribution(&self, budget: Budget) -> Distribution {
        let followed =
            self.chain.as_ref().and_then(|chain| Distribution::of(chain, &mut budget.meter()).ok());
        followed
            .map_or_else(Distribution::unknown, |played| played.thinned(self.attendance, &mut budget.meter()))
    }

    pub(crate) fn totals(&self, layout: &Layout, budget: Budget) -> Result<Totals, Withheld> {
        let chain = self.chain.as_ref().ok_or(Withheld::OutOfBudget)?;
        if !self.surely_finishes() {
            return Err(Withheld::MayNeverFinish);
        }
        let flows = flows(chain, &mut budget.meter()).map_err(|unsolved| match unsolved {
            Unsolved::OutOfBudget => Withheld::OutOfBudget,
            Unsolved::Overflow => Withheld::MeanTooLarge,
        })?;
        let mut totals =
            Totals { mean: 0.0, landings: layout.tiles.iter().map(|tile| (tile.id, 0.0)).collect() };
        for (flow, edges) in flows.into_iter().zip(&chain.edges) {
            for edge in edges {
                totals.mean += flow * edge.ways * f64::from(edge.turns) / self.attendance;
                if let Some(tile) = edge.landing {
                    totals.landings[usize::from(tile)].1 += flow * edge.ways;
                }
            }
        }
        if totals.mean <= LARGEST_MEAN { Ok(totals) } else { Err(Withheld::MeanTooLarge) }
    }
}

/// By node, how often in a whole game the dice are expected to fall in any one way there.
fn flows(chain: &Chain, meter: &mut Meter) -> Result<Vec<f64>, Unsolved> {
    let rows = chain.edges.iter().map(|edges| edges.iter().map(|edge| (edge.to(), edge.ways)));
    let mut flows = vec![0.0; chain.edges.len()];
    flows[0] = 1.0;
    Flows::new(rows).solve(meter)?.spread(&mut flows);
    if flows.iter().all(|flow| flow.is_finite()) { Ok(flows) } else { Err(Unsolved::Overflow) }
}

/// The mean rolls and questions of a lone `random` piece on a board without decks, if they are quick to solve.
pub(crate) fn exact_mean_rolls(layout: &Layout) -> Option<f64> {
    let course = layout.cards.is_empty().then_some(Course {
        layout,
        decks: &[],
        accuracy: USUAL_ACCURACY,
        attendance: 1.0,
    })?;
    match flows(&Solo::new(course, Policy::Random, Budget::QUICK).chain?, &mut Budget::QUICK.meter()) {
        Ok(flows) => Some(f64::from(layout.dice.ways()) * flows.iter().sum::<f64>()),
        Err(Unsolved::Overflow) => Some(f64::INFINITY),
        Err(Unsolved::OutOfBudget) => None,
    }
}
