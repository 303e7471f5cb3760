//! The loop that runs a room. It wakes on messages, commands and timers, and never on animation frames, so a
//! host whose tab is hidden keeps hosting.

use std::rc::Rc;

use futures::StreamExt;
use futures::channel::mpsc::{self, UnboundedReceiver, UnboundedSender};
use futures::future::{self, Either};
use ggboard_net::{BoardStatus, Command, Failure, Notice, Pace, Session, Stage, Status, Update, View};
use sycamore::web::document;

use super::{ShownBoard, announce, boards, memory, trouble};
use crate::app::{App, Screen};
use crate::browser::{self, address};
use crate::model::tickets::Ticket;
use crate::model::timeline::Timeline;
use crate::scene;

/// Lets the last save reach storage before a reload that the page makes itself, in milliseconds.
const SAVE_GRACE_MS: u32 = 500;
/// Longer than the room takes to notice that a device has gone, in milliseconds.
const OFFER_MS: u32 = 15_000;

pub(super) enum Order {
    Command(Command),
    Leave,
}

struct Driver {
    app: App,
    ticket: Ticket,
    /// Whether this device has been let in, which makes the ticket worth keeping.
    admitted: bool,
    view: Rc<View>,
    timeline: Timeline,
}

/// Runs `session` until the returned sender is dropped.
pub(super) fn start(app: App, session: Session, ticket: Ticket) -> UnboundedSender<Order> {
    let (sender, orders) = mpsc::unbounded();
    let view = Rc::new(session.view());
    let mut driver = Driver { app, ticket, admitted: false, view, timeline: Timeline::new(browser::seed()) };
    driver.note_ticket();
    driver.show(true);
    browser::spawn(driver.run(session, orders));
    sender
}

/// A newcomer may be an away player on another device, so for a while they are offered the away seats.
fn offer_seats(app: App, view: &View) {
    let anyone_away = |view: &View| view.players.iter().any(|player| !player.connected);
    let newcomer = !view.hosting && !app.returning.get();
    app.offer_seats.set(newcomer && (view.stage == Stage::Playing || anyone_away(view)));
    browser::after(OFFER_MS, move || app.offer_seats.set(app.offer_seats.get() && app.room_is(anyone_away)));
}

impl Driver {
    async fn run(mut self, mut session: Session, mut orders: UnboundedReceiver<Order>) {
        // A host that was reloaded before its first board had come.
        if self.view.hosting && self.view.board == BoardStatus::None && !self.app.preparing_board.get() {
            boards::choose_built_in(self.app, self.app.site.boards[0].id.clone());
        }
        loop {
            let alarm = match self.next_due() {
                Some(due) => Either::Left(browser::sleep(due.saturating_sub(Session::now()) as u32)),
                None => Either::Right(future::pending()),
            };
            // Orders come first, so that a room that was left touches the page no more.
            let woken = {
                let update = std::pin::pin!(session.next());
                match future::select(orders.next(), future::select(update, alarm)).await {
                    Either::Left((order, _)) => Either::Left(order),
                    Either::Right((Either::Left((update, _)), _)) => Either::Right(Some(update)),
                    Either::Right(_) => Either::Right(None),
                }
            };
            match woken {
                Either::Left(None) => return,
                Either::Left(Some(Order::Command(command))) => session.command(command),
                Either::Left(Some(Order::Leave)) => {
                    memory::forget(&self.ticket);
                    return session.leave().await;
                }
                Either::Right(Some(Update::Notice(notice))) => self.take_notice(notice),
                Either::Right(Some(Update::View(view))) => self.take_view(*view),
                Either::Right(_) => self.show(false),
            }
        }
    }

    /// The animation's next beat, or the turn timer's next whole second.
    fn next_due(&self) -> Option<u64> {
        let now = Session::now();
        let left = self.view.turn_deadline.and_then(|deadline| deadline.checked_sub(now + 1));
        self.timeline.next_due().or(left.map(|left| now + left % 1000 + 1))
    }

    fn take_notice(&mut self, notice: Notice) {
        let app = self.app;
        match notice {
            Notice::Happened(entries) => self.timeline.hear(entries),
            Notice::Jumped => self.timeline.jump(),
            Notice::Reaction { player, name, emoji, .. } => announce::reaction(app, player, name, emoji),
            Notice::Refused(refusal) => app.complain(&trouble::refusal(refusal, self.view.code, app.words())),
            Notice::Save(bytes) => memory::save_game(&self.ticket, bytes),
            Notice::SaveBoard(pack) => memory::save_board(pack),
            Notice::BoardWanted(hash) => browser::spawn(async move {
                if let Some(pack) = memory::board(hash).await {
                    app.send(Command::OfferBoard(pack));
                }
            }),
            // Without storage a reload would lose the seat, which is worse than playing through the relay.
            Notice::ReloadSoon if memory::tab_ticket().is_some() => {
                browser::after(SAVE_GRACE_MS, address::reload)
            }
            _ => {}
        }
    }

    fn take_view(&mut self, view: View) {
        let app = self.app;
        let (status, code) = (view.status, view.code);
        if matches!(status, Status::Removed | Status::Failed(Failure::UnknownHost)) {
            memory::forget(&self.ticket);
        }
        if matches!(status, Status::Removed | Status::Failed(Failure::NoSuchRoom | Failure::HostGone)) {
            app.invited.set(false);
        }
        match status {
            Status::Failed(failure) => {
                app.typed_code.set(code.to_string());
                super::step_out(app);
                // Keeps the code in the field through the reload that an old page needs.
                address::set_parameter("room", Some(code.as_str()));
                app.raise(trouble::failure(failure, code, app.words()));
            }
            Status::Removed => {
                super::step_out(app);
                app.complain(app.words().removed);
            }
            _ => {
                announce::changes(app, &self.view, &view);
                self.view = Rc::new(view);
                self.note_ticket();
                self.show(true);
            }
        }
    }

    /// Keeps the ticket and the address in step with the room.
    fn note_ticket(&mut self) {
        let view = &self.view;
        let mut ticket = Ticket { code: view.code, ..self.ticket.clone() };
        match &view.board {
            BoardStatus::Ready(pack) => ticket.board = Some(pack.hash().to_string()),
            BoardStatus::Loading { hash, .. } => ticket.board = Some(hash.to_string()),
            _ => {}
        }
        let inside = matches!(view.status, Status::Seated | Status::Watching);
        let just_admitted = inside && !self.admitted;
        self.admitted |= inside;
        if just_admitted {
            offer_seats(self.app, view);
        }
        if inside && (just_admitted || ticket != self.ticket) {
            memory::keep(&ticket);
        }
        if ticket != self.ticket || memory::tab_ticket().is_none_or(|held| held.key != ticket.key) {
            memory::hold(&ticket);
        }
        if address::parameter("room").as_deref() != Some(ticket.code.as_str()) {
            address::set_parameter("room", Some(ticket.code.as_str()));
        }
        self.ticket = ticket;
    }

    /// Brings the page up to the present.
    fn show(&mut self, view_changed: bool) {
        let (app, view, now) = (self.app, &self.view, Session::now());
        // Nobody watches a hidden tab, and its slow timers would hold back the turn alert.
        let pace = if document().hidden() { Pace::Instant } else { view.settings.pace };
        let could_act = app.prompt().is_some();
        let before = app.shown();
        let jumped = self.timeline.has_jumped();
        let beats = self.timeline.advance(now, view, pace);
        let pack = if let BoardStatus::Ready(pack) = &view.board { Some(pack) } else { None };
        app.together(|| {
            if jumped {
                app.history_edition.update(|edition| *edition += 1);
            }
            if view_changed {
                app.view.set(Some(view.clone()));
            }
            if app.pack().as_ref() != pack {
                app.board.set(pack.map(|pack| Rc::new(ShownBoard::new(pack.clone(), &app.site))));
            }
            if *before != *self.timeline.shown() {
                app.shown.set(Rc::new(self.timeline.shown().clone()));
            }
            app.seconds_left
                .set(view.turn_deadline.map(|deadline| deadline.saturating_sub(now).div_ceil(1000)));
        });
        announce::beats(app, &beats, pace);
        if !could_act {
            announce::turn(app);
        }
        if matches!(app.screen(), Screen::Lobby | Screen::Table) {
            scene::start(app);
        }
    }
}
