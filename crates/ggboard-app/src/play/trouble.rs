//! Each thing that can go wrong with a room, in plain words.

use ggboard_app::language::fill;
use ggboard_net::{Failure, MAX_PLAYERS, NAME_CHARS, NameError, Refusal, RoomCode};

use crate::words::Words;

/// Something that went wrong, in the player's words.
pub(crate) struct Alert {
    pub(crate) text: String,
    pub(crate) details: Vec<String>,
    pub(crate) remedy: Option<Remedy>,
}

impl Alert {
    pub(crate) fn saying(text: &str) -> Self {
        Self { text: text.to_owned(), details: Vec::new(), remedy: None }
    }
}

/// A button on an alert.
#[derive(Clone)]
pub(crate) enum Remedy {
    Watch,
    Reload,
    /// A new room on the board that is stored under this hash.
    NewGame(String),
}

pub(crate) fn lost_save(board: Option<String>, words: &Words) -> Alert {
    Alert { remedy: Some(Remedy::NewGame(board.unwrap_or_default())), ..Alert::saying(words.save_lost) }
}

pub(crate) fn newer_save(words: &Words) -> Alert {
    Alert { remedy: Some(Remedy::Reload), ..Alert::saying(words.save_newer) }
}

pub(crate) fn no_reader(words: &Words) -> Alert {
    Alert { remedy: Some(Remedy::Reload), ..Alert::saying(words.reader_not_fetched) }
}

pub(crate) fn bad_name(error: &NameError, words: &Words) -> String {
    match error {
        NameError::Empty => words.name_empty.to_owned(),
        _ => fill(words.name_too_long, &[&NAME_CHARS]),
    }
}

pub(crate) fn failure(failure: Failure, code: RoomCode, is_brokered: bool, words: &Words) -> Alert {
    let (sentence, remedy) = match failure {
        // A broker forgets a room whenever its host's phone shows another app.
        Failure::NoSuchRoom if is_brokered => (words.nobody_answers, None),
        Failure::NoDirectLink => (words.no_direct_link, None),
        Failure::NoSuchRoom => (words.no_such_room, None),
        Failure::Full => (words.room_full, Some(Remedy::Watch)),
        Failure::FullOfWatchers => (words.room_full_of_watchers, None),
        Failure::Locked => (words.room_locked, None),
        Failure::BadName => (words.name_refused, None),
        Failure::ServerUnreachable => (words.server_unreachable, None),
        Failure::ServerBusy => (words.server_busy, None),
        Failure::ServerTooOld => (words.server_too_old, None),
        Failure::HostTooOld => (words.host_too_old, None),
        Failure::HostGone => (words.host_gone, None),
        Failure::Unwelcome => (words.unwelcome, None),
        Failure::UnknownHost => (words.unknown_host, None),
        _ => (words.page_too_old, Some(Remedy::Reload)),
    };
    Alert { text: fill(sentence, &[&code, &MAX_PLAYERS]), details: Vec::new(), remedy }
}

pub(crate) fn refusal(refusal: Refusal, code: RoomCode, words: &Words) -> String {
    let sentence = match refusal {
        Refusal::Full => words.room_full,
        Refusal::Locked => words.room_locked,
        Refusal::HostOnly => words.host_only,
        Refusal::NotConnected => words.not_connected,
        Refusal::NoBoard => words.no_board,
        Refusal::NoPlayers => words.no_players,
        Refusal::SeatKept => words.seat_kept,
        Refusal::OtherBoard => words.other_board,
        Refusal::BadName => words.name_refused,
        _ => words.not_now,
    };
    fill(sentence, &[&code, &MAX_PLAYERS])
}
