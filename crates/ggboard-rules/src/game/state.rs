//! The state of a game, and what can be asked of it.

use super::drawn::Drawn;
use crate::board::Play;
use crate::board::action::Blow;
use crate::board::motion::Walk;
use crate::limits::PIECES;
use crate::{Board, Challenge, Face, Phase, RollPurpose, Seat, SeatError, Throw, TileId};

/// Rolls in one turn after which a bot at a table plays at random, and the game stops counting.
pub(crate) const PATIENCE: u8 = 100;

/// Room for a seat's pieces, of a size that a processor compares in one step.
pub(super) const ROW: usize = PIECES.next_power_of_two();

/// A game in progress: under 64 bytes, with nothing on the heap unless its board has sides, decks, a quiz,
/// challenges by the round or several pieces a seat.
///
/// It does not hold its board, so the methods that need one take it. Given a board that the game does not
/// [fit](Game::fits), they never panic, but what they say means nothing.
///
/// Its serde form is stable: what one release wrote, in any format, every later one reads.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    /// By seat. Whatever is kept by seat is zero past `last`, so that equal games compare equal.
    pub(super) players: [Player; Seat::MAX_COUNT],
    /// A bit for each seat.
    pub(super) absent: u8,
    pub(super) last: Seat,
    /// The winner, once the game is over.
    pub(super) active: Seat,
    pub(super) stage: Stage,
    /// Rolls so far in this turn, up to [`PATIENCE`].
    pub(super) rolls: u8,
    /// Which of the active seat's pieces is in the middle of a move; 0 between moves.
    pub(super) mover: u8,
    pub(super) extra: Option<Box<Extra>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Player {
    /// An index into the board's tiles. A game with an [`Extra`] keeps its tiles there.
    pub(super) tile: u16,
    pub(super) skips: u8,
    pub(super) jail: u8,
}

/// What a game needs on a board with sides, decks, rounds that matter or several pieces a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Extra {
    /// By seat and piece. A piece keeps its number for the whole game.
    pub(super) tiles: [[u16; ROW]; Seat::MAX_COUNT],
    /// Of each seat: 1 to [`PIECES`].
    pub(super) pieces: u8,
    /// By seat.
    pub(super) sides: [u8; Seat::MAX_COUNT],
    /// By deck.
    pub(super) drawn: Vec<Drawn>,
    /// On a board where something happens as a round begins.
    pub(super) round: Option<Round>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Round {
    /// The seat with whose turn each round begins.
    pub(super) opener: Seat,
    /// A bit for each seat that has yet to sit this one out.
    pub(super) benched: u8,
    /// These two are the board's rules, which a turn that passes does not have at hand.
    pub(super) quiz: bool,
    pub(super) challenge_every: u8,
    /// Rounds that are over since the last one that began with a challenge.
    pub(super) since_challenge: u8,
}

impl Round {
    pub(super) fn first(play: &Play, opener: Seat) -> Option<Round> {
        let (quiz, challenge_every) = (play.rules.quiz, play.rules.challenge_every);
        play.rules.mark_rounds().then_some(Round {
            opener,
            benched: 0,
            quiz,
            challenge_every,
            since_challenge: 0,
        })
    }

    /// Ends this one, and gives what the next begins with.
    fn turn_over(&mut self) -> Stage {
        self.since_challenge =
            self.since_challenge.wrapping_add(1).checked_rem(self.challenge_every).unwrap_or(0);
        match (self.challenge_every, self.since_challenge) {
            (1.., 0) => Stage::Challenge { again: None },
            _ if self.quiz => Stage::Quiz,
            _ => Stage::Roll,
        }
    }
}

/// `again` is whether the move has earned a roll, which comes after what is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Stage {
    Roll,
    RollForPath {
        again: bool,
    },
    Choose {
        walk: Walk,
        /// A bit for each of the fork's exits that is not offered.
        closed: u16,
    },
    Over,
    Keep {
        throw: Throw,
        /// The `again` of a roll for a path.
        for_path: Option<bool>,
    },
    Move {
        roll: u8,
        /// A bit for each piece that is offered: of those on one tile, the first.
        pieces: u8,
    },
    Draw {
        deck: u8,
        again: bool,
    },
    Pick {
        blow: Blow,
        again: bool,
    },
    /// The question of a tile.
    Ask {
        again: bool,
    },
    /// That of a round.
    Quiz,
    /// That of a round has no `again`.
    Challenge {
        again: Option<bool>,
    },
}

impl Game {
    /// A game of 1 to 8 players, all on the start, with seat 0 to roll.
    ///
    /// On a board with sides the seats spread evenly over them, so two players sit opposite.
    pub fn new(board: &Board, players: usize) -> Result<Game, SeatError> {
        Game::with_first(board, players, Seat::FIRST)
    }

    /// Like [`Game::new`], with `first` to roll.
    pub fn with_first(board: &Board, players: usize, first: Seat) -> Result<Game, SeatError> {
        let (play, last) = (&*board.play, Seat::last_of(players)?);
        if players > board.most_seats() {
            return Err(SeatError::NoSide { sides: play.sides });
        } else if first > last {
            return Err(SeatError::Empty(first));
        }
        let extra = play.needs_extra().then(|| {
            let drawn = vec![Drawn::default(); play.decks.len()];
            let round = Round::first(play, first);
            Box::new(Extra { pieces: play.rules.pieces, drawn, round, ..Extra::default() })
        });
        let (stage, seated) = (if play.rules.quiz { Stage::Quiz } else { Stage::Roll }, Default::default());
        let mut game =
            Game { players: seated, absent: 0, last, active: first, stage, rolls: 0, mover: 0, extra };
        game.seats().for_each(|seat| game.set_out(play, seat, seat.index() * play.sides / players));
        Ok(game)
    }

    /// Gives a seat its side, and puts its pieces on that side's start.
    pub(super) fn set_out(&mut self, play: &Play, seat: Seat, side: usize) {
        if let Some(extra) = &mut self.extra {
            extra.sides[seat.index()] = side as u8;
        }
        self.tiles_mut(seat).fill(play.layouts[side].start as u16);
    }

    /// By piece.
    #[inline]
    pub(crate) fn tiles_of(&self, seat: Seat) -> &[u16] {
        match &self.extra {
            Some(extra) => &extra.tiles[seat.index()][..extra.pieces.into()],
            None => std::slice::from_ref(&self.players[seat.index()].tile),
        }
    }

    #[inline]
    pub(super) fn tiles_mut(&mut self, seat: Seat) -> &mut [u16] {
        match &mut self.extra {
            Some(extra) => &mut extra.tiles[seat.index()][..extra.pieces.into()],
            None => std::slice::from_mut(&mut self.players[seat.index()].tile),
        }
    }

    /// The tile of the piece that is in the middle of a move, or of the active seat's first.
    #[inline]
    pub(super) fn mover_tile(&self) -> usize {
        self.tiles_of(self.active).get(usize::from(self.mover)).map_or(usize::MAX, |&tile| tile.into())
    }

    pub(super) fn drawn(&self) -> &[Drawn] {
        self.extra.as_ref().map_or(&[], |extra| &extra.drawn)
    }

    #[inline]
    pub(super) fn round(&self) -> Option<Round> {
        self.extra.as_ref()?.round
    }

    #[inline]
    pub(super) fn round_mut(&mut self) -> Option<&mut Round> {
        self.extra.as_mut()?.round.as_mut()
    }

    /// Begins the next seat's turn, or the round that it opens.
    #[inline]
    pub(super) fn pass_turn(&mut self) {
        let (seat, next) = (self.active, self.active.next(self.last));
        (self.active, self.stage, self.rolls, self.mover) = (next, Stage::Roll, 0, 0);
        if let Some(round) = self.round_mut() {
            round.benched &= !(1 << seat.index());
            if round.opener == next {
                self.stage = round.turn_over();
            }
        }
    }

    /// The fork that the active piece must leave, and its move.
    pub(crate) fn fork(&self, play: &Play) -> Option<(usize, Walk)> {
        let Stage::Choose { walk, .. } = self.stage else { return None };
        self.is_playable(play).then(|| (self.mover_tile(), walk))
    }

    /// The dice to keep one of, and if they were rolled for a path, whether another roll is owed.
    pub(crate) fn keeping(&self) -> Option<(Throw, Option<bool>)> {
        if let Stage::Keep { throw, for_path } = self.stage { Some((throw, for_path)) } else { None }
    }

    pub(crate) fn rolls_this_turn(&self) -> u8 {
        self.rolls
    }

    /// How many seats there are.
    #[inline]
    pub fn players(&self) -> usize {
        self.last.index() + 1
    }

    /// The seats, from 0 up.
    #[inline]
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.players()).filter_map(Seat::new)
    }

    /// Every seat but the active one.
    #[inline]
    pub(super) fn rivals(&self) -> impl Iterator<Item = Seat> + use<> {
        let active = self.active;
        self.seats().filter(move |&seat| seat != active)
    }

    /// Whose input the game waits for; `None` once it is over.
    #[inline]
    pub fn active(&self) -> Option<Seat> {
        (!matches!(self.stage, Stage::Over)).then_some(self.active)
    }

    /// Who won; `None` until the game is over.
    #[inline]
    pub fn winner(&self) -> Option<Seat> {
        matches!(self.stage, Stage::Over).then_some(self.active)
    }

    /// What the game waits for.
    #[inline]
    pub fn phase(&self) -> Phase {
        match self.stage {
            Stage::Roll => Phase::Roll { purpose: self.purpose(None) },
            Stage::RollForPath { .. } => Phase::Roll { purpose: RollPurpose::Path },
            Stage::Choose { walk, .. } => Phase::Choose {
                face: Face::new(walk.roll).unwrap_or(Face::ALL[5]),
                steps_left: walk.steps_left,
            },
            Stage::Over => Phase::Over { winner: self.active },
            Stage::Keep { throw, for_path } => Phase::Keep { throw, purpose: self.purpose(for_path) },
            Stage::Move { roll, .. } => Phase::Move { roll },
            Stage::Draw { deck, .. } => Phase::Draw { deck },
            Stage::Pick { .. } => Phase::Pick,
            Stage::Ask { .. } => Phase::Question { everyone: false },
            Stage::Quiz => Phase::Question { everyone: true },
            Stage::Challenge { again } => Phase::Challenge { opens_round: again.is_none() },
        }
    }

    #[inline]
    pub(super) fn purpose(&self, for_path: Option<bool>) -> RollPurpose {
        match for_path {
            Some(_) => RollPurpose::Path,
            None if self.jail(self.active) > 0 => RollPurpose::Jail,
            None => RollPurpose::Move,
        }
    }

    /// The challenge to play, in [`Phase::Challenge`].
    pub fn challenge(&self, board: &Board) -> Option<Challenge> {
        self.challenge_on(&board.play)
    }

    pub(super) fn challenge_on(&self, play: &Play) -> Option<Challenge> {
        match self.stage {
            Stage::Challenge { again: None } => Some(Challenge::default()),
            Stage::Challenge { .. } => play.tiles.get(self.mover_tile())?.challenge(),
            _ => None,
        }
    }

    /// Whether a round is beginning, and nobody has had the dice in it.
    pub(super) fn opens_round(&self) -> bool {
        matches!(self.stage, Stage::Quiz | Stage::Challenge { again: None })
    }

    /// The roll that is being played, in [`Phase::Move`] and [`Phase::Choose`].
    pub fn roll(&self) -> Option<u8> {
        match self.stage {
            Stage::Move { roll, .. } | Stage::Choose { walk: Walk { roll, .. }, .. } => Some(roll),
            _ => None,
        }
    }

    /// Which of the active seat's [pieces](Game::pieces) is in the middle of a move, if one is.
    pub fn moving_piece(&self) -> Option<usize> {
        let rests = matches!(
            self.stage,
            Stage::Roll
                | Stage::Over
                | Stage::Challenge { again: None }
                | Stage::Quiz
                | Stage::Move { .. }
                | Stage::Keep { for_path: None, .. }
        );
        (!rests).then_some(self.mover.into())
    }

    /// Where a seat's piece stands; of several, the one on the lowest id. `None` if nobody has that seat.
    pub fn position(&self, board: &Board, seat: Seat) -> Option<TileId> {
        self.pieces(board, seat).min()
    }

    /// Where each of a seat's pieces stands. A piece keeps its place in this list for the whole game.
    pub fn pieces<'a>(
        &'a self,
        board: &'a Board,
        seat: Seat,
    ) -> impl Iterator<Item = TileId> + Clone + use<'a> {
        let tiles = if seat <= self.last { self.tiles_of(seat) } else { &[] };
        tiles.iter().filter_map(|&tile| Some(board.tiles().get(usize::from(tile))?.id))
    }

    /// A seat's side; 0 on a board without sides.
    #[inline]
    pub fn side(&self, seat: Seat) -> usize {
        self.extra.as_ref().map_or(0, |extra| extra.sides[seat.index()].into())
    }

    /// How many turns a seat will still lose to `SKIP_TURN`.
    pub fn skips(&self, seat: Seat) -> u8 {
        self.players[seat.index()].skips
    }

    /// The most turns that a seat can still lose in jail; 0 if it is free.
    #[inline]
    pub fn jail(&self, seat: Seat) -> u8 {
        self.players[seat.index()].jail
    }

    /// Whether a seat answered this round's question wrong, and has yet to miss its turn for that.
    #[inline]
    pub fn sits_out(&self, seat: Seat) -> bool {
        self.round().is_some_and(|round| round.benched >> seat.index() & 1 == 1)
    }

    /// Whether a seat is [marked absent](Game::set_absent).
    #[inline]
    pub fn is_absent(&self, seat: Seat) -> bool {
        self.absent >> seat.index() & 1 == 1
    }

    /// The tiles to choose from in [`Phase::Choose`], in the order of the file. Empty in other phases, whose
    /// options are in the [decision](Game::decision).
    pub fn options<'board>(&self, board: &'board Board) -> &'board [TileId] {
        let (Stage::Choose { closed, .. }, Some((fork, _))) = (self.stage, self.fork(&board.play)) else {
            return &[];
        };
        board.play.layouts[self.side(self.active)].tiles[fork].connections_but(closed)
    }

    /// Where the move began, in [`Phase::Choose`]. An overshoot under the `exact` rule returns there.
    pub fn move_origin(&self, board: &Board) -> Option<TileId> {
        self.fork(&board.play).map(|(_, walk)| board.tiles()[usize::from(walk.origin)].id)
    }
}
