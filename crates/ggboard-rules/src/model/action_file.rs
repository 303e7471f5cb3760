//! An action as the file has it, and how it is read into a [`PlainAction`] and written from one.

use super::action::{ActionKind, Count, Destination, FaceFlags, Field, PlainAction};
use super::entry::{Entry, List};
use super::record::record;
#[cfg(test)]
use super::schema;
use crate::TileId;

record! {
    /// What happens when a move ends here. A start or a finish has none.
    ActionFile [rename = "action", transform = schema::one_of_each_kind] {
        "type" kind: ActionKind,
        /// The tile to jump to.
        "target" target: TileId,
        /// So many connections ahead or behind. A jump takes either this or target.
        "steps" steps: u32,
        /// Then roll again.
        "again" again: bool [extend("default" = PlainAction::new(ActionKind::MoveForward).again)],
        /// How many turns are lost.
        "turns" turns: u32,
        /// A face that is not listed leaves the piece where it is.
        "outcomes" outcomes: List<OutcomeFile>,
        /// The faces that free the piece.
        "release" release: List<u32> [transform = schema::faces, transform = schema::default_release],
        /// The most turns that can be lost.
        "max_turns" max_turns: u32,
    }
}

record! {
    /// Where some of the faces lead.
    OutcomeFile [inline, extend("required" = ["faces", "target"])] {
        "faces" faces: List<u32> [transform = schema::faces],
        "target" target: TileId,
    }
}

impl Entry<List<u32>> {
    /// The faces that it lists.
    pub fn faces(&self) -> FaceFlags {
        [1, 2, 3, 4, 5, 6].map(|face| self.items().any(|&listed| listed == face))
    }

    pub fn of_faces(faces: FaceFlags) -> Self {
        (1..).zip(faces).filter_map(|(face, meant)| meant.then_some(face)).collect()
    }
}

impl ActionFile {
    pub(crate) fn count(&self, count: Count) -> &Entry<u32> {
        match count {
            Count::Steps => &self.steps,
            Count::Turns => &self.turns,
            Count::MaxTurns => &self.max_turns,
        }
    }

    fn count_mut(&mut self, count: Count) -> &mut Entry<u32> {
        match count {
            Count::Steps => &mut self.steps,
            Count::Turns => &mut self.turns,
            Count::MaxTurns => &mut self.max_turns,
        }
    }

    /// As much of it as can be read, unless its type is unknown. Steps that are missing are 0.
    pub fn plain(&self) -> Option<PlainAction> {
        let mut plain = PlainAction::new(*self.kind.get()?);
        let counted = |plain: PlainAction, count: Count| match self.count(count).get() {
            None if !count.is_required() => plain,
            number => plain.with_count(count, number.copied().unwrap_or(0)),
        };
        for &field in plain.kind.fields() {
            match field {
                Field::Jump(_) => {
                    plain =
                        self.target.get().map_or(counted(plain, Count::Steps), |id| plain.with_target(id.0));
                    plain.again = self.again.get().copied().unwrap_or(plain.again);
                }
                Field::Count(count) => plain = counted(plain, count),
                Field::Release if self.release.is_present() => plain.release = self.release.faces(),
                Field::Release => {}
                Field::Outcomes => {
                    let outcome =
                        |face: usize| self.outcomes.items().find(|outcome| outcome.faces.faces()[face]);
                    plain.outcomes = std::array::from_fn(|face| Some(outcome(face)?.target.get()?.0));
                }
            }
        }
        Some(plain)
    }

    /// The ids that it names, whatever its type.
    pub fn targets(&self) -> impl Iterator<Item = TileId> {
        let outcomes = self.outcomes.items().map(|outcome| &outcome.target);
        [&self.target].into_iter().chain(outcomes).filter_map(Entry::get).copied()
    }

    pub fn targets_mut(&mut self) -> impl Iterator<Item = &mut TileId> {
        let outcomes = self.outcomes.get_mut().into_iter().flatten().filter_map(Entry::get_mut);
        [&mut self.target]
            .into_iter()
            .chain(outcomes.map(|outcome| &mut outcome.target))
            .filter_map(Entry::get_mut)
    }
}

/// With the fields of its kind, and no others.
impl From<PlainAction> for ActionFile {
    fn from(plain: PlainAction) -> Self {
        let mut file = ActionFile { kind: plain.kind.into(), ..ActionFile::default() };
        for &field in plain.kind.fields() {
            match field {
                Field::Jump(_) => {
                    match plain.destination {
                        Destination::Target(id) => file.target = TileId(id).into(),
                        Destination::Steps(steps) => file.steps = steps.into(),
                    }
                    file.again = plain.again.then_some(true).into();
                }
                Field::Count(count) => *file.count_mut(count) = plain.count(count).into(),
                Field::Release => file.release = Entry::of_faces(plain.release),
                Field::Outcomes => {
                    let outcome = |(faces, target)| OutcomeFile {
                        faces: Entry::of_faces(faces),
                        target: TileId(target).into(),
                        ..OutcomeFile::default()
                    };
                    file.outcomes = plain.outcomes_by_target().into_iter().map(outcome).collect();
                }
            }
        }
        file.settle();
        file
    }
}
