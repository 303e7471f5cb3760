//! Keeps a signaling socket open: connects, greets, notices silence and tries again.

use std::collections::VecDeque;

use crate::codec::{self, Malformed};
use crate::key::Challenge;
use crate::pulse::{Beat, Patience, Pulse, back_off};
use crate::signaling::{FromServer, GUEST_PING_MS, HOST_PING_MS, PROTOCOL_VERSION, ToServer};
use crate::{Failure, IceServer, Outgoing, RoomCode};

/// Milliseconds before the first retry.
const FIRST_RETRY_MS: u64 = 250;

/// The most milliseconds between retries. A host must be back well within ten seconds of the
/// server's return, or its guests would replace it.
const LAST_RETRY_MS: u64 = 3_000;

/// Milliseconds between retries while the server is busy or of another version.
const REFUSED_RETRY_MS: u64 = 10_000;

/// Milliseconds by which a ping may be late, and that opening gets beyond the time for an answer.
const SLACK_MS: u64 = 2_000;

/// A socket that lasted this many milliseconds was sound, so the next try starts afresh.
const SOUND_MS: u64 = 5_000;

#[derive(Debug)]
pub(crate) struct Socket {
    pub(crate) code: RoomCode,
    pub(crate) ice_servers: Vec<IceServer>,
    /// Whether the server carries the frames of a link that has no data channel.
    pub(crate) relays: bool,
    /// Why the last try failed, until one succeeds.
    pub(crate) trouble: Option<Failure>,
    state: State,
    pulse: Pulse,
    failures: u32,
    /// Spreads the retries of many peers after a restart.
    jitter_ms: u64,
}

#[derive(Debug)]
enum State {
    Stopped,
    Waiting { until: u64 },
    Opening,
    Ready { challenge: Challenge, since: u64 },
}

type Outbox = VecDeque<Outgoing>;

impl Socket {
    pub(crate) fn new(code: RoomCode, jitter: u8) -> Self {
        Self {
            code,
            ice_servers: Vec::new(),
            relays: true,
            trouble: None,
            state: State::Waiting { until: 0 },
            pulse: Pulse::heard(0),
            failures: 0,
            jitter_ms: u64::from(jitter),
        }
    }

    /// The server's challenge, while the socket is ready.
    pub(crate) fn challenge(&self) -> Option<Challenge> {
        match self.state {
            State::Ready { challenge, .. } => Some(challenge),
            _ => None,
        }
    }

    pub(crate) fn is_open(&self) -> bool {
        matches!(self.state, State::Opening | State::Ready { .. })
    }

    pub(crate) fn stop(&mut self, out: &mut Outbox) {
        if self.is_open() {
            out.push_back(Outgoing::CloseServer);
        }
        self.state = State::Stopped;
    }

    pub(crate) fn restart(&mut self, out: &mut Outbox, code: RoomCode) {
        self.stop(out);
        (self.code, self.state, self.trouble) = (code, State::Waiting { until: 0 }, None);
    }

    pub(crate) fn send(&self, out: &mut Outbox, message: &ToServer, payload: &[u8]) {
        if self.challenge().is_some() {
            out.push_back(Outgoing::SendServer(codec::encode_with(message, payload)));
        }
    }

    /// Sends something that the server answers, and gives the socket up if it does not.
    pub(crate) fn ask(&mut self, now: u64, out: &mut Outbox, message: &ToServer) {
        self.send(out, message, &[]);
        self.pulse.expect_answer(now);
    }

    /// Gives the socket up, and plans the next.
    pub(crate) fn lose(&mut self, now: u64, out: &mut Outbox, why: Failure) {
        out.push_back(Outgoing::CloseServer);
        let was_sound = matches!(self.state, State::Ready { since, .. } if now >= since + SOUND_MS);
        self.failures = if was_sound { 1 } else { self.failures.saturating_add(1) };
        let wait_ms = match why {
            Failure::ServerUnreachable => back_off(self.failures, FIRST_RETRY_MS, LAST_RETRY_MS),
            _ => REFUSED_RETRY_MS,
        };
        self.state = State::Waiting { until: now + wait_ms + self.jitter_ms };
        self.trouble = Some(why);
    }

    /// Reads a frame and answers what concerns only the socket. An error means that it must close.
    pub(crate) fn receive<'a>(
        &mut self,
        now: u64,
        out: &mut Outbox,
        frame: &'a [u8],
    ) -> Result<(FromServer, &'a [u8]), Failure> {
        let broken = |Malformed| Failure::ServerUnreachable;
        let greeting = self.challenge().is_none();
        let frame = match greeting.then(|| codec::split_prefix(frame)).transpose().map_err(broken)? {
            None => frame,
            Some((PROTOCOL_VERSION, rest)) => rest,
            Some((version, _)) if version > PROTOCOL_VERSION => return Err(Failure::PageTooOld),
            Some(_) => return Err(Failure::ServerTooOld),
        };
        let (message, payload) = codec::split(frame).map_err(broken)?;
        self.pulse = Pulse::heard(now);
        match message {
            FromServer::Busy => return Err(Failure::ServerBusy),
            FromServer::Welcome { challenge, ice_servers, found } if greeting => {
                self.greet(now, out, challenge, ice_servers);
                return Ok((FromServer::Found(found), &[]));
            }
            FromServer::Brokered { ref ice_servers } if greeting => {
                self.greet(now, out, Challenge::default(), ice_servers.clone());
                self.relays = false;
            }
            _ if greeting => return Err(Failure::ServerUnreachable),
            FromServer::Ping => self.send(out, &ToServer::Pong, &[]),
            FromServer::Probe => self.send(out, &ToServer::Here, &[]),
            _ => {}
        }
        Ok((message, payload))
    }

    fn greet(&mut self, now: u64, out: &mut Outbox, challenge: Challenge, ice_servers: Vec<IceServer>) {
        out.push_back(Outgoing::SendServer(codec::prefixed(PROTOCOL_VERSION, &[])));
        self.state = State::Ready { challenge, since: now };
        (self.ice_servers, self.trouble) = (ice_servers, None);
    }

    /// Does what is due. An error means that the socket must close.
    pub(crate) fn tick(&mut self, now: u64, out: &mut Outbox, hosting: bool) -> Result<(), Failure> {
        match self.state {
            State::Waiting { until } if now >= until => {
                out.push_back(Outgoing::ConnectServer(self.code));
                (self.state, self.pulse) = (State::Opening, Pulse::heard(now));
            }
            State::Stopped | State::Waiting { .. } => {}
            State::Opening | State::Ready { .. } => match self.pulse.check(now, self.patience(hosting)) {
                Beat::Calm => {}
                Beat::Ask => self.send(out, &ToServer::Look, &[]),
                Beat::Silent => return Err(Failure::ServerUnreachable),
            },
        }
        Ok(())
    }

    pub(crate) fn due(&self, hosting: bool) -> Option<u64> {
        match self.state {
            State::Stopped => None,
            State::Waiting { until } => Some(until),
            State::Opening | State::Ready { .. } => Some(self.pulse.due(self.patience(hosting))),
        }
    }

    fn patience(&self, hosting: bool) -> Patience {
        Patience::asking_after(match self.state {
            State::Ready { .. } if hosting => HOST_PING_MS + SLACK_MS,
            State::Ready { .. } => GUEST_PING_MS + SLACK_MS,
            _ => SLACK_MS,
        })
    }
}
