//! What a game asks, of whom, and the answers that it takes.

use super::drawn::Drawn;
use super::state::Stage;
use crate::board::Play;
use crate::dice::fair_index;
use crate::limits::{HIGHEST_FACE, PIECES};
use crate::{Board, Deck, Dice, Face, Game, Input, Seat, Throw, TileId};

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
    /// Of the usual die.
    Faces,
    Throws(&'board Dice),
    Cards(&'board Deck, Drawn),
    Ways(&'board [TileId]),
    Dice(Throw),
    /// So many tiles, rising.
    Pieces([TileId; PIECES], u8),
    /// Up to this seat.
    Rivals(Seat),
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
            Among::Faces | Among::Throws(_) | Among::Cards(..) => true,
            Among::Ways(_) | Among::Dice(_) | Among::Pieces(..) | Among::Rivals(_) => false,
        }
    }

    /// Chance's answer, from a source of uniformly random numbers; `None` if the seat decides.
    #[inline]
    pub fn draw(&self, mut random: impl FnMut() -> u32) -> Option<Input> {
        match self.among {
            Among::Faces => Some(Input::Roll(Face::from_random(random))),
            Among::Throws(dice) => Some(Input::Throw(dice.throw(&mut random))),
            Among::Cards(deck, drawn) => draw_card(deck, drawn, &mut random),
            Among::Ways(_) | Among::Dice(_) | Among::Pieces(..) | Among::Rivals(_) => None,
        }
    }

    /// Every answer that [`Game::apply`] takes: ways in the order of the file, and all else rising. Dice that
    /// are added up are listed by their sum.
    #[inline]
    pub fn options(&self) -> impl Iterator<Item = Input> + use<'board> {
        self.odds().map(|(input, _)| input)
    }

    /// Every answer, with its probability if chance decides.
    #[inline]
    fn odds(&self) -> impl Iterator<Item = (Input, Option<f64>)> + use<'board> {
        let candidates = match self.among {
            Among::Faces => Face::ALL.len(),
            Among::Throws(dice) => dice.throw_count(),
            Among::Cards(deck, _) => deck.cards.len(),
            Among::Ways(ways) => ways.len(),
            Among::Dice(_) => usize::from(HIGHEST_FACE) + 1,
            Among::Pieces(_, count) => count.into(),
            Among::Rivals(last) => last.index() + 1,
        };
        let decision = self.clone();
        (0..candidates).filter_map(move |index| decision.candidate(index))
    }

    #[inline]
    fn candidate(&self, index: usize) -> Option<(Input, Option<f64>)> {
        let (input, chance) = match &self.among {
            Among::Faces => (Input::Roll(Face::ALL[index]), 1.0 / 6.0),
            Among::Throws(dice) => {
                let (throw, chance) = dice.nth_throw(index);
                (Input::Throw(throw), chance)
            }
            Among::Cards(deck, drawn) => (Input::Draw(index as u8), card_chance(deck, *drawn, index)?),
            Among::Ways(ways) => (Input::Choose(ways[index]), 0.0),
            Among::Dice(throw) => {
                (Input::Keep(*throw.faces().iter().find(|&&face| face == index as u8)?), 0.0)
            }
            Among::Pieces(tiles, _) => (Input::Move(tiles[index]), 0.0),
            Among::Rivals(_) => (Input::Pick(Seat::new(index).filter(|&seat| seat != self.seat)?), 0.0),
        };
        Some((input, self.is_chance().then_some(chance)))
    }
}

fn draw_card(deck: &Deck, drawn: Drawn, random: &mut dyn FnMut() -> u32) -> Option<Input> {
    let left: usize = drawn.left(deck).sum();
    drawn.nth_left(deck, fair_index(left.max(1), random)).map(|card| Input::Draw(card as u8))
}

/// `None` if no copy is left.
fn card_chance(deck: &Deck, drawn: Drawn, card: usize) -> Option<f64> {
    let left = drawn.left(deck).nth(card).filter(|&left| left > 0)?;
    Some(left as f64 / drawn.left(deck).sum::<usize>() as f64)
}

impl Game {
    /// What the game asks next; `None` once it is over.
    #[inline]
    pub fn decision<'board>(&self, board: &'board Board) -> Option<Decision<'board>> {
        let among = match self.stage {
            Stage::Roll | Stage::RollForPath { .. } if board.dice().is_usual() => Among::Faces,
            Stage::Over => return None,
            _ => self.among(board),
        };
        Some(Decision { seat: self.active, among })
    }

    fn among<'board>(&self, board: &'board Board) -> Among<'board> {
        match self.stage {
            Stage::Roll | Stage::RollForPath { .. } => Among::Throws(board.dice()),
            Stage::Choose { .. } | Stage::Over => Among::Ways(self.options(board)),
            Stage::Keep { throw, .. } => Among::Dice(throw),
            Stage::Move { pieces, .. } => {
                let (mut tiles, mut count) = ([TileId(0); PIECES], 0);
                for (_, id) in self.offered(&board.play, pieces) {
                    // So few are sorted as they come.
                    let mut place = count;
                    while place > 0 && tiles[place - 1] > id {
                        (tiles[place], place) = (tiles[place - 1], place - 1);
                    }
                    (tiles[place], count) = (id, count + 1);
                }
                Among::Pieces(tiles, count as u8)
            }
            Stage::Draw { deck, .. } => {
                let pile = board.decks().iter().zip(self.drawn()).nth(deck.into());
                pile.map_or(Among::Ways(&[]), |(deck, &drawn)| Among::Cards(deck, drawn))
            }
            Stage::Pick { .. } => Among::Rivals(self.last),
        }
    }

    /// The active seat's pieces whose bits are set, each with its tile.
    #[inline]
    pub(super) fn offered(&self, play: &Play, pieces: u8) -> impl Iterator<Item = (u8, TileId)> {
        let offered =
            (0..).zip(self.tiles_of(self.active)).filter(move |(piece, _)| pieces >> piece & 1 == 1);
        offered.filter_map(|(piece, &tile)| Some((piece, play.tiles.get(usize::from(tile))?.id)))
    }

    /// Every input that [`Game::apply`] would accept: each of chance's with its probability, or each of the
    /// seat's with `None`. It borrows only the board.
    pub fn legal_inputs<'board>(
        &self,
        board: &'board Board,
    ) -> impl Iterator<Item = (Input, Option<f64>)> + use<'board> {
        self.decision(board).map(|decision| decision.odds()).into_iter().flatten()
    }
}
