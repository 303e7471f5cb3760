//! What a guest does without a host: find it at the server, wait for it, replace it, or give up.

use super::Guest;
use crate::host::Succession;
use crate::id::MemberId;
use crate::local::Local;
use crate::pulse::earliest;
use crate::room::Room;
use crate::roster::Owner;
use crate::signaling::{
    CLOSED_LEASE_MS, FromServer, HOLD_MS, LEASE_MS, Listing, Presence, RESTART_MS, ToServer,
};
use crate::{Failure, Status};

/// Milliseconds between claims, and between looks that test the socket.
const ASK_MS: u64 = 2_000;

/// Milliseconds between one member's first claim and the next one's.
const STAGGER_MS: u64 = 250;

/// Members beyond this many claim together, so that a room has a host within a second of the first claim.
const STAGGERED: usize = 4;

/// Milliseconds by which a guest that may have missed moves lets the others go first.
const STALE_MS: u64 = 6_000;

/// Milliseconds by which a guest without the board does so. It can only keep the room open.
const BOARDLESS_MS: u64 = 8_000;

/// Milliseconds by which all others let the rightful host go first, once the host has made way for it.
const RIGHTFUL_MS: u64 = 2_000;

/// Milliseconds after which a room that a person has reopened is hosted, if the server lists it and if not:
/// enough for anyone who is still playing to claim it first. It starts paused, so no more is needed.
const REOPENED_MS: (u64, u64) = (1_500, 4_000);

/// Milliseconds for which a device without a saved room waits for another to replace it as the host.
const OWN_VACANCY_MS: u64 = 3_000;

/// Milliseconds that a newcomer waits for an unknown code (its host may be connecting just now), and
/// for a room that it has seen (the server may have restarted).
const NO_ROOM_MS: (u64, u64) = (1_000, 20_000);

/// Milliseconds for which a newcomer keeps trying the server, before and after it has seen the room.
const NO_SERVER_MS: (u64, u64) = (3_000, 60_000);

/// Looks after which a broker would have said so if nobody had the code. Its holder is silent, then.
const EXPIRED_LOOKS: u32 = 4;

/// Dials after which a newcomer gives up on a host that answers the server but not it: up to two minutes.
const NEWCOMER_DIALS: u32 = 7;

impl Guest {
    pub(crate) fn hear_server(&mut self, local: &mut Local, message: FromServer, payload: &[u8]) {
        self.search.reached_at = local.now;
        match message {
            FromServer::Relay { from } => self.relayed(local, from, payload),
            FromServer::Found(found) => self.learn(local, found),
            FromServer::Brokered { .. } => (self.search.ask_at, self.search.early_looks) = (0, 0),
            FromServer::Denied(listing) => {
                self.search.claimed = None;
                self.learn(local, Some(listing));
            }
            FromServer::Granted => self.granted = self.search.claimed.take(),
            FromServer::InUse => self.end(local, Status::InUse),
            _ => {}
        }
    }

    pub(crate) fn learn(&mut self, local: &mut Local, found: Option<Listing>) {
        let search = &mut self.search;
        let found = found.filter(|listing| {
            search.checked == Some(listing.term) || listing.term.is_signed(local.socket.code)
        });
        if search.found.as_ref() != Some(&found) {
            (search.vacant_since, self.dialling.redial_at, self.dialling.failures) = (None, 0, 0);
            let hurry = found.as_ref().is_some_and(|listing| listing.term.host == local.key);
            search.ask_at = if hurry { local.now } else { local.now + ASK_MS };
        }
        search.checked = found.as_ref().map(|listing| listing.term).or(search.checked);
        let host = found.as_ref().map(|listing| listing.host);
        search.closed_since = match host {
            Some(Presence::Leased) => search.closed_since.or(Some(local.now)),
            Some(Presence::Vacant) => search.closed_since,
            _ => None,
        };
        for link in self.links() {
            link.wary = host == Some(Presence::Leased);
            link.route.take_if(|route| host != Some(Presence::Online(*route)));
        }
        // A link to a host that has been replaced is given up even if it works.
        if let (Some(listing), Some(room), Some(Presence::Online(_))) = (&found, &self.room, host)
            && listing.term.is_above(&room.roster.term)
            && room.roster.trusts(listing)
            && let Some(link) = self.link.take()
        {
            link.close(local);
        }
        self.search.found = Some(found);
    }

    pub(super) fn forget_server(&mut self) {
        (self.search.found, self.search.claimed, self.search.vacant_since) = (None, None, None);
        (self.search.closed_since, self.heard_host_at) = (None, None);
        self.links().for_each(|link| (link.route, link.wary) = (None, false));
    }

    pub(crate) fn lose_server(&mut self, local: &mut Local, why: Failure) {
        self.forget_server();
        let patience = if self.search.checked.is_some() { NO_SERVER_MS.1 } else { NO_SERVER_MS.0 };
        let hopeless = match why {
            Failure::PageTooOld | Failure::ServerTooOld => self.link.is_none(),
            Failure::ServerBusy if self.search.checked.is_none() => self.room.is_none(),
            _ => self.room.is_none() && local.now >= self.search.reached_at + patience,
        };
        if hopeless {
            self.end(local, Status::Failed(why));
        }
    }

    /// Whether it is the host that is missing, rather than this device's connection.
    pub(super) fn host_is_away(&self) -> bool {
        match &self.search.found {
            Some(Some(Listing { host: Presence::Online(_), .. })) | None => self.dialling.unanswered,
            Some(Some(_)) => true,
            Some(None) => self.search.checked.is_some(),
        }
    }

    pub(super) fn seek(&mut self, local: &mut Local) {
        self.search.due = None;
        let Some(found) = &self.search.found else { return self.await_listing(local) };
        let linked = self.is_linked();
        if linked && !self.displace {
            self.search.vacant_since = None;
            // A host that plays on without the server has not gone.
            self.search
                .closed_since
                .take_if(|_| !matches!(found, Some(Listing { host: Presence::Leased, .. })));
            return;
        }
        let (found, now) = (found.clone(), local.now);
        let own = found.as_ref().is_some_and(|listing| listing.term.host == local.key);
        let ready = self.room.as_ref().is_some_and(|room| room.can_be_hosted_with(local.pack.as_ref()));
        let claim_at = match &found {
            // The other tab has handed over the room as it is now.
            _ if linked => ready.then_some(self.dialling.entered_at),
            Some(Listing { host: Presence::Online(_), .. }) if own && ready && !self.displace => Some(0),
            Some(listing @ Listing { host: Presence::Online(socket), .. }) => {
                self.follow(local, listing, *socket);
                None
            }
            Some(_) if own && ready && !self.handed_on => Some(0),
            _ => self.wait_in_vacancy(local, found.is_some(), own, ready),
        };
        let claim_at = claim_at.filter(|_| self.may_take_over(local) && self.search.claimed.is_none());
        let first_claim =
            claim_at.is_some_and(|at| self.search.claimed_at.is_none_or(|last| last < at) && at <= now);
        if now >= self.search.ask_at || first_claim {
            self.search.ask_at = now + ASK_MS;
            match &self.room {
                Some(room) if claim_at.is_some_and(|at| now >= at) => {
                    let listed = found.map_or(0, |listing| listing.term.epoch);
                    let term = local.term_after(room.roster.term.epoch.max(listed));
                    local.claim(term, &room.roster, self.displace);
                    (self.search.claimed, self.search.claimed_at) =
                        (Some((term, self.succession())), Some(now));
                }
                _ => local.ask_server(&ToServer::Look),
            }
        }
        self.search.due =
            earliest(&[self.search.due, Some(self.search.ask_at), claim_at.filter(|at| *at > now)]);
    }

    /// A server tells of the room unasked, but at a broker only the room's host can.
    fn await_listing(&mut self, local: &mut Local) {
        if local.socket.relays || local.socket.challenge().is_none() {
            return;
        }
        if local.now >= self.search.ask_at {
            self.dialling.unanswered |= self.search.early_looks >= EXPIRED_LOOKS;
            self.search.early_looks = self.search.early_looks.saturating_add(1);
            self.search.ask_at = local.now + ASK_MS;
            local.ask_server(&ToServer::Look);
        }
        self.search.due = Some(self.search.ask_at);
    }

    fn follow(&mut self, local: &mut Local, listing: &Listing, socket: u64) {
        if self.room.as_ref().is_some_and(|room| !room.roster.trusts(listing)) {
            // A silent link may yet revive, and bring the room's new code.
            if self.link.is_none() {
                self.end(local, Status::Failed(Failure::UnknownHost));
            }
        } else if self.room.is_none() && self.dialling.failures >= NEWCOMER_DIALS {
            self.end(local, Status::Failed(Failure::HostGone));
        } else if self.call.is_none() && local.now >= self.dialling.redial_at {
            self.dial(local, socket, listing.term);
        } else if self.call.is_none() {
            self.search.due = Some(self.dialling.redial_at);
        }
    }

    /// Gives the time of this guest's first claim, or gives up if it has waited long enough.
    fn wait_in_vacancy(&mut self, local: &mut Local, listed: bool, own: bool, ready: bool) -> Option<u64> {
        // The server ends a lease only once a second, so the end of a closed host's is reckoned here.
        let lease_end = self.search.closed_since.map(|at| at + CLOSED_LEASE_MS);
        let since = *self.search.vacant_since.get_or_insert(lease_end.unwrap_or(local.now));
        let (patience, failure) = match (listed || self.room.is_some(), self.search.checked.is_some()) {
            _ if own && self.room.is_none() => (OWN_VACANCY_MS, Failure::HostGone),
            (true, _) => (HOLD_MS, Failure::HostGone),
            (false, true) => (NO_ROOM_MS.1, Failure::HostGone),
            (false, false) => (NO_ROOM_MS.0, Failure::NoSuchRoom),
        };
        if local.now >= since + patience {
            self.end(local, Status::Failed(failure));
            return None;
        }
        self.search.due = Some(since + patience);
        let room = self.room.as_ref()?;
        let me = room.roster.id_of(local.key)?;
        // A server that has forgotten the room may have restarted: its host gets time to return.
        let restart = u64::from(!listed) * RESTART_MS;
        let handicap = match self.succession() {
            _ if local.reopened => {
                if listed {
                    REOPENED_MS.0
                } else {
                    REOPENED_MS.1
                }
            }
            _ if !ready => restart + BOARDLESS_MS,
            Succession::Agreed if me != room.roster.rightful_host() && !room.roster.board_lost => {
                restart + RIGHTFUL_MS
            }
            Succession::Agreed | Succession::Prompt => restart,
            Succession::Late => restart + STALE_MS,
        };
        Some(since + rank(room, me).min(STAGGERED) as u64 * STAGGER_MS + handicap)
    }

    /// What it would mean if this guest took over now.
    fn succession(&self) -> Succession {
        let saw_it_go = |(heard, vacant): (u64, u64)| vacant <= heard + LEASE_MS + STALE_MS;
        match self.heard_host_at.zip(self.search.vacant_since) {
            _ if self.handed_on || self.is_linked() => Succession::Agreed,
            times if times.is_some_and(saw_it_go) => Succession::Prompt,
            _ => Succession::Late,
        }
    }

    pub(super) fn search_due(&self) -> Option<u64> {
        self.search.due
    }
}

/// How many claim before this member: of those that were present, the rightful host, the seats in order, the watchers.
fn rank(room: &Room, me: MemberId) -> usize {
    let roster = &room.roster;
    let order = |id| {
        let seat = roster.places.iter().position(|place| place.owner == Owner::Member(id));
        (id != roster.rightful_host(), seat.unwrap_or(usize::MAX), id)
    };
    let others = roster.members.iter().filter(|member| member.key != roster.term.host);
    others.filter(|member| room.is_present(member.id) && order(member.id) < order(me)).count()
}
