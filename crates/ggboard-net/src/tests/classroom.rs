//! The words in which tests of questions and teams are written.

use ggboard_rules::model::Question;

use super::script::{HOST, profile};
use super::world::World;
use crate::{Asked, Command, PlayerId, Profile, Report, pack_questions};

/// Every text is its own, so that a search of bytes can tell them apart. Each third answer is written.
pub(super) fn questions(count: usize) -> Vec<Question> {
    let question = |number: usize| Question {
        text: format!("question-{number:03}"),
        right: vec![format!("answer-{number:03}-a")],
        wrong: ["b", "c", "d"]
            .iter()
            .filter(|_| number % 3 < 2)
            .map(|letter| format!("answer-{number:03}-{letter}"))
            .collect(),
        explanation: format!("because-{number:03}"),
        ..Question::default()
    };
    (0..count).map(question).collect()
}

/// The words of the right answer to one of [`questions`], or of a wrong one.
pub(super) fn answer(asked: &Asked, right: bool) -> String {
    format!("{}-{}", asked.text.replace("question", "answer"), if right { "a" } else { "b" })
}

pub(super) fn teams(count: usize) -> Vec<Profile> {
    (0..count).map(|team| profile(&format!("Team {team}"))).collect()
}

impl World {
    pub(super) fn set_questions(&mut self, questions: &[Question]) {
        self.command(HOST, Command::SetQuestions(pack_questions(questions).unwrap()));
    }

    /// A game between friends, at its first question.
    pub(super) fn quiz(names: &[&str], questions: &[Question]) -> Self {
        let mut world = Self::lobby(names);
        world.set_questions(questions);
        world.begin_lesson();
        world
    }

    /// A teacher's lobby. Tab `n` is "Pupil n", and they are dealt into the teams in turn.
    pub(super) fn class(team_count: usize, pupils: usize, questions: &[Question]) -> Self {
        let mut world = Self::lobby(&["Teacher"]);
        world.set_questions(questions);
        world.command(HOST, Command::SetTeams(teams(team_count)));
        for number in 1..=pupils {
            world.enter(&format!("Pupil {number}"));
        }
        world
    }

    pub(super) fn begin_lesson(&mut self) {
        self.command(HOST, Command::Start);
        self.next_question();
    }

    pub(super) fn asked(&self, tab: usize) -> Option<Asked> {
        self.peer(tab).local.asking.read(false)
    }

    pub(super) fn report(&self) -> Report {
        self.view(HOST).report().map(|report| (**report).clone()).unwrap_or_default()
    }

    pub(super) fn reply(&mut self, tab: usize, words: &str) {
        let reply = self.asked(tab).and_then(|asked| asked.write(words));
        self.command(tab, Command::Reply(reply.unwrap_or_else(|| panic!("tab {tab} has nothing to answer"))));
    }

    pub(super) fn answer(&mut self, tab: usize, right: bool) {
        self.reply(tab, &answer(&self.asked(tab).unwrap(), right));
    }

    /// Gives the host's command for the question that it shows.
    pub(super) fn steer(&mut self, command: impl FnOnce(u32) -> Command) {
        self.command(HOST, command(self.asked(HOST).unwrap().id));
        self.run(50);
    }

    pub(super) fn verdicts(&self) -> Option<Vec<bool>> {
        Some(self.asked(HOST)?.outcome?.verdicts.iter().map(|&(_, right)| right).collect())
    }

    pub(super) fn team(&self, seat: usize) -> PlayerId {
        self.player(HOST, seat).id
    }

    /// Leaves an outcome that is shown, and lets everyone play until the next question has reached them.
    pub(super) fn next_question(&mut self) -> Asked {
        if self.verdicts().is_some() {
            self.steer(Command::LeaveQuestion);
        }
        for tab in 0..self.tabs.len() {
            self.tabs[tab].plays = true;
            self.with_peer(tab, |_, _| {});
        }
        self.until(60_000, |world| world.asked(HOST).is_some());
        self.tabs.iter_mut().for_each(|tab| tab.plays = false);
        self.run(50);
        self.asked(HOST).unwrap()
    }
}
