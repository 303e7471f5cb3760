//! What a game asks, of whom, and the answers that it takes.

use super::state::Stage;
use crate::{Board, Face, Game, Input, Seat, TileId};

/// What a game needs in order to go on: one [`Input`], from a seat or from chance.
///
/// A program that only runs games need not know what kinds there are:
///
/// ```
/// # use ggboard_rules::{Board, Bot, Game, Policy, Rng};
/// # let board = Board::read(include_bytes!("../../tests/samples/version-1.json"))?;
/// let (mut game, mut bot, mut rng) = (Game::new(&board, 2)?, Policy::Shortest.bot(&board), Rng::new(1));
/// while let Some(decision) = game.decision(&board) {
///     let drawn = decision.draw(|| rng.next_u64() as u32);
///     let answer = drawn.unwrap_or_else(|| bot.answer(&board, &game, &mut rng));
///     game.apply(&board, answer)?;
/// }
/// assert!(game.winner().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision<'board> {
    seat: Seat,
    among: Among<'board>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Among<'board> {
    Faces,
    Ways(&'board [TileId]),
}

impl<'board> Decision<'board> {
    /// The seat that decides, or for which chance does.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Whether chance decides. Then a player only says when, and must not be trusted with the answer.
    #[inline]
    pub fn is_chance(&self) -> bool {
        match self.among {
            Among::Faces => true,
            Among::Ways(_) => false,
        }
    }

    /// Chance's answer, from a source of uniformly random numbers; `None` if the seat decides.
    #[inline]
    pub fn draw(&self, random: impl FnMut() -> u32) -> Option<Input> {
        match self.among {
            Among::Faces => Some(Input::Roll(Face::from_random(random))),
            Among::Ways(_) => None,
        }
    }

    /// Every answer that [`Game::apply`] takes.
    pub fn options(&self) -> impl Iterator<Item = Input> + use<'board> {
        self.odds().map(|(input, _)| input)
    }

    /// Every answer, with its probability if chance decides.
    fn odds(&self) -> impl Iterator<Item = (Input, Option<f64>)> + use<'board> {
        let (faces, ways): (&[Face], &[TileId]) = match self.among {
            Among::Faces => (&Face::ALL, &[]),
            Among::Ways(ways) => (&[], ways),
        };
        let rolls = faces.iter().map(|&face| (Input::Roll(face), Some(1.0 / 6.0)));
        rolls.chain(ways.iter().map(|&tile| (Input::Choose(tile), None)))
    }
}

impl Game {
    /// What the game asks next; `None` once it is over.
    #[inline]
    pub fn decision<'board>(&self, board: &'board Board) -> Option<Decision<'board>> {
        let among = match self.stage {
            Stage::Roll | Stage::RollForPath { .. } => Among::Faces,
            Stage::Choose { .. } => Among::Ways(self.options(board)),
            Stage::Over => return None,
        };
        Some(Decision { seat: self.active, among })
    }

    /// Every input that [`Game::apply`] would accept: each roll with its probability, or each choice with
    /// `None`. It borrows only the board.
    pub fn legal_inputs<'board>(
        &self,
        board: &'board Board,
    ) -> impl Iterator<Item = (Input, Option<f64>)> + use<'board> {
        self.decision(board).map(|decision| decision.odds()).into_iter().flatten()
    }
}
