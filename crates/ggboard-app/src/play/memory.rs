//! What is kept so that a seat outlasts its page: tickets in the small stores, games and boards in IndexedDB.

use futures::future::{self, Either};
use ggboard_app::storage;
use ggboard_net::{BoardPack, RoomCode, SavedGame, SecretKey, Stage, Unopened};

use crate::browser::modules::{self, Unavailable};
use crate::browser::{self, Store};
use crate::model::tickets::{self, Ticket, Tickets, board_key};

/// In the browser's store, all tickets; in a tab's, the one in use there.
const TICKETS_KEY: &str = "ggboard.tickets";
/// The key carries the format's version.
const SECRET_KEY: &str = "ggboard.v1.browser";
/// IndexedDB can stay silent for ever. After this many milliseconds the key alone gets the seat back from a host.
const READ_TIMEOUT_MS: u32 = 15_000;
/// Seats that are kept in lobbies and finished games, each perhaps with a board of megabytes. Those in
/// unfinished games, and those with a report, are all kept.
const IDLE_SEATS: usize = 12;

/// A room that the home page offers to go back to.
#[derive(Clone)]
pub(crate) struct Resumable {
    pub(crate) ticket: Ticket,
    pub(crate) names: Vec<String>,
    pub(crate) kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Game,
    Lobby,
    /// A room that is not in a game, and has results.
    Report,
    Lost,
}

/// Why there is no saved game.
pub(crate) enum NoGame {
    /// It is damaged, or was never stored.
    Lost,
    Newer,
    /// A module that opens it could not be had.
    Unavailable,
}

impl From<Unavailable> for NoGame {
    fn from(Unavailable: Unavailable) -> Self {
        Self::Unavailable
    }
}

/// What all of this browser's keys share, so that a host who removed one of them knows the next.
pub(crate) fn browser_secret() -> [u8; 32] {
    tickets::secret(&Store::Browser.get(SECRET_KEY)).unwrap_or_else(|| {
        let secret = SecretKey::random().to_bytes();
        Store::Browser.set(SECRET_KEY, &tickets::hex(&secret));
        secret
    })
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

/// Keeps the ticket of a seat that was given, for any tab, and says whether it could.
pub(crate) fn keep(ticket: &Ticket) -> bool {
    replace(&ticket.key, Some(ticket.clone()))
}

pub(crate) fn is_kept(ticket: &Ticket) -> bool {
    tickets(Store::Browser).0.iter().any(|kept| kept.key == ticket.key)
}

pub(crate) fn forget(ticket: &Ticket) {
    replace(&ticket.key, None);
}

fn replace(key: &[u8; 32], ticket: Option<Ticket>) -> bool {
    let mut tickets = tickets(Store::Browser);
    let unneeded = tickets.replace(key, ticket);
    let written = Store::Browser.set(TICKETS_KEY, &tickets.write());
    browser::spawn(async move {
        for key in unneeded.iter().filter(|_| written) {
            let _ = storage::remove(key).await;
        }
    });
    written
}

pub(crate) async fn read(key: &str) -> Option<Vec<u8>> {
    match future::select(std::pin::pin!(storage::get(key)), browser::sleep(READ_TIMEOUT_MS)).await {
        Either::Left((bytes, _)) => bytes.ok()?,
        Either::Right(_) => None,
    }
}

pub(crate) async fn saved_game(ticket: &Ticket) -> Result<SavedGame, NoGame> {
    let bytes = read(&ticket.game_key()).await.ok_or(NoGame::Lost)?;
    let opened = modules::saves().await?.open_game(&bytes).map_err(Unavailable::from)?;
    SavedGame::from_passing_bytes(&opened.ok_or(NoGame::Lost)?).ok_or(NoGame::Newer)
}

/// A board that the first release stored is a file, and goes through the reader.
pub(crate) async fn board(hash: &str) -> Result<Option<BoardPack>, Unavailable> {
    match read(&board_key(hash)).await.map(BoardPack::from_current_bytes) {
        Some(Err(Unopened::Version1(bytes))) => {
            let migrated = modules::reader().await?.migrate_board(&bytes)?;
            Ok(migrated.and_then(|bytes| BoardPack::from_current_bytes(bytes).ok()))
        }
        opened => Ok(opened.and_then(Result::ok)),
    }
}

/// Every unfinished game, and then every lobby and report, the last used first. The oldest idle seats are forgotten on the way.
pub(crate) async fn resumable() -> Vec<Resumable> {
    let (mut games, mut lobbies, mut idle) = (Vec::new(), Vec::new(), 0);
    for ticket in tickets(Store::Browser).0 {
        let saved = match saved_game(&ticket).await {
            Ok(saved) => saved,
            // It may be unfinished, and to resume it says what is wrong.
            Err(why) => {
                let kind = if matches!(why, NoGame::Lost) { Kind::Lost } else { Kind::Game };
                games.push(Resumable { names: vec![ticket.name.clone()], ticket, kind });
                continue;
            }
        };
        let (names, stage) = (saved.names(), saved.stage());
        let has_report = saved.has_report_for(&SecretKey::from_bytes(ticket.key));
        idle += usize::from(stage != Stage::Playing && !has_report);
        match stage {
            Stage::Playing => games.push(Resumable { ticket, names, kind: Kind::Game }),
            _ if has_report => lobbies.push(Resumable { ticket, names, kind: Kind::Report }),
            _ if idle > IDLE_SEATS => forget(&ticket),
            Stage::Lobby => lobbies.push(Resumable { ticket, names, kind: Kind::Lobby }),
            _ => {}
        }
    }
    games.append(&mut lobbies);
    games
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_of_the_browsers_secret_is_read() {
        assert_eq!((SECRET_KEY, tickets::secret(&"0a".repeat(32))), ("ggboard.v1.browser", Some([10; 32])));
        assert_eq!(tickets::secret(""), None);
    }
}
