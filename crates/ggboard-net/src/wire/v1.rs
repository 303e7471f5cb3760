//! The little of version 1 of play that it takes to tell one of its guests to update. It is frozen.
//!
//! Those guests have no message for that, but they ask their player to reload when they cannot read the
//! room's board. So each is shown a room of its own, with a board that it cannot read.

use serde::{Deserialize, Serialize};

use crate::RoomCode;
use crate::codec::{self, Malformed};
use crate::key::{self, Key, Signature, Term};

/// The numbers of that version's messages to a host.
const PING: u32 = 0;
const HELLO: u32 = 2;

/// The numbers of its messages to a guest.
const PONG: u32 = 1;
const UPDATE: u32 = 2;
const CHUNK: u32 = 3;
const FAREWELL_IN_USE: (u32, u32) = (6, 4);

/// How a stored board of a later version begins.
const BOARD: &[u8] = &[2];

/// An empty list and an absent value are both this byte.
const NOTHING: u8 = 0;

#[derive(Deserialize)]
struct Hello {
    key: Key,
    /// It goes unchecked, since nothing is granted.
    _proof: Signature,
    _tab: u64,
    _displace: bool,
    watch: bool,
    name: String,
}

#[derive(Serialize)]
struct Roster<'a> {
    code: RoomCode,
    term: Term,
    members: &'a [(u32, Key, &'a str)],
    places: &'a [Place<'a>],
    barred: u8,
    wishes: u8,
    settings: [u8; 4],
    board: Option<([u8; 32], usize)>,
    opener: u8,
    last_id: u32,
}

#[derive(Serialize)]
struct Place<'a> {
    id: u32,
    /// The first kind of owner, and that member's id.
    owner: (u32, u32),
    name: &'a str,
    character: &'a str,
    colour: u8,
}

/// The key that a message claims, if it is a hello.
pub(crate) fn greeter(message: &[u8]) -> Option<Key> {
    let ((kind, key), _) = codec::split::<(u32, Key)>(message).ok()?;
    (kind == HELLO).then_some(key)
}

/// What to send for a message from such a guest, in order, on the play channel.
pub(crate) fn replies(message: &[u8], code: RoomCode, term: Term) -> Result<Vec<Vec<u8>>, Malformed> {
    let hello = match codec::split::<u32>(message)? {
        (PING, _) => return Ok(vec![codec::encode(&PONG)]),
        (HELLO, rest) => codec::split::<Hello>(rest)?.0,
        _ => return Ok(Vec::new()),
    };
    if hello.key == term.host {
        // It is another tab of this browser, and would store the pretend room in place of the real one.
        return Ok(vec![codec::encode(&FAREWELL_IN_USE)]);
    }
    let (hash, member, player) = (key::digest::<32>(BOARD), 1, 2);
    let place = Place { id: player, owner: (0, member), name: &hello.name, character: "", colour: 0 };
    let places = (!hello.watch).then_some(place);
    let roster = Roster {
        code,
        term,
        members: &[(member, hello.key, &hello.name)],
        places: places.as_slice(),
        barred: NOTHING,
        wishes: NOTHING,
        settings: [0; 4],
        board: Some((hash, BOARD.len())),
        opener: NOTHING,
        last_id: player,
    };
    // No entries, and no last number; then decision 0, no game or dice, the member present, and no wait.
    let (history, news, snapshot) = ([NOTHING, 0], NOTHING, [0, NOTHING, NOTHING, 1, NOTHING]);
    let update = codec::encode(&(UPDATE, Some(roster), Some(history), news, snapshot));
    Ok(vec![update, codec::encode_with(&(CHUNK, hash, 0_u32), BOARD)])
}
