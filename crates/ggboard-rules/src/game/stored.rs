//! The serde form of a game, which stands apart from its state so that the state can change.
//!
//! Formats such as bincode know a field by its place, so nothing here is ever renamed, moved or given a field.
//! State that this form cannot hold goes into a new last variant of [`Stage`], written only by the games that
//! have such state.

use std::num::NonZeroU32;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::drawn::Drawn;
use super::state::{self, Extra, Player, Round};
use crate::board::action::Blow;
use crate::board::motion;
use crate::{Face, Seat, Throw, limits};

#[derive(Serialize, Deserialize)]
struct Game {
    pieces: [Piece; 8],
    last: Seat,
    active: Seat,
    stage: Stage,
    rolls: u8,
}

#[derive(Serialize, Deserialize)]
struct Piece {
    tile: u16,
    skips: u8,
    jail: u8,
    absent: bool,
}

#[derive(Serialize, Deserialize)]
enum Stage {
    Roll,
    RollForPath {
        again: bool,
    },
    Choose {
        walk: Walk,
    },
    Over,
    Version2(Version2),
    /// With the seat that opens each round, and a bit for each that sits this one out.
    Rounds(Version2, Seat, u8),
    /// Likewise, and whether there is a quiz, the rounds from one challenge to the next, and those since the last.
    Challenges(Version2, Seat, u8, bool, u8, u8),
}

#[derive(Serialize, Deserialize)]
struct Walk {
    origin: u16,
    face: Face,
    steps_left: u8,
}

#[derive(Serialize, Deserialize)]
struct Version2 {
    asks: Asks,
    mover: u8,
    /// The tiles of all pieces, seat after seat. If there are none, each seat's one is in its [`Piece`].
    tiles: Vec<u16>,
    /// By seat, if there are `tiles`.
    sides: Vec<u8>,
    /// By deck, a bit for each copy of a card.
    drawn: Vec<[u32; 7]>,
}

/// The fields are those of [`state::Stage`].
#[derive(Serialize, Deserialize)]
enum Asks {
    Roll,
    RollForPath(bool),
    /// The origin, the roll, the steps left and the closed ways.
    Choose(u16, u8, u8, u16),
    Over,
    Keep(Throw, Option<bool>),
    Move(u8, u8),
    Draw(u8, bool),
    /// The steps of a push, or 0 for a swap.
    Pick(u32, bool),
    Ask(bool),
    Quiz,
    Challenge(Option<bool>),
}

impl Stage {
    /// `None` if the game has state that version 1 had not.
    fn version_1(game: &state::Game) -> Option<Stage> {
        match game.stage {
            _ if game.extra.is_some() => None,
            state::Stage::Roll => Some(Stage::Roll),
            state::Stage::RollForPath { again } => Some(Stage::RollForPath { again }),
            state::Stage::Choose { walk: motion::Walk { origin, roll, steps_left }, closed: 0 } => {
                Some(Stage::Choose { walk: Walk { origin, face: Face::new(roll)?, steps_left } })
            }
            state::Stage::Over => Some(Stage::Over),
            _ => None,
        }
    }
}

impl Version2 {
    fn of(game: &state::Game) -> Version2 {
        let asks = match game.stage {
            state::Stage::Roll => Asks::Roll,
            state::Stage::RollForPath { again } => Asks::RollForPath(again),
            state::Stage::Choose { walk, closed } => {
                Asks::Choose(walk.origin, walk.roll, walk.steps_left, closed)
            }
            state::Stage::Over => Asks::Over,
            state::Stage::Keep { throw, for_path } => Asks::Keep(throw, for_path),
            state::Stage::Move { roll, pieces } => Asks::Move(roll, pieces),
            state::Stage::Draw { deck, again } => Asks::Draw(deck, again),
            state::Stage::Pick { blow: Blow::Swap, again } => Asks::Pick(0, again),
            state::Stage::Pick { blow: Blow::Push(steps), again } => Asks::Pick(steps.get(), again),
            state::Stage::Ask { again } => Asks::Ask(again),
            state::Stage::Quiz => Asks::Quiz,
            state::Stage::Challenge { again } => Asks::Challenge(again),
        };
        let drawn = game.drawn().iter().map(|drawn| drawn.0).collect();
        let mut stored = Version2 { asks, mover: game.mover, tiles: Vec::new(), sides: Vec::new(), drawn };
        for seat in game.seats().filter(|_| game.extra.is_some()) {
            stored.tiles.extend_from_slice(game.tiles_of(seat));
            stored.sides.push(game.side(seat) as u8);
        }
        stored
    }

    /// `None` if its lists do not match the seats.
    fn add_to(self, game: &mut state::Game, round: Option<Round>) -> Option<()> {
        let Version2 { asks, mover, tiles, sides, drawn } = self;
        game.mover = mover;
        game.stage = match asks {
            Asks::Roll => state::Stage::Roll,
            Asks::RollForPath(again) => state::Stage::RollForPath { again },
            Asks::Choose(origin, roll, steps_left, closed) => {
                state::Stage::Choose { walk: motion::Walk { origin, roll, steps_left }, closed }
            }
            Asks::Over => state::Stage::Over,
            Asks::Ask(again) => state::Stage::Ask { again },
            Asks::Quiz => state::Stage::Quiz,
            Asks::Challenge(again) => state::Stage::Challenge { again },
            Asks::Keep(throw, for_path) => state::Stage::Keep { throw, for_path },
            Asks::Move(roll, pieces) => state::Stage::Move { roll, pieces },
            Asks::Draw(deck, again) => state::Stage::Draw { deck, again },
            Asks::Pick(steps, again) => {
                state::Stage::Pick { blow: NonZeroU32::new(steps).map_or(Blow::Swap, Blow::Push), again }
            }
        };
        if tiles.is_empty() {
            return Some(());
        }
        let (seats, pieces) = (game.players(), tiles.len() / game.players());
        if pieces > limits::PIECES || pieces * seats != tiles.len() || sides.len() != seats {
            return None;
        }
        let mut extra = Extra {
            pieces: pieces as u8,
            drawn: drawn.into_iter().map(Drawn).collect(),
            round,
            ..Extra::default()
        };
        extra.sides[..seats].copy_from_slice(&sides);
        for (own, stored) in extra.tiles.iter_mut().zip(tiles.chunks(pieces)) {
            own[..pieces].copy_from_slice(stored);
        }
        game.extra = Some(Box::new(extra));
        Some(())
    }
}

impl Serialize for state::Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &state::Game { players, absent, last, active, rolls, .. } = self;
        let pieces = std::array::from_fn(|seat| {
            let Player { tile, skips, jail } = players[seat];
            Piece { tile, skips, jail, absent: absent >> seat & 1 == 1 }
        });
        let stage = Stage::version_1(self).unwrap_or_else(|| match (Version2::of(self), self.round()) {
            (more, None) => Stage::Version2(more),
            (more, Some(Round { opener, benched, challenge_every: 0, .. })) => {
                Stage::Rounds(more, opener, benched)
            }
            (more, Some(Round { opener, benched, quiz, challenge_every, since_challenge })) => {
                Stage::Challenges(more, opener, benched, quiz, challenge_every, since_challenge)
            }
        });
        Game { pieces, last, active, stage, rolls }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for state::Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Game { pieces, last, active, stage, rolls } = Game::deserialize(deserializer)?;
        let absent = pieces.iter().rev().fold(0, |bits, piece| bits << 1 | u8::from(piece.absent));
        let players = pieces.map(|Piece { tile, skips, jail, .. }| Player { tile, skips, jail });
        let mut game = state::Game {
            players,
            absent,
            last,
            active,
            stage: state::Stage::Roll,
            rolls,
            mover: 0,
            extra: None,
        };
        let misfit = || serde::de::Error::custom("each seat has a side and 1 to 7 pieces");
        match stage {
            Stage::Roll => {}
            Stage::RollForPath { again } => game.stage = state::Stage::RollForPath { again },
            Stage::Choose { walk: Walk { origin, face, steps_left } } => {
                let walk = motion::Walk { origin, roll: face.get(), steps_left };
                game.stage = state::Stage::Choose { walk, closed: 0 };
            }
            Stage::Over => game.stage = state::Stage::Over,
            Stage::Version2(more) => more.add_to(&mut game, None).ok_or_else(misfit)?,
            Stage::Rounds(more, opener, benched) => {
                let round = Round { opener, benched, quiz: true, challenge_every: 0, since_challenge: 0 };
                more.add_to(&mut game, Some(round)).ok_or_else(misfit)?;
            }
            Stage::Challenges(more, opener, benched, quiz, challenge_every, since_challenge) => {
                let round = Round { opener, benched, quiz, challenge_every, since_challenge };
                more.add_to(&mut game, Some(round)).ok_or_else(misfit)?;
            }
        }
        Ok(game)
    }
}
