//! The state of a game, and what can be asked of it.

mod event;
mod input;
mod table;
mod turn;

use serde::{Deserialize, Serialize};

use self::event::Change;
pub use self::event::{Event, EventIter, Events, JumpCause};
pub use self::input::{IllegalInput, Input, Phase, RollPurpose};
use self::turn::{Cause, Turn};
use crate::board::Layout;
use crate::board::motion::Effect;
use crate::file::LONGEST_WAIT;
use crate::{Board, Face, Seat, SeatError, TileId};

/// Rolls in one turn after which a bot at a table plays at random, and the game stops counting.
pub(crate) const PATIENCE: u8 = 100;

/// A game in progress: under 64 bytes, with nothing on the heap.
///
/// It does not hold its board, so the methods that need one take it. Given a board that the game does not
/// [fit](Game::fits), they never panic, but what they say means nothing.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Game {
    /// By seat. Those past `last` are `Piece::default()`, so that equal games compare equal.
    pieces: [Piece; Seat::MAX_COUNT],
    last: Seat,
    /// The winner, once the game is over.
    active: Seat,
    stage: Stage,
    /// Rolls so far in this turn, up to [`PATIENCE`].
    rolls: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Piece {
    /// An index into the board's tiles.
    tile: u16,
    skips: u8,
    jail: u8,
    absent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
enum Stage {
    Roll,
    /// `again`: whether the move before earned a roll, which comes after this one.
    RollForPath {
        again: bool,
    },
    Choose {
        walk: Walk,
    },
    Over,
}

/// A move under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Walk {
    pub(crate) origin: u16,
    pub(crate) face: Face,
    pub(crate) steps_left: u8,
}

impl Game {
    /// A game of 1 to 8 players, all on the start, with seat 0 to roll.
    pub fn new(board: &Board, players: usize) -> Result<Game, SeatError> {
        Game::with_first(board, players, Seat::FIRST)
    }

    /// Like [`Game::new`], with `first` to roll.
    pub fn with_first(board: &Board, players: usize, first: Seat) -> Result<Game, SeatError> {
        let last = Seat::last_of(players)?;
        if first > last {
            return Err(SeatError::Empty(first));
        }
        let mut pieces = [Piece::default(); Seat::MAX_COUNT];
        pieces[..players].fill(Piece::on_start(board));
        Ok(Game { pieces, last, active: first, stage: Stage::Roll, rolls: 0 })
    }

    /// Gives the game what it waits for, and plays on until it needs another input.
    ///
    /// Turns lost to skips and the turns of absent seats pass by themselves. After an error the game is
    /// unchanged.
    #[inline]
    pub fn apply<'board>(
        &mut self,
        board: &'board Board,
        input: Input,
    ) -> Result<Events<'board>, IllegalInput> {
        let layout = &*board.layout;
        if let Input::Roll(face) = input
            && let Some(change) = self.play_plainly(layout, face)
        {
            return Ok(Events { layout, change, turns_ended: 1 });
        }
        self.play_fully(layout, input)
    }

    /// Plays a roll from the board's table of plain moves, if nothing else is involved.
    #[inline]
    fn play_plainly(&mut self, layout: &Layout, face: Face) -> Option<Change> {
        let (seat, next) = (self.active, self.active.next(self.last));
        let (mover, waiting) = (&self.pieces[seat.index()], &self.pieces[next.index()]);
        if !matches!(self.stage, Stage::Roll) || (mover.jail | waiting.skips | u8::from(waiting.absent)) != 0
        {
            return None;
        }
        let origin = mover.tile;
        self.pieces[seat.index()].tile = layout.plain_moves.get(usize::from(origin))?[face.index()]?;
        (self.active, self.rolls) = (next, 0);
        Some(Change::Plain { seat, origin, face })
    }

    /// Kept out of line, so that `apply` is small enough to melt into a caller's loop.
    #[inline(never)]
    fn play_fully<'board>(
        &mut self,
        layout: &'board Layout,
        input: Input,
    ) -> Result<Events<'board>, IllegalInput> {
        let cause = self.judge(layout, input)?;
        Ok(self.play(layout, cause))
    }

    fn judge(&self, layout: &Layout, input: Input) -> Result<Cause, IllegalInput> {
        let tile = self.active_tile(layout).ok_or(IllegalInput::WrongBoard)?;
        match (self.stage, input) {
            (Stage::Over, _) => Err(IllegalInput::GameOver),
            (Stage::Choose { .. }, Input::Roll(_)) => Err(IllegalInput::ChoiceDue),
            (Stage::Choose { walk }, Input::Choose(id)) => {
                let fork = &layout.tiles[tile];
                let way = fork.connections.iter().position(|&offered| offered == id);
                Ok(Cause::Choice { walk, exit: fork.exits[way.ok_or(IllegalInput::NotOffered(id))?] })
            }
            (_, Input::Choose(_)) => Err(IllegalInput::RollDue),
            (_, Input::Roll(face)) => Ok(Cause::Roll(face)),
        }
    }

    fn play<'board>(&mut self, layout: &'board Layout, cause: Cause) -> Events<'board> {
        let before = self.clone();
        let turns_ended = Turn::play(self, layout, cause, |_| {});
        Events { layout, change: Change::Full { before, cause }, turns_ended }
    }

    /// The active piece's tile, if that piece and its move are on the board: all that a turn relies on.
    fn active_tile(&self, layout: &Layout) -> Option<usize> {
        let on_board = |tile: u16| usize::from(tile) < layout.tiles.len();
        let tile = self.pieces[self.active.index()].tile;
        let walk_fits = match self.stage {
            Stage::Choose { walk } => {
                on_board(walk.origin) && (1..=walk.face.get()).contains(&walk.steps_left)
            }
            _ => true,
        };
        (on_board(tile) && walk_fits).then_some(tile.into())
    }

    /// The fork that the active piece must leave, and its move.
    pub(crate) fn fork(&self, layout: &Layout) -> Option<(usize, Walk)> {
        let Stage::Choose { walk } = self.stage else { return None };
        Some((self.active_tile(layout)?, walk))
    }

    pub(crate) fn rolls_this_turn(&self) -> u8 {
        self.rolls
    }

    /// Whether this is a consistent state of a game on `board`.
    ///
    /// Ask it of a game that was deserialized from storage or from a peer.
    pub fn fits(&self, board: &Board) -> bool {
        let layout = &*board.layout;
        let (seated, empty) = self.pieces.split_at(self.players());
        let piece_fits = |(index, piece): (usize, &Piece)| {
            layout.tiles.get(usize::from(piece.tile)).is_some_and(|tile| {
                let has_won = self.winner().is_some_and(|winner| winner.index() == index);
                let longest_jail = if let Effect::Jail { turns, .. } = tile.effect { turns } else { 0 };
                tile.is_finish() == has_won && piece.skips <= LONGEST_WAIT && piece.jail <= longest_jail
            })
        };
        let stage_fits = self.active_tile(layout).is_some_and(|tile| match self.stage {
            Stage::RollForPath { .. } => matches!(layout.tiles[tile].effect, Effect::RollForPath(_)),
            Stage::Choose { .. } => layout.tiles[tile].exits.len() > 1,
            Stage::Roll | Stage::Over => true,
        });
        self.active <= self.last
            && stage_fits
            && seated.iter().enumerate().all(piece_fits)
            && empty.iter().all(|piece| *piece == Piece::default())
    }

    /// How many seats there are.
    pub fn players(&self) -> usize {
        self.last.index() + 1
    }

    /// The seats, from 0 up.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.players()).filter_map(Seat::new)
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
            Stage::Roll if self.jail(self.active) > 0 => Phase::Roll { purpose: RollPurpose::Jail },
            Stage::Roll => Phase::Roll { purpose: RollPurpose::Move },
            Stage::RollForPath { .. } => Phase::Roll { purpose: RollPurpose::Path },
            Stage::Choose { walk } => Phase::Choose { face: walk.face, steps_left: walk.steps_left },
            Stage::Over => Phase::Over { winner: self.active },
        }
    }

    /// Where a seat's piece stands; `None` if nobody has that seat.
    pub fn position(&self, board: &Board, seat: Seat) -> Option<TileId> {
        let tile = board.tiles().get(usize::from(self.pieces[seat.index()].tile))?;
        (seat <= self.last).then_some(tile.id)
    }

    /// How many turns a seat will still lose to `SKIP_TURN`.
    pub fn skips(&self, seat: Seat) -> u8 {
        self.pieces[seat.index()].skips
    }

    /// The most turns that a seat can still lose in jail; 0 if it is free.
    #[inline]
    pub fn jail(&self, seat: Seat) -> u8 {
        self.pieces[seat.index()].jail
    }

    /// Whether a seat is [marked absent](Game::set_absent).
    pub fn is_absent(&self, seat: Seat) -> bool {
        self.pieces[seat.index()].absent
    }

    /// The tiles to choose from in [`Phase::Choose`], in the order of the file. Empty in other phases.
    pub fn options<'board>(&self, board: &'board Board) -> &'board [TileId] {
        self.fork(&board.layout).map_or(&[], |(fork, _)| &board.tiles()[fork].connections)
    }

    /// Where the move began, in [`Phase::Choose`]. An overshoot under the `exact` rule returns there.
    pub fn move_origin(&self, board: &Board) -> Option<TileId> {
        self.fork(&board.layout).map(|(_, walk)| board.tiles()[usize::from(walk.origin)].id)
    }

    /// Every input that [`Game::apply`] would accept: each roll with its probability, or each choice with
    /// `None`. It borrows only the board.
    pub fn legal_inputs<'board>(
        &self,
        board: &'board Board,
    ) -> impl Iterator<Item = (Input, Option<f64>)> + use<'board> {
        let faces: &[Face] = if matches!(self.phase(), Phase::Roll { .. }) { &Face::ALL } else { &[] };
        let rolls = faces.iter().map(|&face| (Input::Roll(face), Some(1.0 / 6.0)));
        rolls.chain(self.options(board).iter().map(|&tile| (Input::Choose(tile), None)))
    }
}

impl Piece {
    fn on_start(board: &Board) -> Piece {
        Piece { tile: board.layout.start as u16, ..Piece::default() }
    }
}

impl Walk {
    pub(crate) fn new(origin: usize, face: Face) -> Walk {
        Walk { origin: origin as u16, face, steps_left: face.get() }
    }
}
