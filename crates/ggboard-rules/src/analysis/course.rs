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
    /// The chance of a right answer.
    pub(super) accuracy: f64,
    /// The chance that a round lets the piece have its turn.
    pub(super) attendance: f64,
}

impl Course<'_> {
    pub(crate) fn of(board: &Board, side: usize) -> Course<'_> {
        let (accuracy, attendance) =
            (board.accuracy(), if board.has_quiz() { board.accuracy() } else { 1.0 });
        Course { layout: &board.play.layouts[side], decks: &board.play.decks, accuracy, attendance }
    }

    /// Each way in which a card or a verdict can follow `rest`, with its share of `ways`.
    pub(super) fn unfold(self, rest @ Rest { tile, .. }: Rest, ways: f64, visit: &mut dyn FnMut(Rest, f64)) {
        match rest.sequel {
            _ if ways == 0.0 => {}
            Sequel::Ask { again } => {
                for (right, chance) in [(true, self.accuracy), (false, 1.0 - self.accuracy)] {
                    self.unfold(self.layout.judge(tile, right, again), ways * chance, visit);
                }
            }
            Sequel::Draw { deck, again } => {
                let (effects, deck) = (&self.layout.cards[usize::from(deck)], &self.decks[usize::from(deck)]);
                let each_copy = ways / deck.size() as f64;
                for (effect, card) in effects.iter().zip(deck.cards()) {
                    visit(self.layout.fire(effect, tile, again), each_copy * card.copies() as f64);
                }
            }
            _ => visit(rest, ways),
        }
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
    /// The action of its tile needs a roll, a card or a verdict.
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
                Sequel::RollForPath { .. } | Sequel::Draw { .. } | Sequel::Ask { .. } => (2, 0),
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
            Sequel::RollForPath { again } | Sequel::Draw { again, .. } | Sequel::Ask { again } => {
                (Some(State::Pending { tile, again }), 0)
            }
            Sequel::Skip(turns) => (Some(State::Free(tile)), 1 + turns),
            Sequel::Jail(turns) => (Some(State::Jailed { tile, turns }), 1),
            // There is no rival to pick, or to beat.
            Sequel::Pick { again, .. } | Sequel::Challenge { again } => {
                (Some(State::Free(tile)), u8::from(!again))
            }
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
