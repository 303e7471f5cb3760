//! A room at the server: its term, its host's lease, and who may succeed that host.

use std::net::IpAddr;

use crate::key::{Key, Term};
use crate::signaling::{CLOSED_LEASE_MS, Claim, HOLD_MS, LEASE_MS, Listing, PROBE_MS, Presence};

/// Earlier hosts that a listing names.
const FORMER_HOSTS: usize = 8;

/// The server's hold on a code, for its host or for whoever succeeds it.
#[derive(Debug)]
pub(super) struct Hold {
    pub(super) socket: Option<u64>,
    /// The address that opened the room.
    pub(super) address: IpAddr,
    pub(super) roster: Vec<Key>,
    /// Another tab with the host's key, and when the host was asked to answer for it.
    pub(super) rival: Option<(u64, u64)>,
    pub(super) term: Term,
    pub(super) former: Vec<Key>,
    pub(super) lease_ends: u64,
    /// The lease's end has been announced.
    pub(super) vacant: bool,
    /// After a restart the first host to return may be the lower of two. Until this time, the higher
    /// replaces it.
    pub(super) unsettled_until: u64,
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

    pub(super) fn lose_socket(&mut self, now: u64) {
        (self.socket, self.lease_ends) = (None, self.lease_ends.min(now + CLOSED_LEASE_MS));
    }

    pub(super) fn resign(&mut self, now: u64) {
        (self.socket, self.lease_ends, self.vacant) = (None, now, true);
    }

    /// Whether nobody is left who could return to it.
    pub(super) fn is_over(&self, now: u64) -> bool {
        self.vacant && (self.roster.is_empty() || now >= self.lease_ends + HOLD_MS)
    }

    pub(super) fn judge(&self, now: u64, socket: u64, claim: &Claim) -> Verdict {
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

    pub(super) fn pass_to(&mut self, term: Term) {
        if term.host != self.term.host {
            self.former.retain(|key| *key != self.term.host && *key != term.host);
            self.former.drain(..self.former.len().saturating_sub(FORMER_HOSTS - 1));
            self.former.push(self.term.host);
        }
        self.term = term;
    }
}

pub(super) enum Verdict {
    Grant,
    Deny,
    /// Deny for now, and ask the host on this socket whether it is alive.
    Probe(u64),
}
