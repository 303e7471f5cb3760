//! How many the room's board can seat.

use ggboard_app::language::fill;
use ggboard_net::MAX_PLAYERS;

use super::state::Room;

pub(crate) fn most_seats(room: Room) -> usize {
    room.pack().map_or(MAX_PLAYERS, |pack| pack.board().most_seats())
}

/// The sentence that says why there is no seat for one more, or why those who are seated cannot start.
pub(crate) fn limit(room: Room) -> String {
    let (words, most, seated) = (room.words(), most_seats(room), room.shown().sitters.len());
    fill(if seated > most { words.too_many_seated } else { words.sides_taken }, &[&most, &seated])
}
