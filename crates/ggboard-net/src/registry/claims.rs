//! Who hosts a room: leases, claims and succession.

use std::net::IpAddr;

use super::{Action, Refused, Registry};
use crate::RoomCode;
use crate::key::{Key, Statement, Term};
use crate::wire;
use crate::wire::server::{Claim, FromServer, HOLD_MS, LEASE_MS, Listing, PROBE_MS, Presence, ROSTER_KEYS};

/// Earlier hosts that a listing names.
const FORMER_HOSTS: usize = 8;

/// Milliseconds of allowance that a claim costs its socket, and the ceiling. Each costs two signature
/// checks, and a guest claims once in two seconds.
const CLAIM_MS: (u64, u64) = (500, 10_000);

/// The server's hold on a code, for its host or for whoever succeeds it.
#[derive(Debug)]
pub(super) struct Hold {
    pub(super) socket: Option<u64>,
    /// The address that opened the room.
    pub(super) address: IpAddr,
    pub(super) roster: Vec<Key>,
    /// Another tab with the host's key, and when the host was asked to answer for it.
    pub(super) rival: Option<(u64, u64)>,
    term: Term,
    former: Vec<Key>,
    lease_ends: u64,
    /// The lease's end has been announced.
    vacant: bool,
    /// After a restart the first host to return may be the lower of two. Until this time, the higher
    /// replaces it.
    unsettled_until: u64,
}

impl Hold {
    pub(super) fn listing(&self) -> Listing {
        let host = match self.socket {
            _ if self.vacant => Presence::Vacant,
            Some(socket) => Presence::Online(socket),
            None => Presence::Leased,
        };
        Listing { term: self.term, former: self.former.clone(), host }
    }

    /// The host has been heard. Says whether that is news.
    pub(super) fn renew(&mut self, now: u64) -> bool {
        self.lease_ends = now + LEASE_MS;
        std::mem::take(&mut self.vacant)
    }

    /// Says whether the lease has just ended.
    pub(super) fn lapse(&mut self, now: u64) -> bool {
        now >= self.lease_ends && !std::mem::replace(&mut self.vacant, true)
    }

    pub(super) fn resign(&mut self, now: u64) {
        (self.socket, self.lease_ends, self.vacant) = (None, now, true);
    }

    /// Whether nobody is left who could return to it.
    pub(super) fn is_over(&self, now: u64) -> bool {
        self.vacant && (self.roster.is_empty() || now >= self.lease_ends + HOLD_MS)
    }

    fn judge(&self, now: u64, socket: u64, claim: &Claim) -> Verdict {
        let (term, leased) = (&claim.term, now < self.lease_ends);
        if term.host != self.term.host {
            let open = !leased || now < self.unsettled_until;
            let granted = open && self.roster.contains(&term.host) && term.is_above(&self.term);
            return if granted { Verdict::Grant } else { Verdict::Deny };
        }
        let other_tab = self.socket.filter(|_| leased && term.tab != self.term.tab && !claim.displace);
        match (other_tab, self.rival) {
            (Some(_), Some((rival, since))) if rival == socket && now < since + PROBE_MS => Verdict::Deny,
            (Some(holder), rival) if rival.is_none_or(|(rival, _)| rival != socket) => Verdict::Probe(holder),
            _ if self.term.is_above(term) => Verdict::Deny,
            _ => Verdict::Grant,
        }
    }

    fn pass_to(&mut self, term: Term) {
        if term.host != self.term.host {
            self.former.retain(|key| *key != self.term.host && *key != term.host);
            self.former.drain(..self.former.len().saturating_sub(FORMER_HOSTS - 1));
            self.former.push(self.term.host);
        }
        self.term = term;
    }
}

enum Verdict {
    Grant,
    Deny,
    /// Deny for now, and ask the host on this socket whether it is alive.
    Probe(u64),
}

impl Registry {
    pub(super) fn claim(&mut self, now: u64, id: u64, claim: Claim) -> Result<(), Refused> {
        let challenge = self.challenge(id);
        let socket = self.sockets.get_mut(&id).ok_or(Refused::Malformed)?;
        let (code, address) = (socket.code, socket.address);
        if !socket.claims.spend(now, CLAIM_MS.0, CLAIM_MS.1) {
            return Err(Refused::Busy);
        }
        let hold = self.rooms.get_mut(&code).and_then(|room| room.hold.as_deref_mut());
        let is_signed =
            hold.as_ref().is_some_and(|hold| hold.term == claim.term) || claim.term.is_signed(code);
        let is_proved = claim.term.host.signed(&Statement::Claim { code, challenge }, &claim.proof);
        wire::require(claim.roster.len() <= ROSTER_KEYS && is_signed && is_proved)?;
        let Some(hold) = hold else { return self.open_room(now, id, code, address, claim) };

        let verdict = hold.judge(now, id, &claim);
        if let Verdict::Grant = verdict {
            self.counters.host_changes += u64::from(claim.term.host != hold.term.host);
            hold.pass_to(claim.term);
            hold.renew(now);
            (hold.socket, hold.roster, hold.rival) = (Some(id), claim.roster, None);
            self.send(id, &FromServer::Granted);
            self.announce(code);
            return Ok(());
        }
        let denial = FromServer::Denied(hold.listing());
        if let Verdict::Probe(holder) = verdict {
            hold.rival = Some((id, now));
            self.send(holder, &FromServer::Probe);
        }
        self.send(id, &denial);
        Ok(())
    }

    fn open_room(
        &mut self,
        now: u64,
        id: u64,
        code: RoomCode,
        address: IpAddr,
        claim: Claim,
    ) -> Result<(), Refused> {
        let usage = self.addresses.entry(address).or_default();
        if self.counters.rooms >= u64::from(self.limits.rooms) || usage.rooms >= self.limits.rooms_per_address
        {
            return Err(Refused::Busy);
        }
        usage.rooms += 1;
        self.counters.rooms += 1;
        self.counters.rooms_opened += 1;
        let room = self.rooms.entry(code).or_default();
        room.hold = Some(Box::new(Hold {
            socket: Some(id),
            address,
            rival: None,
            term: claim.term,
            former: Vec::new(),
            lease_ends: now + LEASE_MS,
            vacant: false,
            unsettled_until: if claim.roster.len() > 1 { now + LEASE_MS } else { 0 },
            roster: claim.roster,
        }));
        // Those who were waiting for this code did not guess it.
        for waiting in &room.sockets {
            if let Some(socket) = self.sockets.get_mut(waiting)
                && std::mem::take(&mut socket.guessed)
            {
                self.addresses.entry(socket.address).or_default().refund_guess(&self.limits);
            }
        }
        self.send(id, &FromServer::Granted);
        self.announce(code);
        Ok(())
    }

    /// Tells every socket of a room how it stands, after freeing its code if nobody can return to it.
    pub(super) fn announce_or_free(&mut self, now: u64, code: RoomCode) {
        let hold = self.rooms.get_mut(&code).and_then(|room| room.hold.take_if(|hold| hold.is_over(now)));
        if let Some(hold) = hold {
            self.addresses.entry(hold.address).and_modify(|usage| usage.rooms -= 1);
            self.counters.rooms -= 1;
        }
        self.announce(code);
        self.forget_if_empty(code);
    }

    pub(super) fn announce(&mut self, code: RoomCode) {
        let Some(room) = self.rooms.get(&code) else { return };
        let news = wire::encode(&FromServer::Found(room.listing()));
        self.actions.extend(room.sockets.iter().map(|socket| Action::Send(*socket, news.clone())));
    }
}
