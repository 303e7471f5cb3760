//! Judges a position on any board, by the turns that each seat's pieces would need if they were alone.

use crate::analysis::{Milestones, State, ToGo};
use crate::{Game, Seat};

/// By seat, how good a position is: its chance to win, or for a lone seat its turns, below zero.
pub(super) type Scores = [f64; Seat::MAX_COUNT];

/// While one piece waits for its roll the others move, so only the longest wait counts in full. The rest
/// count by this share.
const SHARED_WAIT: f64 = 0.3;

/// A lead of n turns multiplies the odds of winning by e, if n² is this share of the turns that two seats need.
const LUCK: f64 = 0.3;

#[derive(Debug)]
pub(crate) struct Yardstick {
    /// By side.
    pub(crate) milestones: Vec<Milestones>,
}

impl Yardstick {
    /// For `seat`, whose move has led to `game`: its own turns, below zero. Its chance to win only breaks a tie.
    pub(super) fn race(&self, game: &Game, turns: u32, seat: Seat) -> Scores {
        const TIE: f64 = 1e-6;
        let spent = if game.players() == 1 { turns } else { turns.min(1) };
        let own = f64::from(spent) + self.turns(game, seat);
        self.judge(game, turns).map(|chance| TIE * chance - own)
    }

    /// `turns` have ended since the position from which `game` was reached.
    pub(super) fn judge(&self, game: &Game, turns: u32) -> Scores {
        let (players, mut scores) = (game.players(), Scores::default());
        let active = match (game.active(), game.winner()) {
            _ if players == 1 => return [-f64::from(turns) - self.turns(game, Seat::FIRST); Seat::MAX_COUNT],
            (Some(active), _) => active.index(),
            (_, winner) => return std::array::from_fn(|seat| f64::from(winner == Seat::new(seat))),
        };
        let (mut least, round) = (f64::INFINITY, 1.0 / players as f64);
        for (seat, score) in game.seats().zip(&mut scores) {
            let waits = if seat.index() < active { seat.index() + players } else { seat.index() } - active;
            *score = self.turns(game, seat) + waits as f64 * round;
            least = least.min(*score);
        }
        let mut total = 0.0;
        for score in &mut scores[..players] {
            let lag = (*score - least) / (LUCK * (*score + least) + f64::EPSILON).sqrt();
            // The first terms of an exponential. Unlike `exp`, they come out the same on every machine, and
            // never make a lost game look so lost that no move matters.
            *score = 1.0 / (1.0 + lag * (1.0 + lag * (1.0 / 2.0 + lag * (1.0 / 6.0))));
            total += *score;
        }
        scores.map(|score| score / total)
    }

    fn turns(&self, game: &Game, seat: Seat) -> f64 {
        let (milestones, jail) = (&self.milestones[game.side(seat)], game.jail(seat));
        let (mut sum, mut longest_wait) = (ToGo::default(), 0.0_f64);
        for tile in game.tiles_of(seat).iter().map(|&tile| tile.into()) {
            let own = milestones.from(if jail > 0 {
                State::Jailed { tile, turns: jail }
            } else {
                State::Free(tile)
            });
            sum = ToGo { turns: sum.turns + own.turns, idle: sum.idle + own.idle };
            longest_wait = longest_wait.max(own.idle);
        }
        sum.turns - (1.0 - SHARED_WAIT) * (sum.idle - longest_wait)
            + f64::from(game.skips(seat) + u8::from(game.sits_out(seat)))
    }
}
