//! The ways into a room and out of it.

use ggboard_net::{Profile, RoomCode};

use crate::browser::{self, address};
use crate::model::tickets::Ticket;
use crate::page::{Page, Visit, WayIn};
use crate::{memory, trouble};

/// A profile, or else an alert that says what is wrong with the name.
pub(crate) fn profile(page: Page, name: &str, character: &str) -> Option<Profile> {
    page.clear_alert();
    let profile = Profile::new(name, character);
    if let Err(error) = &profile {
        page.complain(&trouble::bad_name(error, page.words()));
    }
    profile.ok()
}

/// The profile on the home page, whose name is remembered as it was cleaned.
fn own_profile(page: Page) -> Option<Profile> {
    let Some(profile) = profile(page, &page.name(), &page.settings().character) else {
        browser::focus("#name");
        return None;
    };
    if profile.name() != page.name() {
        page.set_name(profile.name());
    }
    Some(profile)
}

/// Opens a new room.
pub(crate) fn create(page: Page, way_in: WayIn) {
    if let Some(profile) = own_profile(page) {
        page.go(Some(Visit { profile, way_in }));
    }
}

/// How to come in with the code on the home page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entrance {
    /// To the seat that this browser has there, or else to a new one.
    Usual,
    AnotherPlayer,
    Watcher,
}

pub(crate) fn join(page: Page, entrance: Entrance) {
    let Some(profile) = own_profile(page) else { return };
    let Ok(code) = page.typed_code.get_clone().parse::<RoomCode>() else {
        browser::focus("#code");
        return page.complain(page.words().bad_code);
    };
    match memory::ticket_for(code, profile.name()).filter(|_| entrance == Entrance::Usual) {
        Some(ticket) => return_with(page, ticket, false),
        None => {
            let way_in = WayIn::Join { code, to_watch: entrance == Entrance::Watcher };
            page.go(Some(Visit { profile, way_in }));
        }
    }
}

/// Goes back to a seat.
pub(crate) fn return_with(page: Page, ticket: Ticket, reloaded: bool) {
    page.clear_alert();
    let character = &page.settings().character;
    if let Some(profile) = Profile::new(&ticket.name, character).ok().or_else(|| own_profile(page)) {
        page.typed_code.set(ticket.code.to_string());
        page.go(Some(Visit { profile, way_in: WayIn::Return { ticket, reloaded } }));
    }
}

/// Returns to the home page as if the tab had been closed: any seat is kept. The room ends here, so the caller
/// must not use it again.
pub(crate) fn step_out(page: Page) {
    memory::clear_tab();
    address::set_parameter("room", None);
    page.resumable.set(Vec::new());
    page.clear_alert();
    page.go(None);
    browser::spawn(find_resumable(page));
}

/// As [`step_out`], for a player who is done with that room for now.
pub(crate) fn go_home(page: Page) {
    page.typed_code.set(String::new());
    page.invited.set(false);
    step_out(page);
}

pub(crate) async fn find_resumable(page: Page) {
    page.resumable.set(memory::resumable().await);
}
