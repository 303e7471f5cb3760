//! Solves a game of two seats by value iteration over every position in which it can wait for chance.
//!
//! The first seat's chance is closed in on from below and from above, so the error is known and not guessed.
//! The bounds stay apart where a seat does best to keep the game from ending, and such a game is not solved.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use super::tree::{Branch, Tree, endings, play};
use crate::analysis::{Budget, Meter, Unsolved};
use crate::{Board, Game, Input, Seat};

/// The bounds on a chance that is given are no farther apart than this.
const PRECISION: f64 = 1e-6;

/// Sweeps stop once they move no bound by more than this, and the opening's are well within [`PRECISION`].
const SETTLED: f64 = 1e-8;

/// Bounds that move by less than this will never meet.
const STALLED: f64 = 1e-13;

/// The budget's units for numbering the end of one move. They also bound the memory that it takes.
const END_COST: usize = 100;

/// The least and the most that the first seat's chance can be.
type Bounds = [f64; 2];

#[derive(Debug)]
pub(crate) struct Solution {
    /// By [`Game::key`]. 0 and 1 are left for the games that those seats have won.
    numbers: HashMap<u128, u32>,
    bounds: Vec<Bounds>,
}

/// The positions from number 2 on, and where each can lead.
#[derive(Default)]
struct Graph {
    /// Whose turn it is, and its part of `branches`.
    positions: Vec<(Seat, Range<u32>)>,
    /// Each with its part of `ends`, among which the seat chooses.
    branches: Vec<(Branch, Range<u32>)>,
    ends: Vec<u32>,
}

impl Solution {
    /// Solves all that can follow `openings`, which fit the board. `report` hears how many positions there are.
    pub(crate) fn of(
        board: &Board,
        openings: &[Game],
        budget: Budget,
        report: &mut dyn FnMut(usize),
    ) -> Option<Solution> {
        let is_hopeful =
            |game: &Game| game.players() == 2 && budget.meter().spend(rough_cost(board, game)).is_ok();
        if !openings.iter().all(is_hopeful) {
            return None;
        }
        let (tree, meter) = (Tree::new(board), &mut budget.meter());
        let mut solution = Solution { numbers: HashMap::new(), bounds: vec![[1.0; 2], [0.0; 2]] };
        let (graph, roots) = solution.explore(&tree, openings, meter, report).ok()?;
        loop {
            report(graph.positions.len());
            let change = solution.sweep(&tree, &graph, meter);
            let gaps = roots.iter().map(|&root| solution.bounds[root as usize]).map(|[low, high]| high - low);
            let gap = gaps.fold(0.0, f64::max);
            match change {
                Ok(change) if change > SETTLED || (change > STALLED && gap > PRECISION / 10.0) => {}
                _ => return (gap <= PRECISION).then_some(solution),
            }
        }
    }

    /// The chance of the seat whose turn it is, or who has won, under best play by both.
    pub(crate) fn chance(&self, board: &Board, game: &Game, seat: Seat, meter: &mut Meter) -> Option<f64> {
        let mut best = 0.0_f64;
        let mut look_up = |end: &Game, _, _: &mut Meter| {
            let number = match end.winner() {
                Some(winner) => Some(winner.index()),
                None => {
                    end.key(&board.play).and_then(|key| self.numbers.get(&key)).map(|&number| number as usize)
                }
            };
            let known =
                number.map(|number| self.bounds[number]).filter(|[low, high]| high - low <= PRECISION);
            let [low, high] = known.ok_or(Unsolved::OutOfBudget)?;
            best = best.max(if seat == Seat::FIRST { (low + high) / 2.0 } else { 1.0 - (low + high) / 2.0 });
            Ok(())
        };
        (game.players() == 2 && endings(board, game, 0, meter, &mut look_up).is_ok()).then_some(best)
    }

    /// The active seat's chance after each of its options.
    pub(super) fn chances(
        &self,
        board: &Board,
        game: &Game,
        options: &[Input],
        meter: &mut Meter,
    ) -> Option<Vec<f64>> {
        let after = |&input: &Input| {
            let mut next = game.clone();
            play(board, &mut next, input, meter).ok()?;
            self.chance(board, &next, game.active()?, meter)
        };
        options.iter().map(after).collect()
    }

    /// Numbers the positions, nearest first. With the graph come the numbers of those that the openings lead to.
    fn explore(
        &mut self,
        tree: &Tree<'_>,
        openings: &[Game],
        meter: &mut Meter,
        report: &mut dyn FnMut(usize),
    ) -> Result<(Graph, Vec<u32>), Unsolved> {
        let (mut graph, mut roots, mut waiting) = (Graph::default(), Vec::new(), VecDeque::new());
        for opening in openings {
            self.list_ends(tree.board, opening, &mut roots, &mut waiting, meter)?;
        }
        while let Some((seat, game)) = waiting.pop_front() {
            let first_branch = graph.branches.len() as u32;
            tree.branches(&game, meter, |branch, next, _, meter| {
                let first_end = graph.ends.len() as u32;
                self.list_ends(tree.board, next, &mut graph.ends, &mut waiting, meter)?;
                graph.branches.push((branch, first_end..graph.ends.len() as u32));
                Ok(())
            })?;
            graph.positions.push((seat, first_branch..graph.branches.len() as u32));
            if graph.positions.len() % 4096 == 0 {
                report(self.numbers.len());
            }
        }
        Ok((graph, roots))
    }

    /// Adds the numbers of a game's endings to `ends`, and those that are new to `waiting`.
    fn list_ends(
        &mut self,
        board: &Board,
        game: &Game,
        ends: &mut Vec<u32>,
        waiting: &mut VecDeque<(Seat, Game)>,
        meter: &mut Meter,
    ) -> Result<(), Unsolved> {
        endings(board, game, 0, meter, &mut |end, _, meter| {
            meter.spend(END_COST)?;
            ends.push(match end.active() {
                None => u32::from(end.winner() != Some(Seat::FIRST)),
                Some(seat) => *self
                    .numbers
                    .entry(end.key(&board.play).ok_or(Unsolved::Overflow)?)
                    .or_insert_with(|| {
                        waiting.push_back((seat, end.clone()));
                        self.bounds.push([0.0, 1.0]);
                        self.bounds.len() as u32 - 1
                    }),
            });
            Ok(())
        })
    }

    /// Narrows every position's bounds, those nearest the end first, and gives the largest change.
    fn sweep(&mut self, tree: &Tree<'_>, graph: &Graph, meter: &mut Meter) -> Result<f64, Unsolved> {
        let branch_cost = if tree.board.dice().keeps_one() { 16 } else { 4 };
        meter.spend(graph.ends.len() + branch_cost * graph.branches.len())?;
        let part = |range: &Range<u32>| range.start as usize..range.end as usize;
        let (mut change, mut worths) = (0.0_f64, Vec::new());
        for (index, (seat, branches)) in graph.positions.iter().enumerate().rev() {
            // The second seat wants the first one's chance low.
            let sign = if *seat == Seat::FIRST { 1.0 } else { -1.0 };
            worths.clear();
            worths.extend(graph.branches[part(branches)].iter().map(|(branch, ends)| {
                let each = graph.ends[part(ends)].iter().map(|&end| self.bounds[end as usize]);
                let best =
                    each.fold([-1.0_f64; 2], |best, end| [0, 1].map(|at| best[at].max(sign * end[at])));
                (*branch, best)
            }));
            for (at, bound) in self.bounds[2 + index].iter_mut().enumerate() {
                tree.weigh(&mut worths, |worth| worth[at]);
                let narrowed =
                    sign * worths.iter().map(|(branch, worth)| branch.chance * worth[at]).sum::<f64>();
                change = change.max((std::mem::replace(bound, narrowed) - narrowed).abs());
            }
        }
        Ok(change)
    }
}

/// What exploring would cost if every piece could stand anywhere, or somewhat less. It spares hopeless tries.
fn rough_cost(board: &Board, game: &Game) -> usize {
    let placings = |seat: Seat| {
        let tiles = &board.play.layouts[game.side(seat)].tiles;
        let open = tiles.iter().filter(|tile| tile.is_open).count();
        let in_play = game.tiles_of(seat).iter().filter(|&&tile| !tiles[usize::from(tile)].is_finish());
        (0..in_play.count()).map(|placed| (open + placed) as f64 / (1 + placed) as f64).product::<f64>()
    };
    let cards = board.decks().iter().flat_map(|deck| deck.cards()).map(|card| 1.0 + card.copies() as f64);
    let positions = game.seats().map(placings).chain(cards).product::<f64>();
    (positions * (board.dice().rolls().len() * 2 * END_COST) as f64) as usize
}
