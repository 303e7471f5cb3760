//! An action as the file has it, and how it is read into a [`PlainAction`] and written from one.

use smol_str::SmolStr;

use super::action::{ActionKind, Count, Destination, Field, GameChoice, PlainAction};
use super::entry::{Entry, List, Raw, Value};
use super::json::Node;
use super::reading::Reading;
use super::record::record;
use super::scalar::Label;
#[cfg(test)]
use super::schema;
#[cfg(test)]
use crate::{Challenge, limits};
use crate::{Rolls, TileId};

record! {
    /// What happens when a move ends here. A start, a finish or a home has none.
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
        /// A roll that is not listed leaves the piece where it is.
        "outcomes" outcomes: List<OutcomeFile>,
        /// The rolls that free the piece. By default the highest.
        "release" release: List<u32> [transform = schema::rolls],
        /// The most turns that can be lost.
        "max_turns" max_turns: u32,
        /// The name of one of the board's decks.
        "deck" deck: SmolStr,
        /// What a right answer does: any action that a card can hold, or DRAW_CARD.
        "right" right: Box<ActionFile>,
        /// What a wrong answer does.
        "wrong" wrong: Box<ActionFile>,
        /// Only questions with this topic are asked here.
        "topic" topic: Label [transform = schema::words],
        /// The game to play.
        "game" game: GameChoice [extend("default" = schema::name(GameChoice(None)))],
        /// The steps ahead for first place, for second, and so on. A seat that beat nobody gets none.
        "prizes" prizes: List<u32> [length(max = limits::PRIZES), extend("default" = Challenge::USUAL_PRIZES)],
    }
}

impl Value for Box<ActionFile> {
    fn read(node: Node<'_>, reading: &mut Reading<'_>) -> Result<Self, Raw> {
        ActionFile::read(node, reading).map(Box::new)
    }

    fn write(&self, out: &mut String) {
        ActionFile::write(self, out);
    }
}

record! {
    /// Where some of the rolls lead.
    OutcomeFile [inline, extend("required" = ["faces", "target"])] {
        "faces" faces: List<u32> [transform = schema::rolls],
        "target" target: TileId,
    }
}

impl Entry<List<u32>> {
    /// The rolls that it lists.
    pub fn rolls(&self) -> Rolls {
        self.items().filter_map(|&roll| u8::try_from(roll).ok()).collect()
    }

    pub fn of_rolls(rolls: Rolls) -> Self {
        rolls.iter().map(u32::from).collect()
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

    pub fn verdict(&self, right: bool) -> &Entry<Box<ActionFile>> {
        if right { &self.right } else { &self.wrong }
    }

    pub fn verdict_mut(&mut self, right: bool) -> &mut Entry<Box<ActionFile>> {
        if right { &mut self.right } else { &mut self.wrong }
    }

    /// Itself, and the actions of its verdicts.
    pub fn with_verdicts(&self) -> impl Iterator<Item = &ActionFile> {
        [self]
            .into_iter()
            .chain([&self.right, &self.wrong].into_iter().filter_map(|inner| Some(&**inner.get()?)))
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
                    plain = match self.target.get() {
                        Some(id) => plain.with_target(id.0),
                        None => counted(plain, Count::Steps),
                    };
                    plain.again = self.again.get().copied().unwrap_or(plain.again);
                }
                Field::Count(count) => plain = counted(plain, count),
                Field::Release => plain.release = self.release.is_present().then(|| self.release.rolls()),
                Field::Outcomes => {
                    for (outcome, id) in
                        self.outcomes.items().filter_map(|item| Some((item, item.target.get()?)))
                    {
                        outcome
                            .faces
                            .rolls()
                            .iter()
                            .for_each(|roll| _ = plain.outcomes.entry(roll).or_insert(id.0));
                    }
                }
                Field::Deck => plain.deck = self.deck.get().cloned().unwrap_or_default(),
                Field::Verdict(right) => {
                    let inner = self.verdict(right).get().and_then(|inner| inner.plain());
                    plain.verdicts[usize::from(right)] = inner.map(Box::new);
                }
                Field::Topic => plain.topic = self.topic.as_str().into(),
                Field::Game => plain.game = self.game.get().copied().unwrap_or(plain.game),
                Field::Prizes if self.prizes.is_present() => {
                    plain.prizes = self.prizes.items().copied().collect()
                }
                Field::Prizes => {}
            }
        }
        Some(plain)
    }

    /// The ids that it names, whatever its type.
    pub fn targets(&self) -> impl Iterator<Item = TileId> {
        let outcomes = self.outcomes.items().map(|outcome| &outcome.target);
        self.with_verdicts().map(|action| &action.target).chain(outcomes).filter_map(Entry::get).copied()
    }

    pub fn targets_mut(&mut self) -> impl Iterator<Item = &mut TileId> {
        let outcomes = self.outcomes.get_mut().into_iter().flatten().filter_map(Entry::get_mut);
        let verdicts = [&mut self.right, &mut self.wrong].into_iter().filter_map(Entry::get_mut);
        [&mut self.target]
            .into_iter()
            .chain(verdicts.map(|inner| &mut inner.target))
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
                Field::Release => file.release = plain.release.map(Entry::of_rolls).unwrap_or_default(),
                Field::Deck => file.deck = plain.deck.clone().into(),
                Field::Verdict(right) => {
                    let inner = plain.verdicts[usize::from(right)].clone();
                    *file.verdict_mut(right) = inner.map(|inner| Box::new(ActionFile::from(*inner))).into();
                }
                Field::Topic => file.topic = Entry::of_words(&plain.topic),
                Field::Game => file.game = plain.game.into(),
                Field::Prizes => file.prizes = plain.prizes.iter().copied().collect(),
                Field::Outcomes => {
                    let outcome = |(rolls, target)| OutcomeFile {
                        faces: Entry::of_rolls(rolls),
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
