//! The kinds of action: the name and the fields of each, and the [`Action`] that it is once it is checked.
//!
//! The checker, the schema and the editor's form, legend and arrows all follow from a kind's fields.

use std::ops::RangeInclusive;

use super::scalar::names;
use crate::{Action, Face, Faces, TileId, limits};

/// An action's `type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ActionKind {
    MoveForward,
    MoveBack,
    GoToStart,
    SkipTurn,
    PlayAgain,
    RollForPath,
    Jail,
}

names!(ActionKind {
    MoveForward: "MOVE_FORWARD",
    MoveBack: "MOVE_BACK",
    GoToStart: "GO_TO_START",
    SkipTurn: "SKIP_TURN",
    PlayAgain: "PLAY_AGAIN",
    RollForPath: "ROLL_FOR_PATH",
    Jail: "JAIL",
});

impl ActionKind {
    /// What an action of this kind says beside its `type`.
    pub const fn fields(self) -> &'static [Field] {
        match self {
            Self::MoveForward => &[Field::Jump(Direction::Ahead)],
            Self::MoveBack => &[Field::Jump(Direction::Behind)],
            Self::GoToStart | Self::PlayAgain => &[],
            Self::SkipTurn => &[Field::Count(Count::Turns)],
            Self::RollForPath => &[Field::Outcomes],
            Self::Jail => &[Field::Release, Field::Count(Count::MaxTurns)],
        }
    }

    /// What the schema says of it.
    pub const fn description(self) -> &'static str {
        match self {
            Self::MoveForward => "Jump to a tile.",
            Self::MoveBack => "Jump to a tile, shown as a setback.",
            Self::GoToStart => "Jump to the start.",
            Self::SkipTurn => "Lose turns.",
            Self::PlayAgain => "Roll again, within the same turn.",
            Self::RollForPath => "Roll once more, and jump to that face's target.",
            Self::Jail => "Stay until a release face is rolled, or max_turns are lost.",
        }
    }

    /// The way that its `steps` are counted, if it is a jump to one tile.
    pub fn direction(self) -> Option<Direction> {
        self.fields().iter().find_map(|field| if let Field::Jump(way) = *field { Some(way) } else { None })
    }
}

/// One thing that an action can say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// `target` or `steps`, and `again`.
    Jump(Direction),
    Count(Count),
    Release,
    Outcomes,
}

impl Field {
    pub(crate) const fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Jump(_) => &["again", "target", "steps"],
            Self::Count(Count::Steps) => &["steps"],
            Self::Count(Count::Turns) => &["turns"],
            Self::Count(Count::MaxTurns) => &["max_turns"],
            Self::Release => &["release"],
            Self::Outcomes => &["outcomes"],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Ahead,
    Behind,
}

/// A whole number in an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Steps,
    Turns,
    MaxTurns,
}

impl Count {
    pub(crate) const fn key(self) -> &'static str {
        Field::Count(self).keys()[0]
    }

    pub const fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Steps => 1..=u32::MAX,
            Self::Turns | Self::MaxTurns => 1..=limits::LONGEST_WAIT as u32,
        }
    }

    /// Whether the file must state it. The others are as in [`PlainAction::new`].
    pub(crate) const fn is_required(self) -> bool {
        matches!(self, Self::Steps)
    }
}

/// Where a jump ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The tile with this id.
    Target(u32),
    /// This many connections away.
    Steps(u32),
}

/// Which of the die's faces are meant; the face 1 is at index 0.
pub type FaceFlags = [bool; 6];

/// An action with a value for every field, as a form or a program fills it in. Only the fields of its kind count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlainAction {
    pub kind: ActionKind,
    pub destination: Destination,
    pub again: bool,
    pub turns: u32,
    /// The target of each face; the face 1 is at index 0.
    pub outcomes: [Option<u32>; 6],
    pub release: FaceFlags,
    pub max_turns: u32,
}

impl PlainAction {
    /// With the format's defaults. Steps have none, and begin as two.
    pub const fn new(kind: ActionKind) -> Self {
        Self {
            kind,
            destination: Destination::Steps(2),
            again: false,
            turns: 1,
            outcomes: [None; 6],
            release: [false, false, false, false, false, true],
            max_turns: 3,
        }
    }

    /// `None` for the steps of an action that has a target instead.
    pub fn count(&self, count: Count) -> Option<u32> {
        match (count, self.destination) {
            (Count::Steps, Destination::Steps(steps)) => Some(steps),
            (Count::Steps, Destination::Target(_)) => None,
            (Count::Turns, _) => Some(self.turns),
            (Count::MaxTurns, _) => Some(self.max_turns),
        }
    }

    pub const fn with_count(self, count: Count, number: u32) -> Self {
        match count {
            Count::Steps => Self { destination: Destination::Steps(number), ..self },
            Count::Turns => Self { turns: number, ..self },
            Count::MaxTurns => Self { max_turns: number, ..self },
        }
    }

    pub const fn target(&self) -> Option<u32> {
        if let Destination::Target(id) = self.destination { Some(id) } else { None }
    }

    pub const fn with_target(self, id: u32) -> Self {
        Self { destination: Destination::Target(id), ..self }
    }

    /// The outcomes, with the faces that share a target together.
    pub fn outcomes_by_target(&self) -> Vec<(FaceFlags, u32)> {
        let mut groups: Vec<(FaceFlags, u32)> = Vec::new();
        for target in self.outcomes.into_iter().flatten() {
            if groups.iter().all(|&(_, listed)| listed != target) {
                groups.push((self.outcomes.map(|other| other == Some(target)), target));
            }
        }
        groups
    }

    /// The action that is played. A jump has none until its steps are counted out to a target.
    pub(crate) fn lower(self) -> Option<Action> {
        let Self { again, turns, max_turns, .. } = self;
        let target = self.target().map(TileId);
        Some(match self.kind {
            ActionKind::MoveForward => Action::MoveForward { target: target?, again },
            ActionKind::MoveBack => Action::MoveBack { target: target?, again },
            ActionKind::GoToStart => Action::GoToStart,
            ActionKind::SkipTurn => Action::SkipTurn { turns: turns.try_into().ok()? },
            ActionKind::PlayAgain => Action::PlayAgain,
            ActionKind::RollForPath => {
                Action::RollForPath { targets: self.outcomes.map(|id| id.map(TileId)) }
            }
            ActionKind::Jail => {
                let release = Face::ALL.into_iter().filter(|face| self.release[face.index()]);
                Action::Jail {
                    release: release.fold(Faces::default(), Faces::with),
                    max_turns: max_turns.try_into().ok()?,
                }
            }
        })
    }

    /// The way back from [`PlainAction::lower`].
    pub(crate) fn of(action: Action) -> Self {
        let jump = |kind, target: TileId, again| Self { again, ..Self::new(kind).with_target(target.0) };
        match action {
            Action::MoveForward { target, again } => jump(ActionKind::MoveForward, target, again),
            Action::MoveBack { target, again } => jump(ActionKind::MoveBack, target, again),
            Action::GoToStart => Self::new(ActionKind::GoToStart),
            Action::SkipTurn { turns } => Self { turns: turns.into(), ..Self::new(ActionKind::SkipTurn) },
            Action::PlayAgain => Self::new(ActionKind::PlayAgain),
            Action::RollForPath { targets } => {
                Self { outcomes: targets.map(|id| id.map(|id| id.0)), ..Self::new(ActionKind::RollForPath) }
            }
            Action::Jail { release, max_turns } => {
                Self { release: flags(release), max_turns: max_turns.into(), ..Self::new(ActionKind::Jail) }
            }
        }
    }
}

pub(crate) fn flags(faces: Faces) -> FaceFlags {
    Face::ALL.map(|face| faces.contains(face))
}
