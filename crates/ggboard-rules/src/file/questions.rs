//! Judges the questions, and whether the board has those that it asks.

use std::collections::BTreeSet;

use smol_str::SmolStr;

use super::draft::long_message;
use super::reader::{Reader, Stated};
use crate::board::{Play, Question};
use crate::model::{Entry, Label, List, QuestionFile, Record, data_url};
use crate::problem::{Fault, Findings, Owner, Place, Quoted};
use crate::{PictureError, PictureHeader, limits};

impl Reader<'_> {
    /// One for each that the file lists, however wrong, so that the rule which asks them is not blamed.
    pub(super) fn questions(&mut self, stated: &Stated<'_, List<QuestionFile>>) -> Vec<Question> {
        let Some(list) = self.list(stated) else { return vec![Question::default()] };
        if !self.has_length(stated, list.len(), 0..=limits::QUESTIONS) {
            return vec![Question::default()];
        }
        stated.items(list).map(|question| self.question(&question).unwrap_or_default()).collect()
    }

    fn question(&mut self, stated: &Stated<'_, QuestionFile>) -> Option<Question> {
        let (file, line) = (self.object(stated)?, stated.line);
        let text = self.require(line, "text", &file.text, "\"7 × 8?\"").and_then(|text| self.phrase(&text));
        let right = self.require(line, "right", &file.right, "[\"56\"]").map(|right| self.answers(&right, 1));
        let wrong = Stated::under("wrong", &file.wrong).map(|wrong| self.answers(&wrong, 0));
        let (right, wrong) = (right.unwrap_or_default(), wrong.unwrap_or_default());
        if !wrong.is_empty() && right.len() + wrong.len() > limits::OPTIONS {
            self.report(line, Fault::TooManyOptions { count: right.len() + wrong.len() });
        } else if let Some(both) = wrong.iter().find(|wrong| right.contains(wrong)) {
            self.report(line, Fault::RightAndWrong(Quoted::new(both)));
        }
        let seconds = Stated::under("seconds", &file.seconds)
            .and_then(|seconds| self.whole(&seconds, 1..=limits::QUESTION_SECONDS.into()));
        let picture = Stated::under("picture", &file.picture).and_then(|picture| self.picture(&picture));
        let (explanation, topic) =
            (self.words("explanation", &file.explanation), self.words("topic", &file.topic));
        self.refuse_rest(file, QuestionFile::KNOWN, Owner::Question);
        let seconds = seconds.map(|seconds| seconds as u16);
        Some(Question { text: text.unwrap_or_default(), right, wrong, explanation, topic, seconds, picture })
    }

    fn picture(&mut self, stated: &Stated<'_, SmolStr>) -> Option<Vec<u8>> {
        let url = self.string(stated).filter(|url| !url.trim().is_empty())?;
        let file = data_url::embedded(url).and_then(Result::ok).unwrap_or_default();
        let fault = match PictureHeader::read(&file) {
            Ok(_) => return Some(file),
            Err(PictureError::TooLarge { width, height }) => Fault::PictureTooLarge { width, height },
            Err(PictureError::Unreadable) => Fault::QuestionPicture(Quoted::new(url)),
        };
        self.report(stated.line, fault);
        None
    }

    fn answers(&mut self, stated: &Stated<'_, List<Label>>, least: usize) -> Vec<String> {
        let Some(list) = self.list(stated) else { return Vec::new() };
        if list.len() < least {
            self.report(stated.line, Fault::NoRightAnswer);
        }
        stated.items(list).filter_map(|answer| self.phrase(&answer)).collect()
    }

    /// Words that must not be blank.
    fn phrase(&mut self, stated: &Stated<'_, Label>) -> Option<String> {
        let words = self.measured(stated)?;
        if words.is_empty() {
            self.report(stated.line, Fault::BlankQuestion);
        }
        Some(words)
    }

    /// Words that may be left out.
    pub(super) fn words(&mut self, key: &'static str, entry: &Entry<Label>) -> String {
        Stated::under(key, entry).and_then(|stated| self.measured(&stated)).unwrap_or_default()
    }

    fn measured(&mut self, stated: &Stated<'_, Label>) -> Option<String> {
        let Label(words) = self.string(stated)?;
        long_message(words).into_iter().for_each(|fault| self.report(stated.line, fault));
        Some(words.trim().to_owned())
    }
}

pub(super) fn check(play: &Play, questions: &[Question], findings: &mut Findings) {
    let mut asking = play.tiles.iter().filter_map(|tile| Some((tile, tile.stakes()?)));
    if questions.is_empty() {
        let place = asking.next().map(|(tile, _)| tile.place()).or(play.rules.quiz.then(Place::default));
        return place.into_iter().for_each(|place| findings.add(place, Fault::NoQuestions));
    }
    let folded = |topic: &str| topic.to_lowercase();
    let topics: BTreeSet<_> = questions.iter().map(|question| folded(&question.topic)).collect();
    for (tile, topic) in asking.filter_map(|(tile, stakes)| Some((tile, stakes.topic()?))) {
        if !topics.contains(&folded(topic)) {
            findings.add(tile.place(), Fault::UnknownTopic(Quoted::new(topic)));
        }
    }
}
