//! Exact analysis: how long a game lasts and who wins, solved and not sampled.

mod budget;
mod chain;
mod distribution;
mod habit;
mod plan;
mod solver;
mod wide;

pub use self::budget::Budget;
use self::budget::{Meter, Unsolved};
use self::chain::{Chain, State};
use self::distribution::Distribution;
pub(crate) use self::habit::Habit;
use self::solver::Flows;
use crate::board::Layout;
use crate::{Board, Policy, Seat, SeatError, TileId};

/// The largest mean that is given, in turns.
const LARGEST_MEAN: f64 = 1e12;

/// Why an [`Analysis`] lacks a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Withheld {
    /// Under this policy a piece can get to where it never wins.
    #[error("the policy may never finish")]
    MayNeverFinish,
    /// The mean is over 10¹² turns.
    #[error("the mean exceeds 10^12 turns")]
    MeanTooLarge,
    /// The [`Budget`] ran out before the chain was solved.
    #[error("the budget of work ran out")]
    OutOfBudget,
    /// The distribution stopped at 100,000 turns or at the [`Budget`], before the figure was settled.
    #[error("the distribution was cut at 100,000 turns or by the budget of work")]
    DistributionCut,
}

/// The exact figures of a board. All but the chances to win are about the first seat.
///
/// T is the number of turns that a lone piece needs, lost turns and the winning one included. A figure is
/// right or it is `None`, and then [`Analysis::reason`] says why.
#[derive(Clone, Debug)]
pub struct Analysis {
    totals: Result<Totals, Withheld>,
    min: Option<u32>,
    distribution: Distribution,
    win_probability: Option<Vec<f64>>,
}

#[derive(Clone, Debug)]
struct Totals {
    mean: f64,
    landings: Vec<(TileId, f64)>,
}

impl Analysis {
    /// The mean of T, right to a relative 10⁻⁹.
    pub fn mean(&self) -> Option<f64> {
        self.totals.as_ref().ok().map(|totals| totals.mean)
    }

    /// The least T that can happen.
    pub fn min(&self) -> Option<u32> {
        self.min
    }

    /// The least t with P(T ≤ t) ≥ ½.
    pub fn median(&self) -> Option<u32> {
        self.distribution.median()
    }

    /// The likeliest T; of equals, the least.
    pub fn mode(&self) -> Option<u32> {
        self.distribution.mode()
    }

    /// `pmf()[t]` is P(T = t), until less than 10⁻¹² is left or the distribution is cut.
    pub fn pmf(&self) -> &[f64] {
        &self.distribution.pmf
    }

    /// Whether [`Analysis::pmf`] leaves out a chance of 10⁻¹² or more.
    pub fn is_truncated(&self) -> bool {
        self.distribution.is_truncated()
    }

    /// Each seat's chance to win. They add up to less than one if a game may never end.
    pub fn win_probability(&self) -> Option<&[f64]> {
        self.win_probability.as_deref()
    }

    /// For each tile, in the order of the file, the expected number of moves that end there.
    /// Jumps and overshoots do not count. It is given whenever the mean is.
    pub fn landings(&self) -> Option<&[(TileId, f64)]> {
        self.totals.as_ref().ok().map(|totals| &totals.landings[..])
    }

    /// Why a figure is missing; `None` if all are there.
    pub fn reason(&self) -> Option<Withheld> {
        let settled = self.median().is_some() && self.mode().is_some() && self.win_probability.is_some();
        self.totals.as_ref().err().copied().or((!settled).then_some(Withheld::DistributionCut))
    }
}

/// Analyzes a game with one policy a seat, for 1 to 8 seats.
///
/// Pieces never affect each other, so one piece's game is a Markov chain. No board makes this hang: the
/// work is bounded by `budget`.
pub fn analyze(board: &Board, seats: &[Policy], budget: Budget) -> Result<Analysis, SeatError> {
    Seat::last_of(seats.len())?;
    let layout = &*board.layout;
    let first = Solo::new(layout, seats[0], budget);
    let mut distributions = vec![(seats[0], first.distribution(budget))];
    for &policy in seats {
        if distributions.iter().all(|(known, _)| *known != policy) {
            distributions.push((policy, Solo::new(layout, policy, budget).distribution(budget)));
        }
    }
    let by_seat = seats.iter().flat_map(|seat| distributions.iter().find(|(policy, _)| policy == seat));
    let win_probability = match seats {
        [_] if first.surely_finishes() => Some(vec![1.0]),
        _ => distribution::race(&by_seat.map(|(_, distribution)| distribution).collect::<Vec<_>>()),
    };
    Ok(Analysis {
        totals: first.totals(layout, budget),
        min: first.0.as_ref().and_then(Chain::fewest_turns),
        distribution: distributions.swap_remove(0).1,
        win_probability,
    })
}

/// The mean number of turns that a lone piece needs: [`Analysis::mean`] without the other figures.
///
/// Where paths and jumps are local, its time and memory grow in step with the number of tiles.
pub fn mean_turns(board: &Board, policy: Policy, budget: Budget) -> Result<f64, Withheld> {
    Ok(Solo::new(&board.layout, policy, budget).totals(&board.layout, budget)?.mean)
}

/// A lone piece's chain from the start; `None` if the budget ran out before it was known.
struct Solo(Option<Chain>);

impl Solo {
    fn new(layout: &Layout, policy: Policy, budget: Budget) -> Solo {
        let (habit, exact) = Habit::of(policy, layout, budget);
        Solo(exact.then(|| habit.chain(layout, [State::Free(layout.start)], budget)).flatten())
    }

    fn surely_finishes(&self) -> bool {
        self.0.as_ref().is_some_and(|chain| chain.surely_wins()[0])
    }

    fn distribution(&self, budget: Budget) -> Distribution {
        let followed = self.0.as_ref().and_then(|chain| Distribution::of(chain, &mut budget.meter()).ok());
        followed.unwrap_or_else(Distribution::unknown)
    }

    fn totals(&self, layout: &Layout, budget: Budget) -> Result<Totals, Withheld> {
        let chain = self.0.as_ref().ok_or(Withheld::OutOfBudget)?;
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
                totals.mean += flow * edge.faces * f64::from(edge.turns);
                if let Some(tile) = edge.landing {
                    totals.landings[usize::from(tile)].1 += flow * edge.faces;
                }
            }
        }
        if totals.mean <= LARGEST_MEAN { Ok(totals) } else { Err(Withheld::MeanTooLarge) }
    }
}

/// By node, how often in a whole game a piece is expected to roll any one face there.
fn flows(chain: &Chain, meter: &mut Meter) -> Result<Vec<f64>, Unsolved> {
    let rows = chain.edges.iter().map(|edges| edges.iter().map(|edge| (edge.to(), edge.faces)));
    let mut flows = vec![0.0; chain.edges.len()];
    flows[0] = 1.0;
    Flows::new(rows).solve(meter)?.spread(&mut flows);
    if flows.iter().all(|flow| flow.is_finite()) { Ok(flows) } else { Err(Unsolved::Overflow) }
}

/// The mean rolls of a lone `random` piece, if they are quick to solve.
pub(crate) fn exact_mean_rolls(layout: &Layout) -> Option<f64> {
    match flows(&Solo::new(layout, Policy::Random, Budget::QUICK).0?, &mut Budget::QUICK.meter()) {
        Ok(flows) => Some(6.0 * flows.iter().sum::<f64>()),
        Err(Unsolved::Overflow) => Some(f64::INFINITY),
        Err(Unsolved::OutOfBudget) => None,
    }
}
