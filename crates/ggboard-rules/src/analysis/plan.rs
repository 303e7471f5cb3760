//! The optimal policy, found by policy iteration: solve a plan, switch to every better choice, repeat.

use super::budget::{Budget, Meter, Unsolved};
use super::chain::{Chain, State};
use super::solver::Flows;
use super::wide::{Real, Wide};
use crate::board::Layout;
use crate::board::action::Rest;
use crate::board::motion::{Stop, Walk};
use crate::board::routes::Routes;
use crate::{Face, FinishRule};

/// The weight with which any roll ends the game in forfeit. It gives every plan a finite cost, even one
/// that circles for ever or needs 6¹⁰⁰⁰ rolls, and is far too small to change a real one's.
const FORFEIT_WEIGHT: f64 = 1e-200;

/// The turns that a forfeit costs, so that circling within one turn is never worth it.
const FORFEIT_TURNS: f64 = 1e100;

/// The share of an expectation by which a choice must beat the present one. It is above the rounding of
/// [`Wide`], so ties never switch, and a gain this small on each of 10¹² turns is still under 10⁻⁹ of them.
const LEAST_GAIN: f64 = 1e-24;

/// A choice for every fork in every move.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    /// By tile, whether the face earns another roll, and steps left less one: the exit, short of overshooting.
    exits: Vec<[[u16; 6]; 2]>,
    /// By the tile where the move began, and its face: whether to overshoot on purpose.
    overshoots: Vec<[bool; 6]>,
}

impl Plan {
    /// The best plan found within the budget, and whether it is known to be optimal. It surely finishes.
    pub(crate) fn search(layout: &Layout, budget: Budget) -> (Plan, bool) {
        let hopeful = Plan::hopeful(layout);
        if layout.tiles.iter().all(|tile| tile.exits.len() < 2) {
            return (hopeful, true);
        }
        let (mut plan, mut meter) = (hopeful.clone(), budget.meter());
        let mut mean = FORFEIT_TURNS;
        let optimal = loop {
            let Ok(costs) = Costs::of(layout, &plan, &mut meter) else { break false };
            mean = costs.after(layout.rest(layout.start, true)).rounded();
            if !plan.improve(layout, &costs) {
                break true;
            }
        };
        // Where winning takes longer than a forfeit costs, the plan may have chosen to circle instead.
        let finishes = mean < FORFEIT_TURNS.sqrt();
        (if finishes { plan } else { hopeful }, optimal)
    }

    /// The exit to take from `tile`.
    pub(crate) fn exit(&self, layout: &Layout, tile: usize, walk: Walk) -> Option<usize> {
        if self.overshoots.get(usize::from(walk.origin))?[walk.face.index()]
            && can_overshoot(layout, tile, walk.steps_left)
        {
            return layout.shortest_exit(tile);
        }
        let again = usize::from(layout.roll_again.contains(walk.face));
        Some(self.exits.get(tile)?[again][usize::from(walk.steps_left) - 1].into())
    }

    /// Heads for the win that the luckiest rolls would give. From anywhere it may win, so in the end it does.
    fn hopeful(layout: &Layout) -> Plan {
        let routes = Routes::new(layout);
        let to_win = routes.onward.reversed().distances([routes.won]);
        let exits = layout.tiles.iter().map(|tile| {
            let by_steps = Face::ALL.map(|steps| {
                let distance =
                    |&exit: &usize| to_win[Routes::walking(exit, steps.get() - 1)].unwrap_or(u32::MAX);
                tile.exits.iter().copied().min_by_key(distance).unwrap_or(0) as u16
            });
            [by_steps; 2]
        });
        Plan { exits: exits.collect(), overshoots: vec![[false; 6]; layout.tiles.len()] }
    }

    /// Switches to each choice that is clearly better, and tells whether there was one.
    fn improve(&mut self, layout: &Layout, costs: &Costs) -> bool {
        let mut changed = false;
        for again in [false, true] {
            if Face::ALL.iter().all(|&face| layout.roll_again.contains(face) != again) {
                continue;
            }
            let landing = |tile| Some(costs.after(layout.land(tile, again)));
            // By tile, the cost of the best walk with the steps so far; `None` if all overshoot.
            let mut walks: Vec<Option<Wide>> = (0..layout.tiles.len()).map(landing).collect();
            for steps in Face::ALL {
                let best_walk = |tile: usize| match layout.stop(tile, steps.get()) {
                    Some(Stop::Land(end)) => landing(end),
                    Some(Stop::Overshoot) => None,
                    None => {
                        let chosen = &mut self.exits[tile][usize::from(again)][steps.index()];
                        for &exit in &layout.tiles[tile].exits {
                            if beats(walks[exit], walks[usize::from(*chosen)]) {
                                (*chosen, changed) = (exit as u16, true);
                            }
                        }
                        walks[usize::from(*chosen)]
                    }
                };
                walks = (0..layout.tiles.len()).map(best_walk).collect();
                if layout.roll_again.contains(steps) == again {
                    changed |= self.improve_overshoots(layout, costs, steps, &walks);
                }
            }
        }
        changed
    }

    /// `walks`: by tile, the cost of the best move with `face` that does not overshoot.
    fn improve_overshoots(
        &mut self,
        layout: &Layout,
        costs: &Costs,
        face: Face,
        walks: &[Option<Wide>],
    ) -> bool {
        let mut changed = false;
        for origin in (0..walks.len()).filter(|&origin| can_overshoot(layout, origin, face.get())) {
            let staying = Some(costs.after(layout.rest(origin, layout.roll_again.contains(face))));
            let overshoots = &mut self.overshoots[origin][face.index()];
            let (present, other) =
                if *overshoots { (staying, walks[origin]) } else { (walks[origin], staying) };
            if beats(other, present) {
                (*overshoots, changed) = (!*overshoots, true);
            }
        }
        changed
    }
}

fn can_overshoot(layout: &Layout, tile: usize, steps_left: u8) -> bool {
    layout.finish_rule == FinishRule::Exact
        && layout.distances[tile].is_some_and(|distance| distance < steps_left.into())
}

fn beats(cost: Option<Wide>, present: Option<Wide>) -> bool {
    cost.is_some_and(|cost| {
        present.is_none_or(|present| present.minus(cost) > LEAST_GAIN * present.rounded())
    })
}

/// The expected turns to a win under one plan, from every state of the board.
struct Costs {
    chain: Chain,
    turns: Vec<Wide>,
}

impl Costs {
    fn of(layout: &Layout, plan: &Plan, meter: &mut Meter) -> Result<Costs, Unsolved> {
        let rests = |tile| [layout.rest(tile, false), layout.land(tile, false), layout.land(tile, true)];
        let roots = (0..layout.tiles.len()).flat_map(rests).filter_map(|rest| State::after(rest).0);
        let chain = Chain::new(layout, &|tile, walk| plan.exit(layout, tile, walk), roots, meter)?;
        let rows = chain
            .edges
            .iter()
            .map(|edges| edges.iter().map(|edge| (edge.to(), edge.faces)).chain([(None, FORFEIT_WEIGHT)]));
        let solution = Flows::<Wide>::new(rows).solve(meter)?;
        let own_costs = chain.edges.iter().map(|edges| {
            let turns: f64 = edges.iter().map(|edge| edge.faces * f64::from(edge.turns)).sum();
            Wide::from(turns + FORFEIT_WEIGHT * FORFEIT_TURNS)
        });
        let mut turns: Vec<Wide> = own_costs.collect();
        solution.expect(&mut turns);
        Ok(Costs { chain, turns })
    }

    fn after(&self, rest: Rest) -> Wide {
        let (state, turns) = State::after(rest);
        let later = state.and_then(|state| self.chain.node(state)).map(|node| self.turns[node]);
        Wide::from(f64::from(turns)) + later.unwrap_or(Wide::from(0.0))
    }
}
