//! Keeps the board in the browser's storage after every change, brings it back, and follows other tabs.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use ggboard_app::element::effect;
use ggboard_app::shelf::{self, Keys};
use ggboard_app::storage;
use ggboard_editor::Document;
use ggboard_editor::draft::{DraftError, Restored};
use sycamore::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use crate::app::{App, Saving};
use crate::keeper::{self, Keeper, Trouble};
use crate::window::{on_event, on_leaving, on_window, sleep};

/// How often a wait for the last write looks again, in milliseconds.
const POLL_MS: i32 = 10;

/// What the page opens with.
pub(crate) struct Found {
    pub(crate) document: Document,
    lost_picture: bool,
    trouble: Option<Trouble>,
}

struct Saver {
    app: &'static App,
    /// The latest state of each board that has yet to be stored.
    unsaved: RefCell<Vec<Rc<Document>>>,
    is_writing: Cell<bool>,
    /// Whether the page is being left. It may come back, by the browser's Back.
    has_left: Cell<bool>,
}

/// The board that the address names, as after a reload; else the one edited last; else a blank one.
pub(crate) async fn restore(keeper: &Keeper) -> Found {
    let named = window().location().hash().ok().and_then(|hash| hash.strip_prefix("#board-")?.parse().ok());
    let found = async {
        let last = async || {
            let entries = shelf::entries().await.map_err(Trouble::Storage)?;
            Ok(entries.iter().max_by(|a, b| a.edited().total_cmp(&b.edited())).map_or(0, |entry| entry.id))
        };
        let id = match named {
            Some(id) => id,
            None => last().await?,
        };
        Ok((id, keeper.open(id).await?))
    };
    match found.await {
        Ok((_, Some(Restored { document, lost_picture }))) => Found { document, lost_picture, trouble: None },
        Ok((id, None)) => Found { document: blank(id), lost_picture: false, trouble: None },
        // What cannot be read stays as it is.
        Err(trouble) => {
            Found { document: blank(keeper::new_id()), lost_picture: false, trouble: Some(trouble) }
        }
    }
}

pub(crate) fn blank(id: u64) -> Document {
    let mut blank = Document::default();
    blank.set_shelf(id);
    blank
}

pub(crate) fn report(app: &App, trouble: Trouble) {
    match trouble {
        Trouble::Draft(DraftError::Newer) => app.fail(app.words().draft_newer, &[]),
        Trouble::Draft(DraftError::Damaged) => app.fail(app.words().draft_damaged, &[]),
        Trouble::Storage(error) => app.saving.set(Saving::Failed(error)),
    }
}

/// Waits until every change has been stored, or has failed to be.
pub(crate) async fn settled(app: &App) {
    // A change of this very moment is not under way yet.
    sleep(0).await;
    while app.saving.get_untracked() == Saving::Underway {
        sleep(POLL_MS).await;
    }
}

pub(crate) fn start(app: &'static App, found: Found) {
    found.trouble.into_iter().for_each(|trouble| report(app, trouble));
    if found.lost_picture {
        app.fail(app.words().draft_lost_picture, &[]);
    }
    let saver: &'static Saver = Box::leak(Box::new(Saver {
        app,
        unsaved: RefCell::default(),
        is_writing: Cell::new(false),
        has_left: Cell::new(false),
    }));
    effect(move || {
        let document = app.settled.get_clone();
        saver.queue(document);
        spawn_local(saver.write_all());
    });
    on_leaving(move || {
        saver.has_left.set(true);
        storage::stop_looking();
        for document in
            saver.unsaved.borrow().clone().into_iter().filter(|document| !app.keeper.holds(document))
        {
            spawn_local(async move { _ = app.keeper.write(&document, true).await });
        }
    });
    on_window("pageshow", move |_| {
        saver.has_left.set(false);
        spawn_local(saver.write_all());
    });
    let follow = move |_| spawn_local(saver.follow());
    ["focus", "pageshow"].into_iter().for_each(|event| on_window(event, follow));
    app.keeper.channel.iter().for_each(|channel| on_event(channel, "message", follow));

    let shelf = sycamore::prelude::create_selector(|| app.settled.get_clone().shelf());
    effect(move || {
        let address = format!("#board-{}", shelf.get());
        let _ =
            window().history().and_then(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
    });
}

impl Saver {
    fn queue(&self, document: Rc<Document>) {
        let mut unsaved = self.unsaved.borrow_mut();
        unsaved.retain(|other| other.shelf() != document.shelf());
        unsaved.push(document);
    }

    /// A board stays among the unsaved until it is stored, so that one that failed is tried again with the next change.
    async fn write_all(&'static self) {
        if self.is_writing.replace(true) {
            return;
        }
        let (app, next) = (self.app, || self.unsaved.borrow().first().cloned());
        let mut outcome = None;
        while let Some(document) = next().filter(|_| !self.has_left.get()) {
            if !app.keeper.holds(&document) {
                if !matches!(app.saving.get_untracked(), Saving::Failed(_)) {
                    app.saving.set(Saving::Underway);
                }
                if !app.has_rested(&document).await && next().is_none_or(|latest| latest != document) {
                    continue;
                }
                match app.keeper.write(&document, false).await {
                    Ok(true) => outcome = Some(Saving::Done),
                    Ok(false) => self.part_from_other_tab(document.shelf()),
                    Err(_) if self.has_left.get() => break,
                    Err(error) => {
                        outcome = Some(Saving::Failed(error));
                        break;
                    }
                }
            }
            self.unsaved.borrow_mut().retain(|other| !Rc::ptr_eq(other, &document));
        }
        self.is_writing.set(false);
        if outcome == Some(Saving::Done) {
            app.shelf_changed.set(());
            ask_to_persist(app);
        }
        let was_underway = app.saving.get_untracked() == Saving::Underway;
        outcome
            .or(was_underway.then_some(Saving::Done))
            .into_iter()
            .for_each(|saving| app.saving.set(saving));
    }

    /// Another tab has changed the board too, so this tab's goes on as a board of its own.
    fn part_from_other_tab(&self, id: u64) {
        let new = keeper::new_id();
        for document in self.unsaved.borrow_mut().iter_mut().filter(|document| document.shelf() == id) {
            Rc::make_mut(document).set_shelf(new);
        }
        self.app.act(|editor| editor.reshelve(id, new));
        self.app.fail(self.app.words().changed_elsewhere, &[]);
    }

    /// Takes up what another tab has made of the board, unless this one has changes of its own.
    async fn follow(&self) {
        let app = self.app;
        app.shelf_changed.set(());
        let before = app.document.get_clone_untracked();
        let id = before.shelf();
        let record = storage::get(&Keys::of(id).record).await.ok().flatten();
        if record.is_none_or(|record| app.keeper.has_seen(id, &record)) {
            return;
        }
        let Ok(Some(stored)) = keeper::stored(id).await else { return };
        let is_idle = self.unsaved.borrow().is_empty() && before == app.document.get_clone_untracked();
        if is_idle
            && !app.keeper.has_seen(id, &stored.0)
            && let Ok(newer) = app.keeper.take_up(id, stored)
        {
            app.act(|editor| editor.restart(newer.document));
            app.tell(app.words().followed_other_tab, &[]);
        }
    }
}

/// Asks the browser, once, not to clear the boards when it is short of room. Only a page on HTTPS may.
pub(crate) fn ask_to_persist(app: &'static App) {
    if app.is_persistent.get_untracked().is_none() {
        app.is_persistent.set(Some(false));
        spawn_local(async move {
            let Ok(asking) = window().navigator().storage().persist() else { return };
            app.is_persistent
                .set(Some(wasm_bindgen_futures::JsFuture::from(asking).await.is_ok_and(|it| it.is_truthy())));
        });
    }
}
