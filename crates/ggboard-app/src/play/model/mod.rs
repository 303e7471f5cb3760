//! The page's logic that needs no browser, and so has native tests.

pub(crate) mod colours;
pub(crate) mod fork;
pub(crate) mod framing;
pub(crate) mod history;
pub(crate) mod labels;
pub(crate) mod layout;
pub(crate) mod reach;
#[cfg(test)]
mod rehearsal;
pub(crate) mod settings;
pub(crate) mod tickets;
pub(crate) mod timeline;
