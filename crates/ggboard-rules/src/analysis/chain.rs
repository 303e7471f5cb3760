//! One piece's game under one policy, as a Markov chain with a node for each state that awaits chance.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use super::budget::{Meter, Unsolved};
use super::course::{Course, State, Upshot};
use super::odds::{Odds, Ranking};
use crate::board::Layout;
use crate::board::action::Effect;
use crate::board::motion::{Stop, Walk};
use crate::graph::Graph;

/// What a lone piece's player decides. `None` stands for each option being equally likely.
pub(crate) trait Choices {
    /// The exit to take from `tile` in the course of a move.
    fn exit(&self, layout: &Layout, tile: usize, walk: Walk) -> Option<usize>;

    /// Under `keep_one`, the rolls in the order in which they are preferred.
    fn ranking(&self, layout: &Layout, state: State) -> Option<Ranking>;
}

/// One way that a roll can turn out.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// Its chance, in the ways that the dice can fall.
    pub(super) ways: f64,
    to: Option<u32>,
    /// The turns that end on the way.
    pub(super) turns: u8,
    /// The tile where the move ended, if there was a move and it did not overshoot.
    pub(super) landing: Option<u16>,
    /// Whether the roll was of no use to this piece.
    pub(super) is_lost: bool,
}

impl Edge {
    /// The next node; `None` for a win.
    pub(super) fn to(&self) -> Option<usize> {
        self.to.map(|node| node as usize)
    }
}

pub(super) struct Chain {
    /// By node. Node 0 is the first root.
    pub(super) edges: Vec<Vec<Edge>>,
    pub(super) states: Vec<State>,
    /// By [`State::slot`].
    nodes: Vec<Option<u32>>,
}

impl Chain {
    /// The chain of the states that a piece can get to from `roots`.
    pub(super) fn new(
        course @ Course { layout, .. }: Course<'_>,
        choices: &dyn Choices,
        roots: impl IntoIterator<Item = State>,
        meter: &mut Meter,
    ) -> Result<Chain, Unsolved> {
        let nodes = vec![None; layout.tiles.len() * State::PER_TILE];
        let mut chain = Chain { edges: Vec::new(), states: Vec::new(), nodes };
        for root in roots {
            chain.add(root);
        }
        let mut spread = Spread { shares: vec![0.0; layout.tiles.len()], here: Vec::new(), next: Vec::new() };
        let (odds, at_random) = (Odds::new(&layout.dice), Odds::at_random(&layout.dice));
        while let Some(&state) = chain.states.get(chain.edges.len()) {
            let mut edges = Vec::with_capacity(at_random.len());
            let mut add = |rest, landing: Option<usize>, is_lost, ways| {
                let (next, turns) = State::after(rest);
                let (to, landing) = (next.map(|state| chain.add(state)), landing.map(|tile| tile as u16));
                edges.push(Edge { ways, to, turns, landing, is_lost });
            };
            let mut roll = |(roll, ways): (u8, f64)| match state.roll(layout, roll) {
                Upshot::Rest(rest) => add(rest, None, false, ways),
                Upshot::Lost(rest) => add(rest, None, true, ways),
                Upshot::Walk(walk) => {
                    let again = layout.roll_again.contains(roll);
                    spread.walk(layout, choices, walk, |stop, share| match stop {
                        Stop::Land(tile) => add(layout.land(tile, again), Some(tile), false, ways * share),
                        Stop::Overshoot => {
                            add(layout.rest(walk.origin.into(), again), None, true, ways * share)
                        }
                    });
                }
            };
            if let State::Pending { tile, again } = state
                && let Effect::Draw(_) | Effect::Ask = layout.tiles[tile].effect
            {
                let mut visit = |rest, ways| add(rest, None, false, ways);
                course.unfold(layout.land(tile, again), odds.ways(), &mut visit);
            } else if layout.dice.keeps_one()
                && let Some(ranking) = choices.ranking(layout, state)
            {
                let mut keep = odds.keeper();
                let kept = ranking.into_iter().map(|face| (face, keep(face)));
                kept.filter(|&(_, ways)| ways > 0.0).for_each(roll);
            } else {
                at_random.iter().copied().for_each(&mut roll);
            }
            meter.store(edges.len())?;
            chain.edges.push(edges);
        }
        Ok(chain)
    }

    fn add(&mut self, state: State) -> u32 {
        *self.nodes[state.slot()].get_or_insert_with(|| {
            self.states.push(state);
            self.states.len() as u32 - 1
        })
    }

    pub(super) fn node(&self, state: State) -> Option<usize> {
        self.nodes[state.slot()].map(|node| node as usize)
    }

    fn backward(&self) -> Graph {
        let mut backward = Graph::new(self.edges.len());
        for (from, edges) in self.edges.iter().enumerate() {
            edges.iter().filter_map(Edge::to).for_each(|to| backward.connect(to, from));
        }
        backward
    }

    /// By node, whether a piece there has any chance to win.
    pub(super) fn can_win(&self) -> Vec<bool> {
        let winning =
            (0..self.edges.len()).filter(|&node| self.edges[node].iter().any(|edge| edge.to.is_none()));
        self.backward().distances(winning).iter().map(Option::is_some).collect()
    }

    /// By node, whether a piece there wins in the end, whatever it rolls.
    pub(super) fn surely_wins(&self) -> Vec<bool> {
        let can_win = self.can_win();
        let doomed = (0..can_win.len()).filter(|&node| !can_win[node]);
        self.backward().distances(doomed).iter().map(Option::is_none).collect()
    }

    /// The fewest turns to a win from node 0, however unlikely.
    pub(super) fn fewest_turns(&self) -> Option<u32> {
        let mut settled = vec![false; self.edges.len()];
        let mut queue = BinaryHeap::from([(Reverse(0), Some(0))]);
        while let Some((Reverse(turns), node)) = queue.pop() {
            let Some(node) = node else { return Some(turns) };
            if !mem::replace(&mut settled[node], true) {
                let onward = self.edges[node].iter().filter(|edge| edge.to().is_none_or(|to| !settled[to]));
                queue.extend(onward.map(|edge| (Reverse(turns + u32::from(edge.turns)), edge.to())));
            }
        }
        None
    }
}

/// Walks one move down all its branches together, so that branches which meet again are walked once.
struct Spread {
    /// By tile, the chance to be there after the next step. All zero between steps.
    shares: Vec<f64>,
    here: Vec<(usize, f64)>,
    next: Vec<usize>,
}

impl Spread {
    fn walk(
        &mut self,
        layout: &Layout,
        choices: &dyn Choices,
        mut walk: Walk,
        mut end: impl FnMut(Stop, f64),
    ) {
        self.here.push((walk.origin.into(), 1.0));
        while !self.here.is_empty() {
            for (tile, share) in self.here.drain(..) {
                if let Some(stop) = layout.stop(tile, walk.steps_left) {
                    end(stop, share);
                    continue;
                }
                let chosen = choices.exit(layout, tile, walk);
                let exits = if chosen.is_some() { chosen.as_slice() } else { &layout.tiles[tile].exits };
                for &exit in exits {
                    if self.shares[exit] == 0.0 {
                        self.next.push(exit);
                    }
                    self.shares[exit] += share / exits.len() as f64;
                }
            }
            self.here.extend(self.next.drain(..).map(|tile| (tile, mem::take(&mut self.shares[tile]))));
            walk.steps_left = walk.steps_left.saturating_sub(1);
        }
    }
}
