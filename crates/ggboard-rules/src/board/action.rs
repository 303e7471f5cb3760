//! The tile actions: what each one is, how it is sent, and where it leaves a piece.
//!
//! The matches that every action needs have no wildcard, so the compiler leads a new one through them.
//! `again` tells whether the move's roll earns another roll.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::Layout;
use crate::limits::LONGEST_WAIT;
use crate::{Challenge, Face, Faces, Minigame, Rolls, TileId};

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
    /// Roll once more, within the same turn, and jump to that roll's target.
    #[non_exhaustive]
    RollForPath {
        /// The target of each face from 1 to 6. `None` leaves the piece where it is.
        /// [`Tile::outcomes`](crate::Tile::outcomes) has those of all rolls.
        targets: [Option<TileId>; 6],
    },
    /// Stay until a release roll comes, or enough turns are lost.
    #[non_exhaustive]
    Jail {
        /// Those of `rolls` that are from 1 to 6.
        release: Faces,
        /// The most turns that can be lost: 1 to 9.
        max_turns: u8,
        /// The rolls that free the piece, which then moves by that roll.
        rolls: Rolls,
    },
    /// A `MOVE_FORWARD` whose steps have no one target: on a card, or on a board with sides.
    #[non_exhaustive]
    Advance {
        /// How many steps ahead.
        steps: u32,
        /// Whether the player then rolls again.
        again: bool,
    },
    /// Likewise, a `MOVE_BACK`.
    #[non_exhaustive]
    Retreat {
        /// How many steps behind.
        steps: u32,
        /// Whether the player then rolls again.
        again: bool,
    },
    /// Draw a card, whose action fires.
    #[non_exhaustive]
    DrawCard {
        /// Its deck's place in [`Board::decks`](crate::Board::decks).
        deck: u8,
    },
    /// Pick a rival, and change tiles with it.
    SwapPlaces,
    /// Pick a rival, whose piece jumps back.
    #[non_exhaustive]
    PushBack {
        /// How many steps behind.
        steps: u32,
    },
    /// Answer a question. [`Tile::stakes`](crate::Tile::stakes) says what each verdict does.
    Question,
    /// Every seat plays a short game at once.
    #[non_exhaustive]
    Challenge {
        /// Which, and for what.
        challenge: Challenge,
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
    /// A `SWAP_PLACES`, for either piece.
    Swap,
    /// A rival's `PUSH_BACK`.
    Pushed,
    /// A place in a challenge.
    Prize,
}

impl Action {
    pub(crate) fn jail(rolls: Rolls, max_turns: u8) -> Action {
        Action::Jail { release: rolls.faces(), max_turns, rolls }
    }

    pub(crate) fn roll_for_path(outcomes: &[(u8, TileId)]) -> Action {
        let target = |face: Face| outcomes.iter().find(|(roll, _)| *roll == face.get()).map(|&(_, id)| id);
        Action::RollForPath { targets: Face::ALL.map(target) }
    }

    pub(crate) fn target(self) -> Option<TileId> {
        if let Action::MoveForward { target, .. } | Action::MoveBack { target, .. } = self {
            Some(target)
        } else {
            None
        }
    }

    /// Whether a card may hold it.
    pub(crate) fn is_simple(self) -> bool {
        self.may_follow_verdict() && !matches!(self, Action::DrawCard { .. })
    }

    pub(crate) fn may_follow_verdict(self) -> bool {
        !matches!(
            self,
            Action::RollForPath { .. } | Action::Jail { .. } | Action::Question | Action::Challenge { .. }
        )
    }

    pub(crate) fn is_version_1(self) -> bool {
        use Action::{GoToStart, Jail, MoveBack, MoveForward, PlayAgain, RollForPath, SkipTurn};
        matches!(
            self,
            MoveForward { .. }
                | MoveBack { .. }
                | GoToStart
                | SkipTurn { .. }
                | PlayAgain
                | RollForPath { .. }
                | Jail { .. }
        )
    }
}

/// An action in a board's public part. Stored boards hold it, so variants are only ever added, at the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum PublicAction {
    Forward(TileId, bool),
    Back(TileId, bool),
    ToStart,
    Skip(u8),
    Again,
    Paths([Option<TileId>; 6]),
    Jail(u8, u8),
    PathsByRoll(Vec<(u8, TileId)>),
    JailByRoll(Vec<u8>, u8),
    Advance(u32, bool),
    Retreat(u32, bool),
    Draw(u8),
    Swap,
    Push(u32),
    Ask,
    Challenge(Option<Minigame>, Vec<u32>),
}

impl PublicAction {
    pub(super) fn of(action: Action, outcomes: &[(u8, TileId)]) -> PublicAction {
        match action {
            Action::MoveForward { target, again } => PublicAction::Forward(target, again),
            Action::MoveBack { target, again } => PublicAction::Back(target, again),
            Action::GoToStart => PublicAction::ToStart,
            Action::SkipTurn { turns } => PublicAction::Skip(turns),
            Action::PlayAgain => PublicAction::Again,
            Action::RollForPath { targets } if targets.iter().flatten().count() == outcomes.len() => {
                PublicAction::Paths(targets)
            }
            Action::RollForPath { .. } => PublicAction::PathsByRoll(outcomes.to_vec()),
            Action::Jail { release, max_turns, rolls } if rolls == release.into() => {
                PublicAction::Jail(release.bits(), max_turns)
            }
            Action::Jail { max_turns, rolls, .. } => {
                PublicAction::JailByRoll(rolls.iter().collect(), max_turns)
            }
            Action::Advance { steps, again } => PublicAction::Advance(steps, again),
            Action::Retreat { steps, again } => PublicAction::Retreat(steps, again),
            Action::DrawCard { deck } => PublicAction::Draw(deck),
            Action::SwapPlaces => PublicAction::Swap,
            Action::PushBack { steps } => PublicAction::Push(steps),
            Action::Question => PublicAction::Ask,
            Action::Challenge { challenge } => {
                PublicAction::Challenge(challenge.game(), challenge.prizes().to_vec())
            }
        }
    }

    /// The action and its outcomes; `None` if a number is out of its range.
    pub(super) fn checked(self) -> Option<(Action, Vec<(u8, TileId)>)> {
        let wait = |turns| (1..=LONGEST_WAIT).contains(&turns).then_some(turns);
        let some = |steps: u32| (steps > 0).then_some(steps);
        let paths = |outcomes: Vec<(u8, TileId)>| {
            outcomes.is_sorted_by(|a, b| a.0 < b.0).then(|| (Action::roll_for_path(&outcomes), outcomes))
        };
        let action = match self {
            PublicAction::Forward(target, again) => Action::MoveForward { target, again },
            PublicAction::Back(target, again) => Action::MoveBack { target, again },
            PublicAction::ToStart => Action::GoToStart,
            PublicAction::Skip(turns) => Action::SkipTurn { turns: wait(turns)? },
            PublicAction::Again => Action::PlayAgain,
            PublicAction::Paths(targets) => {
                return paths((1..).zip(targets).filter_map(|(roll, id)| Some((roll, id?))).collect());
            }
            PublicAction::PathsByRoll(outcomes) => return paths(outcomes),
            PublicAction::Jail(release, turns) => {
                Action::jail(Faces::from_bits(release)?.into(), wait(turns)?)
            }
            PublicAction::JailByRoll(rolls, turns) => Action::jail(Rolls::of(&rolls), wait(turns)?),
            PublicAction::Advance(steps, again) => Action::Advance { steps: some(steps)?, again },
            PublicAction::Retreat(steps, again) => Action::Retreat { steps: some(steps)?, again },
            PublicAction::Draw(deck) => Action::DrawCard { deck },
            PublicAction::Swap => Action::SwapPlaces,
            PublicAction::Push(steps) => Action::PushBack { steps: some(steps)? },
            PublicAction::Ask => Action::Question,
            PublicAction::Challenge(game, prizes) => {
                Action::Challenge { challenge: Challenge::new(game, &prizes)? }
            }
        };
        Some((action, Vec::new()))
    }
}

/// An action, ready to play: tiles are indexes into [`Layout::tiles`].
#[derive(Clone, Copy, Debug)]
pub(crate) enum Effect {
    Nothing,
    Jump {
        to: usize,
        cause: JumpCause,
        again: bool,
    },
    Ahead {
        steps: u32,
        again: bool,
    },
    Behind {
        steps: u32,
        again: bool,
    },
    Skip(u8),
    RollAgain,
    RollForPath,
    Jail {
        release: Rolls,
        turns: u8,
    },
    Draw(u8),
    Strike(Blow),
    Ask,
    /// With its longest prize.
    Challenge(u32),
}

/// What is done to the rival that a player picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Blow {
    Swap,
    Push(NonZeroU32),
}

impl Effect {
    /// `None` if the action names a tile that `find` does not know.
    pub(super) fn of(action: Action, start: usize, find: &dyn Fn(TileId) -> Option<usize>) -> Option<Effect> {
        let jump = |target, cause, again| Some(Effect::Jump { to: find(target)?, cause, again });
        Some(match action {
            Action::MoveForward { target, again } => jump(target, JumpCause::Forward, again)?,
            Action::MoveBack { target, again } => jump(target, JumpCause::Back, again)?,
            Action::GoToStart => Effect::Jump { to: start, cause: JumpCause::ToStart, again: false },
            Action::SkipTurn { turns } => Effect::Skip(turns),
            Action::PlayAgain => Effect::RollAgain,
            Action::RollForPath { .. } => Effect::RollForPath,
            Action::Jail { rolls, max_turns, .. } => Effect::Jail { release: rolls, turns: max_turns },
            Action::Advance { steps, again } => Effect::Ahead { steps, again },
            Action::Retreat { steps, again } => Effect::Behind { steps, again },
            Action::DrawCard { deck } => Effect::Draw(deck),
            Action::SwapPlaces => Effect::Strike(Blow::Swap),
            Action::PushBack { steps } => Effect::Strike(Blow::Push(NonZeroU32::new(steps)?)),
            Action::Question => Effect::Ask,
            Action::Challenge { challenge } => Effect::Challenge(challenge.longest_prize()),
        })
    }

    /// The steps that it counts, if any.
    pub(super) fn steps(&self) -> u32 {
        match *self {
            Effect::Ahead { steps, .. } | Effect::Behind { steps, .. } | Effect::Challenge(steps) => steps,
            Effect::Strike(Blow::Push(steps)) => steps.get(),
            _ => 0,
        }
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
    /// The seat wins if this was its last piece, as a lone one is.
    Arrive {
        again: bool,
    },
    EndTurn,
    RollAgain,
    RollForPath {
        again: bool,
    },
    Skip(u8),
    Jail(u8),
    Draw {
        deck: u8,
        again: bool,
    },
    Pick {
        blow: Blow,
        again: bool,
    },
    Ask {
        again: bool,
    },
    Challenge {
        again: bool,
    },
}

impl Sequel {
    /// What follows a move that leads to nothing else.
    #[inline]
    pub(crate) fn plain(again: bool) -> Sequel {
        if again { Sequel::RollAgain } else { Sequel::EndTurn }
    }
}

impl Layout {
    /// Fires the action of the tile where a move ends.
    #[inline]
    pub(crate) fn land(&self, tile: usize, again: bool) -> Rest {
        self.fire(&self.tiles[tile].effect, tile, again)
    }

    /// Fires an action, the tile's own, a card's or a verdict's, for a piece on `tile`.
    #[inline(always)]
    pub(crate) fn fire(&self, effect: &Effect, tile: usize, again: bool) -> Rest {
        let stay = |sequel| Rest { tile, jump: None, sequel };
        let jump = |to, cause, granted: bool| Rest { jump: Some(cause), ..self.rest(to, again || granted) };
        match *effect {
            Effect::Nothing => self.rest(tile, again),
            Effect::Jump { to, cause, again } => jump(to, cause, again),
            Effect::Ahead { steps, again } => jump(self.ahead.follow(tile, steps), JumpCause::Forward, again),
            Effect::Behind { steps, again } => jump(self.behind.follow(tile, steps), JumpCause::Back, again),
            Effect::Skip(turns) => stay(Sequel::Skip(turns)),
            Effect::RollAgain => stay(Sequel::RollAgain),
            Effect::RollForPath => stay(Sequel::RollForPath { again }),
            Effect::Jail { turns, .. } => stay(Sequel::Jail(turns)),
            Effect::Draw(deck) => stay(Sequel::Draw { deck, again }),
            Effect::Strike(blow) => stay(Sequel::Pick { blow, again }),
            Effect::Ask => stay(Sequel::Ask { again }),
            Effect::Challenge(_) => stay(Sequel::Challenge { again }),
        }
    }

    /// Follows the roll of the `ROLL_FOR_PATH` on `tile`.
    pub(crate) fn take_path(&self, tile: usize, roll: u8, again: bool) -> Rest {
        match self.tiles[tile].outcomes.iter().find(|(listed, _)| *listed == roll) {
            Some(&(_, target)) => Rest { jump: Some(JumpCause::Path), ..self.rest(target, again) },
            None => self.rest(tile, again),
        }
    }

    /// Follows the verdict on the question of `tile`.
    pub(crate) fn judge(&self, tile: usize, right: bool, again: bool) -> Rest {
        self.fire(
            self.tiles[tile].verdicts().get(usize::from(right)).unwrap_or(&Effect::Nothing),
            tile,
            again,
        )
    }

    /// Puts a piece on `tile` without firing its action.
    #[inline]
    pub(crate) fn rest(&self, tile: usize, again: bool) -> Rest {
        let sequel =
            if self.tiles[tile].is_arrival() { Sequel::Arrive { again } } else { Sequel::plain(again) };
        Rest { tile, jump: None, sequel }
    }

    /// Whether `roll` frees a piece from the jail on `tile`.
    pub(crate) fn releases(&self, tile: usize, roll: u8) -> bool {
        matches!(self.tiles[tile].effect, Effect::Jail { release, .. } if release.contains(roll))
    }

    /// Every way in which a move that ends on `tile` can turn out for a lone piece, whatever chance does.
    pub(crate) fn endings(&self, tile: usize) -> Vec<Rest> {
        self.endings_of(self.land(tile, false))
    }

    fn endings_of(&self, rest @ Rest { tile, .. }: Rest) -> Vec<Rest> {
        match rest.sequel {
            Sequel::Ask { .. } => {
                [true, false].map(|right| self.endings_of(self.judge(tile, right, false))).concat()
            }
            Sequel::RollForPath { .. } => {
                self.dice.rolls().iter().map(|roll| self.take_path(tile, roll, false)).collect()
            }
            Sequel::Draw { deck, .. } => {
                self.cards[usize::from(deck)].iter().map(|card| self.fire(card, tile, false)).collect()
            }
            Sequel::Arrive { .. }
            | Sequel::EndTurn
            | Sequel::RollAgain
            | Sequel::Skip(_)
            | Sequel::Jail(_)
            | Sequel::Challenge { .. }
            | Sequel::Pick { .. } => vec![rest],
        }
    }
}
