//! The distribution of a lone piece's turns, followed one turn at a time, and the race between pieces.

use std::mem;

use super::budget::{Meter, Unsolved};
use super::chain::{Chain, Edge};
use super::solver::Flows;
use crate::limits::LONGEST_WAIT;

/// The distribution is followed until less than this chance is left.
const NEGLIGIBLE: f64 = 1e-12;

/// The distribution is followed for at most this many turns.
const MOST_TURNS: usize = 100_000;

/// A race is settled once the chance that it is still open is below this.
const SETTLED: f64 = 1e-10;

/// Chances below this are dropped: they change no result, and the smallest floats are very slow.
const VANISHING: f64 = 1e-200;

/// Turns that hold chances at once: this one, and those up to the end of the longest skip.
const TURNS_AHEAD: usize = LONGEST_WAIT as usize + 2;

/// The budget's units for each link in each turn. It holds the longest wait to about a second.
const TURN_COST: usize = 2;

#[derive(Clone, Debug)]
pub(crate) struct Distribution {
    /// `pmf[t]` is the chance to win in exactly `t` turns.
    pub(crate) pmf: Vec<f64>,
    /// The chance that a piece is still under way after those turns, and can win.
    open: f64,
    /// The chance that a piece has got to where it can never win.
    lost: f64,
}

impl Distribution {
    /// Before the first turn.
    pub(crate) fn unknown() -> Distribution {
        Distribution { pmf: vec![0.0], open: 1.0, lost: 0.0 }
    }

    /// The shares of games that took so many turns.
    pub(crate) fn of_sample(lengths: &[u32]) -> Distribution {
        let mut pmf = vec![0.0; 1 + lengths.iter().copied().max().unwrap_or(0) as usize];
        lengths.iter().for_each(|&turns| pmf[turns as usize] += 1.0);
        pmf.iter_mut().for_each(|games| *games /= lengths.len() as f64);
        Distribution { pmf, open: 0.0, lost: 0.0 }
    }

    /// An error if not even one turn can be followed.
    pub(super) fn of(chain: &Chain, meter: &mut Meter) -> Result<Distribution, Unsolved> {
        let can_win = chain.can_win();
        let within_turn = |edge: &Edge| edge.to().filter(|&to| edge.turns == 0 && can_win[to]);
        // The rolls within one turn can loop, so they are solved, not followed.
        let rows = chain.edges.iter().map(|edges| edges.iter().map(|edge| (within_turn(edge), edge.ways)));
        let one_turn = Flows::<f64>::new(rows).solve(meter)?;
        let cost = TURN_COST * (one_turn.cost() + chain.edges.iter().map(Vec::len).sum::<usize>());

        let mut result = Distribution::unknown();
        // By turn modulo `TURNS_AHEAD`: the chance to begin that turn at each node, and their sum.
        let mut ahead = vec![vec![0.0; can_win.len()]; TURNS_AHEAD];
        let mut sums = [0.0; TURNS_AHEAD];
        let mut flows = vec![0.0; can_win.len()];
        ahead[0][0] = 1.0;
        for turn in 0..MOST_TURNS {
            if result.open < NEGLIGIBLE || meter.spend(cost).is_err() {
                break;
            }
            mem::swap(&mut flows, &mut ahead[turn % TURNS_AHEAD]);
            sums[turn % TURNS_AHEAD] = 0.0;
            one_turn.spread(&mut flows);
            let mut won = 0.0;
            for (flow, edges) in flows.iter_mut().map(mem::take).zip(&chain.edges) {
                if flow < VANISHING {
                    continue;
                }
                for edge in edges {
                    let chance = flow * edge.ways;
                    match edge.to() {
                        None => won += chance,
                        Some(to) if !can_win[to] => result.lost += chance,
                        Some(_) if edge.turns == 0 => {}
                        Some(to) => {
                            let later = (turn + usize::from(edge.turns)) % TURNS_AHEAD;
                            ahead[later][to] += chance;
                            sums[later] += chance;
                        }
                    }
                }
            }
            let open: f64 = sums.iter().sum();
            if !(open + won + result.lost).is_finite() {
                return Err(Unsolved::Overflow);
            }
            result.pmf.push(won);
            result.open = open;
        }
        Ok(result)
    }

    /// The distribution of rounds, where each gives the piece its turn with the chance `attendance`.
    pub(super) fn thinned(self, attendance: f64, meter: &mut Meter) -> Distribution {
        if attendance == 1.0 {
            return self;
        } else if attendance == 0.0 {
            return Distribution { pmf: vec![0.0], open: 0.0, lost: 1.0 };
        }
        let known = self.pmf.len() - 1;
        // By turns played: the chance to win later than that.
        let mut later = vec![self.open; known + 1];
        (0..known).rev().for_each(|turns| later[turns] = later[turns + 1] + self.pmf[turns + 1]);
        // By turns played: the chance to have played so many, in the rounds so far. The last stands for any more.
        let mut played = vec![0.0; known + 1];
        played[0] = 1.0;
        let mut rounds = Distribution { lost: self.lost, open: later[0], ..Distribution::unknown() };
        let most = if self.open < NEGLIGIBLE { MOST_TURNS } else { known };
        while rounds.open >= NEGLIGIBLE
            && rounds.pmf.len() <= most
            && meter.spend(2 * TURN_COST * known).is_ok()
        {
            let mut won = 0.0;
            for turns in (0..known).rev() {
                let moved =
                    if played[turns] < VANISHING { played[turns] } else { played[turns] * attendance };
                (played[turns], played[turns + 1]) = (played[turns] - moved, played[turns + 1] + moved);
                won += moved * self.pmf[turns + 1];
            }
            rounds.pmf.push(won);
            rounds.open = played.iter().zip(&later).map(|(played, later)| played * later).sum();
        }
        rounds
    }

    pub(crate) fn is_truncated(&self) -> bool {
        self.open + self.lost >= NEGLIGIBLE
    }

    pub(crate) fn median(&self) -> Option<u32> {
        let mut so_far = 0.0;
        // Three sixths must count as a half, however they were rounded.
        let reaches_half = |chance: &f64| {
            so_far += chance;
            so_far >= 0.5 - NEGLIGIBLE
        };
        self.pmf.iter().position(reaches_half).map(|turns| turns as u32)
    }

    /// The least of the likeliest, unless a later turn could still be likelier.
    pub(crate) fn mode(&self) -> Option<u32> {
        let highest = self.pmf.iter().copied().fold(0.0, f64::max);
        let first = self.pmf.iter().position(|&chance| chance >= highest * (1.0 - NEGLIGIBLE))?;
        (highest > 0.0 && highest >= self.open).then_some(first as u32)
    }
}

/// Each seat's chance to finish first, if that is settled within the turns known and anyone can. With them, if
/// every game ends, the mean turns of all seats together.
pub(crate) fn race(seats: &[&Distribution]) -> Option<(Vec<f64>, Option<f64>)> {
    let cut = seats.iter().filter(|seat| seat.open >= NEGLIGIBLE).map(|seat| seat.pmf.len()).min();
    let turns = cut.or(seats.iter().map(|seat| seat.pmf.len()).max())?;
    let mut wins = vec![0.0; seats.len()];
    let mut unfinished = vec![1.0_f64; seats.len()];
    let mut length = 0.0;
    for turn in 1..turns {
        for (seat, distribution) in seats.iter().enumerate() {
            length += unfinished.iter().product::<f64>();
            let chance = distribution.pmf.get(turn).copied().unwrap_or(0.0);
            let others = unfinished.iter().enumerate().filter(|&(other, _)| other != seat);
            wins[seat] += chance * others.map(|(_, chance)| chance).product::<f64>();
            unfinished[seat] = (unfinished[seat] - chance).max(0.0);
        }
    }
    let going = unfinished.iter().product::<f64>();
    let open = going - seats.iter().map(|seat| seat.lost).product::<f64>();
    let length = (going < SETTLED).then_some(length);
    (open < SETTLED && wins.iter().any(|&chance| chance > 0.0)).then_some((wins, length))
}
