//! What is kept so that a seat outlasts its page: tickets in the small stores, games and boards in IndexedDB.
//!
//! Failing to keep something is no error here: the game goes on, and only a reload would miss it.

use futures::future::{self, Either};
use ggboard_app::storage;
use ggboard_net::{BoardHash, BoardPack, RoomCode, SavedGame, Stage, Unopened};

use crate::browser::modules::{self, Unavailable};
use crate::browser::{self, Store};
use crate::model::tickets::{Ticket, Tickets, board_key};

/// In the browser's store, all tickets; in a tab's, the one in use there.
const TICKETS_KEY: &str = "ggboard.tickets";
/// IndexedDB can stay silent for ever. After this many milliseconds the key alone gets the seat back from a host.
const READ_TIMEOUT_MS: u32 = 15_000;

/// An unfinished game that the home page offers to go back to.
#[derive(Clone)]
pub(crate) struct Resumable {
    pub(crate) ticket: Ticket,
    pub(crate) names: Vec<String>,
}

fn tickets(store: Store) -> Tickets {
    Tickets::read(&store.get(TICKETS_KEY))
}

pub(crate) fn tab_ticket() -> Option<Ticket> {
    tickets(Store::Tab).0.pop()
}

pub(crate) fn clear_tab() {
    Store::Tab.set(TICKETS_KEY, "");
}

pub(crate) fn ticket_for(code: RoomCode, name: &str) -> Option<Ticket> {
    tickets(Store::Browser).find(code, name).cloned()
}

/// Makes this the tab's ticket, for a reload.
pub(crate) fn hold(ticket: &Ticket) {
    Store::Tab.set(TICKETS_KEY, &Tickets(vec![ticket.clone()]).write());
}

/// Keeps the ticket of a seat that was given, for any tab.
pub(crate) fn keep(ticket: &Ticket) {
    replace(&ticket.key, Some(ticket.clone()));
}

pub(crate) fn forget(ticket: &Ticket) {
    replace(&ticket.key, None);
}

fn replace(key: &[u8; 32], ticket: Option<Ticket>) {
    let mut tickets = tickets(Store::Browser);
    let unneeded = tickets.replace(key, ticket);
    Store::Browser.set(TICKETS_KEY, &tickets.write());
    browser::spawn(async move {
        for key in unneeded {
            let _ = storage::remove(&key).await;
        }
    });
}

pub(crate) fn save_game(ticket: &Ticket, bytes: Vec<u8>) {
    let key = ticket.game_key();
    browser::spawn(async move {
        let _ = storage::put(&key, &bytes).await;
    });
}

pub(crate) fn save_board(pack: BoardPack) {
    browser::spawn(async move {
        let _ = storage::put(&board_key(&pack.hash().to_string()), pack.as_bytes()).await;
    });
}

async fn read(key: &str) -> Option<Vec<u8>> {
    match future::select(std::pin::pin!(storage::get(key)), browser::sleep(READ_TIMEOUT_MS)).await {
        Either::Left((bytes, _)) => bytes.ok()?,
        Either::Right(_) => None,
    }
}

pub(crate) async fn saved_game(ticket: &Ticket) -> Result<Option<SavedGame>, Unavailable> {
    let Some(bytes) = read(&ticket.game_key()).await else { return Ok(None) };
    Ok(modules::saves().await?.open_game(&bytes)?.and_then(|bytes| SavedGame::from_passing_bytes(&bytes)))
}

/// A board that the first release stored is a file, and goes through the reader.
pub(crate) async fn board(hash: BoardHash) -> Result<Option<BoardPack>, Unavailable> {
    match read(&board_key(&hash.to_string())).await.map(BoardPack::from_current_bytes) {
        Some(Err(Unopened::Version1(bytes))) => {
            let migrated = modules::reader().await?.migrate_board(&bytes)?;
            Ok(migrated.and_then(|bytes| BoardPack::from_current_bytes(bytes).ok()))
        }
        opened => Ok(opened.and_then(Result::ok)),
    }
}

/// The game that was played last, of those that are not over.
pub(crate) async fn resumable() -> Option<Resumable> {
    for ticket in tickets(Store::Browser).0 {
        match saved_game(&ticket).await {
            Ok(Some(saved)) if saved.stage() == Stage::Playing => {
                return Some(Resumable { ticket, names: saved.names() });
            }
            // It may be unfinished, and to resume it tries the download again.
            Err(Unavailable) => return Some(Resumable { names: vec![ticket.name.clone()], ticket }),
            Ok(_) => {}
        }
    }
    None
}
