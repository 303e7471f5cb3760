//! Gives a host the means to tell apart names that look alike.

use std::cell::OnceCell;

use super::state::{Order, Room};
use crate::browser;
use crate::browser::modules::{self, Names};

/// The wait after a failed download, in milliseconds. Meanwhile only names that differ in case or style count as alike.
const RETRY_MS: u32 = 10_000;

thread_local! {
    static NAMES: OnceCell<Names> = const { OnceCell::new() };
}

pub(super) async fn equip(room: Room) {
    loop {
        if let Ok(names) = modules::names().await {
            NAMES.with(|kept| _ = kept.set(names));
            return room.order(Order::LendShape(shape));
        }
        let _ = browser::sleep(RETRY_MS).await;
    }
}

fn shape(text: &str) -> String {
    NAMES.with(|names| names.get().map_or_else(|| text.to_owned(), |names| names.shape(text)))
}
