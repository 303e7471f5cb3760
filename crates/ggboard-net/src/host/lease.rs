//! What the host knows of its hold on its code.

use crate::key::{Key, Term};

#[derive(Debug, Default)]
pub(super) struct Lease {
    /// The server lists this socket as the host's.
    pub(super) granted: bool,
    /// The room comes from storage, and the server has yet to say that nobody took over. The epoch
    /// rises only then, so that reloading offline never outranks those who played on.
    pub(super) resumed: bool,
    /// When to look again, while the server waits for another tab to answer.
    pub(super) retry_at: Option<u64>,
    /// The keys that the server has.
    pub(super) keys: Vec<Key>,
    /// Members whose page is outdated and holds a pretend room. They may not take over until they are back.
    pub(super) outdated: Vec<Key>,
    pub(super) locked_out: bool,
    pub(super) claimed: Option<Term>,
}
