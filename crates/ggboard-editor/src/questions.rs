//! A board's questions, each known by its place in the file.

use std::ops::Range;

use ggboard_rules::limits;
use ggboard_rules::model::{BoardFile, Entry, Label, List, QuestionFile};

use crate::{Document, Refusal, Tile};

impl Document {
    pub fn question_count(&self) -> usize {
        self.file.questions.get().map_or(0, Vec::len)
    }

    /// `None` also for one that the file has wrong, which reads as blank.
    pub fn question(&self, index: usize) -> Option<&QuestionFile> {
        self.file.questions.get()?.get(index)?.get()
    }

    /// Adds a blank question at the end.
    pub fn add_question(&mut self) -> Result<(), Refusal> {
        self.add_questions(vec![
            QuestionFile {
                text: Label("".into()).into(),
                right: List::new().into(),
                ..QuestionFile::default()
            }
            .into(),
        ])
    }

    /// Adds those of another board file after its own.
    pub fn import_questions(&mut self, file: &str) -> Result<(), Refusal> {
        let board = BoardFile::restore(file).ok().and_then(Entry::into_value);
        self.add_questions(board.and_then(|board| board.questions.into_value()).unwrap_or_default())
    }

    /// A board's first questions are asked each round, unless it has tiles that ask them.
    fn add_questions(&mut self, more: List<QuestionFile>) -> Result<(), Refusal> {
        if self.question_count() + more.len() > limits::QUESTIONS {
            return Err(Refusal::TooManyQuestions);
        } else if self.question_count() == 0 && !self.tiles().any(Tile::asks) {
            self.set_quiz(true);
        }
        self.edit_questions(|questions| questions.extend(more));
        Ok(())
    }

    pub fn edit_question(&mut self, index: usize, edit: impl FnOnce(&mut QuestionFile)) {
        self.edit_questions(|questions| {
            if let Some(question) = questions.get_mut(index) {
                question.change(|question| {
                    edit(question);
                    question.settle();
                });
            }
        });
    }

    /// With the last of them goes the quiz.
    pub fn remove_questions(&mut self, places: Range<usize>) {
        let count = self.question_count();
        self.edit_questions(|questions| {
            drop(questions.drain(places.start.min(count)..places.end.min(count)))
        });
        if self.question_count() == 0 {
            self.set_quiz(false);
        }
    }

    /// Takes out what no check needs, and would take long to read after every edit.
    pub(crate) fn drop_question_pictures(&mut self) {
        let is_embedded = |question: &QuestionFile| {
            question.picture.get().is_some_and(|url| url.starts_with("data:image/"))
        };
        if self.file.questions.items().any(is_embedded) {
            self.edit_questions(|questions| {
                let pictured =
                    questions.iter_mut().filter_map(Entry::get_mut).filter(|question| is_embedded(question));
                pictured.for_each(|question| question.picture = Entry::Absent);
            });
        }
    }

    fn edit_questions(&mut self, edit: impl FnOnce(&mut List<QuestionFile>)) {
        self.edit_file(|file| {
            file.questions.change(edit);
            if file.questions.get().is_some_and(Vec::is_empty) {
                file.questions = Entry::Absent;
            }
        });
    }
}
