//! Copies of the game that have moves which the host's lacks: kept until the host takes one, or does without.

use super::Host;
use super::table::Table;
use super::visitor::Standing;
use crate::codec::{self, Malformed};
use crate::key::Key;
use crate::local::Local;
use crate::room::Room;
use crate::roster::MAX_MEMBERS;
use crate::{Entry, Happening, LaterGame, Refusal, Stage};

pub(super) struct Offer {
    id: u32,
    from: Key,
    room: Room,
}

impl Host {
    /// Nothing but its soundness is checked: a guest could have made it up, and so the host is asked.
    pub(super) fn hear_offer(&mut self, local: &Local, from: Key, room: Room) -> Result<(), Malformed> {
        let pack = room.own(local.pack.as_ref());
        let fits = pack.is_none() || room.board(pack).is_some_and(|board| room.game_on(board).is_some());
        codec::require(room.is_sound() && fits && room.roster.id_of(from).is_some())?;
        self.offers.retain(|offer| offer.from != from);
        self.offers.push(Offer { id: self.table.room.roster.new_id(), from, room });
        Ok(())
    }

    pub(super) fn drop_stale_offers(&mut self) {
        let room = &self.table.room;
        self.offers
            .retain(|offer| room.roster.id_of(offer.from).is_some() && room.parting(&offer.room).is_some());
    }

    pub(crate) fn later_game(&self, local: &Local) -> Option<LaterGame> {
        // Of equals the first, so that the question stays the same while a whole class arrives.
        let Offer { id, from, room: later } =
            self.offers.iter().rev().max_by_key(|offer| offer.room.snapshot.moves)?;
        let (room, places) = (&self.table.room, &later.roster.places);
        let (parting, game) = (room.parting(later)?, later.snapshot.game.as_ref()?);
        let board = later.board(local.pack.as_ref());
        let tiles = game
            .seats()
            .zip(places)
            .filter_map(|(seat, place)| Some((place.name.clone(), game.position(board?, seat)?)));
        Some(LaterGame {
            id: *id,
            name: later.roster.face_of(later.roster.id_of(*from)?)?.1,
            moves_gained: parting.theirs,
            moves_lost: parting.ours,
            tiles: tiles.collect(),
            winner: game.winner().and_then(|seat| Some(places.get(seat.index())?.name.clone())),
        })
    }

    pub(super) fn answer_offer(&mut self, local: &mut Local, id: u32, take: bool) -> Result<(), Refusal> {
        let offer = self.offers.iter().find(|offer| offer.id == id).ok_or(Refusal::NotNow)?;
        if take {
            return self.take(local, offer.from, offer.room.clone());
        }
        self.table.room.roster.lineage.drop_line(offer.room.line());
        Ok(())
    }

    /// The room becomes the copy, seats and settings included, under the present code and term.
    fn take(&mut self, local: &mut Local, from: Key, mut room: Room) -> Result<(), Refusal> {
        let (old, playing) = (&self.table.room, room.stage() == Stage::Playing);
        let roster = &mut room.roster;
        let me = match roster.id_of(local.key) {
            Some(me) => me,
            None if roster.members.len() >= MAX_MEMBERS => return Err(Refusal::Full),
            None => {
                let me = roster.enrol(local.key);
                roster.name_watcher(me, &local.device.profile.name, local.shape);
                me
            }
        };
        (roster.code, roster.term, roster.paused) = (old.roster.code, old.roster.term, playing);
        // Open questions have their numbers from the old count.
        roster.last_id = roster.last_id.max(old.roster.last_id);
        roster.barred.retain(|key| *key != local.key);
        roster.wishes.clear();
        roster.lineage.drop_line(old.line());
        for visitor in &mut self.visitors {
            let Standing::Member { id, informed, .. } = &mut visitor.standing else { continue };
            match old.roster.member(*id).and_then(|member| roster.id_of(member.key)) {
                Some(new) => (*id, *informed) = (new, false),
                // It dials again, and enters as the newcomer that it is to this copy.
                None => visitor.standing = Standing::Parting,
            }
        }
        let face = roster.id_of(from).and_then(|id| roster.face_of(id));
        local.review_later(&room);
        let (edition, commented) = (self.table.desk.edition, self.table.arena.edition);
        self.table = Table::new(local, Room { bout: Vec::new(), ..room }, me, false);
        self.table.arena.edition = commented + 1;
        self.table.jumped = true;
        self.table.desk.edition = edition + 1;
        let what = Happening::BroughtLaterGame;
        self.table.news.extend(face.map(|(player, name)| Entry { number: 0, player, name, what }));
        Ok(())
    }
}
