//! The peer that decides: it keeps the room, judges requests and tells everyone the outcome.

mod asking;
mod challenging;
mod claiming;
mod code;
mod commentary;
mod consent;
mod desk;
mod door;
mod errand;
mod later;
mod lease;
mod orders;
mod planning;
mod seating;
mod starting;
mod table;
mod teams;
mod telling;
mod visitor;

pub(crate) use code::HostCode;
pub use code::link_host;
use later::Offer;
use lease::Lease;
use table::Table;
use telling::Told;
use visitor::{Standing, Visitor};

use crate::allowance::Allowance;
use crate::id::MemberId;
use crate::key::Term;
use crate::link::Link;
use crate::local::Local;
use crate::pulse::earliest;
use crate::room::{Room, Snapshot, Wait};
use crate::roster::{Owner, Roster};
use crate::shape::Shape;
use crate::signaling::Listing;
use crate::wire::link::{News, ToGuest, Update};
use crate::{Channel, Entry, Happening, LinkId, Notice, Refusal, Status, codec};

pub(crate) struct Host {
    table: Table,
    visitors: Vec<Visitor>,
    /// What each socket has spent on dialling, the latest first. It outlasts the socket's links.
    callers: Vec<(u64, Allowance)>,
    lease: Lease,
    offers: Vec<Offer>,
    reactions: Allowance,
    sent: Sent,
    /// What this device itself was last told of the question.
    told: Told,
    /// Likewise, the edition of the challenge.
    commented: Option<u32>,
    /// Set when this peer stops being the host.
    pub(crate) exit: Option<Exit>,
}

pub(crate) enum Exit {
    /// Become a guest of this host.
    Yield(Listing),
    /// Become a guest of whoever takes over.
    MakeWay,
    End(Status),
}

/// How a guest came to be the host.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Succession {
    /// The host made way, and is about to return as a guest.
    Agreed,
    /// It saw the host go.
    Prompt,
    /// It found the host gone, and may have missed moves.
    Late,
}

/// What guests were last told. Changes are found by comparing, so none can go unannounced.
struct Sent {
    roster: Roster,
    snapshot: Snapshot,
    wait: Option<(Wait, u64)>,
}

impl Host {
    fn new(local: &mut Local, room: Room, me: MemberId, unbroken: bool) -> Self {
        let mut host = Self {
            sent: Sent { roster: room.roster.clone(), snapshot: room.snapshot.clone(), wait: None },
            table: Table::new(local, room, me, unbroken),
            visitors: Vec::new(),
            callers: Vec::new(),
            lease: Lease::default(),
            offers: Vec::new(),
            reactions: Allowance::default(),
            told: Told::default(),
            commented: None,
            exit: None,
        };
        if let Some(later) = &local.later {
            host.hear_offer(local, local.key, later.room.clone()).ok();
        }
        host
    }

    /// The host of a new room, seated in it.
    pub(crate) fn found(local: &mut Local) -> Self {
        let mut roster = Roster::new(local.socket.code, local.term_after(0));
        let me = roster.enrol(local.key);
        roster.set_mark(me, local.mark());
        roster.seat(Owner::Member(me), &local.device.profile, local.shape);
        local.unsaved = true;
        Self::new(local, Room::new(roster), me, true)
    }

    /// The host of a room from storage.
    pub(crate) fn resume(local: &mut Local, room: Room, me: MemberId) -> Self {
        let mut host = Self::new(local, room, me, false);
        host.lease.resumed = true;
        host
    }

    /// The host of a room whose new term the server has just granted.
    pub(crate) fn succeed(
        local: &mut Local,
        mut room: Room,
        me: MemberId,
        term: Term,
        how: Succession,
    ) -> Self {
        let former = room.roster.id_of(room.roster.term.host);
        room.roster.term = term;
        let gone: Vec<_> = room.snapshot.away.iter().copied().chain(former).collect();
        let mut host = Self::new(local, room, me, how != Succession::Late);
        if how == Succession::Prompt {
            // The others have been waiting for them since before the lease ended.
            host.table.end_grace(local.now, gone.into_iter());
        }
        host.lease.granted = true;
        if let Some((player, name)) = host.room().roster.face_of(me) {
            host.table.news.push(Entry { number: 0, player, name, what: Happening::BecameHost });
        }
        local.unsaved = true;
        host
    }

    /// Closes every link, and gives the room as it was left.
    pub(crate) fn retire(&mut self, local: &mut Local) -> Room {
        self.visitors.drain(..).for_each(|visitor| visitor.link.close(local));
        Room { bout: Vec::new(), ..self.table.room.clone() }
    }

    pub(crate) fn room(&self) -> &Room {
        &self.table.room
    }

    /// Compares names by this from here on, those already in the room included.
    pub(crate) fn use_shape(&mut self, shape: Shape) {
        self.table.shape = shape;
        self.table.room.roster.tell_names_apart(shape);
    }

    pub(crate) fn hear_planner(&mut self, ticket: u64, answer: Vec<u8>) {
        self.table.errand.hear(ticket, answer);
    }

    pub(crate) fn is_listed(&self) -> bool {
        self.lease.granted
    }

    /// What the host will next do unasked, and when.
    pub(crate) fn wait(&self) -> Option<(Wait, u64)> {
        self.sent.wait
    }

    /// How many offers and knocks await an answer. A new one changes the roster, but one that goes does not.
    pub(crate) fn questions(&self) -> usize {
        let knocks =
            self.visitors.iter().filter(|visitor| matches!(visitor.standing, Standing::Knocking { .. }));
        self.offers.len() + knocks.count()
    }

    fn index_of(&self, id: LinkId) -> Option<usize> {
        self.visitors.iter().position(|visitor| visitor.link.connection() == Some(id))
    }

    pub(crate) fn link_mut(&mut self, id: LinkId) -> Option<&mut Link> {
        self.index_of(id).map(|index| &mut self.visitors[index].link)
    }

    pub(crate) fn hear_link(&mut self, local: &mut Local, id: LinkId, channel: Channel, frame: &[u8]) {
        if let Some(index) = self.index_of(id) {
            self.frame(local, index, channel, frame);
        }
    }

    /// Does what is due and sends what has changed. It follows every input, because a hidden tab's
    /// timers cannot be relied on.
    pub(crate) fn settle(&mut self, local: &mut Local) {
        self.tend_links(local);
        self.table.call_register(local.now, &self.connected());
        for member in self.table.drop_stale_wishes() {
            self.refuse(local, member, Refusal::SeatKept);
        }
        self.drop_stale_offers();
        if self.is_unconfirmed(local) {
            self.table.hold(local.now);
            self.table.count_time(local.now, false);
            self.table.arena.count_time(local.now, false);
        } else {
            self.table.advance(local);
        }
        self.table.tend_lesson(local, self.table.room.roster != self.sent.roster);
        self.tend_lease(local);
        self.publish(local);
        self.tell_question(local);
        self.tell_challenge(local);
    }

    pub(crate) fn due(&self, local: &Local) -> Option<u64> {
        let table = self.table.due(local.now).filter(|_| !self.is_unconfirmed(local));
        earliest(&[table, self.visitors.iter().filter_map(Visitor::due).min(), self.lease.retry_at])
    }

    fn publish(&mut self, local: &mut Local) {
        let (wait, table) = (self.table.wait(local.now), &mut self.table);
        let new_roster = table.room.roster != self.sent.roster;
        let newcomers =
            self.visitors.iter().any(|visitor| visitor.member().is_some() && !visitor.is_informed());
        let changed = new_roster || table.room.snapshot != self.sent.snapshot || wait != self.sent.wait;
        if !changed && !newcomers && !table.jumped && table.news.is_empty() && table.steps.is_empty() {
            return;
        }
        let left_ms = |due: u64| u32::try_from(due.saturating_sub(local.now)).unwrap_or(u32::MAX);
        table.room.snapshot.wait = wait.map(|(what, due)| (what, left_ms(due)));
        let (jumped, news) = (std::mem::take(&mut table.jumped), std::mem::take(&mut table.news));
        let steps = std::mem::take(&mut table.steps);

        let room = &mut table.room;
        let new_board = room.roster.board != self.sent.roster.board;
        let (mut change, mut whole) = (None, None);
        for visitor in &mut self.visitors {
            let Standing::Member { informed, .. } = &mut visitor.standing else { continue };
            let update = match std::mem::replace(informed, true) {
                true => change.get_or_insert_with(|| encode_update(room, &news, &steps, new_roster, jumped)),
                false => whole.get_or_insert_with(|| encode_update(room, &news, &steps, true, true)),
            };
            visitor.link.send(local, Channel::Play, update);
            if new_board {
                visitor.fetched = 0;
            }
        }

        if new_roster {
            self.sent.roster = room.roster.clone();
        }
        (self.sent.snapshot, self.sent.wait) = (room.snapshot.clone(), wait);
        if jumped {
            local.notify(Notice::Jumped);
        }
        local.record(room, news, &steps);
    }
}

fn encode_update(
    room: &Room,
    news: &[Entry],
    steps: &[u8],
    with_roster: bool,
    with_history: bool,
) -> Vec<u8> {
    let shorten = |entry: &Entry| match entry.what {
        Happening::Played(event) if room.entry_for(event).as_ref() == Some(entry) => News::Played(event),
        _ => News::Entry(entry.clone()),
    };
    codec::encode(&ToGuest::Update(Box::new(Update {
        roster: with_roster.then(|| room.roster.clone()),
        history: with_history.then(|| room.history.clone()),
        news: news.iter().map(shorten).collect(),
        steps: steps.to_vec(),
        snapshot: room.snapshot.clone(),
    })))
}
