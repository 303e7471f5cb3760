//! How the host claims its code at the server, and what it does when another has it.

use super::lease::Lease;
use super::{Exit, Host};
use crate::local::Local;
use crate::signaling::{FromServer, Listing, PROBE_MS, Presence, ToServer};
use crate::{RoomCode, Status};

impl Host {
    pub(crate) fn hear_server(&mut self, local: &mut Local, message: FromServer, payload: &[u8]) {
        match message {
            FromServer::Relay { from } => self.relayed(local, from, payload),
            FromServer::Gone(socket) => {
                for visitor in &mut self.visitors {
                    visitor.link.route.take_if(|route| *route == socket);
                }
            }
            FromServer::Found(found) if self.lease.claimed.is_none() => {
                self.consider(local, found.as_ref(), false)
            }
            // To claim the code is the quickest way to learn from a broker whether it is free.
            FromServer::Brokered { .. } => self.consider(local, None, false),
            FromServer::Denied(listing) => {
                self.lease.claimed = None;
                self.consider(local, Some(&listing), true);
            }
            FromServer::Granted => {
                if let Some(term) = self.lease.claimed.take() {
                    self.table.room.roster.term = term;
                    (self.lease.granted, self.lease.resumed, self.lease.retry_at) = (true, false, None);
                }
            }
            FromServer::InUse if !self.lease.granted => self.exit = Some(Exit::End(Status::InUse)),
            _ => {}
        }
    }

    pub(crate) fn lose_server(&mut self) {
        self.lease = Lease { resumed: self.lease.resumed, ..Lease::default() };
        for visitor in &mut self.visitors {
            visitor.link.route = None;
        }
    }

    fn consider(&mut self, local: &mut Local, found: Option<&Listing>, denied: bool) {
        let roster = &self.table.room.roster;
        let Some(listing) = found else { return self.claim(local, 0) };
        if self.lease.granted && listing.term == roster.term {
            return;
        }
        self.lease.granted = false;
        let above = listing.term.is_above(&roster.term);
        // A room from storage never unseats a host that is there. If it is the later one, that host is asked.
        let defers = denied || (self.lease.resumed && matches!(listing.host, Presence::Online(_)));
        if listing.term.host == local.key {
            if above && !self.lease.resumed {
                self.exit = Some(Exit::End(Status::Displaced));
            } else if denied {
                self.lease.retry_at = Some(local.now + PROBE_MS);
            } else {
                self.claim(local, listing.term.epoch);
            }
        } else if !above && !defers {
            self.claim(local, listing.term.epoch);
        } else if !roster.trusts(listing) || !listing.term.is_signed(roster.code) {
            self.take_new_code(local);
        } else if above || listing.host != Presence::Vacant {
            // A lower term that keeps the lease is followed too, or the room would stay split for good.
            self.exit = Some(Exit::Yield(listing.clone()));
        } else {
            // The code is held for an earlier host that never knew this one. Play goes on unlisted, and the
            // server says when that changes.
            self.lease.locked_out = true;
        }
    }

    fn claim(&mut self, local: &mut Local, listed_epoch: u32) {
        let roster = &self.table.room.roster;
        let term = if self.lease.resumed {
            local.term_after(roster.term.epoch.max(listed_epoch))
        } else {
            roster.term
        };
        local.claim(term, roster, false);
        (self.lease.claimed, self.lease.keys) = (Some(term), roster.keys());
    }

    /// Guests on direct links learn the code from the next update.
    fn take_new_code(&mut self, local: &mut Local) {
        let code = RoomCode::from_random(local.device.random_bytes());
        local.socket.restart(&mut local.out, code);
        let roster = &mut self.table.room.roster;
        (roster.code, roster.term) = (code, local.term_after(roster.term.epoch));
        self.lease.resumed = false;
        self.lose_server();
    }

    pub(super) fn tend_lease(&mut self, local: &mut Local) {
        if self.lease.retry_at.take_if(|at| local.now >= *at).is_some() {
            local.ask_server(&ToServer::Look);
        }
        let mut heirs = self.table.room.roster.keys();
        heirs.retain(|key| !self.lease.outdated.contains(key));
        if self.lease.granted && heirs != self.lease.keys {
            self.lease.keys = heirs;
            local.tell_server(&ToServer::Roster(self.lease.keys.clone()), &[]);
        }
    }

    /// Whether play waits to hear that this is still the room's host. It does not wait for a server
    /// that is away, or in a room that has nobody else.
    pub(crate) fn is_unconfirmed(&self, local: &Local) -> bool {
        self.lease.resumed
            && !self.lease.locked_out
            && local.socket.trouble.is_none()
            && self.table.room.roster.members.len() > 1
    }
}
