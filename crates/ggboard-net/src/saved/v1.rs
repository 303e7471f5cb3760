//! Version 1 of a saved game, and its migration. It is bincode, read by position, so nothing here may change.

use ggboard_rules::{Event, Game};
use serde::Deserialize;

use super::v2;
use crate::codec;

pub(super) const VERSION: u16 = 1;

#[derive(Deserialize)]
struct Room {
    code: String,
    term: Term,
    members: Vec<Member>,
    places: Vec<Place>,
    barred: Vec<[u8; 32]>,
    wishes: Vec<Wish>,
    pace: Pace,
    locked: bool,
    bots_for_away: bool,
    turn_timer: Option<u16>,
    board: Option<Board>,
    opener: Option<u32>,
    last_id: u32,
    decision: u32,
    game: Option<Game>,
    dice: Vec<[u32; 6]>,
    /// A bit for each member.
    present: u64,
    /// What the host was about to do, and in how many milliseconds. No wait outlasts a page.
    _wait: Option<(u32, u32)>,
    history: Vec<Entry>,
    last_entry: u32,
}

#[derive(Deserialize)]
struct Term {
    epoch: u32,
    host: [u8; 32],
    tab: u64,
    r: [u8; 32],
    s: [u8; 32],
}

#[derive(Deserialize)]
struct Member {
    id: u32,
    key: [u8; 32],
    name: String,
}

#[derive(Deserialize)]
struct Place {
    id: u32,
    owner: Owner,
    name: String,
    character: String,
    colour: u8,
}

#[derive(Deserialize)]
enum Owner {
    Member(u32),
    Bot,
    Gone,
}

#[derive(Deserialize)]
struct Wish {
    id: u32,
    member: u32,
    player: u32,
}

#[derive(Deserialize)]
enum Pace {
    Normal,
    Fast,
    Instant,
}

#[derive(Deserialize)]
struct Board {
    hash: [u8; 32],
    bytes: u32,
}

#[derive(Deserialize)]
struct Entry {
    number: u32,
    player: Option<u32>,
    name: String,
    what: Happening,
}

#[derive(Deserialize)]
enum Happening {
    Played(Event),
    Started,
    Joined,
    Left,
    Removed,
    HandedOver,
    BecameHost,
    TimedOut,
}

pub(super) fn migrate(body: &[u8]) -> Option<v2::Saved> {
    let room: Room = codec::decode(body).ok()?;
    let Term { epoch, host, tab, r, s } = room.term;
    let member = |(Member { id, key, name }, index)| {
        let away = room.present.unbounded_shr(index) & 1 == 0;
        v2::Member { id, key: key.into(), name, away, mark: None, team: None }
    };
    Some(v2::Saved {
        rollers: Vec::new(),
        teams_chosen: false,
        reactions_off: false,
        bot_accuracy: None,
        lesson: None,
        challenges: Vec::new(),
        bout: Default::default(),
        code: room.code,
        term: v2::Term { epoch, host: host.into(), tab, r: r.into(), s: s.into() },
        members: room.members.into_iter().zip(0..).map(member).collect(),
        places: room.places.into_iter().map(place).collect(),
        barred: room.barred.into_iter().map(Into::into).collect(),
        wishes: room
            .wishes
            .into_iter()
            .map(|Wish { id, member, player }| v2::Wish { id, member, player })
            .collect(),
        pace: match room.pace {
            Pace::Normal => v2::Pace::Normal,
            Pace::Fast => v2::Pace::Fast,
            Pace::Instant => v2::Pace::Instant,
        },
        locked: room.locked,
        bots_for_away: room.bots_for_away,
        turn_timer: room.turn_timer,
        board: room.board.map(|Board { hash, bytes }| v2::Board {
            name: hash.into(),
            source: Some(hash.into()),
            public_bytes: bytes,
            picture_bytes: 0,
        }),
        opener: room.opener,
        last_id: room.last_id,
        decision: room.decision,
        game: room.game,
        faces: room.dice,
        history: room.history.into_iter().map(entry).collect(),
        last_entry: room.last_entry,
        moves: None,
        paused: false,
        unwelcome: Vec::new(),
        stints: Vec::new(),
        dropped: Vec::new(),
        house_rules: None,
        first_seat_opens: false,
        has_played: false,
        journal: None,
    })
}

fn place(Place { id, owner, name, character, colour }: Place) -> v2::Place {
    let owner = match owner {
        Owner::Member(member) => v2::Owner::Member(member),
        Owner::Bot => v2::Owner::Bot,
        Owner::Gone => v2::Owner::Gone,
    };
    v2::Place { id, owner, name, character, colour, expert: false, wins: 0 }
}

fn entry(Entry { number, player, name, what }: Entry) -> v2::Entry {
    let what = match what {
        Happening::Played(event) => v2::Happening::Played(codec::encode(&event).into()),
        Happening::Started => v2::Happening::Started,
        Happening::Joined => v2::Happening::Joined,
        Happening::Left => v2::Happening::Left,
        Happening::Removed => v2::Happening::Removed,
        Happening::HandedOver => v2::Happening::HandedOver,
        Happening::BecameHost => v2::Happening::BecameHost,
        Happening::TimedOut => v2::Happening::TimedOut,
    };
    v2::Entry { number, player, name, what }
}
