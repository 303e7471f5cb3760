//! Figures from seeded games between bots.

use super::Progress;
use super::analysis::{Analysis, Method};
use crate::analysis::{Distribution, Meter, Totals, Unsolved};
use crate::bot::MOST_ROLLS;
use crate::{Board, Budget, Event, Game, PolicyBot, Rng, Seat, Withheld};

/// Enough for an error of half a point.
const MOST_GAMES: u64 = 40_000;

/// The budget's units for one input.
const INPUT_COST: usize = 80;

/// The bots may think for this many budgets, since an expert's game is thousands of times the work of a random one.
const THOUGHT: f64 = 5.0;

pub(super) struct Sample {
    /// By seat.
    wins: Vec<u64>,
    /// The turns of each game, finished or not.
    lengths: Vec<u32>,
    /// By tile, in the games of a lone seat.
    landings: Vec<u64>,
}

struct Meters {
    play: Meter,
    thought: Meter,
}

impl Sample {
    /// Plays on from `opening`, with one bot a seat, until there are enough games or the budget is spent.
    pub(super) fn play(
        board: &Board,
        opening: &Game,
        bots: &[PolicyBot],
        budget: Budget,
        report: &mut dyn FnMut(Progress),
    ) -> Sample {
        let mut sample =
            Sample { wins: vec![0; bots.len()], lengths: Vec::new(), landings: vec![0; board.tiles().len()] };
        let mut meters = Meters { play: budget.meter(), thought: budget.times(THOUGHT).meter() };
        for games in 0..MOST_GAMES {
            let share =
                (games as f64 / MOST_GAMES as f64).max(meters.play.share()).max(meters.thought.share());
            report(Progress::Sampling { games, share });
            if sample.add(board, opening.clone(), bots, &mut Rng::new(games), &mut meters).is_err() {
                break;
            }
        }
        sample
    }

    /// A game that the budget cuts short leaves no trace.
    fn add(
        &mut self,
        board: &Board,
        mut game: Game,
        bots: &[PolicyBot],
        rng: &mut Rng,
        meters: &mut Meters,
    ) -> Result<(), Unsolved> {
        let (mut turns, mut rolls, mut landings) = (0, 0, Vec::new());
        while let Some(decision) = game.decision(board).filter(|_| rolls < MOST_ROLLS) {
            meters.play.spend(INPUT_COST)?;
            rolls += u64::from(decision.is_chance());
            let (input, work) = match decision.draw(|| rng.next_u64() as u32) {
                Some(drawn) => (drawn, 0),
                None => bots[decision.seat().index()].think(board, &game, rng),
            };
            meters.thought.spend(work as usize)?;
            let Ok(events) = game.apply(board, input) else { break };
            turns += events.turns_ended();
            if bots.len() == 1 {
                landings.extend(events.into_iter().filter_map(|event| match event {
                    Event::Landed { tile, .. } => board.play.index.get(&tile),
                    _ => None,
                }));
            }
        }
        landings.into_iter().for_each(|&tile| self.landings[tile] += 1);
        self.lengths.push(turns);
        if let Some(winner) = game.winner().map(Seat::index) {
            self.wins[winner] += 1;
        }
        Ok(())
    }

    pub(super) fn method(&self) -> Method {
        // Agresti and Coull's interval, which does not shrink to nothing when a seat wins every game.
        let games = self.lengths.len() as u64;
        let error = |&wins: &u64| {
            let (wins, games) = (wins as f64 + 2.0, games as f64 + 4.0);
            1.96 * (wins / games * (1.0 - wins / games) / games).sqrt()
        };
        Method::Sampled { games, error: self.wins.iter().map(error).fold(0.0, f64::max) }
    }

    /// `None` if not one game was played.
    pub(super) fn chances(&self) -> Option<Vec<f64>> {
        (!self.lengths.is_empty()).then(|| self.wins.iter().map(|&wins| self.per_game(wins)).collect())
    }

    fn per_game(&self, count: u64) -> f64 {
        count as f64 / self.lengths.len() as f64
    }

    pub(super) fn analysis(&self, board: &Board) -> Analysis {
        let mean = match self.lengths.len() as u64 {
            0 => Err(Withheld::OutOfBudget),
            games if games > self.wins.iter().sum() => Err(Withheld::MayNeverFinish),
            _ => Ok(self.per_game(self.lengths.iter().copied().map(u64::from).sum())),
        };
        let of_all = Analysis {
            method: self.method(),
            win_probability: self.chances(),
            game_turns: mean.ok(),
            ..Analysis::of_dependent_pieces()
        };
        match mean {
            Err(withheld) => Analysis { totals: Err(withheld), ..of_all },
            Ok(_) if self.wins.len() > 1 => of_all,
            Ok(mean) => {
                let by_tile = board.tiles().iter().zip(&self.landings);
                let landings = by_tile.map(|(tile, &count)| (tile.id(), self.per_game(count))).collect();
                Analysis {
                    totals: Ok(Totals { mean, landings }),
                    min: self.lengths.iter().copied().min(),
                    distribution: Distribution::of_sample(&self.lengths),
                    ..of_all
                }
            }
        }
    }
}
