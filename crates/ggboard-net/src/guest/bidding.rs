//! A guest asks its host to make way, if it is the rightful one or has the board that the host lacks.

use super::Guest;
use crate::local::Local;
use crate::pulse::back_off;
use crate::signaling::{Listing, Presence};
use crate::wire::link::{Request, ToHost};

/// The first and the longest wait between bids, in milliseconds. Each may cost every guest its link.
const BID_MS: (u64, u64) = (4_000, 300_000);

#[derive(Default)]
pub(super) struct Bids {
    made: u32,
    next_at: u64,
}

impl Guest {
    fn should_host(&self, local: &Local) -> bool {
        let Some(room) = self.room.as_ref().filter(|_| self.is_in() && self.may_take_over(local)) else {
            return false;
        };
        let listed = matches!(self.search.found, Some(Some(Listing { host: Presence::Online(_), .. })));
        let entitled =
            room.roster.board_lost || room.roster.id_of(local.key) == Some(room.roster.rightful_host());
        listed && entitled && room.can_be_hosted_with(local.pack.as_ref()) && !room.snapshot.is_moving()
    }

    pub(super) fn bid(&mut self, local: &mut Local) {
        if self.bid_due(local).is_some_and(|at| local.now >= at) {
            self.bids.made = self.bids.made.saturating_add(1);
            self.bids.next_at = local.now + back_off(self.bids.made, BID_MS.0, BID_MS.1);
            self.send(local, &ToHost::Request(Request::TakeOver));
        }
    }

    pub(super) fn bid_due(&self, local: &Local) -> Option<u64> {
        self.should_host(local).then_some(self.bids.next_at)
    }
}
