//! One piece's game under one policy, as a Markov chain with a node for each state that awaits a roll.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use super::budget::{Meter, Unsolved};
use crate::Face;
use crate::board::Layout;
use crate::board::action::{Rest, Sequel};
use crate::board::motion::{Stop, Walk};
use crate::graph::Graph;
use crate::limits::LONGEST_WAIT;

/// The exit that a piece takes from a tile in the course of a move; `None` if each is equally likely.
type Choice<'a> = &'a dyn Fn(usize, Walk) -> Option<usize>;

/// A piece that awaits a roll.
#[derive(Clone, Copy)]
pub(super) enum State {
    Free(usize),
    Jailed { tile: usize, turns: u8 },
    AtPaths { tile: usize, again: bool },
}

impl State {
    const PER_TILE: usize = 3 + LONGEST_WAIT as usize;

    /// The state that follows, unless the piece has won, and the turns that end before its roll.
    pub(super) fn after(rest: Rest) -> (Option<State>, u8) {
        let tile = rest.tile;
        match rest.sequel {
            Sequel::Win => (None, 1),
            Sequel::EndTurn | Sequel::Jail(0) => (Some(State::Free(tile)), 1),
            Sequel::RollAgain => (Some(State::Free(tile)), 0),
            Sequel::RollForPath { again } => (Some(State::AtPaths { tile, again }), 0),
            Sequel::Skip(turns) => (Some(State::Free(tile)), 1 + turns),
            Sequel::Jail(turns) => (Some(State::Jailed { tile, turns }), 1),
        }
    }

    fn slot(self) -> usize {
        match self {
            State::Free(tile) => tile * Self::PER_TILE,
            State::AtPaths { tile, again } => tile * Self::PER_TILE + 1 + usize::from(again),
            State::Jailed { tile, turns } => tile * Self::PER_TILE + 2 + usize::from(turns),
        }
    }
}

/// One way that a roll can turn out.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// Its chance, in faces of the die: a node's edges add up to 6. Whole numbers round no digit away.
    pub(super) faces: f64,
    to: Option<u32>,
    /// The turns that end on the way.
    pub(super) turns: u8,
    /// The tile where the move ended, if there was a move and it did not overshoot.
    pub(super) landing: Option<u16>,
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
    states: Vec<State>,
    /// By [`State::slot`].
    nodes: Vec<Option<u32>>,
}

impl Chain {
    /// The chain of the states that a piece can get to from `roots`.
    pub(super) fn new(
        layout: &Layout,
        choice: Choice<'_>,
        roots: impl IntoIterator<Item = State>,
        meter: &mut Meter,
    ) -> Result<Chain, Unsolved> {
        let nodes = vec![None; layout.tiles.len() * State::PER_TILE];
        let mut chain = Chain { edges: Vec::new(), states: Vec::new(), nodes };
        for root in roots {
            chain.add(root);
        }
        let mut spread = Spread { shares: vec![0.0; layout.tiles.len()], here: Vec::new(), next: Vec::new() };
        while let Some(&state) = chain.states.get(chain.edges.len()) {
            let mut edges = Vec::with_capacity(Face::ALL.len());
            let mut add = |rest, landing: Option<usize>, faces| {
                let (next, turns) = State::after(rest);
                let (to, landing) = (next.map(|state| chain.add(state)), landing.map(|tile| tile as u16));
                edges.push(Edge { faces, to, turns, landing });
            };
            for face in Face::ALL {
                match state {
                    State::AtPaths { tile, again } => add(layout.take_path(tile, face, again), None, 1.0),
                    State::Jailed { tile, turns } if !layout.releases(tile, face) => {
                        add(Rest { tile, jump: None, sequel: Sequel::Jail(turns - 1) }, None, 1.0);
                    }
                    State::Free(origin) | State::Jailed { tile: origin, .. } => {
                        let again = layout.roll_again.contains(face);
                        spread.walk(layout, choice, Walk::new(origin, face), |stop, share| match stop {
                            Stop::Land(tile) => add(layout.land(tile, again), Some(tile), share),
                            Stop::Overshoot => add(layout.rest(origin, again), None, share),
                        });
                    }
                }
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
    fn walk(&mut self, layout: &Layout, choice: Choice<'_>, mut walk: Walk, mut end: impl FnMut(Stop, f64)) {
        self.here.push((walk.origin.into(), 1.0));
        while !self.here.is_empty() {
            for (tile, share) in self.here.drain(..) {
                if let Some(stop) = layout.stop(tile, walk.steps_left) {
                    end(stop, share);
                    continue;
                }
                let chosen = choice(tile, walk);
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
