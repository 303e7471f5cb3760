//! One of the host's links, and how far whoever is on it has been let in.

use super::telling::Told;
use crate::allowance::Allowance;
use crate::id::MemberId;
use crate::key::Challenge;
use crate::link::Link;
use crate::local::Local;
use crate::pulse::earliest;
use crate::wire::link::{Farewell, Hello, ToGuest};
use crate::{Channel, codec};

pub(super) struct Visitor {
    pub(super) link: Link,
    pub(super) standing: Standing,
    pub(super) reactions: Allowance,
    /// Chunks sent of the present board.
    pub(super) fetched: usize,
    pub(super) messages: Allowance,
    /// It has sent its own copy of the room.
    pub(super) offered: bool,
    pub(super) told: Told,
    /// The edition of the challenge that it was last told. A new link is told even that there is none.
    pub(super) commented: Option<u32>,
}

pub(super) enum Standing {
    Stranger {
        challenge: Challenge,
        until: u64,
    },
    /// It speaks version 1 of play, and is kept for as long as it pings, so that it shows to update.
    Outdated {
        until: u64,
    },
    /// Its key is on another link, which has until then to show that it is alive.
    Rival {
        hello: Box<Hello>,
        until: u64,
    },
    /// Its browser was removed, and the host is being asked under this number.
    Knocking {
        id: u32,
        hello: Box<Hello>,
    },
    /// It is informed once it has been sent the whole room.
    Member {
        id: MemberId,
        tab: u64,
        informed: bool,
    },
    Parting,
}

impl Visitor {
    pub(super) fn member(&self) -> Option<MemberId> {
        match self.standing {
            Standing::Member { id, .. } => Some(id),
            _ => None,
        }
    }

    pub(super) fn is_informed(&self) -> bool {
        matches!(self.standing, Standing::Member { informed: true, .. })
    }

    pub(super) fn send(&mut self, local: &mut Local, message: &ToGuest) {
        self.link.send(local, Channel::Play, &codec::encode(message));
    }

    pub(super) fn bid_farewell(&mut self, local: &mut Local, why: Farewell) {
        self.send(local, &ToGuest::Farewell(why));
        self.standing = Standing::Parting;
    }

    pub(super) fn due(&self) -> Option<u64> {
        match self.standing {
            Standing::Stranger { until, .. }
            | Standing::Outdated { until }
            | Standing::Rival { until, .. } => earliest(&[Some(until), self.link.handshake_due()]),
            _ => self.link.due(),
        }
    }
}
