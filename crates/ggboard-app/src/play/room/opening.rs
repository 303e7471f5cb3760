//! Makes the session for a visit: a new room's host, a newcomer, or a seat out of storage.

use ggboard_net::{BoardPack, Device, Peer, Profile, SavedGame, SecretKey, Session};

use super::state::Room;
use super::{boards, hosting, introduction};
use crate::memory::{self, NoGame};
use crate::model::tickets::Ticket;
use crate::page::{Page, WayIn};
use crate::trouble::{self, Alert};

pub(super) struct Opened {
    pub(super) session: Session,
    /// The seat's saved game is lost, so only another device can give it back.
    pub(super) lost_save: bool,
}

/// An error leaves all that is stored as it is: to go in without the game would put another in its place.
pub(super) async fn session(
    room: Room,
    key: [u8; 32],
    profile: Profile,
    way_in: WayIn,
) -> Result<Opened, Alert> {
    let (page, mut lost_save) = (room.page, false);
    if !matches!(way_in, WayIn::Join { .. }) && hosting::in_time(Box::pin(hosting::link())).await.is_none() {
        return Err(trouble::no_reader(page.words()));
    }
    let introduce = introduction::fetch(page).await.ok_or_else(|| trouble::no_reader(page.words()))?;
    let device = || device(page, key, profile);
    let peer = match way_in {
        WayIn::Create(files) => {
            if !files.is_empty() {
                boards::choose_files(room, files);
            }
            Peer::create(Session::now(), device())
        }
        WayIn::CreateOn(hash) => {
            boards::choose_stored(room, hash);
            Peer::create(Session::now(), device())
        }
        WayIn::Join { code, .. } => Peer::join(Session::now(), device(), code),
        WayIn::Return { ticket, reloaded } => match stored(&ticket).await {
            Ok((saved, board)) => {
                let resume = if reloaded { Peer::resume } else { Peer::resume_paused };
                resume(Session::now(), device(), saved, board)
            }
            Err(NoGame::Lost) => {
                // A page that was reloaded on its way in never had a game.
                lost_save = memory::is_kept(&ticket);
                Peer::join(Session::now(), device(), ticket.code)
            }
            Err(NoGame::Newer) => return Err(trouble::newer_save(page.words())),
            Err(NoGame::Unavailable) => return Err(trouble::no_reader(page.words())),
        },
    };
    let session = introduce(peer, &page.site).ok_or_else(|| Alert::saying(page.words().bad_ice_servers))?;
    Ok(Opened { session, lost_save })
}

fn device(page: Page, key: [u8; 32], profile: Profile) -> Device {
    let characters = page.site.characters.iter().map(|character| character.id.clone()).collect();
    let secret = *page.browser_secret.get_or_init(memory::browser_secret);
    Device::random(SecretKey::from_bytes(key), profile).in_browser(secret, characters)
}

async fn stored(ticket: &Ticket) -> Result<(SavedGame, Option<BoardPack>), NoGame> {
    let saved = memory::saved_game(ticket).await?;
    let board = match saved.board() {
        Some(hash) => memory::board(&hash.to_string()).await?,
        None => None,
    };
    Ok((saved, board))
}
