//! A tile's action as the form edits it: possibly half filled in.

use serde_json::{Value, json};

use crate::fields::{Faces, list, read_faces, whole, write_faces};

/// What happens when a move ends on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionKind {
    MoveForward,
    MoveBack,
    GoToStart,
    SkipTurn,
    PlayAgain,
    RollForPath,
    Jail,
}

impl ActionKind {
    pub const ALL: [Self; 7] = [
        Self::MoveForward,
        Self::MoveBack,
        Self::GoToStart,
        Self::SkipTurn,
        Self::PlayAgain,
        Self::RollForPath,
        Self::Jail,
    ];

    /// Its name in a board file.
    pub fn name(self) -> &'static str {
        match self {
            Self::MoveForward => "MOVE_FORWARD",
            Self::MoveBack => "MOVE_BACK",
            Self::GoToStart => "GO_TO_START",
            Self::SkipTurn => "SKIP_TURN",
            Self::PlayAgain => "PLAY_AGAIN",
            Self::RollForPath => "ROLL_FOR_PATH",
            Self::Jail => "JAIL",
        }
    }

    /// The kind with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }
}

/// Where a move forward or back ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// The tile with this id.
    Target(u32),
    /// This many connections away.
    Steps(u32),
}

/// Every field of every action. Only those that belong to `kind` are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    pub kind: ActionKind,
    pub destination: Destination,
    /// Whether a move forward or back earns another roll.
    pub again: bool,
    /// Turns lost to a skip.
    pub turns: u32,
    /// The target for each face of a roll for the path; the face 1 is at index 0.
    pub outcomes: [Option<u32>; 6],
    /// The faces that open a jail.
    pub release: Faces,
    /// The most turns lost in a jail.
    pub max_turns: u32,
}

impl Action {
    /// An action with the board format's defaults; a move goes two tiles.
    pub fn new(kind: ActionKind) -> Self {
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

    pub(crate) fn read(json: &Value) -> Option<Self> {
        let defaults = Self::new(ActionKind::named(json.get("type")?.as_str()?)?);
        let number = |key: &str| json.get(key).and_then(whole);
        let outcomes = std::array::from_fn(|face| {
            let outcome = list(json.get("outcomes")).iter().find(|it| read_faces(it.get("faces"))[face]);
            whole(outcome?.get("target")?)
        });
        Some(Self {
            destination: match (defaults.kind, number("target")) {
                (ActionKind::MoveForward | ActionKind::MoveBack, Some(id)) => Destination::Target(id),
                (ActionKind::MoveForward | ActionKind::MoveBack, None) => {
                    Destination::Steps(number("steps").unwrap_or(0))
                }
                _ => defaults.destination,
            },
            again: json.get("again").and_then(Value::as_bool).unwrap_or(defaults.again),
            turns: number("turns").unwrap_or(defaults.turns),
            outcomes,
            release: json.get("release").map_or(defaults.release, |faces| read_faces(Some(faces))),
            max_turns: number("max_turns").unwrap_or(defaults.max_turns),
            ..defaults
        })
    }

    pub(crate) fn write(&self) -> Value {
        let mut json = json!({ "type": self.kind.name() });
        match self.kind {
            ActionKind::MoveForward | ActionKind::MoveBack => {
                match self.destination {
                    Destination::Target(id) => json["target"] = id.into(),
                    Destination::Steps(steps) => json["steps"] = steps.into(),
                }
                if self.again {
                    json["again"] = true.into();
                }
            }
            ActionKind::SkipTurn => json["turns"] = self.turns.into(),
            ActionKind::RollForPath => {
                let outcome = |(faces, target)| json!({ "faces": write_faces(faces), "target": target });
                json["outcomes"] = self.outcomes_by_target().into_iter().map(outcome).collect();
            }
            ActionKind::Jail => {
                json["release"] = write_faces(self.release);
                json["max_turns"] = self.max_turns.into();
            }
            ActionKind::GoToStart | ActionKind::PlayAgain => {}
        }
        json
    }

    /// The outcomes of a roll for the path, with the faces that share a target together.
    pub fn outcomes_by_target(&self) -> Vec<(Faces, u32)> {
        let mut groups: Vec<(Faces, u32)> = Vec::new();
        for target in self.outcomes.into_iter().flatten() {
            if groups.iter().all(|&(_, listed)| listed != target) {
                groups.push((self.outcomes.map(|other| other == Some(target)), target));
            }
        }
        groups
    }
}
