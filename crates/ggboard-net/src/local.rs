//! What a peer keeps whether it is host or guest: who it is, its socket, and what it has to say.

use std::collections::VecDeque;
use std::fmt;
use std::sync::Arc;

use ggboard_rules::{Decision, Input};

use crate::allowance::Allowance;
use crate::asked::Asking;
use crate::challenged::Commentary;
use crate::id::MemberId;
use crate::key::{self, Key, Statement, Term};
use crate::room::Room;
use crate::roster::{Mark, Roster};
use crate::shape::{self, Shape};
use crate::signaling::{Claim, ToServer};
use crate::socket::Socket;
use crate::{
    BoardHash, BoardPack, Entry, LinkId, Notice, Outgoing, Profile, REACTIONS, Report, RoomCode, SecretKey,
};

/// Chromium allows a page 500 WebRTC connections in its life, closed ones included.
const LIFETIME_CONNECTIONS: u32 = 490;

/// Leaves room for every member to reconnect before the page finds a moment to reload.
const WORN_CONNECTIONS: u32 = 440;

/// Milliseconds of allowance that a connection costs, and the ceiling: 64 at once, then 12 a minute.
const CONNECTION_MS: (u64, u64) = (5_000, 64 * 5_000);

/// Milliseconds for which a data channel stays open after its last message, so that it arrives.
const LINGER_MS: u64 = 1_000;

type Entropy = Box<dyn FnMut(&mut [u8]) + Send>;

/// The page or program behind a [`Peer`](crate::Peer).
pub struct Device {
    pub(crate) key: SecretKey,
    pub(crate) profile: Profile,
    pub(crate) may_take_over: bool,
    pub(crate) characters: Vec<String>,
    browser: Option<[u8; 32]>,
    entropy: Entropy,
}

impl Device {
    /// A device with this key and profile.
    ///
    /// `entropy` fills a buffer from a secure random source. A host's dice come straight from it.
    pub fn new(key: SecretKey, profile: Profile, entropy: impl FnMut(&mut [u8]) + Send + 'static) -> Self {
        Self {
            key,
            profile,
            may_take_over: true,
            characters: Vec::new(),
            browser: None,
            entropy: Box::new(entropy),
        }
    }

    /// Never takes over from a lost host, as suits a program that ends with the game.
    #[must_use]
    pub fn guest_only(self) -> Self {
        Self { may_take_over: false, ..self }
    }

    /// For GGBoard's play page: a secret that all keys of this browser share, by which a host knows it again,
    /// and the characters from which a host gives a newcomer one that is free. The first stands for any unknown one.
    #[doc(hidden)]
    #[must_use]
    pub fn in_browser(self, secret: [u8; 32], characters: Vec<String>) -> Self {
        Self { browser: Some(secret), characters, ..self }
    }

    pub(crate) fn random_bytes<const N: usize>(&mut self) -> [u8; N] {
        let mut bytes = [0; N];
        (self.entropy)(&mut bytes);
        bytes
    }

    /// The answer of chance, if the decision is its.
    pub(crate) fn draw(&mut self, decision: &Decision) -> Option<Input> {
        decision.draw(|| u32::from_le_bytes(self.random_bytes()))
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Device").field("profile", &self.profile).finish_non_exhaustive()
    }
}

/// A copy of the room with moves that its host lacks, and that copy's board.
#[derive(Debug)]
pub(crate) struct Later {
    pub(crate) room: Room,
    pub(crate) pack: Option<BoardPack>,
}

#[derive(Debug)]
pub(crate) struct Local {
    pub(crate) now: u64,
    pub(crate) device: Device,
    pub(crate) key: Key,
    /// Random, to tell this peer from another with the same key.
    pub(crate) tab: u64,
    pub(crate) socket: Socket,
    /// The room's board, or one that may turn out to be.
    pub(crate) pack: Option<BoardPack>,
    /// What is saved in place of the room, until a host has taken it or dropped it.
    pub(crate) later: Option<Later>,
    /// A person has just opened the saved room, and it waits for them.
    pub(crate) reopened: bool,
    pub(crate) asking: Asking,
    pub(crate) commentary: Commentary,
    pub(crate) report: Option<Arc<Report>>,
    pub(crate) shape: Shape,
    /// The page answers [`Notice::Plan`].
    pub(crate) has_planner: bool,
    pub(crate) out: VecDeque<Outgoing>,
    pub(crate) notices: VecDeque<Notice>,
    /// The room has changed since it was last saved.
    pub(crate) unsaved: bool,
    /// The view may have changed since it was last polled.
    pub(crate) unseen: bool,
    /// Numbers the links that this peer begins.
    pub(crate) dials: u32,
    connections: u32,
    connection_allowance: Allowance,
    lingering: Vec<(u64, LinkId)>,
}

impl Local {
    pub(crate) fn new(now: u64, mut device: Device, code: RoomCode) -> Self {
        let [jitter] = device.random_bytes();
        Self {
            now,
            key: device.key.public(),
            tab: u64::from_le_bytes(device.random_bytes()),
            socket: Socket::new(code, jitter),
            device,
            pack: None,
            later: None,
            reopened: false,
            asking: Asking::default(),
            commentary: Commentary::default(),
            report: None,
            shape: shape::AT_HAND,
            has_planner: false,
            out: VecDeque::new(),
            notices: VecDeque::new(),
            unsaved: false,
            unseen: true,
            dials: 0,
            connections: 0,
            connection_allowance: Allowance::default(),
            lingering: Vec::new(),
        }
    }

    pub(crate) fn notify(&mut self, notice: Notice) {
        self.notices.push_back(notice);
    }

    /// Makes this the room's board, and has it stored, along with a saved game that names it.
    pub(crate) fn keep_board(&mut self, pack: BoardPack) {
        if self.later.is_none() {
            self.notify(Notice::SaveBoard(pack.clone()));
        }
        (self.pack, self.unsaved) = (Some(pack), true);
    }

    /// Takes what this device may know of the question, which is nothing once play goes on.
    pub(crate) fn show_question(&mut self, bytes: Vec<u8>) {
        (self.asking.bytes, self.asking.heard_at, self.unseen) = (bytes, self.now, true);
    }

    /// Likewise, of the challenge.
    pub(crate) fn show_challenge(&mut self, bytes: Vec<u8>) {
        self.unseen |= !(bytes.is_empty() && self.commentary.bytes.is_empty());
        self.commentary = Commentary { bytes, heard_at: self.now };
    }

    /// Keeps a copy from being saved over. Of two, it keeps the one that is further.
    pub(crate) fn set_aside(&mut self, room: Room) {
        if self.later.as_ref().is_none_or(|later| later.room.snapshot.moves < room.snapshot.moves) {
            self.later = Some(Later { pack: room.own(self.pack.as_ref()).cloned(), room });
        }
    }

    /// Lets the copy go once the room has its moves, or has dropped them.
    pub(crate) fn review_later(&mut self, room: &Room) {
        let Some(later) = self.later.take_if(|later| room.parting(&later.room).is_none()) else { return };
        if let Some(pack) = room.own(later.pack.as_ref()).or(room.own(self.pack.as_ref())) {
            self.keep_board(pack.clone());
        }
        (self.unsaved, self.unseen) = (true, true);
    }

    pub(crate) fn mark(&self) -> Option<Mark> {
        let secret = self.device.browser?;
        Some(Mark::from_le_bytes(key::digest(&[&secret, self.socket.code.as_str().as_bytes()].concat())))
    }

    /// Takes a pack that was at hand, if it is the room's board. One that the room knew by another name
    /// is stored again, so that it is found under the name that saved games give from here on.
    pub(crate) fn adopt_board(&mut self, room: &mut Room, pack: BoardPack, source: Option<BoardHash>) {
        let known_as = room.roster.board.map(|label| label.public.hash);
        match room.adopt(&pack, source) {
            true if known_as == Some(pack.hash()) => self.pack = Some(pack),
            true => self.keep_board(pack),
            false => {}
        }
    }

    /// Ends a change to the room: its news and steps go into the history, and the news to the page.
    pub(crate) fn record(&mut self, room: &mut Room, news: Vec<Entry>, steps: &[u8]) {
        room.history.extend_journal(steps);
        if !news.is_empty() {
            self.notify(Notice::Happened(news.into_iter().map(|entry| room.history.record(entry)).collect()));
        }
        (self.unsaved, self.unseen) = (true, true);
    }

    pub(crate) fn notify_reaction(&mut self, roster: &Roster, member: MemberId, index: u8) {
        if let (Some((player, name)), Some(emoji)) =
            (roster.face_of(member), REACTIONS.get(usize::from(index)))
        {
            self.notify(Notice::Reaction { player, name, emoji });
        }
    }

    pub(crate) fn tell_server(&mut self, message: &ToServer, payload: &[u8]) {
        self.socket.send(&mut self.out, message, payload);
    }

    pub(crate) fn ask_server(&mut self, message: &ToServer) {
        self.socket.ask(self.now, &mut self.out, message);
    }

    /// The term after `epoch`, under this device's key.
    pub(crate) fn term_after(&self, epoch: u32) -> Term {
        Term::new(&self.device.key, self.socket.code, epoch.saturating_add(1), self.tab)
    }

    pub(crate) fn claim(&mut self, term: Term, roster: &Roster, displace: bool) {
        let Some(challenge) = self.socket.challenge() else { return };
        let proof = self.device.key.sign(&Statement::Claim { code: self.socket.code, challenge });
        let claim = Claim { term, proof, displace, roster: roster.keys() };
        self.ask_server(&ToServer::Claim(Box::new(claim)));
    }

    /// Starts a WebRTC connection, unless the page cannot afford one.
    pub(crate) fn open_connection(&mut self, offer: bool) -> Option<LinkId> {
        let (cost, ceiling) = CONNECTION_MS;
        if self.connections >= LIFETIME_CONNECTIONS
            || !self.connection_allowance.spend(self.now, cost, ceiling)
        {
            return None;
        }
        self.connections += 1;
        if self.connections == WORN_CONNECTIONS {
            self.notify(Notice::ReloadSoon);
        }
        let (link, ice_servers) = (LinkId(self.connections), self.socket.ice_servers.clone());
        self.out.push_back(Outgoing::OpenLink { link, offer, ice_servers });
        Some(link)
    }

    pub(crate) fn close_soon(&mut self, link: LinkId) {
        self.lingering.push((self.now + LINGER_MS, link));
    }

    pub(crate) fn close_lingering(&mut self) {
        let due = self.lingering.partition_point(|(until, _)| *until <= self.now);
        self.out.extend(self.lingering.drain(..due).map(|(_, link)| Outgoing::CloseLink(link)));
    }

    pub(crate) fn lingering_due(&self) -> Option<u64> {
        self.lingering.first().map(|(until, _)| *until)
    }
}
