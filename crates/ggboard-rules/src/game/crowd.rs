//! What the other pieces leave the active seat free to do.

use std::hint::select_unpredictable;

use super::state::ROW;
use crate::board::hop::Way;
use crate::board::{Layout, Play};
use crate::{Game, Meet};

/// A [playable](Game::is_playable) game, as its active seat finds it.
pub(super) struct Crowd<'a> {
    game: &'a Game,
    play: &'a Play,
    pub(super) layout: &'a Layout,
    /// The seat's tiles, by piece.
    own: &'a [u16],
}

impl<'a> Crowd<'a> {
    #[inline]
    pub(super) fn of(game: &'a Game, play: &'a Play) -> Crowd<'a> {
        Crowd { game, play, layout: &play.layouts[game.side(game.active)], own: game.tiles_of(game.active) }
    }

    /// Whether a rolled move of this piece may end on `tile`.
    #[inline]
    pub(super) fn may_end(&self, piece: usize, tile: usize) -> bool {
        let (spot, tile) = (&self.layout.tiles[tile], tile as u16);
        let stacked = || self.own.iter().enumerate().any(|(other, &there)| there == tile && other != piece);
        let met = || self.game.rivals().any(|rival| self.game.tiles_of(rival).contains(&tile));
        (spot.stacks || !stacked()) && (spot.meet != Meet::Block || !met())
    }

    /// A bit for each of several pieces that `roll` can move; of those on one tile, for the first.
    #[inline]
    pub(super) fn movable(&self, roll: u8) -> u8 {
        let (hops, own) = (self.layout.hops(roll), &FIRST[self.own.len()]);
        let Some(row) = self.game.extra.as_ref().map(|extra| &extra.tiles[self.game.active.index()]) else {
            return 0;
        };
        // Dice defeat a processor's guesses, so nothing here branches on where the pieces stand.
        let (mut movable, mut entering, mut making_way) = (0, 0, 0);
        for (piece, &tile) in self.own.iter().enumerate() {
            let Some(hop) = hops.get(usize::from(tile)) else { return 0 };
            let can_go =
                if hop.way == Way::Doubtful { self.can_end(piece, roll) } else { hop.way == Way::Clear };
            let is_hindered = hits(row, hop.needs_room, own) | hits(row, tile, &FIRST[piece]) != 0;
            movable |= u8::from(can_go & !is_hindered) << piece;
            entering |= u8::from(hop.enters) << piece;
            making_way |= u8::from(hop.makes_way) << piece;
        }
        let first_of =
            |urgent: u8, others| select_unpredictable(movable & urgent != 0, movable & urgent, others);
        let is_due = self.play.rules.enter_first & (entering != 0);
        select_unpredictable(is_due, first_of(making_way, first_of(entering, movable)), movable)
    }

    #[inline(never)]
    fn can_end(&self, piece: usize, roll: u8) -> bool {
        let (tile, may_end) = (usize::from(self.own[piece]), |end| self.may_end(piece, end));
        self.layout.begin(tile, roll).is_some_and(|walk| self.layout.can_end(tile, walk.steps_left, &may_end))
    }

    /// A bit for each exit of a fork by which the moving piece cannot end its move. A lone piece may try any.
    #[inline]
    pub(super) fn closed_ways(&self, fork: usize, steps_left: u8) -> u16 {
        if self.own.len() == 1 {
            return 0;
        }
        let may_end = |end| self.may_end(self.game.mover.into(), end);
        let exits = (0..).zip(&self.layout.tiles[fork].exits);
        exits.map(|(way, &exit)| u16::from(!self.layout.can_end(exit, steps_left - 1, &may_end)) << way).sum()
    }
}

/// For each count, a mask with so many of a row's first places set.
const FIRST: [[u16; ROW]; ROW] = {
    let (mut masks, mut count) = ([[0; ROW]; ROW], 1);
    while count < ROW {
        masks[count] = masks[count - 1];
        masks[count][count - 1] = u16::MAX;
        count += 1;
    }
    masks
};

/// Not 0 if `tile` is in one of the places of `row` that are set in `mask`.
#[inline(always)]
fn hits(row: &[u16; ROW], tile: u16, mask: &[u16; ROW]) -> u16 {
    row.iter().zip(mask).fold(0, |hits, (&there, &counts)| hits | if there == tile { counts } else { 0 })
}
