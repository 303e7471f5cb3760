//! Stands in for the signaling server where there is only a PeerJS broker. It runs beside each peer, does no I/O,
//! and speaks the server's messages to its peer.
//!
//! A broker gives an id to one socket at a time, and passes letters between ids. Every peer has a socket under an id of
//! its own. The host has a second one under the room's code, and there tells of the room as a server would.

mod holding;
mod letter;

use std::collections::VecDeque;

use holding::Hold;
use letter::{Body, HEARTBEAT, Letter, Note, Word};

use crate::codec;
use crate::key;
use crate::signaling::{Claim, FromServer, Listing, PROTOCOL_VERSION, Presence, ToServer};
use crate::wire::envelope::{Contents, Envelope};
use crate::{IceServer, Incoming, RoomCode};

/// The fewest milliseconds between heartbeats. They go with other traffic, of which a peer makes some at least every
/// 17 s, so nothing here needs a timer. PeerServer drops a socket after 90 s without one.
const HEARTBEAT_MS: u64 = 5_000;

/// The release of the PeerJS client whose messages these follow, which a broker is told.
const CLIENT_VERSION: &str = "1.5.5";

/// How a peer's own id begins. The rest is the number by which a host knows its socket.
const ID_PREFIX: &str = "ggboard-";

/// One of the two WebSockets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Line {
    Own,
    Code,
}

/// Something for the driver to do, in the order given.
#[derive(Debug)]
pub(crate) enum Step {
    /// With its address.
    Open(Line, String),
    Send(Line, String),
    /// After what was sent. Nothing more is to be reported of it.
    Close(Line),
    /// To the peer.
    Tell(Incoming),
}

pub(crate) struct Broker {
    /// A socket's address, but for its id and token.
    address: String,
    ice_servers: Vec<IceServer>,
    seed: [u8; 32],
    draws: u64,
    code: Option<RoomCode>,
    /// The number in this peer's own id, which is new for each connection.
    me: u64,
    /// Lets the code be taken back from this peer's own dead socket, and from no other.
    token: u64,
    /// Whether each end has had the other's first message.
    greeted: (bool, bool),
    beat_at: u64,
    /// The room as its holder last told of it.
    known: Option<Listing>,
    claim: Option<holding::Bid>,
    hold: Option<Hold>,
    /// The number of this peer's latest hold on the code.
    last_hold: Option<u64>,
    steps: VecDeque<Step>,
}

impl Broker {
    /// `root` is a PeerServer's `ws:` or `wss:` address, with `?key=…` if it has its own. `seed` must come from a
    /// secure random source.
    pub(crate) fn new(root: &str, ice_servers: Vec<IceServer>, seed: [u8; 32]) -> Self {
        let (root, key) = root.split_once('?').unwrap_or((root, "key=peerjs"));
        let mut broker = Self {
            address: format!("{}/peerjs?{key}", root.trim_end_matches('/')),
            ice_servers,
            seed,
            draws: 0,
            code: None,
            me: 0,
            token: 0,
            greeted: (false, false),
            beat_at: 0,
            known: None,
            claim: None,
            hold: None,
            last_hold: None,
            steps: VecDeque::new(),
        };
        broker.token = broker.draw();
        broker
    }

    pub(crate) fn connect(&mut self, code: RoomCode) {
        self.close();
        if self.code.replace(code) != Some(code) {
            (self.known, self.last_hold) = (None, None);
        }
        self.me = self.draw();
        self.open(Line::Own, &id_of(self.me));
    }

    pub(crate) fn close(&mut self) {
        self.steps.retain(|step| !matches!(step, Step::Tell(_)));
        self.steps.extend([Line::Own, Line::Code].map(Step::Close));
        (self.greeted, self.claim, self.hold) = ((false, false), None, None);
    }

    /// Takes what the peer sends to its server.
    pub(crate) fn send(&mut self, now: u64, frame: &[u8]) {
        if !std::mem::replace(&mut self.greeted.1, true) {
            return;
        }
        let Ok((message, payload)) = codec::split(frame) else { return };
        self.beat(now);
        match message {
            ToServer::Relay { to } => self.relay(to, payload),
            ToServer::Look => self.look(now),
            ToServer::Claim(claim) => {
                let Claim { term, displace, .. } = *claim;
                self.claim(now, term, displace);
            }
            ToServer::Resign => self.resign(),
            ToServer::Pong | ToServer::Roster(_) | ToServer::Here => {}
        }
    }

    /// Takes what has happened on a line, in the words for a server's socket.
    pub(crate) fn hear(&mut self, now: u64, line: Line, incoming: Incoming) {
        let word = match incoming {
            Incoming::ServerFrame(text) => Word::read(&text),
            // A code that this peer's own dead socket had is given without a word, which the look's arrival makes up for.
            Incoming::ServerOpened if line == Line::Code => return self.ask_holder(Note::Look),
            Incoming::ServerClosed => Some(Word::Refused),
            _ => None,
        };
        self.beat(now);
        match (word, line) {
            (None, _) => {}
            (Some(Word::Full), _) => self.tell(&FromServer::Busy, &[]),
            (Some(Word::Refused), _) => self.steps.push_back(Step::Tell(Incoming::ServerClosed)),
            (Some(word), Line::Own) => self.hear_as_guest(word),
            (Some(word), Line::Code) => self.hear_as_holder(word),
        }
    }

    pub(crate) fn poll(&mut self) -> Option<Step> {
        self.steps.pop_front()
    }

    fn hear_as_guest(&mut self, word: Word) {
        let code = self.code;
        let is_code = |id: &str| code.is_some_and(|code| code.as_str() == id);
        match word {
            Word::Open => self.tell(&FromServer::Brokered { ice_servers: self.ice_servers.clone() }, &[]),
            Word::From(from, _) if from == id_of(self.me) => self.tell(&FromServer::Ping, &[]),
            Word::Expired(id) if is_code(&id) && self.hold.is_none() && self.claim.is_none() => {
                self.known.iter_mut().for_each(|known| known.host = Presence::Vacant);
                self.tell(&FromServer::Found(self.known.clone()), &[]);
            }
            Word::From(from, letter) if is_code(&from) => match letter {
                // Nobody here could vouch for a line of earlier hosts, so a listing has none.
                Some(Letter { hold, body: Body::Note(Note::Listing(term, host)) }) => {
                    self.hear_listing(hold, Listing { term, former: Vec::new(), host });
                }
                Some(Letter { hold, body }) => self.pass_in(hold, body),
                None => self.tell(&FromServer::Found(None), &[]),
            },
            _ => {}
        }
    }

    /// A holder's own look comes back to it over both lines, and so tests both.
    fn look(&mut self, now: u64) {
        if self.claim.as_ref().is_some_and(|bid| bid.is_overdue(now)) {
            return self.steps.push_back(Step::Tell(Incoming::ServerClosed));
        }
        self.ask_holder(Note::Look);
        if self.hold.is_none() {
            self.post(Line::Own, &id_of(self.me), Letter { hold: 0, body: Body::Note(Note::Echo) });
        }
    }

    /// A link's frames go no further than this.
    fn relay(&mut self, to: u64, bytes: &[u8]) {
        let Ok((Envelope { link, contents }, text)) = codec::split(bytes) else { return };
        let body = match contents {
            Contents::Frame(_) => return,
            Contents::Signal(attempt) => {
                Body::Signal { link, attempt, text: String::from_utf8_lossy(text).into() }
            }
            Contents::Dial | Contents::Accept(_) | Contents::Bye => {
                Body::Note(Note::Envelope(bytes.to_vec()))
            }
        };
        match (&self.hold, self.code) {
            (Some(hold), _) => self.post(Line::Code, &id_of(to), Letter { hold: hold.number, body }),
            (None, Some(code)) => self.post(Line::Own, code.as_str(), Letter { hold: to, body }),
            (None, None) => {}
        }
    }

    fn pass_in(&mut self, from: u64, body: Body) {
        let envelope = match body {
            Body::Note(Note::Envelope(bytes)) => bytes,
            Body::Note(_) => return,
            Body::Signal { link, attempt, text } => {
                codec::encode_with(&Envelope { link, contents: Contents::Signal(attempt) }, text.as_bytes())
            }
        };
        self.tell(&FromServer::Relay { from }, &envelope);
    }

    fn ask_holder(&mut self, note: Note) {
        if let Some(code) = self.code {
            self.post(Line::Own, code.as_str(), Letter { hold: 0, body: Body::Note(note) });
        }
    }

    fn post(&mut self, line: Line, to: &str, letter: Letter) {
        self.steps.extend(letter.write(to, line == Line::Code).map(|text| Step::Send(line, text)));
    }

    fn tell(&mut self, message: &FromServer, payload: &[u8]) {
        let mut frame = codec::encode_with(message, payload);
        if !std::mem::replace(&mut self.greeted.0, true) {
            frame = codec::prefixed(PROTOCOL_VERSION, &frame);
        }
        self.steps.push_back(Step::Tell(Incoming::ServerFrame(frame)));
    }

    fn open(&mut self, line: Line, id: &str) {
        let address = format!("{}&id={id}&token={:x}&version={CLIENT_VERSION}", self.address, self.token);
        self.steps.push_back(Step::Open(line, address));
    }

    fn beat(&mut self, now: u64) {
        if self.greeted.0 && now >= self.beat_at {
            self.beat_at = now + HEARTBEAT_MS;
            let lines = [Some(Line::Own), self.hold.as_ref().map(|_| Line::Code)];
            self.steps.extend(lines.into_iter().flatten().map(|line| Step::Send(line, HEARTBEAT.into())));
        }
    }

    fn draw(&mut self) -> u64 {
        self.draws += 1;
        u64::from_le_bytes(key::digest(&[self.seed.as_slice(), &self.draws.to_le_bytes()].concat()))
    }
}

fn id_of(socket: u64) -> String {
    format!("{ID_PREFIX}{socket:x}")
}

fn socket_of(id: &str) -> Option<u64> {
    u64::from_str_radix(id.strip_prefix(ID_PREFIX)?, 16).ok()
}
