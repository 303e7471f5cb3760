//! Reads and writes the stored boards. It writes over a board only if that is as this tab last saw it.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use ggboard_app::shelf::Keys;
use ggboard_app::{picture, storage};
use ggboard_editor::backup::Stored;
use ggboard_editor::draft::{self, DraftError, Restored};
use ggboard_editor::{Document, Picture};
use web_sys::BroadcastChannel;

/// The longer side of a thumbnail in pixels, and its most bytes.
const THUMBNAIL: (u32, usize) = (320, 100 << 10);

/// Why a stored board cannot be opened.
#[derive(Clone, Copy)]
pub(crate) enum Trouble {
    Storage(storage::Error),
    Draft(DraftError),
}

/// A board as storage holds it, as far as this tab knows.
struct Seen {
    record: Vec<u8>,
    document: Rc<Document>,
}

pub(crate) struct Keeper {
    seen: RefCell<HashMap<u64, Seen>>,
    last_edited: Cell<u64>,
    /// Tells the other tabs that a board has changed.
    pub(crate) channel: Option<BroadcastChannel>,
}

/// A number for a new board, larger than those of earlier ones.
pub(crate) fn new_id() -> u64 {
    thread_local!(static LAST: Cell<u64> = const { Cell::new(0) });
    LAST.set((((js_sys::Date::now() + js_sys::Math::random()) * 1000.0) as u64).max(LAST.get() + 1));
    LAST.get()
}

/// A board's parts as they are stored, whether or not they can be read.
pub(crate) async fn stored(id: u64) -> Result<Option<Stored>, storage::Error> {
    let keys = Keys::of(id);
    let Some(record) = storage::get(&keys.record).await? else { return Ok(None) };
    Ok(Some((record, storage::get(&keys.picture).await?)))
}

impl Keeper {
    pub(crate) fn new() -> Self {
        Self {
            seen: RefCell::default(),
            last_edited: Cell::new(0),
            channel: BroadcastChannel::new("ggboard-boards").ok(),
        }
    }

    pub(crate) async fn open(&self, id: u64) -> Result<Option<Restored>, Trouble> {
        stored(id).await.map_err(Trouble::Storage)?.map(|stored| self.take_up(id, stored)).transpose()
    }

    /// Reads a board, and from now on expects to find it so.
    pub(crate) fn take_up(&self, id: u64, (record, picture): Stored) -> Result<Restored, Trouble> {
        let mut restored = draft::read(&record, picture).map_err(Trouble::Draft)?;
        restored.document.set_shelf(id);
        self.seen.borrow_mut().insert(id, Seen { record, document: Rc::new(restored.document.clone()) });
        Ok(restored)
    }

    pub(crate) fn has_seen(&self, id: u64, record: &[u8]) -> bool {
        self.seen.borrow().get(&id).is_some_and(|seen| seen.record == record)
    }

    /// Whether writing it would change nothing. A board is first stored once there is something on it.
    pub(crate) fn holds(&self, document: &Rc<Document>) -> bool {
        self.seen
            .borrow()
            .get(&document.shelf())
            .map_or(document.is_blank(), |seen| seen.document.is_same_board(document))
    }

    /// Stores a board, and says whether it could: it cannot if another tab has changed it. A page that is
    /// closing has no time to look first, and relies on having heard from the other tabs.
    pub(crate) async fn write(
        &self,
        document: &Rc<Document>,
        is_closing: bool,
    ) -> Result<bool, storage::Error> {
        let (id, keys) = (document.shelf(), Keys::of(document.shelf()));
        self.last_edited.set((js_sys::Date::now() as u64).max(self.last_edited.get() + 1));
        let record = draft::write_at(document, self.last_edited.get()).into_bytes();
        let (expected, old) =
            self.seen.borrow().get(&id).map(|seen| (seen.record.clone(), Rc::clone(&seen.document))).unzip();
        let has_new_pictures = old.is_none_or(|old| old.pictures() != document.pictures());
        let pictures = has_new_pictures.then(|| draft::pictures(document)).flatten();

        // One transaction for all, so a failure leaves the last good draft whole.
        let mut changes = vec![(&*keys.record, Some(&*record))];
        if has_new_pictures || document.pictures().iter().all(Option::is_none) {
            changes.extend([(&*keys.picture, pictures.as_deref()), (&*keys.thumbnail, None)]);
        }
        if is_closing {
            storage::write(&changes).await?;
        } else if !storage::write_if(&keys.record, expected.as_deref(), &changes).await? {
            return Ok(false);
        }
        self.seen.borrow_mut().insert(id, Seen { record, document: Rc::clone(document) });
        self.announce();
        Ok(true)
    }

    /// Stores a board's parts as they are under a number that is free, or with `None` removes them.
    pub(crate) async fn put(&self, id: u64, parts: Option<&Stored>) -> Result<(), storage::Error> {
        let keys = Keys::of(id);
        let (record, picture) = parts.map(|(record, picture)| (&record[..], picture.as_deref())).unzip();
        storage::write(&[
            (&keys.record, record),
            (&keys.picture, picture.flatten()),
            (&keys.thumbnail, None),
        ])
        .await?;
        self.seen.borrow_mut().remove(&id);
        self.announce();
        Ok(())
    }

    fn announce(&self) {
        self.channel.iter().for_each(|channel| _ = channel.post_message(&"changed".into()));
    }
}

/// Makes a board's thumbnail, if it lacks one. A list shows the picture itself until then, so a failure does no harm.
pub(crate) async fn make_thumbnail(id: u64) -> Option<()> {
    let keys = Keys::of(id);
    storage::get(&keys.thumbnail).await.ok()?.is_none().then_some(())?;
    let stored = storage::get(&keys.picture).await.ok()??;
    // What follows the first picture is cut off with its metadata.
    let picture = Picture::new(stored.clone()).ok()?;
    let small = picture::prepare(picture.file().to_vec(), THUMBNAIL.0, THUMBNAIL.1).await.ok()?.file;
    storage::write_if(&keys.picture, Some(&stored), &[(&keys.thumbnail, Some(&small))]).await.ok().map(drop)
}
