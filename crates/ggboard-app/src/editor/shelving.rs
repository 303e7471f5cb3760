//! What can be done with My boards as wholes: beginning, opening, copying, naming, deleting, and backups.

use std::rc::Rc;

use ggboard_app::language::fill;
use ggboard_app::{download, shelf, storage};
use ggboard_editor::Document;
use ggboard_editor::backup::{self, Stored};
use ggboard_editor::draft::{self, DraftError};

use crate::app::{App, Busy, Saving};
use crate::autosave::{self, blank};
use crate::keeper::{self, Trouble};

/// Goes on with a new board. The one at hand stays among My boards, and Undo returns to it.
pub(crate) fn begin(app: &'static App, mut document: Document) {
    let old = app.document.get_clone_untracked();
    let is_spent = old.is_blank()
        || (old.tiles().len() == 0
            && old.maps().is_empty()
            && old.question_count() == 0
            && old.picture() == document.picture());
    document.set_shelf(if is_spent { old.shelf() } else { keeper::new_id() });
    app.act(|editor| editor.replace(document));
}

/// Runs a job once all changes are stored, and then has the list read again.
fn on_shelf(app: &'static App, job: impl AsyncFnOnce() -> Result<(), Trouble> + 'static) {
    app.work(Busy::Shelving, async move {
        autosave::settled(app).await;
        match job().await {
            Ok(()) => {}
            Err(Trouble::Storage(_)) => app.fail(app.words().shelf_failed, &[]),
            Err(trouble) => autosave::report(app, trouble),
        }
        app.shelf_changed.set(());
    });
}

fn is_open(app: &App, id: u64) -> bool {
    app.document.get_clone_untracked().shelf() == id
}

/// The board as it is now, be it the one at hand.
async fn latest(app: &App, id: u64) -> Result<Document, Trouble> {
    if is_open(app, id) {
        return Ok(Document::clone(&app.document.get_clone_untracked()));
    }
    Ok(app.keeper.open(id).await?.map_or_else(|| blank(id), |restored| restored.document))
}

async fn store(app: &App, document: Document) -> Result<(), Trouble> {
    let is_stored = app.keeper.write(&Rc::new(document), false).await.map_err(Trouble::Storage)?;
    is_stored.then_some(()).ok_or(Trouble::Storage(storage::Error::Unavailable))
}

pub(crate) fn open(app: &'static App, id: u64) {
    on_shelf(app, async move || {
        if !is_open(app, id) {
            // What could not be stored would be out of reach of Export and Undo.
            if let Saving::Failed(error) = app.saving.get_untracked() {
                return Err(Trouble::Storage(error));
            }
            let document = latest(app, id).await?;
            app.act(|editor| editor.restart(document));
        }
        app.shows_shelf.set(false);
        Ok(())
    });
}

pub(crate) fn copy(app: &'static App, id: u64) {
    on_shelf(app, async move || {
        let (mut copy, words) = (latest(app, id).await?, app.words());
        let name = copy.name().shown(words.language_code);
        set_name(
            app,
            &mut copy,
            &fill(words.copy_of, &[&if name.is_empty() { words.untitled } else { &name }]),
        );
        copy.set_shelf(keeper::new_id());
        store(app, copy).await
    });
}

pub(crate) fn rename(app: &'static App, id: u64, name: String) {
    on_shelf(app, async move || {
        if is_open(app, id) {
            app.change(|document| set_name(app, document, &name));
            return Ok(());
        }
        let mut document = latest(app, id).await?;
        set_name(app, &mut document, &name);
        store(app, document).await
    });
}

fn set_name(app: &App, document: &mut Document, name: &str) {
    document.set_name(document.name().is_translated().then_some(app.words().language_code), name);
}

/// The board can be brought back for as long as the page lives.
pub(crate) fn delete(app: &'static App, id: u64) {
    on_shelf(app, async move || {
        let Some(stored) = keeper::stored(id).await.map_err(Trouble::Storage)? else { return Ok(()) };
        app.keeper.put(id, None).await.map_err(Trouble::Storage)?;
        app.deleted.update(|deleted| deleted.push(Rc::new(stored)));
        // No step to undo may lead back into the board that is gone.
        let next = if is_open(app, id) {
            blank(keeper::new_id())
        } else {
            Document::clone(&app.document.get_clone_untracked())
        };
        if is_open(app, id) || app.editor().has_steps_of(id) {
            app.act(|editor| editor.restart(next));
        }
        Ok(())
    });
}

pub(crate) fn undelete(app: &'static App) {
    on_shelf(app, async move || {
        let Some(stored) = app.deleted.with(|deleted| deleted.last().cloned()) else { return Ok(()) };
        app.keeper.put(keeper::new_id(), Some(&stored)).await.map_err(Trouble::Storage)?;
        app.deleted.update(|deleted| drop(deleted.pop()));
        Ok(())
    });
}

/// Oldest first.
async fn all_stored() -> Result<Vec<Stored>, storage::Error> {
    let mut boards = Vec::new();
    for entry in shelf::entries().await?.iter().rev() {
        boards.extend(keeper::stored(entry.id).await?);
    }
    Ok(boards)
}

/// Downloads all boards as one file.
pub(crate) fn back_up(app: &'static App) {
    on_shelf(app, async move || {
        let (words, file) = (app.words(), backup::write(all_stored().await.map_err(Trouble::Storage)?));
        if file.len() > backup::MOST_BYTES {
            app.fail(words.backup_too_large, &[]);
        } else if download::save(words.backup_name, "application/json", &file).is_ok() {
            app.tell(words.exported, &[&words.backup_name]);
        } else {
            app.fail(words.export_failed, &[]);
        }
        Ok(())
    });
}

/// Adds the boards of a backup that are not here already, and shows the list.
pub(crate) async fn restore(app: &'static App, name: &str, file: &[u8]) -> Result<(), String> {
    let words = app.words();
    let boards = backup::read(file).map_err(|error| match error {
        DraftError::Newer => fill(words.backup_newer, &[&name]),
        DraftError::Damaged => fill(words.backup_damaged, &[&name]),
    })?;
    autosave::settled(app).await;
    // Two records of one board differ in when they were written.
    let essence = |(record, picture): &Stored| {
        draft::read(record, picture.clone())
            .map_or_else(|_| record.clone(), |it| draft::write(&it.document).into_bytes())
    };
    let here: Vec<_> = all_stored().await.map_err(|_| words.shelf_failed)?.iter().map(essence).collect();
    let mut added = 0;
    for board in boards.iter().filter(|board| !here.contains(&essence(board))) {
        app.keeper.put(keeper::new_id(), Some(board)).await.map_err(|_| words.shelf_failed)?;
        added += 1;
    }
    app.shelf_changed.set(());
    app.shows_shelf.set(true);
    app.tell(words.restored, &[&added, &(boards.len() - added)]);
    Ok(())
}
