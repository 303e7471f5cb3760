//! What a game asks, of whom, and the answers that it takes.

use std::hint::select_unpredictable;

use super::drawn::Drawn;
use super::state::Stage;
use crate::board::Play;
use crate::dice::fair_index;
use crate::limits::{HIGHEST_FACE, PIECES};
use crate::{Board, Deck, Dice, Face, Game, Input, Places, Rng, Seat, Throw, TileId, Verdicts};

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
    /// So many, and the bits of the chance that each is right.
    Verdicts(u8, u64),
    /// Of so many seats.
    Places(u8),
}

impl<'board> Decision<'board> {
    /// The seat that decides, or for which chance does.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Whether chance decides. Then a player only says when, and must not be trusted with the answer.
    ///
    /// A [question](crate::Phase::Question) counts as chance, and so does a [challenge](crate::Phase::Challenge): a
    /// program that has people to ask gives their verdicts or places instead of [drawing](Decision::draw).
    #[inline]
    pub fn is_chance(&self) -> bool {
        match self.among {
            Among::Faces | Among::Throws(_) | Among::Cards(..) | Among::Places(_) | Among::Verdicts(..) => {
                true
            }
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
            Among::Places(seats) => Some(draw_places(seats, &mut random)),
            Among::Verdicts(count, accuracy) => {
                Some(draw_verdicts(count, f64::from_bits(accuracy), &mut random))
            }
            Among::Ways(_) | Among::Dice(_) | Among::Pieces(..) | Among::Rivals(_) => None,
        }
    }

    /// Every answer that [`Game::apply`] takes: ways in the order of the file, and all else rising. Dice that
    /// are added up are listed by their sum. [No verdict](Verdicts::NONE) comes last, and chance never gives it.
    /// Of a challenge, every order is listed; ties are taken too, but are not listed.
    #[inline]
    pub fn options(&self) -> impl Iterator<Item = Input> + use<'board> {
        self.odds().map(|(input, _)| input)
    }

    /// Whether `input` is one of the [options](Decision::options).
    #[inline]
    pub(crate) fn offers(&self, input: Input) -> bool {
        match (&self.among, input) {
            (Among::Ways(ways), Input::Choose(way)) => ways.contains(&way),
            _ => self.options().any(|option| option == input),
        }
    }

    /// One of the [options](Decision::options), each equally likely.
    #[inline]
    pub(crate) fn any(&self, rng: &mut Rng) -> Option<Input> {
        match &self.among {
            Among::Ways(ways) => rng.pick(ways).map(Input::Choose),
            Among::Pieces(tiles, count) => rng.pick(&tiles[..usize::from(*count)]).map(Input::Move),
            _ => self.options().nth(rng.below(self.options().count())),
        }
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
            Among::Verdicts(count, _) => (1 << count) + 1,
            Among::Places(seats) => Places::orders(seats),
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
            &Among::Places(seats) => {
                (Input::Rank(Places::nth(seats, index)), 1.0 / Places::orders(seats) as f64)
            }
            &Among::Verdicts(count, _) if index >> count > 0 => (Input::Judge(Verdicts::NONE), 0.0),
            &Among::Verdicts(count, accuracy) => {
                let (verdicts, accuracy) = (Verdicts::nth(count, index), f64::from_bits(accuracy));
                let chances = verdicts.iter().map(|right| if right { accuracy } else { 1.0 - accuracy });
                (Input::Judge(verdicts), chances.product())
            }
        };
        Some((input, self.is_chance().then_some(chance)))
    }
}

fn draw_card(deck: &Deck, drawn: Drawn, random: &mut dyn FnMut() -> u32) -> Option<Input> {
    let left: usize = drawn.left(deck).sum();
    drawn.nth_left(deck, fair_index(left.max(1), random)).map(|card| Input::Draw(card as u8))
}

fn draw_verdicts(count: u8, accuracy: f64, random: &mut dyn FnMut() -> u32) -> Input {
    let rights = (0..count).map(|_| f64::from(random()) < accuracy * (f64::from(u32::MAX) + 1.0));
    Input::Judge(rights.fold(Verdicts::NONE, Verdicts::and))
}

fn draw_places(seats: u8, random: &mut dyn FnMut() -> u32) -> Input {
    Input::Rank(Places::nth(seats, fair_index(Places::orders(seats), random)))
}

/// `None` if no copy is left.
fn card_chance(deck: &Deck, drawn: Drawn, card: usize) -> Option<f64> {
    let left = drawn.left(deck).nth(card).filter(|&left| left > 0)?;
    Some(left as f64 / drawn.left(deck).sum::<usize>() as f64)
}

impl Game {
    /// What the game asks next; `None` once it is over.
    #[inline(always)]
    pub fn decision<'board>(&self, board: &'board Board) -> Option<Decision<'board>> {
        let among = match self.stage {
            Stage::Roll | Stage::RollForPath { .. } if board.dice().is_usual() => Among::Faces,
            Stage::Over => return None,
            _ => self.among(board),
        };
        Some(Decision { seat: self.active, among })
    }

    #[inline(always)]
    fn among<'board>(&self, board: &'board Board) -> Among<'board> {
        match self.stage {
            Stage::Roll | Stage::RollForPath { .. } => Among::Throws(board.dice()),
            Stage::Choose { .. } | Stage::Over => Among::Ways(self.options(board)),
            Stage::Keep { throw, .. } => Among::Dice(throw),
            Stage::Move { pieces, .. } => {
                let (tiles, count) = self.offered(&board.play, pieces);
                Among::Pieces(tiles, count)
            }
            Stage::Draw { deck, .. } => {
                let pile = board.decks().iter().zip(self.drawn()).nth(deck.into());
                pile.map_or(Among::Ways(&[]), |(deck, &drawn)| Among::Cards(deck, drawn))
            }
            Stage::Pick { .. } => Among::Rivals(self.last),
            Stage::Challenge { .. } => Among::Places(self.players() as u8),
            Stage::Ask { .. } => Among::Verdicts(1, board.accuracy().to_bits()),
            Stage::Quiz => Among::Verdicts(self.players() as u8, board.accuracy().to_bits()),
        }
    }

    /// The tiles of the active seat's pieces whose bits are set, rising, and how many they are.
    #[inline]
    fn offered(&self, play: &Play, pieces: u8) -> ([TileId; PIECES], u8) {
        // Each is put in its place by counting, which unlike sorting has no branch to guess wrong.
        let (own, mut ids, mut count) = (self.tiles_of(self.active), [u64::MAX; PIECES], 0);
        for (piece, (id, &tile)) in ids.iter_mut().zip(own).enumerate() {
            let Some(tile) = play.tiles.get(usize::from(tile)) else { break };
            count += pieces >> piece & 1;
            *id = select_unpredictable(pieces >> piece & 1 == 1, tile.id.0.into(), u64::MAX);
        }
        let mut tiles = [TileId(u32::MAX); PIECES];
        for &id in &ids[..own.len()] {
            tiles[ids.iter().filter(|&&other| other < id).count()] = TileId(id as u32);
        }
        (tiles, count)
    }

    /// A bit for each of the active seat's pieces that stands on this tile.
    #[inline]
    pub(super) fn pieces_on(&self, play: &Play, id: TileId) -> u8 {
        let is_there = |tile: u16| play.tiles.get(usize::from(tile)).is_some_and(|tile| tile.id == id);
        self.tiles_of(self.active).iter().rev().fold(0, |bits, &tile| bits << 1 | u8::from(is_there(tile)))
    }

    /// Whether the game waits for the roll with which a move begins.
    #[inline]
    pub(crate) fn awaits_a_roll(&self) -> bool {
        matches!(self.stage, Stage::Roll)
    }

    /// Whether the game waits for a seat's own decision, and not for chance.
    #[inline]
    pub(crate) fn asks_a_seat(&self) -> bool {
        matches!(
            self.stage,
            Stage::Choose { .. } | Stage::Keep { .. } | Stage::Move { .. } | Stage::Pick { .. }
        )
    }

    /// Every [option](Decision::options) of the game's decision: each of chance's with its probability, or each of
    /// the seat's with `None`. It borrows only the board.
    pub fn legal_inputs<'board>(
        &self,
        board: &'board Board,
    ) -> impl Iterator<Item = (Input, Option<f64>)> + use<'board> {
        self.decision(board).map(|decision| decision.odds()).into_iter().flatten()
    }
}
