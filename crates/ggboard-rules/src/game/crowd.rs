//! What the other pieces leave the active seat free to do.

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
        let layout = self.layout;
        let (mut movable, mut entering) = (0, 0);
        for (piece, &tile) in self.own.iter().enumerate() {
            let (bit, index) = (1 << piece, usize::from(tile));
            entering |= if index == layout.start { bit } else { 0 };
            if let Some(walk) = layout.begin(index, roll)
                && !layout.tiles[index].is_finish()
                && !self.own[..piece].contains(&tile)
                && layout.can_end(index, walk.steps_left, &|end| self.may_end(piece, end))
            {
                movable |= bit;
            }
        }
        if !self.play.rules.enter_first || entering == 0 {
            return movable;
        }
        let ways_in = &layout.tiles[layout.start].exits;
        let in_the_way =
            (0..).zip(self.own).map(|(piece, &tile)| u8::from(ways_in.contains(&tile.into())) << piece);
        [in_the_way.sum(), entering]
            .into_iter()
            .map(|urgent: u8| movable & urgent)
            .find(|&due| due != 0)
            .unwrap_or(movable)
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
