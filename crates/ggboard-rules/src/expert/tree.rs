//! What can follow a position. It asks the game itself, so it knows every rule that the game does.

use crate::analysis::{Meter, Odds, Unsolved};
use crate::{Board, Game, Input, Phase, Seat, Throw};

/// The budget's units for copying a game and applying an input to it.
const INPUT_COST: usize = 100;

/// One way in which chance can decide.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    /// Where a die is kept, the face. Its chance then depends on which faces the player likes better.
    pub(super) kept: Option<u8>,
    pub(super) chance: f64,
}

pub(super) struct Tree<'a> {
    pub(super) board: &'a Board,
    odds: Odds,
    /// Where a die is kept, each face and a throw that shows it. This spares trying every throw.
    throws: Vec<(u8, Throw)>,
}

impl Tree<'_> {
    pub(super) fn new(board: &Board) -> Tree<'_> {
        let dice = board.dice();
        let showing = |face: u8| {
            let faces: Vec<u8> =
                dice.each().map(|die| if die.contains(&face) { face } else { die[0] }).collect();
            Some((face, Throw::apart(&faces)?))
        };
        let throws = dice.rolls().iter().filter(|_| dice.keeps_one()).filter_map(showing).collect();
        Tree { board, odds: Odds::new(dice), throws }
    }

    /// Visits each way in which chance can decide `game`, and the game that follows.
    pub(super) fn branches(
        &self,
        game: &Game,
        meter: &mut Meter,
        mut visit: impl FnMut(Branch, &Game, u32, &mut Meter) -> Result<(), Unsolved>,
    ) -> Result<(), Unsolved> {
        if self.throws.is_empty() || !matches!(game.phase(), Phase::Roll { .. }) {
            return game.legal_inputs(self.board).filter(|&(_, chance)| chance != Some(0.0)).try_for_each(
                |(input, chance)| {
                    let mut next = game.clone();
                    let turns = play(self.board, &mut next, input, meter)?;
                    visit(Branch { kept: None, chance: chance.unwrap_or(0.0) }, &next, turns, meter)
                },
            );
        }
        self.throws.iter().try_for_each(|&(face, throw)| {
            let mut next = game.clone();
            let mut turns = play(self.board, &mut next, Input::Throw(throw), meter)?;
            if matches!(next.phase(), Phase::Keep { .. }) {
                turns += play(self.board, &mut next, Input::Keep(face), meter)?;
            }
            visit(Branch { kept: Some(face), chance: 0.0 }, &next, turns, meter)
        })
    }

    /// Gives branches their chances, where the player keeps the die whose branch is `worth` most.
    #[inline]
    pub(super) fn weigh<T>(&self, branches: &mut [(Branch, T)], worth: impl Fn(&T) -> f64) {
        if branches.first().is_some_and(|(branch, _)| branch.kept.is_some()) {
            branches.sort_unstable_by(|(_, one), (_, other)| worth(other).total_cmp(&worth(one)));
            let (mut keep, each_way) = (self.odds.keeper(), 1.0 / self.odds.ways());
            for (branch, _) in branches {
                branch.chance = branch.kept.map_or(0.0, &mut keep) * each_way;
            }
        }
    }
}

/// Visits each game that the active seat's own decisions can lead to before chance has its say, with `turns`
/// and the turns that end on the way.
pub(super) fn endings(
    board: &Board,
    game: &Game,
    turns: u32,
    meter: &mut Meter,
    visit: &mut impl FnMut(&Game, u32, &mut Meter) -> Result<(), Unsolved>,
) -> Result<(), Unsolved> {
    match game.decision(board) {
        Some(decision) if !decision.is_chance() => decision.options().try_for_each(|input| {
            let mut next = game.clone();
            let turns = turns + play(board, &mut next, input, meter)?;
            endings(board, &next, turns, meter, visit)
        }),
        _ => visit(game, turns, meter),
    }
}

/// The turns that `input` ends. Only a game that does not fit the board refuses one of its own options.
#[inline]
pub(super) fn play(board: &Board, game: &mut Game, input: Input, meter: &mut Meter) -> Result<u32, Unsolved> {
    meter.spend(INPUT_COST)?;
    game.apply_quietly::<true>(board, input).map_err(|_| Unsolved::OutOfBudget)
}

/// Whether `input` leaves the pieces of `seats` no nearer to a finish or home than before the move, however it goes
/// on. The active seat is one of them.
pub(crate) fn gets_no_nearer(
    board: &Board,
    game: &Game,
    input: Input,
    seats: &[Seat],
    meter: &mut Meter,
) -> bool {
    let Some(seat) = game.active().filter(|_| !matches!(input, Input::Pick(_))) else { return false };
    let far = |seat, tile: usize| {
        i64::from(board.play.layouts[game.side(seat)].distances[tile].unwrap_or(u32::MAX))
    };
    let own = |game: &Game, seat| game.tiles_of(seat).iter().map(|&tile| far(seat, tile.into())).sum::<i64>();
    let total = |game: &Game| seats.iter().map(|&seat| own(game, seat)).sum::<i64>();
    let walked =
        game.fork(&board.play).map_or(0, |(fork, walk)| far(seat, walk.origin.into()) - far(seat, fork));
    let (before, mut least, mut next) = (total(game) + walked, i64::MAX, game.clone());
    let mut note = |end: &Game, _, _: &mut Meter| {
        least = least.min(total(end));
        Ok(())
    };
    _ = play(board, &mut next, input, meter).and_then(|_| endings(board, &next, 0, meter, &mut note));
    least >= before
}
