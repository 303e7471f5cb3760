//! What a bot does where it has no opinion of its own.

use crate::{Board, Game, Input, Phase, Rng, Seat};

/// One in this many decisions is left to chance, so that no habit goes round in a circle for ever.
const WHIM: usize = 20;

/// The option that leaves the seat's pieces nearest to the finish, and its rivals' farthest.
pub(super) fn answer(board: &Board, game: &Game, rng: &mut Rng) -> Option<Input> {
    let decision = game.decision(board)?;
    if rng.below(WHIM) == 0 {
        return decision.options().nth(rng.below(decision.options().count()));
    }
    decision.options().min_by_key(|&input| lag(board, &after(board, game, input), decision.seat()))
}

/// The game once the move is over, by the first option of all that is asked on the way.
fn after(board: &Board, game: &Game, input: Input) -> Game {
    let (mut game, mut next) = (game.clone(), Some(input));
    while next.is_some_and(|input| game.apply(board, input).is_ok()) {
        let is_moving = matches!(game.phase(), Phase::Move { .. } | Phase::Choose { .. });
        next = game.decision(board).filter(|_| is_moving).and_then(|decision| decision.options().next());
    }
    game
}

fn lag(board: &Board, game: &Game, own: Seat) -> i64 {
    let to_go = |seat: Seat| -> i64 {
        let distances = game.pieces(board, seat).map(|tile| board.distance_for(game.side(seat), tile));
        distances.map(|distance| i64::from(distance.unwrap_or(u16::MAX.into()))).sum()
    };
    // Its own way counts as much as all the rivals' together.
    let rivals: i64 = game.seats().filter(|&seat| seat != own).map(to_go).sum();
    to_go(own) * (game.players() as i64 - 1).max(1) - rivals
}
