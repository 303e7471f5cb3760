//! Fetches what only a host needs, and lends it to the session.

use std::cell::OnceCell;

use ggboard_net::Session;

use super::state::{Order, Room};
use crate::browser;
use crate::browser::modules::{self, Hosting};

/// The wait after a failed download, in milliseconds. The room plays on meanwhile.
const RETRY_MS: u32 = 10_000;

thread_local! {
    static MODULE: OnceCell<Hosting> = const { OnceCell::new() };
}

pub(super) async fn fetch(room: Room) {
    loop {
        if let Ok(module) = modules::hosting().await {
            MODULE.with(|kept| _ = kept.set(module));
            return room.order(Order::Lend);
        }
        let _ = browser::sleep(RETRY_MS).await;
    }
}

/// For once [`fetch`] has ordered it.
pub(super) fn lend(session: &mut Session) {
    session.lend(
        |text| call(|module| module.shape(text)),
        |board, question| call(|module| module.answer(board, question)),
    );
}

fn call<T: Default>(work: impl FnOnce(&Hosting) -> T) -> T {
    MODULE.with(|module| module.get().map(work).unwrap_or_default())
}
