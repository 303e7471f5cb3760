//! Who is in a room and how it is set up: the part of its state that rarely changes.

use ggboard_rules::{HouseRules, Minigame, Seat};
use serde::{Deserialize, Serialize};

use crate::id::MemberId;
use crate::key::{Key, Term};
use crate::lineage::Lineage;
use crate::pack::BoardLabel;
use crate::shape::Shape;
use crate::signaling::{Listing, ROSTER_KEYS};
use crate::{BotLevel, PlayerId, Profile, RoomCode, Settings, name};

/// The most seats in a room.
pub const MAX_PLAYERS: usize = Seat::MAX_COUNT;

/// The most devices that watch a room without a seat.
pub const MAX_WATCHERS: usize = 32;

/// The most devices in a room's teams, all together.
pub const MAX_PUPILS: usize = 48;

/// The most devices in a room, with seats or without. One with teams has fewer places for watchers.
pub(crate) const MAX_MEMBERS: usize = 64;

const _: () = assert!(MAX_PLAYERS + MAX_WATCHERS <= MAX_MEMBERS, "every seat may be on a device of its own");
const _: () = assert!(MAX_PLAYERS + MAX_WATCHERS <= ROSTER_KEYS, "without teams, any member may take over");

/// Removed keys, and browsers, that are remembered. More would not help: a new one is free, and a lock stops that.
pub(crate) const MAX_BARRED: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Roster {
    pub(crate) code: RoomCode,
    pub(crate) term: Term,
    pub(crate) members: Vec<Member>,
    /// In seat order.
    pub(crate) places: Vec<Place>,
    pub(crate) barred: Vec<Key>,
    /// The marks of removed members. A newcomer with one of them needs the host's consent.
    pub(crate) unwelcome: Vec<Mark>,
    pub(crate) wishes: Vec<Wish>,
    pub(crate) settings: Settings,
    pub(crate) board: Option<BoardLabel>,
    /// Unless the board is played by its file's own.
    pub(crate) house_rules: Option<HouseRules>,
    /// How long the lobby's next game is expected to take, once that is known.
    pub(crate) minutes: Option<u32>,
    /// Who went first in the last game.
    pub(crate) opener: Option<PlayerId>,
    /// Whether a game has ever started here.
    pub(crate) has_played: bool,
    pub(crate) last_id: u32,
    pub(crate) paused: bool,
    /// The host does not have the board that the room names.
    pub(crate) board_lost: bool,
    pub(crate) lineage: Lineage,
    pub(crate) lesson: Option<LessonLabel>,
    /// The games that challenges here have been, each once, the latest last.
    pub(crate) challenges: Vec<Minigame>,
}

/// All that a room says of its questions and their results.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LessonLabel {
    /// The one device that has them.
    pub(crate) owner: MemberId,
    pub(crate) questions: u16,
    pub(crate) has_report: bool,
}

/// The same for all keys of one browser in one room, and of no use in another room.
pub(crate) type Mark = u64;

/// A device that has been let in. It watches unless it owns a place, or is in a team.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(crate) id: MemberId,
    pub(crate) key: Key,
    pub(crate) mark: Option<Mark>,
    /// Shown only while it owns no place.
    pub(crate) name: String,
    pub(crate) team: Option<PlayerId>,
}

/// A seat and who has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub(crate) id: PlayerId,
    pub(crate) owner: Owner,
    pub(crate) name: String,
    pub(crate) character: String,
    pub(crate) colour: u8,
    /// How well the host plays when it plays for this seat.
    pub(crate) level: BotLevel,
    pub(crate) wins: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Owner {
    Member(MemberId),
    Bot,
    /// A winner who has left stays on the victory screen until the next game.
    Gone,
    /// The members that name this place as their team, who may be none.
    Team,
}

/// A member's request for an away seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Wish {
    pub(crate) id: u32,
    pub(crate) member: MemberId,
    pub(crate) player: PlayerId,
}

impl Roster {
    pub(crate) fn new(code: RoomCode, term: Term) -> Self {
        Self {
            code,
            term,
            members: Vec::new(),
            places: Vec::new(),
            barred: Vec::new(),
            unwelcome: Vec::new(),
            wishes: Vec::new(),
            settings: Settings::default(),
            board: None,
            house_rules: None,
            minutes: None,
            opener: None,
            has_played: false,
            last_id: 0,
            paused: false,
            board_lost: false,
            lineage: Lineage::default(),
            lesson: None,
            challenges: Vec::new(),
        }
    }

    pub(crate) fn new_id(&mut self) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }

    /// Lets a key in, as yet without a seat or a name.
    pub(crate) fn enrol(&mut self, key: Key) -> MemberId {
        let id = MemberId(self.new_id());
        self.members.push(Member { id, key, mark: None, name: String::new(), team: None });
        id
    }

    pub(crate) fn set_mark(&mut self, id: MemberId, mark: Option<Mark>) {
        self.members.iter_mut().filter(|member| member.id == id).for_each(|member| member.mark = mark);
    }

    /// The keys that the server is to let host the room. With teams that is the host's alone.
    pub(crate) fn keys(&self) -> Vec<Key> {
        match self.has_teams() {
            true => vec![self.term.host],
            false => self.members.iter().map(|member| member.key).take(ROSTER_KEYS).collect(),
        }
    }

    pub(crate) fn has_teams(&self) -> bool {
        self.places.iter().any(|place| place.owner == Owner::Team)
    }

    /// The member for which any other host makes way: whoever has the questions, else whoever created the room.
    pub(crate) fn rightful_host(&self) -> MemberId {
        self.lesson.map_or(MemberId::FOUNDER, |lesson| lesson.owner)
    }

    pub(crate) fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub(crate) fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(crate) fn id_of(&self, key: Key) -> Option<MemberId> {
        self.members.iter().find(|member| member.key == key).map(|member| member.id)
    }

    pub(crate) fn seat_of(&self, player: PlayerId) -> Option<usize> {
        self.places.iter().position(|place| place.id == player)
    }

    pub(crate) fn place(&self, player: PlayerId) -> Option<&Place> {
        self.places.get(self.seat_of(player)?)
    }

    pub(crate) fn first_place_of(&self, member: MemberId) -> Option<&Place> {
        self.places.iter().find(|place| place.owner == Owner::Member(member))
    }

    /// Whether a member plays for this place, alone or in its team.
    pub(crate) fn plays_for(&self, member: MemberId, place: &Place) -> bool {
        place.owner == Owner::Member(member)
            || self.member(member).is_some_and(|own| own.team == Some(place.id))
    }

    /// The places that the next game would have.
    pub(crate) fn next_players(&self) -> usize {
        self.places.iter().filter(|place| place.owner != Owner::Gone).count()
    }

    pub(crate) fn watchers(&self) -> impl Iterator<Item = &Member> {
        self.placeless().filter(|member| member.team.is_none())
    }

    /// The watchers and the pupils.
    fn placeless(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| self.first_place_of(member.id).is_none())
    }

    /// The player, if any, and the name under which a member speaks.
    pub(crate) fn face_of(&self, member: MemberId) -> Option<(Option<PlayerId>, String)> {
        match self.first_place_of(member) {
            Some(place) => Some((Some(place.id), place.name.clone())),
            None => self.member(member).map(|member| (member.team, member.name.clone())),
        }
    }

    /// The names on show: the players', then the watchers' and the pupils'.
    fn names(&self) -> Vec<&str> {
        let players = self.places.iter().map(|place| place.name.as_str());
        players.chain(self.placeless().map(|member| member.name.as_str())).collect()
    }

    /// Numbers each name that looks like an earlier one.
    pub(crate) fn tell_names_apart(&mut self, shape: Shape) {
        let watchers: Vec<_> = self.placeless().map(|member| member.id).collect();
        for index in 1..self.places.len() + watchers.len() {
            let names = self.names();
            if name::distinct(names[index], &names[..index], shape) == names[index] {
                continue;
            }
            // The number must not take a later name either.
            let name = name::distinct(names[index], &names, shape);
            match index.checked_sub(self.places.len()) {
                None => self.places[index].name = name,
                Some(watcher) => self.name_watcher(watchers[watcher], &name, shape),
            }
        }
    }

    /// Adds a place, last in the order.
    pub(crate) fn seat(&mut self, owner: Owner, profile: &Profile, shape: Shape) -> PlayerId {
        let is_free = |colour: &u8| self.places.iter().all(|place| place.colour != *colour);
        let colour = (0..u8::MAX).find(is_free).unwrap_or_default();
        let id = PlayerId(self.new_id());
        let (name, character, level) = Default::default();
        self.places.push(Place { id, owner, name, character, colour, level, wins: 0 });
        self.dress(id, profile, shape);
        id
    }

    /// Takes a place away. If it went first, the next game still opens with the one after it.
    pub(crate) fn unseat(&mut self, seat: usize) {
        let place = self.places.remove(seat);
        if self.opener == Some(place.id) {
            self.opener = seat.checked_sub(1).map(|before| self.places[before].id);
        }
    }

    /// Gives a player a name and a character.
    pub(crate) fn dress(&mut self, player: PlayerId, profile: &Profile, shape: Shape) {
        let Some(seat) = self.seat_of(player) else { return };
        self.places[seat].name.clear();
        self.places[seat].name = name::distinct(&profile.name, &self.names(), shape);
        self.places[seat].character.clone_from(&profile.character);
    }

    /// Names a member that owns no place.
    pub(crate) fn name_watcher(&mut self, member: MemberId, name: &str, shape: Shape) {
        let Some(index) = self.members.iter().position(|other| other.id == member) else { return };
        self.members[index].name.clear();
        self.members[index].name = name::distinct(name, &self.names(), shape);
    }

    /// Whether the host that the server lists may have this room: it is in the roster, or it
    /// succeeded someone who is, as a player who joined while this device slept can have.
    pub(crate) fn trusts(&self, listing: &Listing) -> bool {
        let knows = |key: &Key| *key == self.term.host || self.id_of(*key).is_some();
        let line = listing.former.iter().chain([&listing.term.host]);
        line.rev().take_while(|key| !self.barred.contains(key)).any(knows)
    }

    /// Whether a roster from a host or from storage keeps the promises that a view makes.
    pub(crate) fn is_sound(&self) -> bool {
        let place_is_sound = |(seat, place): (usize, &Place)| {
            name::is_plain(&place.name)
                && name::is_slug(&place.character)
                && usize::from(place.colour) < MAX_PLAYERS
                && self.seat_of(place.id) == Some(seat)
        };
        let member_is_sound = |member: &Member| {
            let is_team = |team| self.place(team).is_some_and(|place| place.owner == Owner::Team);
            name::is_plain(&member.name) && member.team.is_none_or(is_team)
        };
        self.places.len() <= MAX_PLAYERS
            && self.members.len() <= MAX_MEMBERS
            && self.wishes.len() <= MAX_MEMBERS
            && self.barred.len().max(self.unwelcome.len()) <= MAX_BARRED
            && self.lineage.is_sound()
            && self.challenges.len() <= Minigame::all().len()
            && self.places.iter().enumerate().all(place_is_sound)
            && self.members.iter().all(member_is_sound)
            && self.board.is_none_or(BoardLabel::is_sound)
    }
}
