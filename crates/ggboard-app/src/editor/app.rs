//! The state of the page, and the one way to change the board.

use std::cell::{Cell, Ref, RefCell};
use std::collections::VecDeque;
use std::fmt::Display;
use std::rc::Rc;

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use ggboard_app::language::{Language, fill};
use ggboard_app::storage;
use ggboard_editor::backup::Stored;
use ggboard_editor::review::{Finding, Forecast};
use ggboard_editor::{Document, Drag, Editor, Picture, Point, Refusal, Size, Tile, TileKey, Viewport};
use ggboard_rules::limits;
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::keeper::Keeper;
use crate::window::sleep;
use crate::words::{self, Words};

/// A board of up to this many tiles, and as many cards, is saved and checked in about a millisecond, so after every change.
const SMALL_BOARD_TILES: usize = 300;
/// Unless its name, labels, messages and cards have more than this many bytes, which no usual board of that size has.
const SMALL_BOARD_TEXT_BYTES: usize = 1 << 19;
/// A larger one waits for a lull of this many milliseconds, longer than the gap between a held key's repeats.
const LULL_MS: i32 = 120;

/// A job that takes a while, during which no other is begun.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Busy {
    Loading,
    Detecting,
    Exporting,
    Shelving,
    Inventing,
}

/// How the draft stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Saving {
    /// Nothing has changed since the page opened.
    Untouched,
    Underway,
    Done,
    Failed(storage::Error),
}

/// A PDF file, of which another page can be chosen.
pub(crate) struct Pdf {
    pub(crate) name: String,
    pub(crate) file: Rc<[u8]>,
    pub(crate) pages: u32,
    /// The page that was chosen, from 1, and its picture.
    pub(crate) page: (u32, Picture),
}

/// Everything that the page shows. It lives as long as the page.
pub(crate) struct App {
    editor: Rc<RefCell<Editor>>,
    edited: Signal<()>,
    is_redrawing: Cell<bool>,
    /// The slow jobs that wait for their turn.
    jobs: RefCell<VecDeque<(Busy, LocalBoxFuture<'static, ()>)>>,
    /// The document, on every frame of a drag.
    pub(crate) document: ReadSignal<Rc<Document>>,
    /// The document, leaving out the middle of a drag.
    pub(crate) settled: ReadSignal<Rc<Document>>,
    pub(crate) viewport: Signal<Viewport>,
    pub(crate) language: Signal<Language>,
    pub(crate) findings: Signal<Rc<[Finding]>>,
    pub(crate) forecast: Signal<Option<Rc<Forecast>>>,
    /// How many players the forecast is for.
    pub(crate) players: Signal<usize>,
    pub(crate) shows_heat: Signal<bool>,
    /// Whether tiles are drawn as outlines, for the picture to show through.
    pub(crate) shows_through: Signal<bool>,
    pub(crate) shows_3d: Signal<bool>,
    pub(crate) is_printing: Signal<bool>,
    pub(crate) busy: Signal<Option<Busy>>,
    pub(crate) saving: Signal<Saving>,
    pub(crate) keeper: Keeper,
    /// Whether the browser has promised to keep the boards, once it has been asked.
    pub(crate) is_persistent: Signal<Option<bool>>,
    pub(crate) shows_shelf: Signal<bool>,
    /// Set whenever a stored board may have changed.
    pub(crate) shelf_changed: Signal<()>,
    /// The boards that were deleted, to bring back.
    pub(crate) deleted: Signal<Vec<Rc<Stored>>>,
    /// The PDF file that a picture came from last.
    pub(crate) pdf: Signal<Option<Rc<Pdf>>>,
    /// The picture in which Detect was unsure, until tiles are laid on it in another way.
    pub(crate) doubted: Signal<Option<Rc<Picture>>>,
    /// The line under which tiles are being looked for.
    pub(crate) searched_line: Signal<Vec<Point>>,
    /// Why the last thing asked for was not done.
    pub(crate) error: Signal<Option<String>>,
    /// What the last command did. It takes the hint's place until the next edit.
    pub(crate) news: Signal<Option<String>>,
}

impl App {
    pub(crate) fn new(document: Document, keeper: Keeper) -> &'static Self {
        let viewport = Viewport::fitted(document.size(), Size::default());
        let editor = Rc::new(RefCell::new(Editor::new(document)));
        let edited = create_signal(());

        let shared = Rc::clone(&editor);
        let document = create_selector(on(edited, move || Rc::clone(shared.borrow().document())));
        let (shared, mut last) = (Rc::clone(&editor), document.get_clone_untracked());
        let settled = create_selector(on(edited, move || {
            let editor = shared.borrow();
            if !matches!(editor.drag(), Some(Drag::Tile { .. } | Drag::Stroke { .. } | Drag::Ground { .. })) {
                last = Rc::clone(editor.document());
            }
            Rc::clone(&last)
        }));

        Box::leak(Box::new(Self {
            editor,
            edited,
            is_redrawing: Cell::new(false),
            jobs: RefCell::default(),
            document,
            settled,
            viewport: create_signal(viewport),
            language: create_signal(Language::of_page()),
            findings: create_signal(Rc::default()),
            forecast: create_signal(None),
            players: create_signal(2),
            shows_heat: create_signal(false),
            shows_through: create_signal(false),
            shows_3d: create_signal(false),
            is_printing: create_signal(false),
            busy: create_signal(None),
            saving: create_signal(Saving::Untouched),
            keeper,
            is_persistent: create_signal(None),
            shows_shelf: create_signal(false),
            shelf_changed: create_signal(()),
            deleted: create_signal(Vec::new()),
            pdf: create_signal(None),
            doubted: create_signal(None),
            searched_line: create_signal(Vec::new()),
            error: create_signal(None),
            news: create_signal(None),
        }))
    }

    /// The catalogue. A switch of language builds the whole page again, so nothing need follow it.
    pub(crate) fn words(&self) -> &'static Words {
        words::of(self.language.get_untracked())
    }

    /// The editor, to read. A view that calls this is kept up to date.
    pub(crate) fn editor(&self) -> Ref<'_, Editor> {
        self.edited.track();
        self.editor.borrow()
    }

    /// Something about the board. A view that calls this is kept up to date.
    pub(crate) fn read<T>(&self, read: impl FnOnce(&Document) -> T) -> T {
        read(&self.document.get_clone())
    }

    /// Something about a tile, or the default once it is gone.
    pub(crate) fn tile<T: Default>(&self, key: TileKey, read: impl FnOnce(&Tile) -> T) -> T {
        self.document.get_clone().tile(key).map(read).unwrap_or_default()
    }

    /// Changes the editor, and brings the page up to date. Whatever takes an action off a tile says so.
    pub(crate) fn act<T>(&'static self, change: impl FnOnce(&mut Editor) -> T) -> T {
        let (before, steps) = (Rc::clone(self.editor.borrow().document()), self.editor.borrow().steps_made());
        let outcome = change(&mut self.editor.borrow_mut());
        self.redraw();
        let editor = self.editor.borrow();
        if editor.steps_made() != steps && editor.document().shelf() == before.shelf() {
            match before.action_count().saturating_sub(editor.document().action_count()) {
                0 => {}
                1 => self.tell(self.words().action_gone, &[]),
                gone => self.tell(self.words().actions_gone, &[&gone]),
            }
        }
        outcome
    }

    /// Like [`act`](Self::act), for a change that may be refused.
    pub(crate) fn attempt(&'static self, change: impl FnOnce(&mut Editor) -> Result<(), Refusal>) {
        let words = self.words();
        match self.act(change) {
            Ok(()) => {}
            Err(Refusal::TooManyTiles) => self.fail(words.too_many_tiles, &[&limits::TILES]),
            Err(Refusal::TooManyConnections) => {
                self.fail(words.too_many_connections, &[&limits::CONNECTIONS])
            }
            Err(Refusal::IdTaken(id)) => self.fail(words.id_taken, &[&id]),
            Err(Refusal::TooManyDecks) => self.fail(words.too_many_decks, &[&limits::DECKS]),
            Err(Refusal::TooManyCards) => self.fail(words.too_many_cards, &[&limits::CARDS]),
            Err(Refusal::TooManyQuestions) => self.fail(words.too_many_questions, &[&limits::QUESTIONS]),
            Err(Refusal::TooManyMaps) => self.fail(words.too_many_maps, &[&limits::MAPS]),
            Err(Refusal::TooManyProps) => self.fail(words.too_many_props, &[&limits::PROPS]),
            Err(Refusal::UnfitDeckName) => self.fail(words.unfit_deck_name, &[]),
        }
    }

    /// Changes the board, as a step to undo.
    pub(crate) fn change(&'static self, edit: impl FnOnce(&mut Document)) {
        self.act(|editor| editor.change(edit));
    }

    /// Changes one tile, as a step to undo.
    pub(crate) fn edit_tile(&'static self, key: TileKey, edit: impl FnOnce(&mut Tile)) {
        self.change(|document| document.edit_tile(key, edit));
    }

    /// The open map's picture, without keeping a view up to date.
    pub(crate) fn picture_now(&self) -> Option<Rc<Picture>> {
        self.document.get_clone_untracked().picture().cloned()
    }

    /// Whether Detect was unsure in this picture. A view that calls this is kept up to date.
    pub(crate) fn is_in_doubt(&self) -> bool {
        self.doubted.get_clone().is_some_and(|doubted| Some(&doubted) == self.document.get_clone().picture())
    }

    pub(crate) fn fail(&self, sentence: &str, values: &[&dyn Display]) {
        self.error.set(Some(fill(sentence, values)));
    }

    pub(crate) fn tell(&self, sentence: &str, values: &[&dyn Display]) {
        self.news.set(Some(fill(sentence, values)));
    }

    /// Runs a slow job, once the one before it has ended.
    pub(crate) fn work(&'static self, busy: Busy, job: impl Future<Output = ()> + 'static) {
        self.jobs.borrow_mut().push_back((busy, job.boxed_local()));
        if self.busy.get_untracked().is_some() {
            return;
        }
        self.busy.set(Some(busy));
        spawn_local(async move {
            let next = || self.jobs.borrow_mut().pop_front();
            while let Some((busy, job)) = next() {
                self.error.set(None);
                self.busy.set(Some(busy));
                job.await;
            }
            self.busy.set(None);
        });
    }

    /// Waits for a lull if the board is large. Returns whether `document` is still the one being edited.
    pub(crate) async fn has_rested(&self, document: &Rc<Document>) -> bool {
        if !is_small(document) {
            sleep(LULL_MS).await;
        }
        self.is_current(document)
    }

    fn is_current(&self, document: &Rc<Document>) -> bool {
        self.settled.get_clone_untracked() == *document
    }

    fn redraw(&'static self) {
        // Removing a focused field fires its `change` in the middle of a redraw, which cannot be entered twice.
        if self.is_redrawing.replace(true) {
            return spawn_local(async { self.redraw() });
        }
        let before = self.document.get_clone_untracked();
        self.edited.set(());
        self.news.set(None);
        if before != self.document.get_clone_untracked() {
            self.error.set(None);
        }
        self.is_redrawing.set(false);
    }
}

pub(crate) fn is_small(document: &Document) -> bool {
    let on_tiles = document.tiles().map(|tile| tile.label().len() + tile.message().bytes());
    let on_cards = document.all_cards().map(|(_, card)| card.text().bytes());
    document.tiles().len().max(document.all_cards().count()).max(document.question_count())
        <= SMALL_BOARD_TILES
        && document.name().bytes() + on_tiles.chain(on_cards).sum::<usize>() <= SMALL_BOARD_TEXT_BYTES
}
