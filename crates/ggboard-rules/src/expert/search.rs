//! Expectimax: each seat takes what is best for itself, and chance is averaged over.

use smallvec::SmallVec;

use super::solution::Solution;
use super::tree::{Branch, Tree, endings, play};
use super::yardstick::{Scores, Yardstick};
use crate::analysis::{Meter, Unsolved};
use crate::{Board, Game, Input, Phase, RollPurpose, Seat};

/// The work for one decision, in the units of a budget: some milliseconds.
const WORK: u64 = 5_000_000;

/// The units for judging one piece.
const PIECE_COST: usize = 8;

/// Rolls past which looking ahead is not worth the wait, however few ways a game can go.
const DEEPEST: u8 = 6;

/// Solved chances that differ by less than this count as equal.
const EQUAL: f64 = 1e-9;

/// What a bot plays for, and how far it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// The least to go after this move.
    Race,
    /// The best chance to win after this move.
    Glance,
    /// The best chance to win, as many rolls on as the work allows.
    Win,
}

/// One decision being thought about.
pub(crate) struct Lookahead<'a> {
    tree: Tree<'a>,
    yardstick: &'a Yardstick,
    aim: Aim,
    /// Who decides.
    seat: Seat,
}

impl<'a> Lookahead<'a> {
    pub(crate) fn new(board: &'a Board, yardstick: &'a Yardstick, aim: Aim, seat: Seat) -> Lookahead<'a> {
        Lookahead { tree: Tree::new(board), yardstick, aim, seat }
    }

    /// The work that a decision may take.
    pub(crate) fn meter() -> Meter {
        Meter::new(WORK)
    }

    /// The best option; of equals, the first. `None` if a move has too many ways even to list them.
    pub(crate) fn decide(
        &self,
        game: &Game,
        solution: Option<&Solution>,
        meter: &mut Meter,
    ) -> Option<Input> {
        let board = self.tree.board;
        let mut options = Vec::from_iter(game.decision(board)?.options());
        let solved = solution.and_then(|solution| solution.chances(board, game, &options, meter));
        if let Some(chances) = &solved {
            // The yardstick chooses among equals, so that the bot hurries where the game is as good as decided.
            let (best, mut each) = (chances.iter().copied().fold(0.0, f64::max), chances.iter());
            options.retain(|_| each.next().is_some_and(|chance| best - chance < EQUAL));
        }
        let deepest = if self.aim == Aim::Win && solved.is_none() { DEEPEST } else { 0 };
        let (mut best, mut last_cost) = (None, None);
        for rolls in 0..=deepest {
            let before = meter.spent();
            let Ok(found) = self.best(game, &options, rolls, meter) else { break };
            best = found;
            // A search that cannot be finished is of no use, so it is not begun.
            let cost = meter.spent() - before;
            if last_cost.replace(cost).is_some_and(|last| meter.spent() + cost * cost / last > WORK) {
                break;
            }
        }
        best
    }

    fn best(
        &self,
        game: &Game,
        options: &[Input],
        rolls: u8,
        meter: &mut Meter,
    ) -> Result<Option<Input>, Unsolved> {
        let mut best = (None, f64::NEG_INFINITY);
        for &input in options {
            let mut next = game.clone();
            let turns = play(self.tree.board, &mut next, input, meter)?;
            let score = self.chosen(&next, self.seat, turns, rolls, meter)?[self.seat.index()];
            if score > best.1 {
                best = (Some(input), score);
            }
        }
        Ok(best.0)
    }

    /// The scores once `seat` has decided what is left of its move.
    fn chosen(
        &self,
        game: &Game,
        seat: Seat,
        turns: u32,
        rolls: u8,
        meter: &mut Meter,
    ) -> Result<Scores, Unsolved> {
        let mut best = [f64::NEG_INFINITY; Seat::MAX_COUNT];
        endings(self.tree.board, game, turns, meter, &mut |end, turns, meter| {
            let scores = self.expected(end, turns, rolls, meter)?;
            if scores[seat.index()] > best[seat.index()] {
                best = scores;
            }
            Ok(())
        })?;
        Ok(best)
    }

    /// The scores of a game that is over or waits for chance, so many `rolls` on.
    fn expected(&self, game: &Game, turns: u32, rolls: u8, meter: &mut Meter) -> Result<Scores, Unsolved> {
        // A card, a roll for a path or a tile's question belongs to the move before it.
        let ends_a_move = matches!(
            game.phase(),
            Phase::Draw { .. }
                | Phase::Question { everyone: false }
                | Phase::Roll { purpose: RollPurpose::Path }
        );
        let Some((seat, rolls)) = game.active().zip(rolls.checked_sub(u8::from(!ends_a_move))) else {
            meter.spend(PIECE_COST * game.players() * (2 + self.tree.board.pieces()))?;
            return Ok(match self.aim {
                Aim::Race => self.yardstick.race(game, turns, self.seat),
                Aim::Glance | Aim::Win => self.yardstick.judge(game, turns),
            });
        };
        let mut branches = SmallVec::<[(Branch, Scores); 6]>::new();
        self.tree.branches(game, meter, |branch, next, ended, meter| {
            branches.push((branch, self.chosen(next, seat, turns + ended, rolls, meter)?));
            Ok(())
        })?;
        self.tree.weigh(&mut branches, |scores| scores[seat.index()]);
        let mut mean = Scores::default();
        for (branch, scores) in &branches {
            mean.iter_mut().zip(scores).for_each(|(mean, score)| *mean += branch.chance * score);
        }
        Ok(mean)
    }
}
