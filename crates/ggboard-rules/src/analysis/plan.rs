//! The optimal policy, found by policy iteration: solve a plan, switch to every better choice, repeat.

use std::collections::BTreeMap;

use super::budget::Budget;
use super::chain::Choices;
use super::costs::{Costs, FORFEIT_TURNS};
use super::course::{Course, State, Upshot};
use super::odds::Ranking;
use super::wide::{Real, Wide};
use crate::board::Layout;
use crate::board::action::Sequel;
use crate::board::motion::{Stop, Walk};
use crate::board::routes::Routes;
use crate::graph::Graph;

/// The share of an expectation by which a choice must beat the present one. It is above the rounding of
/// [`Wide`], so ties never switch, and a gain this small on each of 10¹² turns is still under 10⁻⁹ of them.
const LEAST_GAIN: f64 = 1e-24;

/// A choice for every fork in every move, and for every throw of which one die is kept.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    /// By whether the roll earns another, steps left less one, and tile: the exit, short of overshooting.
    exits: [Vec<Vec<u16>>; 2],
    /// By the tile where the move began, a bit for each roll with which to overshoot on purpose.
    overshoots: Vec<u128>,
    /// By tile, the fewest connections to one on which steps left are an overshoot.
    to_overshoot: Vec<Option<u32>>,
    /// By [`State::slot`]. Empty unless a die is kept.
    rankings: BTreeMap<usize, Ranking>,
}

/// By steps and tile, the cost of the best walk; `None` if all overshoot.
type Walks = Vec<Vec<Option<Wide>>>;

impl Plan {
    /// The best plan found within the budget, if any, and whether it is known to be optimal. It surely finishes.
    pub(super) fn search(course: Course<'_>, budget: Budget) -> Option<(Plan, bool)> {
        let layout = course.layout;
        budget.meter().store(layout.tiles.len() * usize::from(layout.dice.highest())).ok()?;
        let hopeful = Plan::hopeful(layout);
        if !layout.dice.keeps_one() && layout.tiles.iter().all(|tile| tile.exits.len() < 2) {
            return Some((hopeful, true));
        }
        let (mut plan, mut meter) = (hopeful.clone(), budget.meter());
        let mut mean = FORFEIT_TURNS;
        let optimal = loop {
            let Ok(costs) = Costs::of(course, &plan, &mut meter) else { break false };
            mean = costs.after(layout.rest(layout.start, true)).rounded();
            if !plan.improve(layout, &costs) {
                break true;
            }
        };
        // Where winning takes longer than a forfeit costs, the plan may have chosen to circle instead.
        let finishes = mean < FORFEIT_TURNS.sqrt();
        Some((if finishes { plan } else { hopeful }, optimal))
    }

    /// Heads for the win that the luckiest rolls would give. From anywhere it may win, so in the end it does.
    fn hopeful(layout: &Layout) -> Plan {
        let routes = Routes::new(layout);
        let to_win = routes.onward.reversed().distances([routes.won]);
        let far = |place: usize| to_win[place].unwrap_or(u32::MAX);
        let with_steps = |steps_after: u8| {
            let nearest = |exits: &[usize]| {
                exits.iter().copied().min_by_key(|&exit| far(routes.walking(exit, steps_after)))
            };
            layout.tiles.iter().map(|tile| nearest(&tile.exits).unwrap_or(0) as u16).collect()
        };
        let exits: Vec<Vec<u16>> = (0..layout.dice.highest()).map(with_steps).collect();
        let ranking = |state: State| {
            let mut rolls: Ranking = layout.dice.rolls().iter().collect();
            // Of equals, waiting comes first: a jail then ends, and any roll can be made.
            rolls.sort_by_key(|&roll| match state.roll(layout, roll) {
                Upshot::Walk(walk) => (far(routes.walking(walk.origin.into(), walk.steps_left)), 1),
                Upshot::Rest(rest) if matches!(rest.sequel, Sequel::Arrive { .. }) => (0, 0),
                Upshot::Rest(rest) | Upshot::Lost(rest) => (far(routes.waiting(rest.tile)), 0),
            });
            (state.slot(), rolls)
        };
        let keeping = layout.dice.keeps_one().then(|| State::all(layout));
        Plan {
            exits: [exits.clone(), exits],
            overshoots: vec![0; layout.tiles.len()],
            to_overshoot: to_overshoot(layout),
            rankings: keeping.into_iter().flatten().map(ranking).collect(),
        }
    }

    /// Switches to each choice that is clearly better, and tells whether there was one.
    fn improve(&mut self, layout: &Layout, costs: &Costs) -> bool {
        let mut changed = false;
        let walks = [false, true].map(|again| {
            let happens = layout.dice.rolls().iter().any(|roll| layout.roll_again.contains(roll) == again);
            if happens { self.improve_exits(layout, costs, again, &mut changed) } else { Walks::new() }
        });
        let walking = |walk: Walk| {
            let again = usize::from(layout.roll_again.contains(walk.roll));
            walks[again][usize::from(walk.steps_left)][usize::from(walk.origin)]
        };
        let staying = |walk: Walk| {
            Some(costs.after(layout.rest(walk.origin.into(), layout.roll_again.contains(walk.roll))))
        };

        for origin in 0..layout.tiles.len() {
            for walk in layout.dice.rolls().iter().filter_map(|roll| layout.begin(origin, roll)) {
                if !self.can_overshoot(origin, walk) {
                    continue;
                }
                let (stay, go) = (staying(walk), walking(walk));
                if if self.overshoots(walk) { beats(go, stay) } else { beats(stay, go) } {
                    self.overshoots[origin] ^= 1 << walk.roll;
                    changed = true;
                }
            }
        }

        let mut rankings = std::mem::take(&mut self.rankings);
        for state in State::all(layout) {
            let Some(ranking) = rankings.get_mut(&state.slot()) else { break };
            let cost = |roll: u8| match state.roll(layout, roll) {
                Upshot::Rest(rest) | Upshot::Lost(rest) => Some(costs.after(rest)),
                Upshot::Walk(walk) if self.overshoots(walk) => staying(walk),
                Upshot::Walk(walk) => walking(walk),
            };
            // By hand, since near ties make `beats` no order that a library's sort would accept.
            for sorted in 1..ranking.len() {
                let own = cost(ranking[sorted]);
                let passed =
                    ranking[..sorted].iter().rev().take_while(|&&roll| beats(own, cost(roll))).count();
                ranking[sorted - passed..=sorted].rotate_right(1);
                changed |= passed > 0;
            }
        }
        self.rankings = rankings;
        changed
    }

    fn improve_exits(&mut self, layout: &Layout, costs: &Costs, again: bool, changed: &mut bool) -> Walks {
        let landing = |tile| Some(costs.after(layout.land(tile, again)));
        let mut walks: Walks = vec![(0..layout.tiles.len()).map(landing).collect()];
        for (steps, exits) in (1..).zip(&mut self.exits[usize::from(again)]) {
            let shorter = &walks[usize::from(steps) - 1];
            let best_walk = |(tile, chosen): (usize, &mut u16)| match layout.stop(tile, steps) {
                Some(Stop::Land(end)) => landing(end),
                Some(Stop::Overshoot) => None,
                None => {
                    for &exit in &layout.tiles[tile].exits {
                        if beats(shorter[exit], shorter[usize::from(*chosen)]) {
                            (*chosen, *changed) = (exit as u16, true);
                        }
                    }
                    shorter[usize::from(*chosen)]
                }
            };
            walks.push(exits.iter_mut().enumerate().map(best_walk).collect());
        }
        walks
    }

    fn overshoots(&self, walk: Walk) -> bool {
        let rolls = self.overshoots.get(usize::from(walk.origin));
        rolls.and_then(|rolls| rolls.checked_shr(walk.roll.into())).is_some_and(|rolls| rolls & 1 == 1)
    }

    fn can_overshoot(&self, tile: usize, walk: Walk) -> bool {
        self.to_overshoot[tile].is_some_and(|distance| distance < walk.steps_left.into())
    }
}

impl Choices for Plan {
    fn exit(&self, layout: &Layout, tile: usize, walk: Walk) -> Option<usize> {
        if self.overshoots(walk) && self.can_overshoot(tile, walk) {
            let exits = layout.tiles[tile].exits.iter().copied();
            return exits.min_by_key(|&exit| self.to_overshoot[exit].unwrap_or(u32::MAX));
        }
        let exits = &self.exits[usize::from(layout.roll_again.contains(walk.roll))];
        Some(exits.get(usize::from(walk.steps_left) - 1)?[tile].into())
    }

    fn ranking(&self, _: &Layout, state: State) -> Option<Ranking> {
        self.rankings.get(&state.slot()).cloned()
    }
}

fn to_overshoot(layout: &Layout) -> Vec<Option<u32>> {
    let mut backward = Graph::new(layout.tiles.len());
    for (to, tile) in layout.tiles.iter().enumerate() {
        tile.entries.iter().for_each(|&from| backward.connect(to, from));
    }
    backward.distances((0..layout.tiles.len()).filter(|&tile| layout.stop(tile, 1) == Some(Stop::Overshoot)))
}

fn beats(cost: Option<Wide>, present: Option<Wide>) -> bool {
    cost.is_some_and(|cost| {
        present.is_none_or(|present| present.minus(cost) > LEAST_GAIN * present.rounded())
    })
}
