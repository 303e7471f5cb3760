//! The turns that a lone piece expects to need, from every state of a board.

use super::budget::{Budget, Meter, Unsolved};
use super::chain::{Chain, Choices, Edge};
use super::course::{Course, State};
use super::habit::Habit;
use super::solver::{Flows, Solution};
use super::wide::{Real, Wide};
use crate::board::action::Rest;

/// The weight with which any roll ends the game in forfeit. It gives every plan a finite cost, even one
/// that circles for ever or needs 6¹⁰⁰⁰ rolls, and is far too small to change a real one's.
const FORFEIT_WEIGHT: f64 = 1e-200;

/// The turns that a forfeit costs, so that circling within one turn is never worth it.
pub(super) const FORFEIT_TURNS: f64 = 1e100;

/// The expected turns to a win under one plan.
pub(super) struct Costs {
    chain: Chain,
    solution: Solution<Wide>,
    turns: Vec<Wide>,
}

impl Costs {
    pub(super) fn of(course: Course<'_>, plan: &dyn Choices, meter: &mut Meter) -> Result<Costs, Unsolved> {
        let chain = Chain::new(course, plan, State::all(course.layout), meter)?;
        let rows = chain
            .edges
            .iter()
            .map(|edges| edges.iter().map(|edge| (edge.to(), edge.ways)).chain([(None, FORFEIT_WEIGHT)]));
        let solution = Flows::<Wide>::new(rows).solve(meter)?;
        let mut costs = Costs { chain, solution, turns: Vec::new() };
        costs.turns = costs.turns_on(|_| true);
        Ok(costs)
    }

    /// By node, the expected turns that will end on the edges that count.
    fn turns_on(&self, counts: fn(&&Edge) -> bool) -> Vec<Wide> {
        let own_costs = self.chain.edges.iter().map(|edges| {
            let turns: f64 = edges.iter().filter(counts).map(|edge| edge.ways * f64::from(edge.turns)).sum();
            Wide::from(turns + FORFEIT_WEIGHT * FORFEIT_TURNS)
        });
        let mut turns: Vec<Wide> = own_costs.collect();
        self.solution.expect(&mut turns);
        turns
    }

    pub(super) fn after(&self, rest: Rest) -> Wide {
        let (state, turns) = State::after(rest);
        let later = state.and_then(|state| self.chain.node(state)).map(|node| self.turns[node]);
        Wide::from(f64::from(turns)) + later.unwrap_or(Wide::from(0.0))
    }
}

/// How far a lone piece has to go.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ToGo {
    pub(crate) turns: f64,
    /// Those of them in which it will not move, for want of the right roll.
    pub(crate) idle: f64,
}

/// [`ToGo`] for every state of one course.
#[derive(Debug)]
pub(crate) struct Milestones(Vec<ToGo>);

impl Milestones {
    /// Farther than this, nothing is told apart. It keeps the sum of a seat's pieces precise.
    const FAR: f64 = 1e9;

    /// Under `habit`, or by connections alone if the budget runs out.
    pub(crate) fn expected(course: Course<'_>, habit: &Habit, budget: Budget) -> Milestones {
        let Ok(costs) = Costs::of(course, habit, &mut budget.meter()) else {
            return Milestones::by_distance(course);
        };
        let mut all = vec![ToGo::default(); course.layout.tiles.len() * State::PER_TILE];
        let idle = costs.turns_on(|edge| edge.is_lost);
        for ((state, turns), idle) in costs.chain.states.iter().zip(&costs.turns).zip(idle) {
            let [turns, idle] = [*turns, idle].map(|turns| turns.rounded().min(Self::FAR));
            all[state.slot()] = ToGo { turns, idle };
        }
        Milestones(all)
    }

    /// The fewest connections to a finish or home, at a middling roll a turn.
    pub(crate) fn by_distance(Course { layout, .. }: Course<'_>) -> Milestones {
        let pace = f64::from(layout.dice.highest() + 1) / 2.0;
        let turns =
            layout.distances.iter().map(|distance| distance.map_or(Self::FAR, |far| f64::from(far) / pace));
        Milestones(turns.flat_map(|turns| [ToGo { turns, idle: 0.0 }; State::PER_TILE]).collect())
    }

    #[inline]
    pub(crate) fn from(&self, state: State) -> ToGo {
        self.0[state.slot()]
    }
}
