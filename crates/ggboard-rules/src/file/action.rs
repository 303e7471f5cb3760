//! Judges an action by the fields of its kind.

use super::reader::{Reader, Stated};
use crate::model::{ActionFile, Count, Field, Named, OutcomeFile, PlainAction, Record};
use crate::problem::{Fault, NameOf, Owner, Wanted};
use crate::{Rolls, TileId, limits};

/// An action whose tiles are still to be found.
pub(super) struct DraftAction {
    /// Without its target and its outcomes so far.
    pub(super) plain: PlainAction,
    /// Where it jumps to, if it is a jump.
    pub(super) aim: Option<Aim>,
    pub(super) outcomes: Vec<(Rolls, Reference)>,
    /// The place of the deck that it draws from.
    pub(super) deck: Option<u8>,
    /// After a wrong answer, and after a right one.
    pub(super) verdicts: [Option<Box<DraftAction>>; 2],
    pub(super) line: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Aim {
    Target(Reference),
    Steps { steps: u32, line: u32 },
}

/// An id that should be some tile's.
#[derive(Clone, Copy)]
pub(super) struct Reference {
    pub(super) id: TileId,
    pub(super) line: u32,
}

impl Reader<'_> {
    pub(super) fn reference(&mut self, stated: &Stated<'_, TileId>) -> Option<Reference> {
        Some(Reference { id: self.id(stated)?, line: stated.line })
    }

    pub(super) fn action(&mut self, stated: &Stated<'_, ActionFile>) -> Option<DraftAction> {
        let file = self.object(stated)?;
        self.fields(file, stated.line)
    }

    fn verdict(&mut self, stated: &Stated<'_, Box<ActionFile>>) -> Option<Box<DraftAction>> {
        let file = self.typed(stated, Wanted::Object)?;
        if let Some(kind) = file.kind.get().filter(|kind| !kind.may_follow_verdict()) {
            self.report(stated.line, Fault::NotForVerdicts(kind.name()));
            return None;
        }
        self.fields(file, stated.line).map(Box::new)
    }

    fn fields(&mut self, file: &ActionFile, line: u32) -> Option<DraftAction> {
        let kind = self.require(line, "type", &file.kind, "\"SKIP_TURN\"")?;
        let kind = self.name(&kind, NameOf::Action)?;
        let (mut plain, mut aim, mut outcomes, mut deck) = (PlainAction::new(kind), None, Vec::new(), None);
        let (mut known, mut verdicts) = (vec!["type"], [None, None]);
        for &field in kind.fields() {
            known.extend(field.keys());
            match field {
                Field::Jump(_) => {
                    let again = Stated::under("again", &file.again).and_then(|again| self.flag(&again));
                    plain.again = again.unwrap_or(plain.again);
                    aim = self.aim(file, line);
                }
                Field::Count(count) => {
                    if let Some(number) = self.count(file, line, count) {
                        plain = plain.with_count(count, number);
                    }
                }
                Field::Release => {
                    let release = Stated::under("release", &file.release);
                    plain.release = release.map(|rolls| self.rolls(&rolls, Rolls::default()));
                }
                Field::Deck => {
                    let name = self.require(line, "deck", &file.deck, "\"luck\"");
                    deck = name.and_then(|name| {
                        self.string(&name).and_then(|words| self.deck_named(words, name.line))
                    });
                }
                Field::Outcomes => outcomes = self.outcomes(file, line).unwrap_or_default(),
                Field::Verdict(right) => {
                    let stated = Stated::under(field.keys()[0], file.verdict(right));
                    verdicts[usize::from(right)] = stated.and_then(|stated| self.verdict(&stated));
                }
                Field::Topic => plain.topic = self.words("topic", &file.topic).into(),
                Field::Game => {
                    let game =
                        Stated::under("game", &file.game).and_then(|game| self.name(&game, NameOf::Minigame));
                    plain.game = game.unwrap_or(plain.game);
                }
                Field::Prizes => plain.prizes = self.prizes(file).map_or(plain.prizes, Into::into),
            }
        }
        self.refuse_rest(file, &known, Owner::Action(kind.name()));
        Some(DraftAction { plain, aim, outcomes, deck, verdicts, line })
    }

    fn count(&mut self, action: &ActionFile, line: u32, count: Count) -> Option<u32> {
        let stated = match count.is_required() {
            true => self.require(line, count.key(), action.count(count), "2"),
            false => Stated::under(count.key(), action.count(count)),
        };
        self.whole(&stated?, count.range())
    }

    fn prizes(&mut self, action: &ActionFile) -> Option<Vec<u32>> {
        let stated = Stated::under("prizes", &action.prizes)?;
        let list = self.list(&stated)?;
        self.has_length(&stated, list.len(), 0..=limits::PRIZES).then_some(())?;
        Some(stated.items(list).filter_map(|prize| self.whole(&prize, 0..=u32::MAX)).collect())
    }

    fn aim(&mut self, action: &ActionFile, line: u32) -> Option<Aim> {
        match (Stated::under("target", &action.target), Stated::under("steps", &action.steps)) {
            (Some(target), None) => self.reference(&target).map(Aim::Target),
            (None, Some(steps)) => {
                Some(Aim::Steps { steps: self.whole(&steps, Count::Steps.range())?, line: steps.line })
            }
            (Some(_), Some(steps)) => {
                self.report(steps.line, Fault::TargetAndSteps);
                None
            }
            (None, None) => {
                self.report(line, Fault::NoTarget);
                None
            }
        }
    }

    fn outcomes(&mut self, action: &ActionFile, line: u32) -> Option<Vec<(Rolls, Reference)>> {
        let stated =
            self.require(line, "outcomes", &action.outcomes, r#"[{"faces": [1, 2], "target": 7}]"#)?;
        let mut outcomes = Vec::new();
        let mut taken = Rolls::default();
        for item in stated.items(self.list(&stated)?) {
            let Some(outcome) = self.object(&item) else { continue };
            let faces = self.require(item.line, "faces", &outcome.faces, "[1, 2]");
            let faces = faces.map(|faces| self.rolls(&faces, taken)).unwrap_or_default();
            taken = faces.iter().fold(taken, Rolls::with);
            let target = self.require(item.line, "target", &outcome.target, "7");
            outcomes.extend(target.and_then(|target| self.reference(&target)).map(|target| (faces, target)));
            self.refuse_rest(outcome, OutcomeFile::KNOWN, Owner::Outcome);
        }
        Some(outcomes)
    }
}
