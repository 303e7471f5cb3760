//! One question, from when it is asked until the rules have its verdicts.
//!
//! It is stored with the results. Never rename or remove a field; [`crate::stored`] says how to add one.

use std::cmp::Reverse;

use ggboard_rules::Rng;
use ggboard_rules::limits::OPTIONS;
use ggboard_rules::model::Question;
use serde::{Deserialize, Serialize};

use super::answers;
use crate::{Asked, Outcome, OwnAnswer, PlayerId, Tally};

/// Seconds to pick an option, and to write an answer, unless the question has its own.
const USUAL_SECONDS: (u16, u16) = (20, 30);

/// The point of a game at which a question is due.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Occasion {
    pub(crate) moves: u32,
    /// On a tile.
    pub(crate) player: Option<PlayerId>,
}

/// Someone who answers: a pupil, known by the device, or a player.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Voice {
    /// A member's id or a player's. They never clash.
    pub(crate) id: u32,
    pub(crate) player: PlayerId,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Answer {
    pub(super) voice: Voice,
    /// Empty for one who let the question close.
    pub(super) words: String,
    pub(super) right: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Contest {
    /// Random, so that a reply to an earlier question, or to an earlier host's, is not taken.
    pub(crate) id: u32,
    pub(crate) occasion: Occasion,
    /// Its place in the lesson.
    pub(super) question: usize,
    options: Vec<String>,
    pub(super) answers: Vec<Answer>,
    /// The verdicts that no answer decides: a bot's, and those that the host gave by hand.
    pub(super) marks: Vec<Mark>,
    pub(crate) is_closed: bool,
    /// `None` while the outcome waits for the host.
    pub(crate) left_ms: Option<u32>,
    pub(crate) total_ms: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Mark {
    pub(super) player: PlayerId,
    pub(super) right: bool,
    pub(super) by_hand: bool,
}

impl Contest {
    pub(super) fn new(occasion: Occasion, index: usize, question: &Question, rng: &mut Rng) -> Self {
        let usual = if question.wrong.is_empty() { USUAL_SECONDS.1 } else { USUAL_SECONDS.0 };
        let total_ms = 1000 * u32::from(question.seconds.unwrap_or(usual));
        Self {
            id: rng.next_u64() as u32,
            occasion,
            question: index,
            options: answers::options(question, rng),
            answers: Vec::new(),
            marks: Vec::new(),
            is_closed: false,
            left_ms: Some(total_ms),
            total_ms,
        }
    }

    fn answer_of(&self, voice: Voice) -> Option<&Answer> {
        self.answers.iter().find(|answer| answer.voice.id == voice.id)
    }

    fn given(&self) -> impl Iterator<Item = &Answer> + Clone {
        self.answers.iter().filter(|answer| !answer.words.is_empty())
    }

    pub(crate) fn has_answered(&self, voice: Voice) -> bool {
        self.answer_of(voice).is_some()
    }

    /// Takes a voice's first answer, and says whether it did.
    pub(crate) fn hear(&mut self, voice: Voice, words: &str, question: &Question) -> bool {
        let (words, right) = if self.options.is_empty() {
            let (words, folded) = (answers::tidied(words), answers::folded(words));
            (Some(words), question.right.iter().any(|right| answers::folded(right) == folded))
        } else {
            (
                self.options.iter().find(|option| *option == words).cloned(),
                question.right.iter().any(|right| right == words),
            )
        };
        let words = words.filter(|words| !words.is_empty() && !self.is_closed && !self.has_answered(voice));
        words.map(|words| self.answers.push(Answer { voice, words, right })).is_some()
    }

    /// `expected` are those who were there to answer.
    pub(crate) fn close(&mut self, expected: &[Voice], reading_ms: Option<u32>) {
        for &voice in expected {
            if !self.has_answered(voice) {
                self.answers.push(Answer { voice, words: String::new(), right: false });
            }
        }
        (self.is_closed, self.left_ms, self.total_ms) = (true, reading_ms, reading_ms.unwrap_or(0));
    }

    /// Counts all who wrote this answer, however they spelled it, as right or wrong.
    pub(crate) fn overrule(&mut self, words: &str, right: bool) {
        let folded = answers::folded(words);
        let written =
            self.answers.iter_mut().filter(|answer| self.options.is_empty() && !answer.words.is_empty());
        written
            .filter(|answer| answers::folded(&answer.words) == folded)
            .for_each(|answer| answer.right = right);
    }

    pub(crate) fn mark(&mut self, player: PlayerId, right: bool, by_hand: bool) {
        self.marks.retain(|mark| mark.player != player);
        self.marks.push(Mark { player, right, by_hand });
    }

    /// A team is right if at least half of those who answered are, and wrong if none did.
    pub(crate) fn verdict(&self, player: PlayerId) -> bool {
        let own = self.given().filter(|answer| answer.voice.player == player);
        let by_answers = 2 * own.clone().filter(|answer| answer.right).count() >= own.count().max(1);
        self.marks.iter().find(|mark| mark.player == player).map_or(by_answers, |mark| mark.right)
    }

    /// What every device may know. Until the question has closed, that says nothing of any answer.
    pub(crate) fn shown(&self, question: &Question, expected: &[Voice], players: &[PlayerId]) -> Asked {
        let picture_bytes = question.picture.as_ref().map_or(0, Vec::len);
        let mut asked = Asked::new(self.id, question.text.clone(), self.options.clone(), picture_bytes);
        let waited_for = expected.iter().filter(|&&voice| !self.is_closed && !self.has_answered(voice));
        (asked.answered, asked.expected) =
            (self.given().count() as u8, (self.answers.len() + waited_for.count()) as u8);
        (asked.player, asked.left_ms, asked.total_ms) = (self.occasion.player, self.left_ms, self.total_ms);
        let tally = |option: &String| Tally {
            answer: option.clone(),
            count: self.given().filter(|answer| answer.words == *option).count() as u8,
            right: question.right.contains(option),
        };
        asked.outcome = self.is_closed.then(|| Outcome {
            right: question.right.iter().take(OPTIONS).cloned().collect(),
            explanation: question.explanation.clone(),
            tallies: self.options.iter().map(tally).collect(),
            right_count: self.given().filter(|answer| answer.right).count() as u8,
            verdicts: players.iter().map(|&player| (player, self.verdict(player))).collect(),
        });
        asked
    }

    /// What one voice's own device may know besides.
    pub(crate) fn own(&self, voice: Voice) -> OwnAnswer {
        let answer = self.answer_of(voice).filter(|answer| !answer.words.is_empty());
        let right = self.is_closed && answer.is_some_and(|answer| answer.right);
        OwnAnswer { player: voice.player, given: answer.map(|answer| answer.words.clone()), right }
    }

    /// For the host alone: the different answers that were written, the commonest first.
    pub(crate) fn written(&self) -> Vec<Tally> {
        let mut groups: Vec<(String, Tally)> = Vec::new();
        for Answer { words, right, .. } in self.given().filter(|_| self.options.is_empty()) {
            let folded = answers::folded(words);
            match groups.iter_mut().find(|(own, _)| *own == folded) {
                Some((_, tally)) => tally.count += 1,
                None => groups.push((folded, Tally { answer: words.clone(), count: 1, right: *right })),
            }
        }
        groups
            .sort_unstable_by(|(one, a), (other, b)| (Reverse(a.count), one).cmp(&(Reverse(b.count), other)));
        groups.into_iter().map(|(_, tally)| tally).collect()
    }
}
