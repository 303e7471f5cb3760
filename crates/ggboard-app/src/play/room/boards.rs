//! The host's choice of board, built in or their own.

use futures::future::LocalBoxFuture;
use ggboard_app::shelf::Entry;
use ggboard_net::{BoardHash, BoardPack, BoardStatus, Command, Stage};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::state::Room;
use crate::browser::{self, device, modules, property};
use crate::memory;
use crate::page::Page;
use crate::trouble::{self, Alert};

/// Fetches a new room's board ahead of time.
pub(crate) fn prefetch(page: Page) {
    browser::spawn(async move {
        let id = &page.site.boards[0].id;
        let _ = built_in(page, id).await;
        let _ = device::download(&page.site.board_file(id, &format!("{id}.webp"))).await;
    });
}

async fn built_in(page: Page, id: &str) -> Result<BoardPack, Alert> {
    let sources = sources().await.map_err(|_| Alert::saying(page.words().board_not_fetched))?;
    (sources.built_in)(page, id.to_owned()).await
}

async fn own(room: Room, files: Vec<web_sys::File>) -> Result<BoardPack, Alert> {
    (sources().await.map_err(|_| trouble::no_reader(room.words()))?.own)(room, files).await
}

/// Only a host gets a board in these ways, so they are cut out of the page with the rest of a host's code.
struct Sources {
    built_in: fn(Page, String) -> Coming,
    own: fn(Room, Vec<web_sys::File>) -> Coming,
}

type Coming = LocalBoxFuture<'static, Result<BoardPack, Alert>>;

#[wasm_split(extras, fallible)]
fn sources() -> Result<Sources, SplitLoaderError> {
    Ok(Sources {
        built_in: |page, id| Box::pin(fetch(page, id)),
        own: |room, files| Box::pin(read(room, files)),
    })
}

async fn fetch(page: Page, id: String) -> Result<BoardPack, Alert> {
    let id = &*id;
    let fetched = &page.fetched_boards;
    if let Some(pack) = fetched.borrow().iter().find(|pack| pack.built_in() == Some(id)) {
        return Ok(pack.clone());
    }
    // The site's build has compiled it, so a room on a built-in board needs no reader.
    let bytes = device::download(&page.site.board_file(id, &format!("{id}.pack"))).await;
    let pack = bytes.ok().and_then(opened).ok_or_else(|| Alert::saying(page.words().board_not_fetched))?;
    fetched.borrow_mut().push(pack.clone());
    Ok(pack)
}

pub(crate) fn choose_built_in(room: Room, id: String) {
    let choice = begin(room);
    room.spawn(async move { finish(room, choice, built_in(room.page, &id).await) });
}

/// The board that is stored under this hash, or else the first built-in one.
pub(super) fn choose_stored(room: Room, hash: String) {
    let choice = begin(room);
    room.spawn(async move {
        let outcome = match memory::board(&hash).await {
            Ok(Some(pack)) => Ok(pack),
            _ => built_in(room.page, &room.page.site.boards[0].id).await,
        };
        finish(room, choice, outcome);
    });
}

/// Offers the room its board if that is stored. A host that has lost it also tries the built-in ones.
pub(super) fn find(room: Room, hash: BoardHash) {
    room.state().finding_board.set(true);
    room.spawn(async move {
        if let Ok(Some(pack)) = memory::board(&hash.to_string()).await {
            room.send(Command::OfferBoard(pack));
        } else if room.hosting() {
            for board in &room.page.site.boards {
                if let Ok(pack) = built_in(room.page, &board.id).await {
                    room.send(Command::OfferBoard(pack));
                }
            }
        }
        room.after(1, move || room.state().finding_board.set(false));
    });
}

pub(crate) fn as_files(board: &[u8]) -> Vec<web_sys::File> {
    let parts = Array::of1(&Uint8Array::from(board));
    web_sys::File::new_with_u8_array_sequence(&parts, "board.json").into_iter().collect()
}

/// Takes one of the boards that the editor keeps.
pub(crate) fn choose_made(room: Room, entry: Entry) {
    let choice = begin(room);
    room.spawn(async move {
        let outcome = match entry.files().await {
            Ok(files) => own(room, files).await,
            Err(_) => Err(Alert::saying(room.words().no_draft)),
        };
        finish(room, choice, outcome);
    });
}

/// Takes one file, or a board and its pictures in any order.
pub(crate) fn choose_files(room: Room, files: Vec<web_sys::File>) {
    let choice = begin(room);
    room.spawn(async move { finish(room, choice, own(room, files).await) });
}

fn begin(room: Room) -> u32 {
    room.page.clear_alert();
    room.state().preparing_board.set(true);
    let choice = &room.state().board_choice;
    choice.set(choice.get().wrapping_add(1));
    choice.get()
}

fn finish(room: Room, choice: u32, outcome: Result<BoardPack, Alert>) {
    if room.state().board_choice.get() == choice {
        match outcome {
            // Any other board than the one that is missing would end the game.
            Ok(pack) if room.is(|view| view.board == BoardStatus::Missing && view.stage != Stage::Lobby) => {
                room.send(Command::OfferBoard(pack));
            }
            Ok(pack) => room.send(Command::SetBoard(pack)),
            Err(alert) => room.page.raise(alert),
        }
        // By then the room has the board, so the list of boards does not flick back to the old one.
        room.after(0, move || room.state().preparing_board.set(false));
    }
}

async fn read(room: Room, files: Vec<web_sys::File>) -> Result<BoardPack, Alert> {
    let failed = || trouble::no_reader(room.words());
    let reader = modules::reader().await.map_err(|_| failed())?;
    let (files, waiting) = (Array::from_iter(files), room.state().awaiting_picture.borrow().clone());
    let packing = reader.pack_board(&files, &waiting, room.page.language.get_untracked().code());
    let outcome = JsFuture::from(packing).await.map_err(|_| failed())?;
    if let Some(text) = property(&outcome, "refusal").as_string() {
        let details = Array::from(&property(&outcome, "details"));
        let alert = Alert {
            text,
            details: details.iter().filter_map(|line| line.as_string()).collect(),
            remedy: None,
        };
        if property(&outcome, "pack").is_undefined() {
            return Err(alert);
        }
        room.page.raise(alert);
    }
    if let Some(note) = property(&outcome, "note").as_string() {
        room.page.mention(note);
    }
    room.state().awaiting_picture.replace(property(&outcome, "waiting"));
    opened(property(&outcome, "pack")).ok_or_else(failed)
}

fn opened(bytes: JsValue) -> Option<BoardPack> {
    BoardPack::from_current_bytes(Uint8Array::from(bytes).to_vec()).ok()
}
