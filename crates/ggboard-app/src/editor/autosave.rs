//! Keeps the draft in the browser's storage after every change, and brings it back.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use ggboard_app::element::effect;
use ggboard_app::storage;
use ggboard_editor::draft::{self, DraftError};
use ggboard_editor::{Document, Picture};
use wasm_bindgen_futures::spawn_local;

use crate::app::{App, Saving};
use crate::window::on_window;

const RECORD: &str = "editor-draft";
const PICTURE: &str = "editor-picture";

/// What storage held when the page opened.
#[derive(Default)]
pub(crate) struct Found {
    pub(crate) document: Document,
    trouble: Option<Trouble>,
}

enum Trouble {
    Storage(storage::Error),
    Draft(DraftError),
    LostPicture,
}

#[derive(Default)]
struct Writer {
    /// The picture that storage is known to hold.
    stored_picture: RefCell<Option<Rc<Picture>>>,
    writes_begun: Cell<u64>,
}

pub(crate) async fn restore() -> Found {
    let read = async {
        let Some(record) = storage::get(RECORD).await.map_err(Trouble::Storage)? else { return Ok(None) };
        let picture = storage::get(PICTURE).await.map_err(Trouble::Storage)?;
        draft::read(&record, picture).map(Some).map_err(Trouble::Draft)
    };
    match read.await {
        Ok(Some(draft)) => {
            Found { document: draft.document, trouble: draft.lost_picture.then_some(Trouble::LostPicture) }
        }
        Ok(None) => Found::default(),
        Err(trouble) => Found { trouble: Some(trouble), ..Found::default() },
    }
}

pub(crate) fn start(app: &'static App, found: Found) {
    match found.trouble {
        Some(Trouble::Draft(DraftError::Newer)) => return app.saving.set(Saving::Withheld),
        Some(Trouble::Draft(DraftError::Damaged)) => app.fail(app.words().draft_damaged, &[]),
        Some(Trouble::LostPicture) => app.fail(app.words().draft_lost_picture, &[]),
        Some(Trouble::Storage(error)) => app.saving.set(Saving::Failed(error)),
        None => {}
    }

    let writer: &'static Writer = Box::leak(Box::default());
    writer.stored_picture.replace(app.settled.get_clone_untracked().picture().cloned());
    // While this tab was away, another may have stored its own picture.
    on_window("focus", |_| drop(writer.stored_picture.take()));

    // A large board may still be waiting for its lull.
    on_window("pagehide", move |_| {
        if app.saving.get_untracked() == Saving::Underway {
            spawn_local(writer.write(app, app.settled.get_clone_untracked()));
        }
    });

    let mut is_first = true;
    effect(move || {
        let document = app.settled.get_clone();
        if !std::mem::take(&mut is_first) {
            spawn_local(writer.save(app, document));
        }
    });
}

impl Writer {
    async fn save(&self, app: &App, document: Rc<Document>) {
        if !matches!(app.saving.get_untracked(), Saving::Failed(_)) {
            app.saving.set(Saving::Underway);
        }
        if app.has_rested(&document).await {
            self.write(app, document).await;
        }
    }

    /// Writes do not wait for each other: storage keeps their order, and a page that closes loses none.
    async fn write(&self, app: &App, document: Rc<Document>) {
        let turn = self.writes_begun.get() + 1;
        self.writes_begun.set(turn);
        let record = draft::write(&document);
        let mut changes = vec![(RECORD, Some(record.as_bytes()))];
        if document.picture().is_none() || document.picture() != self.stored_picture.borrow().as_ref() {
            // One transaction for both, so a failure leaves the last good draft whole.
            changes.push((PICTURE, document.picture().map(|picture| picture.file())));
            self.stored_picture.take();
        }
        let outcome = storage::write(&changes).await;

        if turn == self.writes_begun.get() {
            self.stored_picture.replace(document.picture().filter(|_| outcome.is_ok()).cloned());
            match outcome {
                Ok(()) if app.is_current(&document) => app.saving.set(Saving::Done),
                Ok(()) => {}
                Err(error) => app.saving.set(Saving::Failed(error)),
            }
        }
    }
}
