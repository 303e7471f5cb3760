//! The state of a game, and what can be asked of it.

use crate::board::Layout;
use crate::board::action::Effect;
use crate::board::motion::Walk;
use crate::limits::LONGEST_WAIT;
use crate::{Board, Phase, RollPurpose, Seat, SeatError, TileId};

/// Rolls in one turn after which a bot at a table plays at random, and the game stops counting.
pub(crate) const PATIENCE: u8 = 100;

/// A game in progress: under 64 bytes, with nothing on the heap.
///
/// It does not hold its board, so the methods that need one take it. Given a board that the game does not
/// [fit](Game::fits), they never panic, but what they say means nothing.
///
/// Its serde form is stable: what one release wrote, in any format, every later one reads.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    /// By seat. Those past `last` are `Piece::default()`, so that equal games compare equal.
    pub(super) pieces: [Piece; Seat::MAX_COUNT],
    pub(super) last: Seat,
    /// The winner, once the game is over.
    pub(super) active: Seat,
    pub(super) stage: Stage,
    /// Rolls so far in this turn, up to [`PATIENCE`].
    pub(super) rolls: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Piece {
    /// An index into the board's tiles.
    pub(super) tile: u16,
    pub(super) skips: u8,
    pub(super) jail: u8,
    pub(super) absent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Stage {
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

    /// The active piece's tile, if that piece and its move are on the board: all that a turn relies on.
    pub(super) fn active_tile(&self, layout: &Layout) -> Option<usize> {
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
}

impl Piece {
    pub(super) fn on_start(board: &Board) -> Piece {
        Piece { tile: board.layout.start as u16, ..Piece::default() }
    }
}
