//! Stores the room as it changes, and says at once when the browser will not.

use futures::channel::oneshot;
use ggboard_app::storage;
use ggboard_net::{BoardPack, Command};

use super::state::{Kept, Room};
use crate::browser::{self, Store};
use crate::memory;
use crate::model::tickets::{Ticket, board_key};

/// The wait before a board that did not fit is stored again, in milliseconds. A game is at its next move.
const RETRY_MS: u32 = 10_000;

pub(super) fn ticket(room: Room, ticket: &Ticket) {
    note(room, Kept::Ticket, memory::keep(ticket));
}

/// The saved game, or a part of the lesson.
pub(super) fn bytes(room: Room, ticket: &Ticket, what: Kept, bytes: Vec<u8>) {
    let [questions, results] = ticket.lesson_keys();
    let key = match what {
        Kept::Questions => questions,
        Kept::Results => results,
        _ => ticket.game_key(),
    };
    let stored = put(key, bytes);
    room.spawn(async move { note(room, what, stored.await == Ok(true)) });
}

pub(super) fn offer_lesson(room: Room, ticket: &Ticket) {
    let [questions, results] = ticket.lesson_keys();
    room.spawn(async move {
        let (questions, results) = (memory::read(&questions).await, memory::read(&results).await);
        room.send(Command::OfferLesson(questions.unwrap_or_default(), results.unwrap_or_default()));
    });
}

pub(super) fn board(room: Room, pack: BoardPack) {
    let stored = put(board_key(&pack.hash().to_string()), pack.as_bytes().to_vec());
    room.spawn(async move {
        let kept = stored.await == Ok(true);
        note(room, Kept::Board, kept);
        if !kept && !Store::Browser.is_blocked() {
            let _ = browser::sleep(RETRY_MS).await;
            if room.pack().is_some_and(|own| own.hash() == pack.hash()) {
                board(room, pack);
            }
        }
    });
}

/// The write goes on even if the room ends.
fn put(key: String, bytes: Vec<u8>) -> oneshot::Receiver<bool> {
    let (done, outcome) = oneshot::channel();
    browser::spawn(async move {
        let _ = done.send(storage::put(&key, &bytes).await.is_ok());
    });
    outcome
}

fn note(room: Room, what: Kept, kept: bool) {
    let state = room.state();
    let was_whole = state.unkept.iter().all(|unkept| !unkept.get());
    state.unkept[what as usize].set(!kept);
    if was_whole {
        warn(room);
    }
}

/// Says so if anything is not stored.
pub(super) fn warn(room: Room) {
    if room.state().unkept.iter().all(|unkept| !unkept.get()) {
        return;
    }
    // Whoever blocks all storage has chosen that, and needs no more than a reminder.
    if Store::Browser.is_blocked() {
        room.page.mention(room.words().storage_blocked.to_owned());
    } else {
        room.page.complain(room.words().storage_full);
    }
}
