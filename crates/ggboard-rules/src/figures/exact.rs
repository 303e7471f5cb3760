//! The exact figures of a game in which no piece affects another, and so each is a Markov chain of its own.

use super::analysis::{Analysis, Method};
use crate::analysis::{Course, Solo, race};
use crate::{Board, Budget, Game, Policy};

pub(super) fn analysis(board: &Board, opening: &Game, policies: &[Policy], budget: Budget) -> Analysis {
    let seats: Vec<_> = opening.seats().map(|seat| (opening.side(seat), policies[seat.index()])).collect();
    let solo = |(side, policy)| Solo::new(Course::of(board, side), policy, budget);
    let first = solo(seats[0]);
    let mut distributions = vec![(seats[0], first.distribution(budget))];
    for &seat in &seats {
        if distributions.iter().all(|(known, _)| *known != seat) {
            distributions.push((seat, solo(seat).distribution(budget)));
        }
    }
    let totals = first.totals(&board.play.layouts[seats[0].0], budget);
    let by_seat = seats.iter().flat_map(|seat| distributions.iter().find(|(known, _)| known == seat));
    let (win_probability, game_turns) = match seats[..] {
        [_] if first.surely_finishes() => Some((vec![1.0], totals.as_ref().ok().map(|totals| totals.mean))),
        _ => race(&by_seat.map(|(_, distribution)| distribution).collect::<Vec<_>>()),
    }
    .unzip();
    Analysis {
        method: Method::Exact,
        totals,
        min: first.fewest_turns(),
        distribution: distributions.swap_remove(0).1,
        win_probability,
        game_turns: game_turns.flatten(),
    }
}
