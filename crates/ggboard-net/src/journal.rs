//! Every step of a game, in about a byte each, from which its [`Record`] is made.
//!
//! Every device keeps it with the history. An update carries only the new steps.

use ggboard_rules::{
    Board, Decision, Event, Game, HouseRules, Input, Phase, Places, Record, Seat, Step, TileId,
};
use serde::{Deserialize, Serialize};

use crate::codec;

/// The most bytes of steps: some fifteen hours of play, and what a frame has left beside the fullest room.
pub(crate) const STEP_BYTES: usize = 24 * 1024;

/// Each step is a number. These are stored, so they never change. A seat is added to the middle three, and to
/// `ANSWER` the place of an input among its decision's options, or a challenge's places, less 1, as the digits of a
/// number in base 8.
const JOIN: usize = 0;
const REMOVE: usize = 8;
const ABSENT: usize = 16;
const BACK: usize = 24;
const ANSWER: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Journal {
    /// The seats that the game began with.
    pub(crate) players: u8,
    pub(crate) first: u8,
    pub(crate) steps: Vec<u8>,
}

pub(crate) fn join() -> Vec<u8> {
    codec::encode(&JOIN)
}

pub(crate) fn removal(seat: Seat) -> Vec<u8> {
    codec::encode(&(REMOVE + seat.index()))
}

pub(crate) fn absence(seat: Seat, absent: bool) -> Vec<u8> {
    codec::encode(&(if absent { ABSENT } else { BACK } + seat.index()))
}

/// `input` is one that the game accepted.
pub(crate) fn answer(decision: &Decision, input: Input) -> Vec<u8> {
    if let Input::Rank(places) = input {
        return codec::encode(
            &(ANSWER + places.iter().fold(0, |digits, place| 8 * digits + usize::from(place - 1))),
        );
    }
    let is_given = |option| match (option, input) {
        // Dice that are added up are offered by their sum.
        (Input::Throw(option), Input::Throw(throw)) if throw.roll().is_some() => {
            option.roll() == throw.roll()
        }
        _ => option == input,
    };
    codec::encode(&(ANSWER + decision.options().take_while(|option| !is_given(*option)).count()))
}

impl Journal {
    pub(crate) fn is_sound(&self) -> bool {
        self.steps.len() <= STEP_BYTES
    }

    /// Plays the steps again, on a board that has these house rules. `None` unless they lead to a winner.
    pub(crate) fn record(&self, board: &Board, house_rules: Option<HouseRules>) -> Option<Record> {
        let (players, first) = (usize::from(self.players), Seat::new(self.first.into())?);
        let mut game = self.first_game(board)?;
        let mut record = house_rules.into_iter().fold(Record::new(players, first), Record::with_house_rules);
        let mut rest = &self.steps[..];
        while game.winner().is_none() {
            let (number, after) = codec::split(rest).ok()?;
            record.push(take(&mut game, board, number, &mut |_| {})?);
            rest = after;
        }
        Some(record)
    }

    /// Plays the steps so far again, and gives each tile that a piece came to, perhaps more than once.
    pub(crate) fn trodden(&self, board: &Board) -> Option<Vec<TileId>> {
        let (mut game, mut rest, mut tiles) = (self.first_game(board)?, &self.steps[..], Vec::new());
        while !rest.is_empty() {
            let (number, after) = codec::split(rest).ok()?;
            take(&mut game, board, number, &mut |event| {
                if let Event::Stepped { to, .. } | Event::Jumped { to, .. } = event {
                    tiles.push(to);
                }
            })?;
            rest = after;
        }
        Some(tiles)
    }

    fn first_game(&self, board: &Board) -> Option<Game> {
        Game::with_first(board, self.players.into(), Seat::new(self.first.into())?).ok()
    }
}

/// Takes the step with this number, if the game allows it.
fn take(game: &mut Game, board: &Board, number: usize, hear: &mut dyn FnMut(Event)) -> Option<Step> {
    let seat = Seat::new(number % Seat::MAX_COUNT)?;
    match number {
        ..REMOVE => game.join(board).ok().map(|_| Step::Join),
        REMOVE..ABSENT => game.remove(board, seat).ok().map(|_| Step::Remove(seat)),
        ABSENT..BACK => game.set_absent(board, seat, true).ok().map(|_| Step::Absent(seat)),
        BACK..ANSWER => game.set_absent(board, seat, false).ok().map(|_| Step::Back(seat)),
        ANSWER.. => {
            let input = match game.phase() {
                Phase::Challenge { .. } => {
                    let score = |later: usize| 8 - ((number - ANSWER) >> (3 * later)) % 8;
                    Input::Rank(Places::of(&Vec::from_iter((0..game.players()).rev().map(score)))?)
                }
                _ => game.decision(board)?.options().nth(number - ANSWER)?,
            };
            game.apply(board, input).ok()?.into_iter().for_each(hear);
            Some(Step::Input(input))
        }
    }
}
