//! The host's lesson: fetching it from storage, changing its questions, and keeping it stored.

use std::sync::Arc;

use ggboard_rules::HouseRules;

use super::table::Table;
use crate::lesson::Lesson;
use crate::local::Local;
use crate::roster::LessonLabel;
use crate::{Notice, Refusal};

/// Milliseconds for which a new host waits for its page to read the lesson.
const FETCH_MS: u64 = 20_000;

/// The least milliseconds that an open question has left after a reload, for everyone to come back.
const RESUMED_MS: u32 = 15_000;

#[derive(Default)]
pub(super) struct Desk {
    pub(super) lesson: Lesson,
    /// Until then, what is stored of it is waited for.
    pub(super) fetching: Option<u64>,
    /// When the question's time was last counted, while it runs.
    pub(super) counted_at: Option<u64>,
    /// Grows with each change that every device must be told of at once.
    pub(super) edition: u32,
    /// When the answers that have come meanwhile will be stored, and everyone told their count.
    pub(super) flush_at: Option<u64>,
    /// The results have changed, and whether the report has with them.
    pub(super) unsaved: Option<bool>,
}

impl Desk {
    pub(super) fn fetch(local: &mut Local) -> Self {
        local.notify(Notice::LessonWanted);
        Self { fetching: Some(local.now + FETCH_MS), ..Self::default() }
    }

    /// Has the change stored, and told.
    pub(super) fn change(&mut self, of_report: bool) {
        (self.edition, self.flush_at) = (self.edition + 1, None);
        self.unsaved = Some(of_report || self.unsaved == Some(true));
    }
}

impl Table {
    /// Whether the room's questions are this device's.
    pub(super) fn teaches(&self) -> bool {
        self.room.roster.lesson.is_some_and(|label| label.owner == self.me)
    }

    pub(super) fn take_lesson(&mut self, local: &mut Local, questions: &[u8], results: &[u8]) {
        if self.desk.fetching.take().is_none() {
            return;
        }
        self.desk.lesson = Lesson::open(questions, results);
        if let Some((contest, _)) = self.desk.lesson.contest_mut().filter(|(contest, _)| !contest.is_closed) {
            contest.left_ms = contest.left_ms.max(Some(RESUMED_MS));
            contest.total_ms = contest.total_ms.max(RESUMED_MS);
        }
        self.desk.edition += 1;
        self.show_report(local);
    }

    /// Makes these the room's questions. No bytes leave it without any.
    fn use_questions(&mut self, local: &mut Local, bytes: Vec<u8>, from_board: bool) {
        self.desk.lesson.set_questions(&bytes, from_board);
        self.room.roster.lesson = Some(LessonLabel { owner: self.me, questions: 0, has_report: false });
        local.notify(Notice::SaveQuestions(bytes));
        self.desk.change(true);
    }

    /// Takes the host's own questions, or with no bytes goes back to the board's.
    pub(super) fn set_questions(&mut self, local: &mut Local, bytes: Vec<u8>) -> Result<(), Refusal> {
        let pack = self.room.own(local.pack.as_ref()).ok_or(Refusal::NoBoard)?.clone();
        if self.desk.fetching.is_some() {
            return Err(Refusal::NotNow);
        }
        let own = pack.original_board().house_rules();
        let mut rules = self.room.roster.house_rules.unwrap_or(own);
        if bytes.is_empty() {
            (rules.quiz, rules.question_tiles) = (own.quiz, own.question_tiles);
            self.use_questions(local, pack.questions().to_vec(), true);
        } else {
            rules.quiz |= !rules.question_tiles;
            self.use_questions(local, bytes, false);
        }
        self.room.roster.house_rules = pack.with_house_rules(rules).and_then(|pack| pack.house_rules());
        self.lay_board(local);
        Ok(())
    }

    /// After a change of board. Its questions come with it and go with it. The host's own stay, and are asked in the
    /// way that the `former` rules say, or else each round.
    pub(super) fn match_questions_to_board(&mut self, local: &mut Local, former: Option<HouseRules>) {
        let Some(pack) = local.pack.clone().filter(|_| self.desk.fetching.is_none()) else { return };
        let has_some = self.teaches() && !self.desk.lesson.questions.is_empty();
        if !pack.questions().is_empty() || (has_some && self.desk.lesson.results.from_board) {
            self.use_questions(local, pack.questions().to_vec(), true);
        } else if let Some(former) = former.filter(|_| has_some) {
            let asking = |(quiz, tiles): (bool, bool)| {
                let mut rules = pack.board().house_rules();
                (rules.quiz, rules.question_tiles) = (quiz, tiles || rules.question_tiles);
                pack.with_house_rules(rules)
            };
            let pack = asking((former.quiz, former.question_tiles)).or_else(|| asking((true, false)));
            self.room.roster.house_rules = pack.and_then(|pack| pack.house_rules());
        }
    }

    /// Keeps what the room says of the lesson true, and has what has changed stored.
    pub(super) fn tend_lesson(&mut self, local: &mut Local, roster_changed: bool) {
        if self.desk.fetching.is_some_and(|until| local.now >= until) {
            self.take_lesson(local, &[], &[]);
        }
        let (teaches, roster, desk) = (self.teaches(), &mut self.room.roster, &mut self.desk);
        if teaches && desk.fetching.is_none() {
            let (questions, has_report) =
                (desk.lesson.questions.len() as u16, desk.lesson.results.has_report());
            roster.lesson = (questions > 0 || has_report).then_some(LessonLabel {
                owner: self.me,
                questions,
                has_report,
            });
        } else if roster.lesson.is_some_and(|label| roster.member(label.owner).is_none()) {
            roster.lesson = None;
        }
        if (roster_changed || desk.unsaved.is_some()) && desk.lesson.results.learn_names(roster) {
            desk.unsaved = Some(true);
        }
        if let Some(of_report) = desk.unsaved.take() {
            local.notify(Notice::SaveResults(desk.lesson.results.to_bytes()));
            if of_report {
                self.show_report(local);
            }
        }
    }

    fn show_report(&self, local: &mut Local) {
        let results = &self.desk.lesson.results;
        (local.report, local.unseen) = (results.has_report().then(|| Arc::new(results.report())), true);
    }
}
