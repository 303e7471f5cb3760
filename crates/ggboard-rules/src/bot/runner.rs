//! Plays whole games between bots.

use std::array;

use crate::{Board, Bot, Game, IllegalInput, Input, Phase, Record, Rng, Seat, SeatError};

/// Rolls, all seats together, after which a game counts as unfinished.
pub(crate) const MOST_ROLLS: u64 = 100_000;

/// A table of bots, one a seat, that plays seeded games.
///
/// Each seat has its own stream of dice, of cards and its own generator, and all follow from the seed and the seat
/// alone. So two bots that are tried in one seat with the same seeds get the same rolls.
pub struct Match<'a> {
    board: &'a Board,
    pub(super) bots: Vec<Box<dyn Bot + 'a>>,
    opening: Game,
    max_rolls: u64,
}

/// How one game of a [`Match`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    winner: Option<Seat>,
    turns: u64,
    rolls: u64,
}

impl<'a> Match<'a> {
    /// Seats 1 to 8 bots, in order.
    pub fn new(board: &'a Board, bots: Vec<Box<dyn Bot + 'a>>) -> Result<Match<'a>, SeatError> {
        Ok(Match { board, opening: Game::new(board, bots.len())?, bots, max_rolls: MOST_ROLLS })
    }

    /// Begins every game as `opening`, such as one [from a position](Game::from_position). It must
    /// [fit](Game::fits) the board, and have a seat for each bot.
    pub fn starting_from(self, opening: Game) -> Result<Match<'a>, SeatError> {
        let fits = opening.fits(self.board) && opening.players() == self.bots.len();
        fits.then_some(Match { opening, ..self }).ok_or(SeatError::WrongBoard)
    }

    /// Stops a game unfinished after this many rolls of all seats together, or as many questions and challenges,
    /// in place of 100,000.
    #[must_use]
    pub fn max_rolls(self, max_rolls: u64) -> Match<'a> {
        Match { max_rolls, ..self }
    }

    /// Plays one game. It fails only if a bot gives an answer that was not offered.
    pub fn play(&mut self, seed: u64) -> Result<Outcome, IllegalInput> {
        self.run(seed, |_| {})
    }

    /// Plays the same game as [`Match::play`], and keeps its inputs.
    pub fn record(&mut self, seed: u64) -> Result<(Outcome, Record), IllegalInput> {
        let mut inputs = Vec::new();
        let outcome = self.run(seed, |input| inputs.push(input))?;
        Ok((outcome, inputs.into_iter().collect()))
    }

    /// The loop is compiled twice, so that a dice race carries none of the code for several pieces.
    fn run(&mut self, seed: u64, note: impl FnMut(Input)) -> Result<Outcome, IllegalInput> {
        if self.board.pieces() > 1 {
            self.run_with::<true>(seed, note)
        } else {
            self.run_with::<false>(seed, note)
        }
    }

    #[inline(never)]
    fn run_with<const SEVERAL: bool>(
        &mut self,
        seed: u64,
        mut note: impl FnMut(Input),
    ) -> Result<Outcome, IllegalInput> {
        let mut dice: [Rng; Seat::MAX_COUNT] = array::from_fn(|seat| Rng::stream(seed, 2 * seat));
        let mut whims: [Rng; Seat::MAX_COUNT] = array::from_fn(|seat| Rng::stream(seed, 2 * seat + 1));
        let (mut cards, mut answers) = (None, None);
        let mut game = self.opening.clone();
        let (mut turns, mut rolls, mut questions) = (0, 0, 0);
        while let Some(seat) = game.active().map(Seat::index) {
            // Most inputs are these, and on its own this arm compiles to the least.
            let input = if game.awaits_a_roll() && rolls < self.max_rolls {
                rolls += 1;
                game.decision(self.board).and_then(|decision| decision.draw(|| dice[seat].next_u64() as u32))
            } else if game.asks_a_seat() {
                Some(self.bots[seat].answer(self.board, &game, &mut whims[seat]))
            } else {
                let luck = match game.phase() {
                    Phase::Draw { .. } => &mut cards.get_or_insert_with(|| streams(seed, 2))[seat],
                    // Seats that are never right never roll.
                    Phase::Question { .. } | Phase::Challenge { .. } if questions == self.max_rolls => break,
                    Phase::Question { .. } | Phase::Challenge { .. } => {
                        questions += 1;
                        &mut answers.get_or_insert_with(|| streams(seed, 3))[seat]
                    }
                    _ if rolls == self.max_rolls => break,
                    _ => {
                        rolls += 1;
                        &mut dice[seat]
                    }
                };
                game.decision(self.board).and_then(|decision| decision.draw(|| luck.next_u64() as u32))
            };
            let Some(input) = input else { break };
            turns += u64::from(game.apply_quietly::<SEVERAL>(self.board, input)?);
            note(input);
        }
        Ok(Outcome { winner: game.winner(), turns, rolls })
    }
}

/// Made only for a game in which a card is drawn, a question asked or a challenge played. Dice and whims have the
/// first two sets.
#[cold]
fn streams(seed: u64, set: usize) -> [Rng; Seat::MAX_COUNT] {
    array::from_fn(|seat| Rng::stream(seed, set * Seat::MAX_COUNT + seat))
}

impl Outcome {
    /// Who won; `None` if the game was stopped unfinished.
    pub fn winner(self) -> Option<Seat> {
        self.winner
    }

    /// The turns that ended, of all seats, lost ones and the winning one included.
    pub fn turns(self) -> u64 {
        self.turns
    }

    /// The rolls of all seats.
    pub fn rolls(self) -> u64 {
        self.rolls
    }
}
