//! The loop that runs a room. It wakes on messages, commands and timers, and never on animation frames, so a
//! host whose tab is hidden keeps hosting.

use std::rc::Rc;

use futures::StreamExt;
use futures::channel::mpsc::{self, UnboundedReceiver};
use futures::future::{self, Either};
use ggboard_net::{
    BoardStatus, Command, Failure, Notice, Pace, Refusal, RoomCode, SecretKey, Session, Stage, Status,
    Update, View,
};
use sycamore::web::document;

use super::opening::{self, Opened};
use super::shown_board::ShownBoard;
use super::state::{Kept, Order, Room, Screen};
use super::{announce, boards, hosting, keeping, sides};
use crate::browser::{self, address};
use crate::model::tickets::Ticket;
use crate::model::timeline::Timeline;
use crate::page::{Page, Visit, WayIn};
use crate::{entry, memory, trouble};

/// Lets the last save reach storage before a reload that the page makes itself, in milliseconds.
const SAVE_GRACE_MS: u32 = 500;
/// Longer than the room takes to notice that a device has gone, in milliseconds.
const OFFER_MS: u32 = 15_000;

struct Driver {
    room: Room,
    ticket: Ticket,
    /// Whether this device came back to a seat that it held.
    returned: bool,
    /// Whether it came back without its saved game, and has not been given the room since.
    lost_save: bool,
    /// Whether this device has been let in, which makes the ticket worth keeping.
    admitted: bool,
    /// Whether it came for a seat, and does not yet know if the board has a side for it.
    wants_seat: bool,
    /// Whether this device has been the host.
    has_hosted: bool,
    view: Rc<View>,
    timeline: Timeline,
}

/// Opens a room, which runs for as long as the current reactive scope lasts.
pub(crate) fn open(page: Page, visit: Visit) -> Room {
    let room = Room::new(page);
    room.spawn(enter(room, visit));
    room
}

async fn enter(room: Room, Visit { profile, way_in }: Visit) {
    let (page, name) = (room.page, profile.name().to_owned());
    let old_ticket = if let WayIn::Return { ticket, .. } = &way_in { Some(ticket.clone()) } else { None };
    let key = old_ticket.as_ref().map_or_else(|| SecretKey::random().to_bytes(), |ticket| ticket.key);
    let (sender, orders) = mpsc::unbounded();
    let _ = room.state().orders.set(sender);
    let wants_seat = matches!(way_in, WayIn::Join { to_watch: false, .. });
    if matches!(way_in, WayIn::Join { to_watch: true, .. }) {
        room.send(Command::Watch);
    }
    let Opened { session, lost_save } = match opening::session(room, key, profile, way_in).await {
        Ok(opened) => opened,
        Err(alert) => {
            entry::step_out(page);
            return page.raise(alert);
        }
    };
    let (view, returned) = (Rc::new(session.view()), old_ticket.is_some());
    let ticket = old_ticket.unwrap_or(Ticket { code: view.code, key, board: None, name });
    if lost_save {
        page.raise(trouble::lost_save(ticket.board.clone(), page.words()));
    }
    let timeline = Timeline::new(browser::seed());
    Driver {
        room,
        ticket,
        returned,
        lost_save,
        admitted: false,
        wants_seat,
        has_hosted: false,
        view,
        timeline,
    }
    .run(session, orders)
    .await;
}

impl Driver {
    async fn run(mut self, mut session: Session, mut orders: UnboundedReceiver<Order>) {
        let room = self.room;
        self.note_ticket();
        self.show(true);
        // A new room, or a host that was reloaded before its first board had come.
        if self.view.hosting && self.view.board == BoardStatus::None && !room.state().preparing_board.get() {
            boards::choose_built_in(room, room.page.site.boards[0].id.clone());
        }
        loop {
            if self.view.hosting && !std::mem::replace(&mut self.has_hosted, true) {
                room.spawn(hosting::fetch(room));
            }
            let alarm = match self.next_due() {
                Some(due) => Either::Left(browser::sleep(due.saturating_sub(Session::now()) as u32)),
                None => Either::Right(future::pending()),
            };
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
                Either::Left(Some(Order::Lend)) => hosting::lend(&mut session),
                Either::Left(Some(Order::Leave)) => return self.leave(session),
                Either::Right(Some(Update::Notice(notice))) => self.take_notice(notice),
                Either::Right(Some(Update::View(view))) => match view.status {
                    Status::Failed(failure) => return self.fail(failure, view.code),
                    Status::Removed => return self.be_removed(),
                    _ => self.take_view(*view),
                },
                Either::Right(_) => self.show(false),
            }
        }
    }

    fn leave(self, session: Session) {
        memory::forget(&self.ticket);
        // The farewell outlasts the room, and knows nothing of the page.
        browser::spawn(session.leave());
        entry::go_home(self.room.page);
    }

    fn fail(self, failure: Failure, code: RoomCode) {
        let page = self.room.page;
        let deserted = matches!(failure, Failure::NoSuchRoom | Failure::HostGone);
        page.invited.set(page.invited.get() && !deserted);
        page.typed_code.set(code.to_string());
        entry::step_out(page);
        // Keeps the code in the field through the reload that an old page needs.
        address::set_parameter("room", Some(code.as_str()));
        page.raise(match self.lost_save && deserted {
            true => trouble::lost_save(self.ticket.board, page.words()),
            false => trouble::failure(failure, code, page.site.is_brokered, page.words()),
        });
    }

    fn be_removed(self) {
        let page = self.room.page;
        memory::forget(&self.ticket);
        page.invited.set(false);
        entry::step_out(page);
        page.complain(page.words().removed);
    }

    /// The animation's next beat, or the turn timer's next whole second.
    fn next_due(&self) -> Option<u64> {
        let now = Session::now();
        let left = self.view.turn_deadline.and_then(|deadline| deadline.checked_sub(now + 1));
        self.timeline.next_due().or(left.map(|left| now + left % 1000 + 1))
    }

    fn take_notice(&mut self, notice: Notice) {
        let room = self.room;
        match notice {
            Notice::Happened(entries) => self.timeline.hear(entries),
            Notice::Jumped => self.timeline.jump(),
            Notice::Reaction { player, name, emoji, .. } => announce::reaction(room, player, name, emoji),
            // Nobody chose it: the page was trying the built-in boards.
            Notice::Refused(Refusal::OtherBoard) if room.state().board_choice.get() == 0 => {}
            Notice::Refused(Refusal::TooFewSides) => room.page.complain(&sides::limit(room)),
            Notice::Refused(Refusal::InvalidRules) => room.page.complain(room.words().rule_unwinnable),
            Notice::Refused(refusal) => {
                room.page.complain(&trouble::refusal(refusal, self.view.code, room.words()))
            }
            Notice::Save(bytes) => keeping::bytes(room, &self.ticket, Kept::Game, bytes),
            Notice::SaveQuestions(bytes) => keeping::bytes(room, &self.ticket, Kept::Questions, bytes),
            Notice::SaveResults(bytes) => keeping::bytes(room, &self.ticket, Kept::Results, bytes),
            Notice::LessonWanted => keeping::offer_lesson(room, &self.ticket),
            Notice::SaveBoard(pack) => keeping::board(room, pack),
            Notice::BoardWanted(hash) => boards::find(room, hash),
            Notice::Plan(ticket, board, question) => hosting::plan(room, ticket, &board, &question),
            Notice::Appeal(ticket, game, words) => hosting::appeal(room, ticket, game, words),
            // Without storage a reload would lose the seat, which is worse than playing through the relay.
            Notice::ReloadSoon if memory::tab_ticket().is_some() => {
                room.after(SAVE_GRACE_MS, address::reload)
            }
            _ => {}
        }
    }

    fn take_view(&mut self, view: View) {
        announce::changes(self.room, &self.view, &view);
        self.view = Rc::new(view);
        self.note_ticket();
        self.show(true);
        let room = self.room;
        if room.pack().is_some()
            && std::mem::take(&mut self.wants_seat)
            && self.view.status == Status::Watching
        {
            room.page.mention(sides::limit(room));
        }
    }

    /// A newcomer may be an away player on another device, so for a while they are offered the away seats.
    fn offer_seats(&self) {
        let (room, view, offered) = (self.room, &self.view, self.room.state().offer_seats);
        let anyone_away = |view: &View| view.players.iter().any(|player| !player.connected);
        let newcomer = !view.hosting && !self.returned;
        offered.set(newcomer && (view.stage == Stage::Playing || anyone_away(view)));
        room.after(OFFER_MS, move || offered.set(offered.get() && room.is(anyone_away)));
    }

    /// Keeps the ticket and the address in step with the room.
    fn note_ticket(&mut self) {
        let view = &self.view;
        let mut ticket = Ticket { code: view.code, ..self.ticket.clone() };
        match &view.board {
            // The board that is kept is the one of the game that is kept.
            _ if view.keeps_later_game => {}
            BoardStatus::Ready(pack) => ticket.board = Some(pack.hash().to_string()),
            BoardStatus::Loading { hash, .. } => ticket.board = Some(hash.to_string()),
            _ => {}
        }
        let inside = matches!(view.status, Status::Seated | Status::Watching);
        let just_admitted = inside && !self.admitted;
        self.admitted |= inside;
        if just_admitted {
            self.room.page.is_entering.set(false);
            self.offer_seats();
            if std::mem::take(&mut self.lost_save) {
                self.room.page.clear_alert();
                self.room.page.mention(self.room.words().save_restored.to_owned());
            } else if !self.returned {
                announce::character(self.room, view);
            }
        }
        if inside && (just_admitted || ticket != self.ticket) {
            keeping::ticket(self.room, &ticket);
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
        let (room, view, now) = (self.room, &self.view, Session::now());
        // Nobody watches a hidden tab, and its slow timers would hold back the turn alert.
        let pace = if document().hidden() { Pace::Instant } else { view.settings.pace };
        let could_act = room.decider().is_some();
        let before = room.shown();
        let jumped = self.timeline.has_jumped();
        let beats = self.timeline.advance(now, view, pace);
        let pack = if let BoardStatus::Ready(pack) = &view.board { Some(pack) } else { None };
        room.page.together(|| {
            if jumped {
                room.state().history_edition.update(|edition| *edition += 1);
            }
            if view_changed {
                room.state().view.set(Some(view.clone()));
            }
            if room.pack().as_ref() != pack {
                let (board, before) = (room.state().board, room.state().board.get_clone());
                board.set(pack.map(|pack| Rc::new(ShownBoard::new(pack.clone(), before.as_deref()))));
            }
            if *before != *self.timeline.shown() {
                room.state().shown.set(Rc::new(self.timeline.shown().clone()));
            }
            room.state()
                .seconds_left
                .set(view.turn_deadline.map(|deadline| deadline.saturating_sub(now).div_ceil(1000)));
        });
        announce::beats(room, &beats, pace);
        if !could_act {
            announce::turn(room);
        }
        if matches!(room.screen(), Screen::Lobby | Screen::Table) {
            room.page.scene.start();
        }
    }
}
