//! The tile actions: what each one is, how it is sent, and where it leaves a piece.
//!
//! No match here has a wildcard, so the compiler leads a new action through all of them. `again` tells
//! whether the move's face earns another roll.

use serde::{Deserialize, Serialize};

use super::Layout;
use crate::limits::LONGEST_WAIT;
use crate::{Face, Faces, TileId};

/// What happens when a move ends on a tile. A jump never fires its target's action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Jump to a tile.
    #[non_exhaustive]
    MoveForward {
        /// Where to. A file's `steps` are resolved to this.
        target: TileId,
        /// Whether the player then rolls again.
        again: bool,
    },
    /// Jump to a tile, shown as a setback.
    #[non_exhaustive]
    MoveBack {
        /// Where to. A file's `steps` are resolved to this.
        target: TileId,
        /// Whether the player then rolls again.
        again: bool,
    },
    /// Jump to the start.
    GoToStart,
    /// Lose turns.
    #[non_exhaustive]
    SkipTurn {
        /// How many: 1 to 9.
        turns: u8,
    },
    /// Roll again, within the same turn.
    PlayAgain,
    /// Roll once more, within the same turn, and jump to that face's target.
    #[non_exhaustive]
    RollForPath {
        /// The target of each face from 1 to 6. `None` leaves the piece where it is.
        targets: [Option<TileId>; 6],
    },
    /// Stay until a release face is rolled, or enough turns are lost.
    #[non_exhaustive]
    Jail {
        /// The faces that free the piece, which then moves by that roll.
        release: Faces,
        /// The most turns that can be lost: 1 to 9.
        max_turns: u8,
    },
}

/// Why a piece jumped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum JumpCause {
    /// A `MOVE_FORWARD`.
    Forward,
    /// A `MOVE_BACK`.
    Back,
    /// A `GO_TO_START`.
    ToStart,
    /// The roll of a `ROLL_FOR_PATH`.
    Path,
}

/// An action in a board's public part. Stored boards hold it, so variants are only ever added, at the end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum PublicAction {
    Forward(TileId, bool),
    Back(TileId, bool),
    ToStart,
    Skip(u8),
    Again,
    Paths([Option<TileId>; 6]),
    Jail(u8, u8),
}

impl PublicAction {
    pub(super) fn of(action: Action) -> PublicAction {
        match action {
            Action::MoveForward { target, again } => PublicAction::Forward(target, again),
            Action::MoveBack { target, again } => PublicAction::Back(target, again),
            Action::GoToStart => PublicAction::ToStart,
            Action::SkipTurn { turns } => PublicAction::Skip(turns),
            Action::PlayAgain => PublicAction::Again,
            Action::RollForPath { targets } => PublicAction::Paths(targets),
            Action::Jail { release, max_turns } => PublicAction::Jail(release.bits(), max_turns),
        }
    }

    /// `None` if a number is out of its range.
    pub(super) fn checked(self) -> Option<Action> {
        let wait = |turns| (1..=LONGEST_WAIT).contains(&turns).then_some(turns);
        Some(match self {
            PublicAction::Forward(target, again) => Action::MoveForward { target, again },
            PublicAction::Back(target, again) => Action::MoveBack { target, again },
            PublicAction::ToStart => Action::GoToStart,
            PublicAction::Skip(turns) => Action::SkipTurn { turns: wait(turns)? },
            PublicAction::Again => Action::PlayAgain,
            PublicAction::Paths(targets) => Action::RollForPath { targets },
            PublicAction::Jail(release, turns) => {
                Action::Jail { release: Faces::from_bits(release)?, max_turns: wait(turns)? }
            }
        })
    }
}

/// A tile's action, ready to play: tiles are indexes into [`Layout::tiles`].
#[derive(Clone, Copy, Debug)]
pub(crate) enum Effect {
    Nothing,
    Jump { to: usize, cause: JumpCause, again: bool },
    Skip(u8),
    RollAgain,
    RollForPath([Option<u16>; 6]),
    Jail { release: Faces, turns: u8 },
}

impl Effect {
    /// `None` if the action names a tile that `find` does not know.
    pub(crate) fn of(action: Action, start: usize, find: &dyn Fn(TileId) -> Option<usize>) -> Option<Effect> {
        let jump = |target, cause, again| Some(Effect::Jump { to: find(target)?, cause, again });
        Some(match action {
            Action::MoveForward { target, again } => jump(target, JumpCause::Forward, again)?,
            Action::MoveBack { target, again } => jump(target, JumpCause::Back, again)?,
            Action::GoToStart => Effect::Jump { to: start, cause: JumpCause::ToStart, again: false },
            Action::SkipTurn { turns } => Effect::Skip(turns),
            Action::PlayAgain => Effect::RollAgain,
            Action::RollForPath { targets } => {
                let mut indexes = [None; 6];
                for (index, target) in indexes.iter_mut().zip(targets) {
                    if let Some(target) = target {
                        *index = Some(find(target)? as u16);
                    }
                }
                Effect::RollForPath(indexes)
            }
            Action::Jail { release, max_turns } => Effect::Jail { release, turns: max_turns },
        })
    }
}

/// Where a roll leaves the piece, and what follows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rest {
    pub(crate) tile: usize,
    pub(crate) jump: Option<JumpCause>,
    pub(crate) sequel: Sequel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sequel {
    Win,
    EndTurn,
    RollAgain,
    RollForPath { again: bool },
    Skip(u8),
    Jail(u8),
}

impl Layout {
    /// Fires the action of the tile where a move ends.
    #[inline]
    pub(crate) fn land(&self, tile: usize, again: bool) -> Rest {
        let stay = |sequel| Rest { tile, jump: None, sequel };
        match self.tiles[tile].effect {
            Effect::Nothing => self.rest(tile, again),
            Effect::Jump { to, cause, again: granted } => {
                Rest { jump: Some(cause), ..self.rest(to, again || granted) }
            }
            Effect::Skip(turns) => stay(Sequel::Skip(turns)),
            Effect::RollAgain => stay(Sequel::RollAgain),
            Effect::RollForPath(_) => stay(Sequel::RollForPath { again }),
            Effect::Jail { turns, .. } => stay(Sequel::Jail(turns)),
        }
    }

    /// Follows the roll of the `ROLL_FOR_PATH` on `tile`.
    pub(crate) fn take_path(&self, tile: usize, face: Face, again: bool) -> Rest {
        if let Effect::RollForPath(targets) = self.tiles[tile].effect
            && let Some(target) = targets[face.index()]
        {
            return Rest { jump: Some(JumpCause::Path), ..self.rest(target.into(), again) };
        }
        self.rest(tile, again)
    }

    /// Puts a piece on `tile` without firing its action.
    #[inline]
    pub(crate) fn rest(&self, tile: usize, again: bool) -> Rest {
        let sequel = match (self.tiles[tile].is_finish(), again) {
            (true, _) => Sequel::Win,
            (false, true) => Sequel::RollAgain,
            (false, false) => Sequel::EndTurn,
        };
        Rest { tile, jump: None, sequel }
    }

    /// Whether `face` frees a piece from the jail on `tile`.
    pub(crate) fn releases(&self, tile: usize, face: Face) -> bool {
        matches!(self.tiles[tile].effect, Effect::Jail { release, .. } if release.contains(face))
    }

    /// Every way in which a move that ends on `tile` can turn out for a lone piece, whatever chance does.
    pub(crate) fn endings(&self, tile: usize) -> Vec<Rest> {
        let rest = self.land(tile, false);
        match rest.sequel {
            Sequel::RollForPath { .. } => Face::ALL.map(|face| self.take_path(tile, face, false)).into(),
            Sequel::Win | Sequel::EndTurn | Sequel::RollAgain | Sequel::Skip(_) | Sequel::Jail(_) => {
                vec![rest]
            }
        }
    }
}
