//! Positions: a game that begins in one, and a number that tells one from another.

use super::state::Stage;
use crate::board::Play;
use crate::limits::{LONGEST_WAIT, PIECES};
use crate::{Board, Game, Seat, SeatError, TileId};

/// Why pieces cannot stand as [`Game::from_position`] was asked to put them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The board has no such table.
    #[error(transparent)]
    Seats(#[from] SeatError),
    /// A seat was given another number of tiles than it has pieces.
    #[error("seat {seat} needs one tile for each of its pieces, of which this board has {pieces}")]
    #[non_exhaustive]
    Count {
        /// Which seat.
        seat: Seat,
        /// How many it has.
        pieces: usize,
    },
    /// A tile does not exist, or is another side's.
    #[error("tile {tile} does not exist, or is closed to seat {seat}")]
    #[non_exhaustive]
    Tile {
        /// Whose piece.
        seat: Seat,
        /// The tile that it was given.
        tile: TileId,
    },
    /// All of a seat's pieces have arrived, so there is nothing to play.
    #[error("seat {seat} has already won")]
    #[non_exhaustive]
    Won {
        /// Which seat.
        seat: Seat,
    },
}

impl Game {
    /// A game with each seat's pieces on these tiles, and `active` to roll. Nobody is in jail or owes a turn, and
    /// the decks are whole. On a board with a quiz, a round begins with `active`.
    ///
    /// ```
    /// # use ggboard_rules::{Board, Game, Seat, TileId};
    /// # let board = Board::read(include_bytes!("../../tests/samples/chutes-and-ladders.json"))?;
    /// let game = Game::from_position(&board, &[[TileId(97)], [TileId(12)]], Seat::FIRST)?;
    /// assert_eq!(game.position(&board, Seat::FIRST), Some(TileId(97)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_position(
        board: &Board,
        seats: &[impl AsRef<[TileId]>],
        active: Seat,
    ) -> Result<Game, PositionError> {
        let mut game = Game::with_first(board, seats.len(), active)?;
        for (seat, ids) in game.seats().zip(seats.iter().map(AsRef::as_ref)) {
            if ids.len() != board.pieces() {
                return Err(PositionError::Count { seat, pieces: board.pieces() });
            }
            let (spots, mut has_won) = (&board.play.layouts[game.side(seat)].tiles, true);
            for (piece, &tile) in game.tiles_mut(seat).iter_mut().zip(ids) {
                let index = board.play.index.get(&tile).filter(|&&index| spots[index].is_open);
                let &index = index.ok_or(PositionError::Tile { seat, tile })?;
                *piece = index as u16;
                has_won &= spots[index].is_arrival();
            }
            if has_won {
                return Err(PositionError::Won { seat });
            }
        }
        Ok(game)
    }

    /// A number that games of one table share if the same can follow in both, while they wait for chance. Which
    /// piece is which does not count. `None` if it is too large, or a seat has to decide.
    pub(crate) fn key(&self, play: &Play) -> Option<u128> {
        let (mut key, tiles) = (0_u128, play.tiles.len());
        let mut add = |digit: usize, base: usize| {
            key = key.checked_mul(base as u128)?.checked_add(digit as u128)?;
            Some(())
        };
        // The piece's tile tells a roll for a path from a question or a challenge.
        let pending = match self.stage {
            Stage::Roll | Stage::Quiz | Stage::Challenge { again: None } => 0,
            Stage::RollForPath { again }
            | Stage::Draw { again, .. }
            | Stage::Challenge { again: Some(again) }
            | Stage::Ask { again } => 1 + 2 * self.mover_tile() + usize::from(again),
            _ => return None,
        };
        add(pending, 1 + 2 * tiles)?;
        // On a question's tile, either verdict may draw from any deck.
        let deck = if let Stage::Draw { deck, .. } = self.stage { 1 + usize::from(deck) } else { 0 };
        add(deck, 1 + play.decks.len())?;
        if let Some(round) = self.round() {
            add(2 * round.opener.index() + usize::from(self.stage == Stage::Quiz), 2 * self.players())?;
            add(round.benched.into(), 1 << self.players())?;
            let is_due = self.stage == Stage::Challenge { again: None };
            add(
                if is_due { 0 } else { 1 + usize::from(round.since_challenge) },
                1 + usize::from(round.challenge_every.max(1)),
            )?;
        }
        add(self.active.index(), self.players())?;
        for seat in self.seats() {
            let (own, mut sorted) = (self.tiles_of(seat), [0; PIECES]);
            let sorted = &mut sorted[..own.len()];
            sorted.copy_from_slice(own);
            sorted.sort_unstable();
            sorted.iter().try_for_each(|&tile| add(tile.into(), tiles))?;
            let waits = usize::from(LONGEST_WAIT) + 1;
            add(usize::from(self.skips(seat)) * waits + usize::from(self.jail(seat)), waits * waits)?;
            add(2 * self.side(seat) + usize::from(self.is_absent(seat)), 2 * play.layouts.len())?;
        }
        for (drawn, deck) in self.drawn().iter().zip(&play.decks) {
            drawn.left(deck).zip(&deck.cards).try_for_each(|(left, card)| add(left, card.copies() + 1))?;
        }
        Some(key)
    }
}
