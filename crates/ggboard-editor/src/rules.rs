//! The rules that hold on the whole board: its dice, its pieces, and how they meet and finish.
//!
//! A rule at its default is left out of the file, so that a board which gives one up is as it was before.

use ggboard_rules::model::{DieFile, Entry, List, RulesFile};
use ggboard_rules::{FinishRule, Meet, Rolls, limits};

use crate::Document;

/// One of a board's dice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Die {
    /// It shows 1 to this number.
    Numbered(u32),
    Faces(Vec<u32>),
}

impl Die {
    const USUAL: Self = Self::Numbered(6);

    /// Its own faces from a text such as `0, 1, 1, 2`, unless no die may have them.
    pub fn with_faces(text: &str) -> Option<Self> {
        let faces = numbers(text)?;
        let is_allowed = (2..=limits::FACES).contains(&faces.len())
            && faces.iter().all(|&face| face <= limits::HIGHEST_FACE.into());
        is_allowed.then_some(Self::Faces(faces))
    }

    /// What it can show, leaving out what is past the limits.
    pub fn faces(&self) -> Vec<u32> {
        let highest = u32::from(limits::HIGHEST_FACE);
        match self {
            Self::Numbered(last) => (1..=highest.min(*last)).collect(),
            Self::Faces(faces) => {
                faces.iter().copied().filter(|&face| face <= highest).take(limits::FACES).collect()
            }
        }
    }
}

impl Document {
    /// The finish rule, unless the file names one that does not exist.
    pub fn finish_rule(&self) -> Option<FinishRule> {
        self.rule(|rules| &rules.finish, FinishRule::default())
    }

    pub fn set_finish_rule(&mut self, rule: FinishRule) {
        self.edit_rules(|rules| rules.finish = rule.into());
    }

    /// The rolls that earn another.
    pub fn roll_again(&self) -> Rolls {
        self.file.rules.get().map(|rules| rules.roll_again.rolls()).unwrap_or_default()
    }

    pub fn set_roll_again(&mut self, rolls: Rolls) {
        self.edit_rules(|rules| rules.roll_again = listed(rolls));
    }

    /// The dice that can be read, up to the limit; at least one.
    pub fn dice(&self) -> Vec<Die> {
        let stated = self.file.rules.get().into_iter().flat_map(|rules| rules.dice.items());
        let die = |file: &DieFile| match file {
            DieFile::Sides(last) => Die::Numbered(*last),
            DieFile::Faces(faces) => Die::Faces(faces.iter().filter_map(Entry::get).copied().collect()),
        };
        let dice: Vec<Die> = stated.take(limits::DICE).map(die).collect();
        if dice.is_empty() { vec![Die::USUAL] } else { dice }
    }

    /// Rolls that the new dice cannot make stay wherever they are listed, and are reported there.
    pub fn set_dice(&mut self, dice: &[Die]) {
        let file = |die: &Die| match die {
            Die::Numbered(last) => DieFile::Sides(*last),
            Die::Faces(faces) => DieFile::Faces(faces.iter().copied().map(Entry::from).collect()),
        };
        self.edit_rules(|rules| {
            rules.dice = if dice == [Die::USUAL] { Entry::Absent } else { dice.iter().map(file).collect() };
            if dice.len() == 1 {
                rules.keep_one = Entry::Absent;
            }
        });
    }

    pub fn keeps_one(&self) -> bool {
        self.rule(|rules| &rules.keep_one, false).unwrap_or(false)
    }

    pub fn set_keep_one(&mut self, keep_one: bool) {
        self.edit_rules(|rules| rules.keep_one = unless(keep_one, false));
    }

    /// Whether each round begins with a question.
    pub fn has_quiz(&self) -> bool {
        self.rule(|rules| &rules.quiz, false).unwrap_or(false)
    }

    pub fn set_quiz(&mut self, quiz: bool) {
        self.edit_rules(|rules| rules.quiz = unless(quiz, false));
    }

    /// The rounds from one challenge to the next.
    pub fn challenge_every(&self) -> Option<u32> {
        self.file.rules.get()?.challenge_every.get().copied()
    }

    pub fn set_challenge_every(&mut self, rounds: Option<u32>) {
        self.edit_rules(|rules| rules.challenge_every = rounds.into());
    }

    /// Whether a roll is the sum of several dice, rather than the face of one.
    pub fn adds_dice(&self) -> bool {
        self.dice().len() > 1 && !self.keeps_one()
    }

    /// The rolls that the dice can make.
    pub fn rolls(&self) -> Rolls {
        let dice = self.dice();
        let dice = dice.iter().map(|die| die.faces().into_iter().map(|face| face as u8).collect::<Rolls>());
        if self.keeps_one() {
            return dice.flat_map(Rolls::iter).collect();
        }
        let add = |sums: Rolls, faces: Rolls| {
            sums.iter().flat_map(|sum| faces.iter().map(move |face| sum + face)).collect()
        };
        dice.reduce(add).unwrap_or_default()
    }

    /// The pieces of each seat, unless the file has something else there.
    pub fn pieces(&self) -> Option<u32> {
        self.rule(|rules| &rules.pieces, 1)
    }

    pub fn set_pieces(&mut self, pieces: u32) {
        self.edit_rules(|rules| {
            rules.pieces = unless(pieces, 1);
            if pieces == 1 {
                rules.stack = Entry::Absent;
            }
        });
    }

    /// What a move onto a rival's tile does, unless the file names something that does not exist.
    pub fn meet(&self) -> Option<Meet> {
        self.rule(|rules| &rules.meet, Meet::Share)
    }

    pub fn set_meet(&mut self, meet: Meet) {
        self.edit_rules(|rules| rules.meet = unless(meet, Meet::Share));
    }

    /// Whether a seat's own pieces may stand on one tile.
    pub fn stacks(&self) -> bool {
        self.rule(|rules| &rules.stack, true).unwrap_or(true)
    }

    pub fn set_stack(&mut self, stack: bool) {
        self.edit_rules(|rules| rules.stack = unless(stack, true));
    }

    /// The rolls that bring a piece in from its start. With none, any roll moves it.
    pub fn enter(&self) -> Rolls {
        self.file.rules.get().map(|rules| rules.enter.rolls()).unwrap_or_default()
    }

    pub fn set_enter(&mut self, rolls: Rolls) {
        self.edit_rules(|rules| {
            rules.enter = listed(rolls);
            if rolls.is_empty() {
                rules.enter_first = Entry::Absent;
            }
        });
    }

    pub fn enters_first(&self) -> bool {
        self.rule(|rules| &rules.enter_first, false).unwrap_or(false)
    }

    pub fn set_enter_first(&mut self, enter_first: bool) {
        self.edit_rules(|rules| rules.enter_first = unless(enter_first, false));
    }

    /// `None` if what is stated cannot be read.
    fn rule<T: Copy>(&self, entry: impl Fn(&RulesFile) -> &Entry<T>, default: T) -> Option<T> {
        let stated = self.file.rules.get().map(entry).filter(|rule| rule.is_present());
        stated.map_or(Some(default), |rule| rule.get().copied())
    }

    fn edit_rules(&mut self, edit: impl FnOnce(&mut RulesFile)) {
        self.edit_file(|file| {
            file.rules.change(|rules| {
                edit(rules);
                rules.settle();
            });
            if file.rules.get() == Some(&RulesFile::default()) {
                file.rules = Entry::Absent;
            }
        });
    }
}

/// A challenge's prizes from a text such as `4, 2, 1`, unless there are too many.
pub fn read_prizes(text: &str) -> Option<Vec<u32>> {
    numbers(text).filter(|prizes| prizes.len() <= limits::PRIZES)
}

fn numbers(text: &str) -> Option<Vec<u32>> {
    text.split([',', ';', ' '])
        .filter(|number| !number.is_empty())
        .map(|number| number.parse().ok())
        .collect()
}

fn unless<T: PartialEq>(value: T, default: T) -> Entry<T> {
    (value != default).then_some(value).into()
}

fn listed(rolls: Rolls) -> Entry<List<u32>> {
    if rolls.is_empty() { Entry::Absent } else { Entry::of_rolls(rolls) }
}
