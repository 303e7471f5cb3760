//! The questions of a room and their results: all that only their owner's device may know.
//!
//! Nothing here is part of a [`Room`](crate::room::Room), and so no snapshot or saved game can hold it.

mod answers;
mod contest;
mod deck;
mod results;

use ggboard_rules::Rng;
use ggboard_rules::model::Question;

pub(crate) use self::contest::{Contest, Occasion, Voice};
pub(crate) use self::results::Results;
use crate::{key, questions};

#[derive(Default)]
pub(crate) struct Lesson {
    pub(crate) questions: Vec<Question>,
    pub(crate) results: Results,
}

impl Lesson {
    /// From what was stored. What is missing or damaged is empty.
    pub(crate) fn open(questions: &[u8], results: &[u8]) -> Self {
        let mut lesson = Self { questions: Vec::new(), results: Results::open(results).unwrap_or_default() };
        lesson.set_questions(questions, lesson.results.from_board);
        lesson
    }

    /// The report stays. Which questions were used is forgotten, unless they are the same ones.
    pub(crate) fn set_questions(&mut self, bytes: &[u8], from_board: bool) {
        let (set, results) = (u64::from_le_bytes(key::digest(bytes)), &mut self.results);
        (self.questions, results.from_board) = (questions::open(bytes).unwrap_or_default(), from_board);
        if std::mem::replace(&mut results.set, set) != set || results.uses.len() != self.questions.len() {
            (results.uses, results.contest) = (vec![Default::default(); self.questions.len()], None);
        }
    }

    /// Opens the next question.
    pub(crate) fn ask(&mut self, occasion: Occasion, topic: Option<&str>, rng: &mut Rng) {
        let index = deck::draw(&self.questions, &mut self.results.uses, topic, rng);
        self.results.contest = index.map(|index| Contest::new(occasion, index, &self.questions[index], rng));
    }

    pub(crate) fn contest(&self) -> Option<(&Contest, &Question)> {
        let contest = self.results.contest.as_ref()?;
        Some((contest, self.questions.get(contest.question)?))
    }

    pub(crate) fn contest_mut(&mut self) -> Option<(&mut Contest, &Question)> {
        let contest = self.results.contest.as_mut()?;
        let question = self.questions.get(contest.question)?;
        Some((contest, question))
    }

    /// Writes the closed question into the report, or writes it again.
    pub(crate) fn record(&mut self) {
        let Some((contest, question)) = self.contest() else { return };
        let (index, closed) = (contest.question, results::Closed::of(contest, question));
        self.results.uses[index].missed = (100 * closed.missed() / closed.answers.len().max(1)) as u8;
        self.results.closed.pop_if(|last| last.id == closed.id);
        self.results.closed.push(closed);
    }
}
