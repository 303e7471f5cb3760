//! The ways into a room and out of it.

mod announce;
pub(crate) mod boards;
mod driver;
mod memory;
mod trouble;

use std::cell::RefCell;

use futures::channel::mpsc::UnboundedSender;
use ggboard_app::storage;
use ggboard_net::{BoardPack, Command, Device, Peer, PlayerId, Profile, RoomCode, SecretKey, Session, Stage};

pub(crate) use self::boards::ShownBoard;
use self::driver::Order;
pub(crate) use self::memory::{Resumable, forget, ticket_for};
use crate::app::App;
use crate::browser::{self, address};
use crate::model::tickets::Ticket;

/// Where the page hands in its commands for the room that it is in.
#[derive(Default)]
pub(crate) struct Desk {
    orders: RefCell<Option<UnboundedSender<Order>>>,
    shelf: boards::Shelf,
}

impl Desk {
    pub(crate) fn send(&self, command: Command) {
        if let Some(orders) = &*self.orders.borrow() {
            let _ = orders.unbounded_send(Order::Command(command));
        }
    }
}

/// Does what the page's address asks for: a board from the editor, or after a reload the way back to the table.
pub(crate) async fn arrive(app: App) {
    let invitation = address::parameter("room").and_then(|code| code.parse::<RoomCode>().ok());
    if address::parameter("board").as_deref() == Some("draft") {
        address::set_parameter("board", None);
        match storage::get(storage::PLAY_BOARD).await {
            Ok(Some(file)) if host(app) => boards::choose_own(app, file, None).await,
            Ok(Some(_)) => {}
            _ => app.complain(app.words().no_draft),
        }
    } else if let Some(ticket) = memory::tab_ticket().filter(|ticket| Some(ticket.code) == invitation) {
        return_with(app, ticket).await;
    } else if invitation.is_none() {
        boards::prefetch(app);
        app.resumable.set(memory::resumable().await);
    }
}

/// A profile, or else an alert that says what is wrong with the name.
pub(crate) fn profile(app: App, name: &str, character: &str) -> Option<Profile> {
    app.clear_alert();
    let profile = Profile::new(name, character);
    if let Err(error) = &profile {
        app.complain(&trouble::bad_name(error, app.words()));
    }
    profile.ok()
}

/// The profile on the home page, whose name is remembered as it was cleaned.
fn own_profile(app: App) -> Option<Profile> {
    let Some(profile) = profile(app, &app.name(), &app.settings().character) else {
        browser::focus("#name");
        return None;
    };
    if profile.name() != app.name() {
        app.set_name(profile.name());
    }
    Some(profile)
}

fn host(app: App) -> bool {
    let Some(profile) = own_profile(app) else { return false };
    enter(app, profile, None, &|device| Peer::create(Session::now(), device));
    true
}

pub(crate) fn create(app: App) {
    if host(app) {
        boards::choose_built_in(app, app.site.boards[0].id.clone());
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

pub(crate) fn join(app: App, entrance: Entrance) {
    let Some(profile) = own_profile(app) else { return };
    let Ok(code) = app.typed_code.get_clone().parse::<RoomCode>() else {
        browser::focus("#code");
        return app.complain(app.words().bad_code);
    };
    if let Some(ticket) = ticket_for(code, profile.name()).filter(|_| entrance == Entrance::Usual) {
        return browser::spawn(return_with(app, ticket));
    }
    enter(app, profile, None, &|device| Peer::join(Session::now(), device, code));
    if entrance == Entrance::Watcher {
        app.send(Command::Watch);
    }
}

/// Goes back to a seat, with the game as it was last saved.
pub(crate) async fn return_with(app: App, ticket: Ticket) {
    app.clear_alert();
    let character = &app.settings().character;
    let Some(profile) = Profile::new(&ticket.name, character).ok().or_else(|| own_profile(app)) else {
        return;
    };
    app.typed_code.set(ticket.code.to_string());
    app.returning.set(true);
    let saved = memory::saved_game(&ticket).await;
    let board: Option<BoardPack> = match saved.as_ref().and_then(|saved| saved.board()) {
        Some(hash) => memory::board(hash).await,
        None => None,
    };
    // The player may have cancelled while storage was read.
    if !app.returning.get() || app.view().is_some() {
        return;
    }
    let code = ticket.code;
    enter(app, profile, Some(ticket), &|device| match saved.clone() {
        Some(saved) => Peer::resume(Session::now(), device, saved, board.clone()),
        None => Peer::join(Session::now(), device, code),
    });
}

fn enter(app: App, profile: Profile, ticket: Option<Ticket>, make_peer: &dyn Fn(Device) -> Peer) {
    let key = ticket.as_ref().map_or_else(|| SecretKey::random().to_bytes(), |ticket| ticket.key);
    let name = profile.name().to_owned();
    let session =
        Session::new(make_peer(Device::random(SecretKey::from_bytes(key), profile)), &app.site.signaling);
    let ticket = ticket.unwrap_or(Ticket { code: session.view().code, key, board: None, name });
    app.desk.orders.replace(Some(driver::start(app, session, ticket)));
}

/// Changes a player of this device. What its first player becomes is remembered for the next room.
pub(crate) fn rename(app: App, id: PlayerId, profile: Profile) {
    if app.shown().sitters.iter().find(|sitter| sitter.player.mine).is_some_and(|first| first.player.id == id)
    {
        app.set_name(profile.name());
        app.change_settings(&|settings| profile.character().clone_into(&mut settings.character));
    }
    app.send(Command::Rename(id, profile));
}

/// Leaves for the home page and gives up this device's seats, unless that would end a game for good.
pub(crate) fn leave(app: App) {
    let last_to_go = app.room_is(|view| {
        let others = view.players.iter().any(|player| player.connected && !player.bot && !player.mine);
        view.hosting && view.stage == Stage::Playing && !others
    });
    if let Some(orders) = app.desk.orders.take().filter(|_| !last_to_go) {
        let _ = orders.unbounded_send(Order::Leave);
    }
    app.typed_code.set(String::new());
    app.invited.set(false);
    step_out(app);
}

/// Returns to the home page as if the tab had been closed: any seat is kept.
pub(crate) fn step_out(app: App) {
    app.desk.orders.take();
    app.desk.shelf.cancel();
    memory::clear_tab();
    address::set_parameter("room", None);
    app.together(|| {
        app.view.set(None);
        app.returning.set(false);
        app.shown.set(Default::default());
        app.board.set(None);
        app.preparing_board.set(false);
        app.messages.set(Vec::new());
        app.resumable.set(None);
        app.clear_alert();
    });
    // After the driver's last task, which may be to forget this very game.
    browser::after(1, move || browser::spawn(async move { app.resumable.set(memory::resumable().await) }));
}
