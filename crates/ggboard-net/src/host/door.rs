//! The host's links: who is on each, and what it may send.

use super::Host;
use super::visitor::{Standing, Visitor};
use crate::codec::{self, Malformed};
use crate::id::MemberId;
use crate::key::{Key, Statement};
use crate::link::Link;
use crate::local::Local;
use crate::pulse::Pulse;
use crate::roster::MAX_MEMBERS;
use crate::signaling::PROBE_MS;
use crate::wire::envelope::{self, Contents, Envelope};
use crate::wire::link::{CHUNK_BYTES, Farewell, Hello, PLAY_VERSION, Request, ToGuest, ToHost};
use crate::wire::v1;
use crate::{BoardHash, Channel};

/// Milliseconds from a dial to its hello, which waits a few for a data channel.
const GREETING_MS: u64 = 20_000;

/// The most links that have not said hello: a whole class may arrive at once.
const STRANGERS: usize = MAX_MEMBERS;

/// The most sockets whose dialling is remembered.
const CALLERS: usize = 256;

/// The most bytes in a guest's frame on the play channel. The longest is an answer of 500 characters.
const GUEST_FRAME_BYTES: usize = 2048;

/// Milliseconds of allowance that a socket pays for a dial or a new data channel, for any other
/// signal, and the ceiling: six links at once, then one in four seconds.
const CALL_MS: (u64, u64, u64) = (2_000, 20, 25_000);

/// Milliseconds of allowance that a link pays for a message, for one that changes the roster, and the
/// ceiling. No person clicks that fast, and moves that are accepted cost nothing.
const MESSAGE_MS: (u64, u64, u64) = (50, 200, 10_000);

/// Chunks that a link may fetch beyond twice the board, for requests in flight when it changed.
const SPARE_CHUNKS: usize = 32;

impl Host {
    /// Takes what the server passed on from a guest's socket.
    pub(super) fn relayed(&mut self, local: &mut Local, socket: u64, bytes: &[u8]) {
        if self.open_envelope(local, socket, bytes).is_err() {
            self.hang_up_on(socket);
        }
    }

    fn hang_up_on(&mut self, socket: u64) {
        for visitor in self.visitors.iter_mut().filter(|visitor| visitor.link.route == Some(socket)) {
            visitor.link.break_off();
        }
    }

    fn open_envelope(&mut self, local: &mut Local, socket: u64, bytes: &[u8]) -> Result<(), Malformed> {
        let (envelope, payload) = codec::split::<Envelope>(bytes)?;
        let index = self.visitors.iter().position(|visitor| visitor.link.is_named_by(socket, envelope));
        match (envelope.contents, index) {
            (Contents::Dial, None) => {
                self.charge_caller(local.now, socket, CALL_MS.0)?;
                self.answer_dial(local, socket, envelope.link, envelope::version_in(payload)?);
            }
            (Contents::Dial | Contents::Accept(_), Some(_)) => return Err(Malformed),
            (Contents::Frame(channel), Some(index)) => self.frame(local, index, channel, payload),
            (Contents::Signal(number), Some(index)) => {
                let is_new = number > self.visitors[index].link.tries;
                self.charge_caller(local.now, socket, if is_new { CALL_MS.0 } else { CALL_MS.1 })?;
                let link = &mut self.visitors[index].link;
                if is_new {
                    link.try_direct(local, number, false);
                }
                link.receive_signal(local, number, payload)?;
            }
            (Contents::Bye, Some(index)) => self.visitors[index].link.break_off(),
            // Left over from a link that has ended.
            (_, None) => {}
        }
        Ok(())
    }

    fn charge_caller(&mut self, now: u64, socket: u64, cost_ms: u64) -> Result<(), Malformed> {
        self.callers.retain(|(_, allowance)| allowance.paid_off_at() > now);
        let index = self.callers.iter().position(|(other, _)| *other == socket);
        let (_, mut allowance) = index.map(|index| self.callers.remove(index)).unwrap_or_default();
        let allowed = allowance.spend(now, cost_ms, CALL_MS.2);
        self.callers.truncate(CALLERS - 1);
        self.callers.insert(0, (socket, allowance));
        codec::require(allowed)
    }

    /// A socket has one link that is not yet a member's, and the oldest stranger makes way for the newest.
    fn answer_dial(&mut self, local: &mut Local, socket: u64, number: u32, version: u16) {
        let mut strangers = 1;
        for visitor in self.visitors.iter_mut().rev().filter(|visitor| visitor.member().is_none()) {
            strangers += 1;
            if strangers > STRANGERS || visitor.link.route == Some(socket) {
                visitor.link.break_off();
            }
        }
        let (link, challenge) = (Link::new(local.now, number, socket), local.device.random_bytes());
        link.post(local, Contents::Accept(challenge), &PLAY_VERSION.to_le_bytes());
        let until = local.now + GREETING_MS;
        let standing = match version {
            PLAY_VERSION => Standing::Stranger { challenge, until },
            1 => Standing::Outdated { until },
            // The answer tells it which of the two must update.
            _ => return,
        };
        let (reactions, messages, told, commented) = Default::default();
        self.visitors.push(Visitor {
            link,
            standing,
            reactions,
            fetched: 0,
            messages,
            offered: false,
            told,
            commented,
        });
    }

    /// Takes a frame from a guest, by either way. A bad one costs it its link.
    pub(super) fn frame(&mut self, local: &mut Local, index: usize, channel: Channel, frame: &[u8]) {
        if self.read_frame(local, index, channel, frame).is_err() {
            self.visitors[index].link.break_off();
        }
    }

    fn read_frame(
        &mut self,
        local: &mut Local,
        index: usize,
        channel: Channel,
        frame: &[u8],
    ) -> Result<(), Malformed> {
        codec::require(match channel {
            Channel::Play => frame.len() <= GUEST_FRAME_BYTES,
            Channel::Bulk => self.visitors[index].member().is_some() && !self.visitors[index].offered,
        })?;
        self.visitors[index].link.receive(channel, frame)?;
        while let Some(message) = self.visitors[index].link.next_message(local.now, channel) {
            let cost_ms = match self.visitors[index].standing {
                Standing::Outdated { .. } => self.outdated_message(local, index, &message)?,
                _ => {
                    let message = codec::decode(&message)?;
                    codec::require(channel == Channel::Play || matches!(message, ToHost::Later(_)))?;
                    self.message(local, index, message)?
                }
            };
            codec::require(self.visitors[index].messages.spend(local.now, cost_ms, MESSAGE_MS.2))?;
        }
        Ok(())
    }

    fn outdated_message(
        &mut self,
        local: &mut Local,
        index: usize,
        message: &[u8],
    ) -> Result<u64, Malformed> {
        let (visitor, roster) = (&mut self.visitors[index], &self.table.room.roster);
        for reply in v1::replies(message, roster.code, roster.term)? {
            visitor.link.send(local, Channel::Play, &reply);
        }
        visitor.standing = Standing::Outdated { until: local.now + GREETING_MS };
        let is_away = |key: &Key| roster.id_of(*key).is_some_and(|id| !self.table.room.is_present(id));
        let newly_outdated =
            v1::greeter(message).filter(|key| is_away(key) && !self.lease.outdated.contains(key));
        self.lease.outdated.extend(newly_outdated);
        Ok(MESSAGE_MS.1)
    }

    /// Acts on a message, and gives its cost.
    fn message(&mut self, local: &mut Local, index: usize, message: ToHost) -> Result<u64, Malformed> {
        let visitor = &mut self.visitors[index];
        match (message, &visitor.standing) {
            (_, Standing::Parting) | (ToHost::Pong, _) => {}
            (ToHost::Ping, _) => visitor.send(local, &ToGuest::Pong),
            (ToHost::Hello(hello), &Standing::Stranger { challenge, .. }) => {
                let statement = Statement::Hello { code: local.socket.code, host: local.key, challenge };
                codec::require(hello.key.signed(&statement, &hello.proof))?;
                self.greet(local, index, hello);
            }
            (ToHost::Here, &Standing::Member { id, .. }) => self.turn_rivals_away(local, id),
            (ToHost::Fetch { part, index: chunk }, Standing::Member { .. }) => {
                return self.fetch(local, index, part, chunk);
            }
            (ToHost::Later(room), &Standing::Member { id, .. }) => {
                codec::require(!std::mem::replace(&mut visitor.offered, true))?;
                self.hear_offer(local, self.table.room.roster.member(id).ok_or(Malformed)?.key, *room)?;
            }
            (ToHost::Request(request), &Standing::Member { id, .. }) => {
                codec::require(self.table.room.roster.member(id).is_some())?;
                let decision = self.table.room.snapshot.decision;
                let changes_roster = !matches!(
                    request,
                    Request::Play { .. } | Request::React(_) | Request::Reply(_) | Request::Contend(_)
                );
                if let Err(refusal) = self.request(local, id, request) {
                    self.visitors[index].send(local, &ToGuest::Refused(refusal));
                }
                if changes_roster {
                    return Ok(MESSAGE_MS.1);
                } else if decision != self.table.room.snapshot.decision {
                    return Ok(0);
                }
            }
            _ => return Err(Malformed),
        }
        Ok(MESSAGE_MS.0)
    }

    /// Decides about a key that has proved itself.
    fn greet(&mut self, local: &mut Local, index: usize, hello: Box<Hello>) {
        if hello.key == local.key && !hello.displace {
            return self.visitors[index].bid_farewell(local, Farewell::InUse);
        }
        let member = self.table.room.roster.id_of(hello.key);
        let other_tab = self.visitors.iter_mut().find(|visitor| {
            matches!(visitor.standing, Standing::Member { id, tab, .. } if Some(id) == member && tab != hello.tab)
        });
        match other_tab.filter(|visitor| visitor.link.is_live() && !hello.displace) {
            Some(holder) => {
                holder.send(local, &ToGuest::Probe);
                self.visitors[index].standing = Standing::Rival { hello, until: local.now + PROBE_MS };
            }
            None => self.let_in(local, index, &hello),
        }
    }

    fn turn_rivals_away(&mut self, local: &mut Local, member: MemberId) {
        let key = self.table.room.roster.member(member).map(|member| member.key);
        for visitor in &mut self.visitors {
            if matches!(&visitor.standing, Standing::Rival { hello, .. } if Some(hello.key) == key) {
                visitor.bid_farewell(local, Farewell::InUse);
            }
        }
    }

    /// Gives a link its key's membership, old or new, in place of any other link that has it.
    pub(super) fn let_in(&mut self, local: &mut Local, index: usize, hello: &Hello) {
        let id = match self.table.room.roster.id_of(hello.key).map_or_else(|| self.table.admit(hello), Ok) {
            Ok(id) => id,
            Err(Farewell::Unwelcome) => return self.keep_waiting(local, index, hello),
            Err(why) => return self.visitors[index].bid_farewell(local, why),
        };
        self.table.room.roster.set_mark(id, hello.mark);
        for visitor in self.visitors.iter_mut().filter(|visitor| visitor.member() == Some(id)) {
            match visitor.standing {
                Standing::Member { tab, .. } if tab != hello.tab => {
                    visitor.bid_farewell(local, Farewell::Displaced)
                }
                _ => visitor.standing = Standing::Parting,
            }
        }
        self.lease.outdated.retain(|key| *key != hello.key);
        self.visitors[index].link.pulse = Pulse::heard(local.now);
        self.visitors[index].standing = Standing::Member { id, tab: hello.tab, informed: false };
    }

    /// The guest sets the pace of a download. The cap stops one that asks for ever.
    fn fetch(
        &mut self,
        local: &mut Local,
        index: usize,
        part: BoardHash,
        chunk: u32,
    ) -> Result<u64, Malformed> {
        let Some(pack) = self.table.room.own(local.pack.as_ref()) else { return Ok(MESSAGE_MS.0) };
        let Some(bytes) = pack.part(part) else { return Ok(MESSAGE_MS.0) };
        let visitor = &mut self.visitors[index];
        visitor.fetched += 1;
        codec::require(visitor.fetched <= 2 * (pack.label().bytes() as usize / CHUNK_BYTES) + SPARE_CHUNKS)?;
        let bytes = bytes.chunks(CHUNK_BYTES).nth(chunk as usize).ok_or(Malformed)?;
        let message = codec::encode_with(&ToGuest::Chunk { part, index: chunk }, bytes);
        visitor.link.send(local, Channel::Bulk, &message);
        Ok(0)
    }

    /// Runs every link's deadlines, and closes those that are over.
    pub(super) fn tend_links(&mut self, local: &mut Local) {
        for index in 0..self.visitors.len() {
            let (visitor, roster) = (&mut self.visitors[index], &self.table.room.roster);
            visitor.link.check_handshake(local);
            match visitor.standing {
                Standing::Stranger { until, .. } | Standing::Outdated { until } if local.now >= until => {
                    visitor.link.break_off()
                }
                Standing::Member { id, .. } if roster.member(id).is_none() => {
                    visitor.bid_farewell(local, Farewell::Removed);
                }
                Standing::Knocking { .. } if !visitor.link.is_live() => visitor.link.break_off(),
                Standing::Member { .. } | Standing::Knocking { .. } if visitor.link.needs_ping(local.now) => {
                    visitor.send(local, &ToGuest::Ping)
                }
                _ => {}
            }
        }
        for index in 0..self.visitors.len() {
            let visitor = &self.visitors[index];
            if let Standing::Rival { hello, until } = &visitor.standing
                && !visitor.link.is_dead()
            {
                let member = self.table.room.roster.id_of(hello.key).filter(|_| local.now < *until);
                if !member.is_some_and(|id| self.connected().contains(&id)) {
                    self.let_in(local, index, &hello.clone());
                }
            }
        }
        let is_over =
            |visitor: &mut Visitor| visitor.link.is_dead() || matches!(visitor.standing, Standing::Parting);
        self.visitors.extract_if(.., is_over).for_each(|visitor| visitor.link.close(local));
    }

    /// The members with a live link.
    pub(super) fn connected(&self) -> Vec<MemberId> {
        self.visitors.iter().filter(|visitor| visitor.link.is_live()).filter_map(Visitor::member).collect()
    }
}
