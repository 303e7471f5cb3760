//! What a guest knows of its room from the server.

use crate::host::Succession;
use crate::key::Term;
use crate::signaling::Listing;

/// What the server has said.
#[derive(Default)]
pub(super) struct Search {
    /// The latest word, while the socket is ready.
    pub(super) found: Option<Option<Listing>>,
    /// The latest term whose signature was checked.
    pub(super) checked: Option<Term>,
    /// Since when this guest has known that nobody holds the lease.
    pub(super) vacant_since: Option<u64>,
    /// Since when it has known that the host's socket is closed.
    pub(super) closed_since: Option<u64>,
    /// When the server was last heard, or the search began.
    pub(super) reached_at: u64,
    pub(super) claimed_at: Option<u64>,
    pub(super) ask_at: u64,
    /// Looks sent to a broker on this socket before the first answer.
    pub(super) early_looks: u32,
    pub(super) claimed: Option<(Term, Succession)>,
    /// When a deadline of the search falls.
    pub(super) due: Option<u64>,
}
