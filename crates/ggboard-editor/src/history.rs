//! Undo and redo, by keeping whole documents. They share the tiles and the picture that did not change.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::{Document, TileKey};

/// At 10,000 tiles, a step that changes one of them takes about 80 kB.
const MAX_STEPS: usize = 500;

/// Names a run of changes that undo takes back together, such as the letters typed into one field.
pub(crate) type Run = (&'static str, Option<TileKey>);

#[derive(Debug, Default)]
pub(crate) struct History {
    past: VecDeque<Rc<Document>>,
    present: Rc<Document>,
    future: Vec<Rc<Document>>,
    run: Option<Run>,
    pub(crate) made: u64,
}

impl History {
    pub(crate) fn new(document: Document) -> Self {
        Self { present: Rc::new(document), ..Self::default() }
    }

    pub(crate) fn present(&self) -> &Rc<Document> {
        &self.present
    }

    /// Applies `edit`. One that changes nothing is no step, and leaves redo possible.
    pub(crate) fn change<T>(&mut self, run: Option<Run>, edit: impl FnOnce(&mut Document) -> T) -> T {
        let mut next = Document::clone(&self.present);
        let outcome = edit(&mut next);
        if next != *self.present {
            self.advance(run, next);
        }
        outcome
    }

    fn advance(&mut self, run: Option<Run>, next: Document) {
        let previous = std::mem::replace(&mut self.present, Rc::new(next));
        if run.is_none() || run != self.run {
            if self.past.len() == MAX_STEPS {
                self.past.pop_front();
            }
            self.past.push_back(previous);
        }
        self.run = run;
        self.future.clear();
        self.made += 1;
    }

    pub(crate) fn any(&self, which: impl Fn(&Document) -> bool) -> bool {
        self.past.iter().chain(&self.future).any(|step| which(step))
    }

    /// Changes steps, past and future, without making one.
    pub(crate) fn rewrite(&mut self, which: impl Fn(&Document) -> bool, edit: impl FnMut(&mut Document)) {
        let steps = self.past.iter_mut().chain([&mut self.present]).chain(&mut self.future);
        steps.filter(|step| which(step)).map(Rc::make_mut).for_each(edit);
    }

    /// Changes the present without making a step. The next change is then a step of its own.
    pub(crate) fn amend(&mut self, edit: impl FnOnce(&mut Document)) {
        edit(Rc::make_mut(&mut self.present));
        self.end_run();
    }

    /// Makes the next change a step of its own.
    pub(crate) fn end_run(&mut self) {
        self.run = None;
    }

    /// Takes back `run`, if it is the one under way, and leaves nothing to redo.
    pub(crate) fn drop_run(&mut self, run: Run) {
        if self.run == Some(run) {
            self.undo();
            self.future.clear();
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        self.end_run();
        if let Some(previous) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.present, previous));
        }
    }

    pub(crate) fn redo(&mut self) {
        self.end_run();
        if let Some(next) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.present, next));
        }
    }
}
