//! Makes the link to the host and keeps it: dialling, entering over the relay, and upgrading.

use std::cmp::Ordering;

use super::Guest;
use super::call::Call;
use crate::codec::{self, Malformed};
use crate::key::{Statement, Term};
use crate::link::Link;
use crate::local::Local;
use crate::pulse::{Pulse, back_off, earliest};
use crate::wire::envelope::{self, Contents, Envelope};
use crate::wire::link::{Hello, PLAY_VERSION, ToHost};
use crate::{Channel, Failure, LinkKind, Status};

/// Milliseconds after which a dial counts as unanswered.
const ANSWER_MS: u64 = 4_000;

/// Milliseconds for which a new link expects its data channel. It may still open later.
const EXPECTED_MS: u64 = 4_000;

/// Answered dials without a data channel after which a newcomer gives up, where there is no relay.
const UNRELAYED_DIALS: u32 = 2;

/// Milliseconds from a dial to being let in, after which the guest dials again.
const CALL_MS: u64 = 15_000;

/// A link that lasted this many milliseconds was sound, so the next dial follows at once.
const SOUND_MS: u64 = 10_000;

/// The first and the longest wait between tries at a data channel, in milliseconds. Each try uses up
/// one of the connections that the host's page is allowed.
const UPGRADE_MS: (u64, u64) = (4_000, 300_000);

impl Guest {
    pub(super) fn links(&mut self) -> impl Iterator<Item = &mut Link> {
        self.link.iter_mut().chain(self.call.iter_mut().map(|call| &mut call.link))
    }

    pub(super) fn numbered(&mut self, number: u32) -> Option<&mut Link> {
        self.links().find(|link| link.number == number)
    }

    pub(crate) fn send(&mut self, local: &mut Local, message: &ToHost) {
        if let Some(link) = &mut self.link {
            link.send(local, Channel::Play, &codec::encode(message));
        }
    }

    pub(super) fn hang_up(&mut self, local: &mut Local) {
        let links = [self.link.take(), self.call.take().map(|call| call.link)];
        links.into_iter().flatten().for_each(|link| link.close(local));
    }

    pub(super) fn dial(&mut self, local: &mut Local, socket: u64, term: Term) {
        local.dials = local.dials.wrapping_add(1);
        let mut link = Link::new(local.now, local.dials, socket);
        link.post(local, Contents::Dial, &PLAY_VERSION.to_le_bytes());
        link.try_direct(local, 1, true);
        self.call =
            Some(Call { link, term, greeted: false, waiting: false, since: local.now, challenge: None });
    }

    /// Takes what the server passed on from the host's socket.
    pub(super) fn relayed(&mut self, local: &mut Local, socket: u64, bytes: &[u8]) {
        if self.open_envelope(local, socket, bytes).is_err() {
            self.links().filter(|link| link.route == Some(socket)).for_each(Link::break_off);
        }
    }

    fn open_envelope(&mut self, local: &mut Local, socket: u64, bytes: &[u8]) -> Result<(), Malformed> {
        let (envelope, payload) = codec::split::<Envelope>(bytes)?;
        let Some(link) = self.links().find(|link| link.is_named_by(socket, envelope)) else { return Ok(()) };
        match envelope.contents {
            Contents::Frame(channel) => self.frame(local, envelope.link, channel, payload),
            Contents::Signal(number) => link.receive_signal(local, number, payload)?,
            Contents::Bye => link.break_off(),
            Contents::Accept(challenge) => {
                let call = self.call.as_mut().filter(|call| call.link.number == envelope.link);
                call.ok_or(Malformed)?.challenge = Some(challenge);
                self.dialling.unanswered = false;
                match envelope::version_in(payload)?.cmp(&PLAY_VERSION) {
                    Ordering::Equal => {}
                    Ordering::Greater => self.end(local, Status::Failed(Failure::PageTooOld)),
                    Ordering::Less => self.end(local, Status::Failed(Failure::HostTooOld)),
                }
            }
            Contents::Dial => return Err(Malformed),
        }
        Ok(())
    }

    /// The call becomes the link.
    pub(super) fn enter(&mut self, now: u64) {
        self.link = self.call.take().map(|call| call.link);
        (self.dialling.entered_at, self.dialling.upgrade_at) = (now, None);
        (self.answered, self.handed_on) = (None, false);
        if let Some(link) = &mut self.link {
            link.pulse = Pulse::heard(now);
        }
    }

    /// Whether the link is on the relay only because its first handshake is not over yet.
    pub(crate) fn expects_direct(&self, now: u64) -> bool {
        let is_opening = self.link.as_ref().is_some_and(|link| link.handshake_due().is_some());
        is_opening && self.dialling.direct_failures == 0 && now < self.dialling.entered_at + EXPECTED_MS
    }

    /// A silent link is kept beside a new call, since it may revive where no server can be reached.
    pub(super) fn tend_link(&mut self, local: &mut Local) {
        let now = local.now;
        let nudge = self.nudge_at.take_if(|at| now >= *at).is_some();
        let Some(link) = &mut self.link else { return };
        link.check_handshake(local);
        if link.needs_ping(now) || nudge {
            link.send(local, Channel::Play, &codec::encode(&ToHost::Ping));
        }
        let dialling = &mut self.dialling;
        if link.kind() == LinkKind::Direct {
            dialling.direct_failures = 0;
        } else if link.is_dead() {
            dialling.upgrade_at = None;
        } else if link.connection().is_none() && dialling.upgrade_at.is_none() {
            dialling.direct_failures = dialling.direct_failures.saturating_add(1);
            dialling.upgrade_at = Some(now + back_off(dialling.direct_failures, UPGRADE_MS.0, UPGRADE_MS.1));
        } else if dialling.upgrade_at.take_if(|at| now >= *at).is_some() {
            link.try_direct(local, link.tries.saturating_add(1), true);
        }
        if let Some(link) = self.link.take_if(|link| link.is_dead()) {
            if now >= dialling.entered_at + SOUND_MS {
                dialling.failures = 0;
            }
            dialling.fail(now);
            link.close(local);
        }
    }

    pub(super) fn tend_call(&mut self, local: &mut Local) {
        let (now, revived) = (local.now, self.is_linked());
        if let Some(Call { link, waiting: true, .. }) = &mut self.call {
            link.check_handshake(local);
            if link.needs_ping(now) {
                link.send(local, Channel::Play, &codec::encode(&ToHost::Ping));
            }
        }
        let relays = local.socket.relays;
        let is_barred = |call: &Call| !relays && call.challenge.is_some() && !call.greeted;
        let is_over = |call: &mut Call| match call.waiting {
            true => !call.link.is_live(),
            false if is_barred(call) && call.link.connection().is_none() => true,
            false => call.link.is_dead() || now >= call.since + CALL_MS,
        };
        if let Some(call) = self.call.take_if(|call| revived || is_over(call)) {
            self.dialling.unrelayed += u32::from(is_barred(&call) && call.link.route.is_some());
            call.link.close(local);
            if self.room.is_none() && self.dialling.unrelayed >= UNRELAYED_DIALS {
                self.end(local, Status::Failed(Failure::NoDirectLink));
            }
            return self.dialling.fail(now);
        }
        let Some(call) = self.call.as_mut().filter(|call| !call.greeted) else { return };
        self.dialling.unanswered |= now >= call.since + ANSWER_MS && call.challenge.is_none();
        let has_way = relays || call.link.kind() == LinkKind::Direct;
        let Some(challenge) = call.challenge.filter(|_| has_way) else { return };
        let statement = Statement::Hello { code: local.socket.code, host: call.term.host, challenge };
        let hello = Hello {
            key: local.key,
            proof: local.device.key.sign(&statement),
            tab: local.tab,
            displace: self.displace,
            watch: self.watch,
            profile: local.device.profile.clone(),
            mark: local.mark(),
        };
        call.link.send(local, Channel::Play, &codec::encode(&ToHost::Hello(Box::new(hello))));
        call.greeted = true;
        // The host drops the old link on this hello, so it can no longer revive.
        if let Some(link) = self.link.take() {
            link.close(local);
        }
    }

    pub(super) fn dialling_due(&self, now: u64) -> Option<u64> {
        let call = self.call.as_ref().and_then(|call| match call.since + ANSWER_MS {
            _ if call.waiting => call.link.due(),
            unanswered if unanswered > now => Some(unanswered),
            _ => Some(call.since + CALL_MS),
        });
        let link = self
            .link
            .as_ref()
            .and_then(|link| earliest(&[link.due(), self.dialling.upgrade_at, self.nudge_at]));
        earliest(&[call, link, self.expects_direct(now).then_some(self.dialling.entered_at + EXPECTED_MS)])
    }
}
