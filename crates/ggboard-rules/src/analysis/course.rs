//! A lone piece's view of a board: the states in which it awaits chance, and what a roll does in each.

use crate::board::Layout;
use crate::board::action::{Rest, Sequel};
use crate::board::motion::Walk;
use crate::limits::LONGEST_WAIT;
use crate::{Board, Deck};

/// One side's way over a board, with no other piece on it.
///
/// Every card is taken to go back into its deck, so that figures for a board with decks are only estimates.
#[derive(Clone, Copy)]
pub(crate) struct Course<'a> {
    pub(crate) layout: &'a Layout,
    pub(super) decks: &'a [Deck],
}

impl Course<'_> {
    pub(crate) fn of(board: &Board, side: usize) -> Course<'_> {
        Course { layout: &board.play.layouts[side], decks: &board.play.decks }
    }

    /// One for each side.
    pub(crate) fn all(board: &Board) -> impl ExactSizeIterator<Item = Course<'_>> {
        (0..board.play.layouts.len()).map(|side| Course::of(board, side))
    }
}

/// A piece that awaits chance.
#[derive(Clone, Copy)]
pub(crate) enum State {
    Free(usize),
    Jailed {
        tile: usize,
        turns: u8,
    },
    /// The action of its tile needs a roll or a card.
    Pending {
        tile: usize,
        again: bool,
    },
}

/// What a roll does.
pub(super) enum Upshot {
    /// A move begins.
    Walk(Walk),
    Rest(Rest),
    /// The piece could have moved with another roll.
    Lost(Rest),
}

impl State {
    pub(super) const PER_TILE: usize = 3 + LONGEST_WAIT as usize;

    /// Every state on a board, whether or not a piece can get there.
    pub(super) fn all(layout: &Layout) -> impl Iterator<Item = State> {
        (0..layout.tiles.len()).flat_map(|tile| {
            let (pending, jail) = match layout.land(tile, false).sequel {
                Sequel::RollForPath { .. } | Sequel::Draw { .. } => (2, 0),
                Sequel::Jail(turns) => (0, turns),
                _ => (0, 0),
            };
            let free = (!layout.tiles[tile].is_arrival()).then_some(State::Free(tile));
            let pending =
                [false, true].into_iter().take(pending).map(move |again| State::Pending { tile, again });
            free.into_iter().chain(pending).chain((1..=jail).map(move |turns| State::Jailed { tile, turns }))
        })
    }

    /// The state that follows, unless the piece has won, and the turns that end before it.
    pub(super) fn after(rest: Rest) -> (Option<State>, u8) {
        let tile = rest.tile;
        match rest.sequel {
            Sequel::Arrive { .. } => (None, 1),
            Sequel::EndTurn | Sequel::Jail(0) => (Some(State::Free(tile)), 1),
            Sequel::RollAgain => (Some(State::Free(tile)), 0),
            Sequel::RollForPath { again } | Sequel::Draw { again, .. } => {
                (Some(State::Pending { tile, again }), 0)
            }
            Sequel::Skip(turns) => (Some(State::Free(tile)), 1 + turns),
            Sequel::Jail(turns) => (Some(State::Jailed { tile, turns }), 1),
            // There is no rival to pick.
            Sequel::Pick { again, .. } => (Some(State::Free(tile)), u8::from(!again)),
        }
    }

    /// A number of its own, below [`State::PER_TILE`] for each tile.
    pub(super) fn slot(self) -> usize {
        match self {
            State::Free(tile) => tile * Self::PER_TILE,
            State::Pending { tile, again } => tile * Self::PER_TILE + 1 + usize::from(again),
            State::Jailed { tile, turns } => tile * Self::PER_TILE + 2 + usize::from(turns),
        }
    }

    pub(super) fn roll(self, layout: &Layout, roll: u8) -> Upshot {
        match self {
            State::Pending { tile, again } => Upshot::Rest(layout.take_path(tile, roll, again)),
            State::Jailed { tile, turns } if !layout.releases(tile, roll) => {
                Upshot::Rest(Rest { tile, jump: None, sequel: Sequel::Jail(turns - 1) })
            }
            State::Free(tile) | State::Jailed { tile, .. } => match layout.begin(tile, roll) {
                Some(walk) => Upshot::Walk(walk),
                None => Upshot::Lost(layout.rest(tile, layout.roll_again.contains(roll))),
            },
        }
    }
}
