//! The ways into the bulk of a host's code. Nothing else leads there, so a page that only joins can fetch it later.

use std::sync::OnceLock;

use super::{Host, Succession};
use crate::id::MemberId;
use crate::key::Term;
use crate::local::Local;
use crate::room::Room;
use crate::signaling::FromServer;
use crate::wire::link::Request;
use crate::{BoardPack, Channel, Command, LinkId, Refusal};

type Obeyed = Result<(), Refusal>;

/// Each is the method of [`Host`] with that name.
pub(crate) struct HostCode {
    pub(crate) found: fn(&mut Local) -> Host,
    pub(crate) resume: fn(&mut Local, Room, MemberId) -> Host,
    pub(crate) succeed: fn(&mut Local, Room, MemberId, Term, Succession) -> Host,
    pub(crate) hear_server: fn(&mut Host, &mut Local, FromServer, &[u8]),
    pub(crate) hear_link: fn(&mut Host, &mut Local, LinkId, Channel, &[u8]),
    pub(crate) command: fn(&mut Host, &mut Local, Command) -> Obeyed,
    pub(crate) request_here: fn(&mut Host, &mut Local, Request) -> Obeyed,
    pub(crate) offer_board: fn(&mut Host, &mut Local, BoardPack) -> Obeyed,
    pub(crate) settle: fn(&mut Host, &mut Local),
}

static CODE: HostCode = HostCode {
    found: Host::found,
    resume: Host::resume,
    succeed: Host::succeed,
    hear_server: Host::hear_server,
    hear_link: Host::hear_link,
    command: Host::command,
    request_here: Host::request_here,
    offer_board: Host::offer_board,
    settle: Host::settle,
};

static LINKED: OnceLock<&HostCode> = OnceLock::new();

/// For GGBoard's play page: lets peers that were built with the feature `lent-hosting` host. Until this is called,
/// they can only join, and never take over.
#[doc(hidden)]
pub fn link_host() {
    _ = LINKED.set(&CODE);
}

impl HostCode {
    pub(crate) fn linked() -> Option<&'static Self> {
        if cfg!(all(feature = "lent-hosting", target_arch = "wasm32")) {
            LINKED.get().copied()
        } else {
            Some(&CODE)
        }
    }

    /// For a peer that hosts, or is about to.
    pub(crate) fn get() -> &'static Self {
        Self::linked().expect("a page links the host's code before it hosts")
    }
}
