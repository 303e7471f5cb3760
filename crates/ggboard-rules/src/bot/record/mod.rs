//! A game written down, and played again.

mod text;

use crate::problem::Quoted;
use crate::{Board, Face, Game, HouseRules, IllegalInput, Input, Seat, SeatError, Throw};

/// All that happened in a game, in order. As text it is what `ggboard replay` reads: `r3 c14 r6`.
///
/// | word | |
/// |---|---|
/// | `r7`, `r3+5` | a roll, whatever it is for: the sum, or each die if one is kept |
/// | `k5`, `m14`, `c15` | the die that is kept, the tile of the piece that moves, the way out of a fork |
/// | `d0`, `p2` | the card that is drawn, the rival that is picked |
/// | `v1`, `v101`, `s120,0,90` | the verdicts on a question, the scores of a challenge |
/// | `join`, `remove=2`, `absent=2`, `back=2` | a change of seats |
/// | `players=3`, `first=1` | the seats at the beginning, and the one that opens |
/// | `keep_one=on`, `captures=off`, `pieces=2` | house rules, all three or none |
/// | `quiz=on`, `question_tiles=on`, `challenge_every=3` | more house rules, beside those |
///
/// Lost turns and decisions with one option take no word.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Record {
    players: Option<usize>,
    /// `None` for seat 0.
    first: Option<Seat>,
    house_rules: Option<HouseRules>,
    steps: Vec<Step>,
    /// Those of the steps.
    inputs: Vec<Input>,
    /// By the number of its step, each word of scores that says more than its places do.
    scores: Vec<(usize, String)>,
}

/// One thing that changed a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// [`Game::apply`].
    Input(Input),
    /// [`Game::join`].
    Join,
    /// [`Game::remove`].
    Remove(Seat),
    /// [`Game::set_absent`], for a seat that goes.
    Absent(Seat),
    /// Likewise, for one that returns.
    Back(Seat),
}

impl Record {
    /// The record of a game that has just begun.
    pub fn new(players: usize, first: Seat) -> Record {
        Record { players: Some(players), first: (first != Seat::FIRST).then_some(first), ..Record::default() }
    }

    /// Notes that the game is played [with these rules](Board::with_house_rules).
    #[must_use]
    pub fn with_house_rules(self, rules: HouseRules) -> Record {
        Record { house_rules: Some(rules), ..self }
    }

    /// Adds a step. Of dice that are added up it keeps the sum, as its text does.
    pub fn push(&mut self, step: Step) {
        let Step::Input(mut input) = step else { return self.steps.push(step) };
        if let Input::Throw(throw) = input
            && let Some(sum) = throw.roll()
        {
            input = Face::new(sum).map_or(Input::Throw(Throw::total(sum)), Input::Roll);
        }
        self.steps.push(Step::Input(input));
        self.inputs.push(input);
    }

    /// The steps.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn scores_of(&self, number: usize) -> Option<&str> {
        Some(&self.scores[self.scores.binary_search_by_key(&number, |(own, _)| *own).ok()?].1)
    }

    /// The inputs among the steps.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// The seats that the game began with, if the record says.
    pub fn players(&self) -> Option<usize> {
        self.players
    }

    /// The seat that opened.
    pub fn first(&self) -> Seat {
        self.first.unwrap_or(Seat::FIRST)
    }

    /// The house rules, if the game had any.
    pub fn house_rules(&self) -> Option<HouseRules> {
        self.house_rules
    }

    /// The board under the record's house rules.
    pub fn board(&self, board: &Board) -> Result<Board, ReplayError> {
        board.with_house_rules(self.house_rules.unwrap_or(board.house_rules())).ok_or(ReplayError::HouseRules)
    }

    /// The [board](Record::board) that was played on, and the game that the record leads to. The record must say
    /// how many played.
    pub fn play(&self, board: &Board) -> Result<(Board, Game), ReplayError> {
        let board = self.board(board)?;
        let game = self.replay(&board, self.players.ok_or(ReplayError::NoPlayers)?)?;
        Ok((board, game))
    }

    /// The game that the record leads to, from a new one on its [board](Record::board).
    pub fn replay(&self, board: &Board, players: usize) -> Result<Game, ReplayError> {
        if let Some(recorded) = self.players.filter(|&recorded| recorded != players) {
            return Err(ReplayError::OtherPlayers { recorded });
        }
        let board = &self.board(board)?;
        let mut game = Game::with_first(board, players, self.first())?;
        for (number, &step) in (1..).zip(&self.steps) {
            let seated = match step {
                Step::Input(input) => {
                    game.apply(board, input).map_err(|reason| match self.scores_of(number) {
                        Some(text) => ReplayError::IllegalScores { number, text: text.to_owned(), reason },
                        None => ReplayError::Illegal { number, input, reason },
                    })?;
                    continue;
                }
                Step::Join => game.join(board).map(drop),
                Step::Remove(seat) => game.remove(board, seat).map(drop),
                Step::Absent(seat) => game.set_absent(board, seat, true).map(drop),
                Step::Back(seat) => game.set_absent(board, seat, false).map(drop),
            };
            seated.map_err(|reason| ReplayError::Seating { number, step, reason })?;
        }
        Ok(game)
    }
}

impl FromIterator<Input> for Record {
    fn from_iter<Inputs: IntoIterator<Item = Input>>(inputs: Inputs) -> Record {
        let mut record = Record::default();
        inputs.into_iter().for_each(|input| record.push(Step::Input(input)));
        record
    }
}

/// Why a [`Record`] cannot be read or replayed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// A word is not a move.
    #[error(
        "move {number}, {}, is neither a roll (r3, or r3+5) nor a choice (c14, k5, m14, d0 or p2), a verdict (v1) or scores (s120,0,90)",
        Quoted::new(.text)
    )]
    Unreadable {
        /// Its place in the record, from 1.
        number: usize,
        /// The word.
        text: String,
    },
    /// The game refused a move.
    #[error("move {number}, \"{input}\", is illegal: {reason}")]
    Illegal {
        /// Its place in the record, from 1.
        number: usize,
        /// The move.
        input: Input,
        /// Why it was refused.
        reason: IllegalInput,
    },
    /// The board has no table for so many players.
    #[error(transparent)]
    Seats(#[from] SeatError),
    /// The game refused a change of seats.
    #[error("move {number}, \"{step}\", is illegal: {reason}")]
    #[non_exhaustive]
    Seating {
        /// Its place in the record, from 1.
        number: usize,
        /// The change.
        step: Step,
        /// Why it was refused.
        reason: SeatError,
    },
    /// The record gives only some house rules, or the board does not allow them.
    #[error("house rules need all of keep_one, captures and pieces, and a board that allows them")]
    HouseRules,
    /// The record does not say how many played.
    #[error("the record does not say how many played; begin it with players=2, or however many")]
    NoPlayers,
    /// The record is of another number of players.
    #[error("the record is of {recorded} players")]
    #[non_exhaustive]
    OtherPlayers {
        /// How many it says.
        recorded: usize,
    },
    /// The game refused the scores of a challenge.
    #[error("move {number}, {}, is illegal: {reason}", Quoted::new(.text))]
    #[non_exhaustive]
    IllegalScores {
        /// Its place in the record, from 1.
        number: usize,
        /// The word.
        text: String,
        /// Why they were refused.
        reason: IllegalInput,
    },
}
