//! Who hosts a room: leases, claims and succession.

use std::net::IpAddr;

use super::hold::{Hold, Verdict};
use super::{Action, Refused, Registry};
use crate::RoomCode;
use crate::codec;
use crate::key::Statement;
use crate::signaling::{Claim, FromServer, LEASE_MS, RESTART_MS, ROSTER_KEYS};

/// Milliseconds of allowance that a claim costs its socket, and the ceiling. Each costs two signature
/// checks, and a guest claims once in two seconds.
const CLAIM_MS: (u64, u64) = (500, 10_000);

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
        codec::require(claim.roster.len() <= ROSTER_KEYS && is_signed && is_proved)?;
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
            unsettled_until: if claim.roster.len() > 1 { now + RESTART_MS } else { 0 },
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
        let news = codec::encode(&FromServer::Found(room.listing()));
        self.actions.extend(room.sockets.iter().map(|socket| Action::Send(*socket, news.clone())));
    }
}
