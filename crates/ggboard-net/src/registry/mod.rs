//! The whole logic of the signaling server, without its I/O.
//!
//! The server introduces peers to each other and relays for those without a data channel. It keeps
//! only soft state, which hosts restore after a restart, and it never reads a game.

mod claims;
mod hold;
mod limits;

use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;

use hold::Hold;
pub use limits::Limits;
use limits::{RELAY_BURST_MS, Usage};

use crate::allowance::Allowance;
use crate::codec::{self, Malformed};
use crate::key::{self, Challenge};
use crate::signaling::{
    FromServer, GUEST_PING_MS, HOST_PING_MS, Listing, PROTOCOL_VERSION, ROSTER_KEYS, ToServer,
};
use crate::{IceServer, RoomCode};

/// Milliseconds of silence after which a socket is closed: three unanswered pings.
const SILENCE_MS: u64 = 60_000;

/// Milliseconds that a socket has for its first message.
const GREETING_MS: u64 = 20_000;

/// Milliseconds by which a ping may go early, so that ticks a second apart do not make it a second late.
const TICK_SLACK_MS: u64 = 500;

/// Something for the server to do, in the order given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Send a binary message on this socket.
    Send(u64, Vec<u8>),
    /// Close this socket, after what was sent.
    Close(u64),
}

/// Figures for monitoring. The first two are levels; the others only grow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counters {
    /// Open sockets.
    pub sockets: u64,
    /// Rooms, counting codes that are held for a lost host.
    pub rooms: u64,
    /// Rooms opened, or registered again after a restart.
    pub rooms_opened: u64,
    /// Times that another key took a room over.
    pub host_changes: u64,
    /// Messages passed between peers.
    pub relayed_messages: u64,
    /// The bytes in those.
    pub relayed_bytes: u64,
    /// Sockets turned away at a limit.
    pub refused_sockets: u64,
    /// Sockets that closed without their code ever having named a room.
    pub wrong_codes: u64,
    /// Sockets closed for a malformed message, a flood or silence.
    pub dropped_sockets: u64,
}

/// The rooms and sockets of one server.
///
/// Tell it what happens to sockets, call [`tick`](Self::tick) once a second, and drain
/// [`poll`](Self::poll) after each call. `now` is in milliseconds, on any one clock.
pub struct Registry {
    limits: Limits,
    secret: [u8; 32],
    sockets: HashMap<u64, Socket>,
    rooms: HashMap<RoomCode, Room>,
    addresses: HashMap<IpAddr, Usage>,
    actions: VecDeque<Action>,
    counters: Counters,
}

#[derive(Debug)]
struct Socket {
    code: RoomCode,
    address: IpAddr,
    greeted: bool,
    /// Its code named no room, and still names none.
    guessed: bool,
    heard_at: u64,
    pinged_at: u64,
    bytes: Allowance,
    claims: Allowance,
}

/// The sockets that named one code, and the hold on it, if it is a room's.
#[derive(Debug, Default)]
struct Room {
    sockets: Vec<u64>,
    hold: Option<Box<Hold>>,
}

impl Room {
    fn listing(&self) -> Option<Listing> {
        self.hold.as_deref().map(Hold::listing)
    }

    fn host(&self) -> Option<u64> {
        self.hold.as_ref()?.socket
    }
}

/// Why a socket is dropped.
enum Refused {
    Malformed,
    Busy,
}

impl From<Malformed> for Refused {
    fn from(Malformed: Malformed) -> Self {
        Self::Malformed
    }
}

impl Registry {
    /// An empty registry. `secret` must come from a secure random source: challenges derive from it.
    pub fn new(limits: Limits, secret: [u8; 32]) -> Self {
        Self {
            limits,
            secret,
            sockets: HashMap::new(),
            rooms: HashMap::new(),
            addresses: HashMap::new(),
            actions: VecDeque::new(),
            counters: Counters::default(),
        }
    }

    /// A socket has opened for a code. `socket` is any number not used before, and `ice_servers` are
    /// those that this client should use. At a limit, the socket is told so and closed.
    pub fn open(
        &mut self,
        now: u64,
        socket: u64,
        code: RoomCode,
        address: IpAddr,
        ice_servers: Vec<IceServer>,
    ) {
        self.closed(now, socket);
        let address = limits::network_of(address);
        let usage = (self.counters.sockets < u64::from(self.limits.sockets))
            .then(|| self.addresses.entry(address).or_default())
            .filter(|usage| usage.sockets < self.limits.sockets_per_address)
            .and_then(|usage| usage.pay_for_guess(now, &self.limits).then_some(usage));
        let Some(usage) = usage else {
            self.counters.refused_sockets += 1;
            self.greet(socket, &FromServer::Busy);
            return self.actions.push_back(Action::Close(socket));
        };
        let room = self.rooms.entry(code).or_default();
        let found = room.listing();
        if found.is_some() {
            usage.refund_guess(&self.limits);
        }
        usage.sockets += 1;
        self.counters.sockets += 1;
        room.sockets.push(socket);
        let (guessed, (bytes, claims)) = (found.is_none(), Default::default());
        let state =
            Socket { code, address, greeted: false, guessed, heard_at: now, pinged_at: now, bytes, claims };
        self.sockets.insert(socket, state);
        self.greet(socket, &FromServer::Welcome { challenge: self.challenge(socket), ice_servers, found });
    }

    /// A binary message has come. A bad one, or one too many, costs the sender its socket.
    pub fn receive(&mut self, now: u64, socket: u64, frame: &[u8]) {
        if let Err(refused) = self.read(now, socket, frame) {
            if let Refused::Busy = refused {
                self.send(socket, &FromServer::Busy);
            }
            self.drop_socket(now, socket);
        }
    }

    /// A socket has closed. Its room outlasts it, and a host's lease does for three seconds.
    pub fn closed(&mut self, now: u64, socket: u64) {
        let Some(Socket { code, address, guessed, .. }) = self.sockets.remove(&socket) else { return };
        self.counters.sockets -= 1;
        self.counters.wrong_codes += u64::from(guessed);
        self.addresses.entry(address).and_modify(|usage| usage.sockets -= 1);
        let Some(room) = self.rooms.get_mut(&code) else { return };
        room.sockets.retain(|other| *other != socket);
        match (room.host(), &mut room.hold) {
            (Some(host), Some(hold)) if host == socket => {
                hold.lose_socket(now);
                self.announce(code);
            }
            (Some(host), _) => self.send(host, &FromServer::Gone(socket)),
            _ => self.forget_if_empty(code),
        }
    }

    /// Pings, ends leases and frees codes. It is the only call that visits every socket and room.
    pub fn tick(&mut self, now: u64) {
        let (mut silent, mut pinged) = (Vec::new(), Vec::new());
        for (&id, socket) in &mut self.sockets {
            let unpinged_ms = (now + TICK_SLACK_MS).saturating_sub(socket.pinged_at);
            let hosts = || self.rooms.get(&socket.code).and_then(Room::host) == Some(id);
            if now >= socket.heard_at + if socket.greeted { SILENCE_MS } else { GREETING_MS } {
                silent.push(id);
            } else if unpinged_ms >= GUEST_PING_MS || (unpinged_ms >= HOST_PING_MS && hosts()) {
                socket.pinged_at = now;
                pinged.push(id);
            }
        }
        let mut changed = Vec::new();
        for (&code, room) in &mut self.rooms {
            if room.hold.as_mut().is_some_and(|hold| hold.lapse(now) || hold.is_over(now)) {
                changed.push(code);
            }
        }
        // Sorted, so that the same input gives the same output whatever the order of the maps.
        silent.sort_unstable();
        pinged.sort_unstable();
        changed.sort_unstable();
        pinged.into_iter().for_each(|socket| self.send(socket, &FromServer::Ping));
        silent.into_iter().for_each(|socket| self.drop_socket(now, socket));
        changed.into_iter().for_each(|code| self.announce_or_free(now, code));
        self.addresses.retain(|_, usage| !usage.is_idle(now));
    }

    /// The next thing for the server to do.
    pub fn poll(&mut self) -> Option<Action> {
        self.actions.pop_front()
    }

    /// The figures so far.
    pub fn counters(&self) -> Counters {
        self.counters
    }

    #[cfg(test)]
    pub(crate) fn entries(&self) -> usize {
        self.sockets.len() + self.rooms.len() + self.addresses.len() + self.actions.len()
    }

    fn read(&mut self, now: u64, id: u64, frame: &[u8]) -> Result<(), Refused> {
        let Some(socket) = self.sockets.get_mut(&id) else { return Ok(()) };
        codec::require(frame.len() <= self.limits.frame_bytes as usize)?;
        socket.heard_at = now;
        if !std::mem::replace(&mut socket.greeted, true) {
            return Ok(codec::require(codec::split_prefix(frame)?.0 == PROTOCOL_VERSION)?);
        }
        let (code, limits) = (socket.code, &self.limits);
        let room = self.rooms.get_mut(&code).ok_or(Malformed)?;
        let (host, hosts) = (room.host(), room.host() == Some(id));
        let usage = self.addresses.get_mut(&socket.address).ok_or(Malformed)?;
        let own_share =
            hosts || socket.bytes.spend_ns(now, limits.guest_message_ns(frame.len()), RELAY_BURST_MS);
        if !own_share || !usage.bytes.spend_ns(now, limits.message_ns(frame.len()), RELAY_BURST_MS) {
            return Err(Refused::Busy);
        }
        let (message, payload) = codec::split(frame)?;
        codec::require(payload.is_empty() || matches!(message, ToServer::Relay { .. }))?;
        if hosts && room.hold.as_mut().is_some_and(|hold| hold.renew(now)) {
            self.announce(code);
        }
        match message {
            ToServer::Relay { to } => {
                let in_room = || self.sockets.get(&to).is_some_and(|other| other.code == code);
                if if hosts { to != id && in_room() } else { host == Some(to) } {
                    self.counters.relayed_messages += 1;
                    self.counters.relayed_bytes += payload.len() as u64;
                    let relayed = codec::encode_with(&FromServer::Relay { from: id }, payload);
                    self.actions.push_back(Action::Send(to, relayed));
                }
            }
            ToServer::Look => {
                self.send(id, &FromServer::Found(self.rooms.get(&code).and_then(Room::listing)))
            }
            ToServer::Claim(claim) => self.claim(now, id, *claim)?,
            // A host that has just been replaced may still speak as one.
            message if hosts => self.obey_host(now, code, message)?,
            _ => {}
        }
        Ok(())
    }

    fn obey_host(&mut self, now: u64, code: RoomCode, message: ToServer) -> Result<(), Malformed> {
        let hold = self.rooms.get_mut(&code).and_then(|room| room.hold.as_mut()).ok_or(Malformed)?;
        match message {
            ToServer::Roster(keys) => {
                codec::require(keys.len() <= ROSTER_KEYS)?;
                hold.roster = keys;
            }
            ToServer::Here => {
                if let Some((rival, _)) =
                    hold.rival.take().filter(|(rival, _)| self.sockets.contains_key(rival))
                {
                    self.send(rival, &FromServer::InUse);
                }
            }
            ToServer::Resign => {
                hold.resign(now);
                self.announce_or_free(now, code);
            }
            _ => {}
        }
        Ok(())
    }

    fn challenge(&self, socket: u64) -> Challenge {
        key::digest(&[self.secret.as_slice(), &socket.to_le_bytes()].concat())
    }

    fn greet(&mut self, socket: u64, message: &FromServer) {
        self.actions
            .push_back(Action::Send(socket, codec::prefixed(PROTOCOL_VERSION, &codec::encode(message))));
    }

    fn send(&mut self, socket: u64, message: &FromServer) {
        self.actions.push_back(Action::Send(socket, codec::encode(message)));
    }

    fn drop_socket(&mut self, now: u64, socket: u64) {
        self.counters.dropped_sockets += 1;
        self.actions.push_back(Action::Close(socket));
        self.closed(now, socket);
    }

    fn forget_if_empty(&mut self, code: RoomCode) {
        if self.rooms.get(&code).is_some_and(|room| room.sockets.is_empty() && room.hold.is_none()) {
            self.rooms.remove(&code);
        }
    }
}

impl std::fmt::Debug for Registry {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Registry").field("counters", &self.counters).finish_non_exhaustive()
    }
}
