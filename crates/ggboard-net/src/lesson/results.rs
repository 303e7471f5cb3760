//! What has come of a lesson so far, as it is stored: its first byte is its version.
//!
//! Never rename or remove a field. [`crate::stored`] says how to add one.

use ggboard_rules::model::Question;
use serde::{Deserialize, Serialize};

use super::contest::Contest;
use super::deck::Use;
use crate::roster::{Owner, Roster};
use crate::{Report, ReportAnswer, ReportQuestion, ReportRow, stored};

const VERSION: u8 = 1;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Results {
    /// Tells the questions that `uses` and `contest` are about from others.
    pub(super) set: u64,
    /// Whether those came with the board, and so go with it.
    pub(crate) from_board: bool,
    /// By question.
    pub(super) uses: Vec<Use>,
    pub(crate) contest: Option<Contest>,
    pub(super) closed: Vec<Closed>,
    pupils: Vec<Pupil>,
}

/// It holds its question's words, so that the report outlasts a change of questions.
#[derive(Serialize, Deserialize)]
pub(super) struct Closed {
    pub(super) id: u32,
    text: String,
    right: Vec<String>,
    /// Each with its pupil's id, words and verdict.
    pub(super) answers: Vec<(u32, String, bool)>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Pupil {
    id: u32,
    name: String,
    team: String,
}

impl Closed {
    pub(super) fn of(contest: &Contest, question: &Question) -> Self {
        let answers =
            contest.answers.iter().map(|answer| (answer.voice.id, answer.words.clone(), answer.right));
        // A team without devices has a row of its own.
        let marks = contest.marks.iter().filter(|mark| mark.by_hand);
        let marks =
            marks.filter(|mark| contest.answers.iter().all(|answer| answer.voice.player != mark.player));
        let answers = answers.chain(marks.map(|mark| (mark.player.0, String::new(), mark.right))).collect();
        Self { id: contest.id, text: question.text.clone(), right: question.right.clone(), answers }
    }

    pub(super) fn missed(&self) -> usize {
        self.answers.iter().filter(|(.., right)| !right).count()
    }
}

impl Results {
    pub(super) fn open(bytes: &[u8]) -> Option<Self> {
        stored::decode(bytes.strip_prefix(&[VERSION])?)
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        stored::encode(&[VERSION], self)
    }

    pub(crate) fn has_report(&self) -> bool {
        !self.closed.is_empty()
    }

    /// Forgets all that says anything of a pupil, but for the question in hand.
    pub(crate) fn delete_report(&mut self) {
        (self.closed, self.pupils) = Default::default();
    }

    /// Takes the latest names of those who have been asked, and says whether any changed. Who has left keeps the last.
    pub(crate) fn learn_names(&mut self, roster: &Roster) -> bool {
        let team = |team| Some(roster.place(team?)?.name.clone());
        let members =
            roster.members.iter().filter_map(|member| Some((member.id.0, &member.name, team(member.team)?)));
        let places = roster.places.iter().map(|place| {
            (
                place.id.0,
                &place.name,
                if place.owner == Owner::Team { place.name.clone() } else { String::new() },
            )
        });
        let in_hand = self.contest.iter().flat_map(|contest| &contest.answers).map(|answer| answer.voice.id);
        let asked: Vec<_> = self
            .closed
            .last()
            .iter()
            .flat_map(|last| &last.answers)
            .map(|(id, ..)| *id)
            .chain(in_hand)
            .collect();
        let mut changed = false;
        for (id, name, team) in members.chain(places) {
            let latest = Pupil { id, name: name.clone(), team };
            match self.pupils.iter_mut().find(|pupil| pupil.id == id) {
                Some(pupil) if *pupil != latest => *pupil = latest,
                None if asked.contains(&id) => self.pupils.push(latest),
                _ => continue,
            }
            changed = true;
        }
        changed
    }

    pub(crate) fn report(&self) -> Report {
        let question = |closed: &Closed| ReportQuestion {
            text: closed.text.clone(),
            right: closed.right.clone(),
            asked: closed.answers.len(),
            missed: closed.missed(),
        };
        let row = |Pupil { id, name, team }: &Pupil| {
            let answer = |closed: &Closed| {
                let (_, words, right) = closed.answers.iter().find(|(own, ..)| own == id)?;
                Some(ReportAnswer { words: words.clone(), right: *right })
            };
            ReportRow {
                name: name.clone(),
                team: team.clone(),
                answers: self.closed.iter().map(answer).collect(),
            }
        };
        let rows = self.pupils.iter().map(row).filter(|row| row.answers.iter().any(Option::is_some));
        Report { questions: self.closed.iter().map(question).collect(), rows: rows.collect() }
    }
}
