//! Fetches what only a host needs, and lends it to the session.

use std::cell::OnceCell;

use futures::future::{self, Either, LocalBoxFuture};
use ggboard_net::{Command, Session};
use ggboard_rules::Minigame;
use js_sys::{Uint8Array, Uint32Array};
use wasm_bindgen_futures::JsFuture;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::state::{Order, Room};
use crate::browser;
use crate::browser::modules::{self, Hosting};

/// The wait after a failed download, in milliseconds. The room plays on meanwhile.
const RETRY_MS: u32 = 10_000;

/// How long a visit waits for the code that it needs, in milliseconds.
const STALL_MS: u32 = 20_000;

thread_local! {
    static MODULE: OnceCell<Hosting> = const { OnceCell::new() };
}

/// Fetches the host's own code, which the build cuts out of the page's module along with `ui/extras.rs`.
#[wasm_split(extras, fallible)]
pub(crate) fn link() -> Result<(), SplitLoaderError> {
    ggboard_net::link_host();
    Ok(())
}

/// What a part of the page gives, if it comes soon enough for someone who waits.
pub(super) async fn in_time<T>(part: LocalBoxFuture<'static, Result<T, SplitLoaderError>>) -> Option<T> {
    match future::select(part, browser::sleep(STALL_MS)).await {
        Either::Left((outcome, _)) => outcome.ok(),
        Either::Right(_) => None,
    }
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
    session.lend(|text| call(|module| module.shape(text)));
}

/// Puts the session's question to the planner, and hands back the answer when it comes.
pub(super) fn plan(room: Room, ticket: u64, board: &[u8], question: &[u8]) {
    // The module's Worker gets copies: a view would take the page's whole memory along.
    let Some(asked) = call(|module| Some(module.ask(&board.into(), &question.into()))) else { return };
    room.spawn(async move {
        let answer = JsFuture::from(asked).await.map(|bytes| Uint8Array::from(bytes).to_vec());
        room.send(Command::Planned(ticket, answer.unwrap_or_default()));
    });
}

/// Puts the session's appeal to a challenge's referee, and hands back the ruling, or no words after a failure.
pub(super) fn appeal(room: Room, ticket: u32, game: Minigame, words: Vec<u32>) {
    room.spawn(async move {
        let ruling = modules::rule(game.id(), words).await.map(|words| Uint32Array::from(words).to_vec());
        room.send(Command::Ruled(ticket, ruling.unwrap_or_default()));
    });
}

fn call<T: Default>(work: impl FnOnce(&Hosting) -> T) -> T {
    MODULE.with(|module| module.get().map(work).unwrap_or_default())
}
