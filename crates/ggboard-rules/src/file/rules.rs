//! Judges the rules that hold on the whole board.

use super::reader::{Reader, Stated};
use crate::board::Rules;
use crate::model::{DieFile, List, Record, RulesFile};
use crate::problem::{Fault, Found, NameOf, Owner, Wanted};
use crate::{Dice, Rolls, limits};

impl Reader<'_> {
    /// Those that could not be read have their defaults.
    pub(super) fn rules(&mut self, file: &RulesFile) -> Rules {
        let usual = Rules::default();
        let finish =
            Stated::under("finish", &file.finish).and_then(|rule| self.name(&rule, NameOf::FinishRule));
        let mut flag = |key, entry| self.later(key, entry).and_then(|flag| self.flag(&flag));
        let (keep_one, stack) = (flag("keep_one", &file.keep_one), flag("stack", &file.stack));
        let enter_first = flag("enter_first", &file.enter_first).unwrap_or(usual.enter_first);
        let quiz = flag("quiz", &file.quiz).unwrap_or(usual.quiz);
        if let Some(dice) = self.later("dice", &file.dice) {
            self.dice = self.read_dice(&dice, keep_one.unwrap_or(false));
        }
        let roll_again =
            Stated::under("roll_again", &file.roll_again).map(|rolls| self.rolls(&rolls, Rolls::default()));
        let pieces = self
            .later("pieces", &file.pieces)
            .and_then(|count| self.whole(&count, 1..=limits::PIECES as u32));
        let meet = self.later("meet", &file.meet).and_then(|meet| self.name(&meet, NameOf::Meet));
        let enter = self.later("enter", &file.enter).map(|stated| {
            let rolls = self.rolls(&stated, Rolls::default());
            if rolls.contains(0) || file.enter.get().is_some_and(Vec::is_empty) {
                self.report(stated.line, Fault::NoWayIn);
            }
            rolls
        });
        if let Some(idle) =
            self.later("enter_first", &file.enter_first).filter(|_| enter_first && enter.is_none())
        {
            self.report(idle.line, Fault::EnterFirstAlone);
        }
        let challenge_every = self.later("challenge_every", &file.challenge_every).and_then(|stated| {
            if pieces > Some(1) {
                self.report(stated.line, Fault::ChallengesWithSeveralPieces);
            }
            self.whole(&stated, 1..=limits::CHALLENGE_ROUNDS.into())
        });
        self.refuse_rest(file, RulesFile::KNOWN, Owner::Rules);
        Rules {
            finish: finish.unwrap_or(usual.finish),
            roll_again: roll_again.unwrap_or(usual.roll_again),
            dice: self.dice.clone().unwrap_or(usual.dice),
            pieces: pieces.map_or(usual.pieces, |count| count as u8),
            meet: meet.unwrap_or(usual.meet),
            stack: stack.unwrap_or(usual.stack),
            enter,
            enter_first,
            quiz,
            challenge_every: challenge_every.map_or(usual.challenge_every, |rounds| rounds as u8),
        }
    }

    fn read_dice(&mut self, stated: &Stated<'_, List<DieFile>>, keep_one: bool) -> Option<Dice> {
        let list = self.list(stated)?;
        self.has_length(stated, list.len(), 1..=limits::DICE).then_some(())?;
        let each: Vec<_> = stated.items(list).map(|die| self.die(&die)).collect();
        let dice = Dice::new(each.into_iter().collect::<Option<_>>()?, keep_one);
        if dice.is_none() {
            self.report(stated.line, Fault::MotionlessDice);
        }
        dice
    }

    fn die(&mut self, stated: &Stated<'_, DieFile>) -> Option<Vec<u8>> {
        match self.typed(stated, Wanted::Die)? {
            &DieFile::Sides(sides) if (2..=limits::FACES as u32).contains(&sides) => {
                Some(Dice::numbered(sides as u8))
            }
            DieFile::Sides(sides) => {
                self.wrong(stated, Wanted::Die, Found::Written(sides.to_string()));
                None
            }
            DieFile::Faces(faces) => {
                self.has_length(stated, faces.len(), 2..=limits::FACES).then_some(())?;
                let face = |face| Some(self.whole(&face, 0..=limits::HIGHEST_FACE.into())? as u8);
                stated.items(faces).map(face).collect::<Vec<_>>().into_iter().collect()
            }
        }
    }
}
