//! Who gets a seat, and who loses one.

use super::table::Table;
use crate::id::MemberId;
use crate::roster::{MAX_BARRED, MAX_MEMBERS, MAX_PLAYERS, MAX_PUPILS, MAX_WATCHERS, Owner, Wish};
use crate::wire::link::{Farewell, Hello};
use crate::{Happening, PlayerId, Profile, Refusal};

impl Table {
    /// Lets in a key that is not yet a member.
    pub(super) fn admit(&mut self, hello: &Hello) -> Result<MemberId, Farewell> {
        let roster = &self.room.roster;
        if roster.barred.contains(&hello.key) {
            return Err(Farewell::Removed);
        }
        if roster.settings.locked {
            return Err(Farewell::Locked);
        }
        let profile = hello.profile.checked().map_err(|_| Farewell::BadName)?;
        if hello.mark.is_some_and(|mark| roster.unwelcome.contains(&mark)) {
            return Err(Farewell::Unwelcome);
        }
        let teams = roster.has_teams();
        let watch = hello.watch || !(teams || self.can_reseat());
        if !watch && if teams { self.class_is_full() } else { roster.places.len() >= MAX_PLAYERS } {
            return Err(Farewell::Full);
        }
        let watch = watch || (!teams && self.sides_are_taken());
        let crowded = roster.members.len() >= MAX_MEMBERS || (watch && self.watchers_are_full());
        if crowded && !self.forget_an_away_watcher() {
            return Err(Farewell::FullOfWatchers);
        }
        let id = self.room.roster.enrol(hello.key);
        if watch {
            self.room.roster.name_watcher(id, &profile.name, self.shape);
        } else {
            self.seat_member(id, &profile).map_err(|_| Farewell::Full)?;
        }
        Ok(id)
    }

    /// Gives a member a seat, or a place in a team. A pupil keeps the name that it has, which the host may have given.
    pub(super) fn seat_member(&mut self, id: MemberId, profile: &Profile) -> Result<(), Refusal> {
        if !self.room.roster.has_teams() {
            return self.add_place(Owner::Member(id), profile);
        } else if self.room.roster.member(id).is_some_and(|member| member.name.is_empty()) {
            self.room.roster.name_watcher(id, &profile.name, self.shape);
        }
        self.deal_in(id)
    }

    fn sides_are_taken(&self) -> bool {
        self.board.as_ref().is_some_and(|board| self.room.roster.next_players() >= board.most_seats())
    }

    fn watchers_are_full(&self) -> bool {
        let most = if self.room.roster.has_teams() { MAX_MEMBERS - MAX_PUPILS } else { MAX_WATCHERS };
        self.room.roster.watchers().count() >= most
    }

    /// An away watcher is kept, so that it can return to a locked room, until its place is needed. The
    /// rightful host is always kept.
    fn forget_an_away_watcher(&mut self) -> bool {
        let away = self
            .room
            .roster
            .watchers()
            .map(|member| member.id)
            .filter(|id| *id != self.room.roster.rightful_host() && !self.room.is_present(*id));
        let Some(id) = away.min_by_key(|id| self.grace_end(*id)) else { return false };
        self.room.roster.members.retain(|member| member.id != id);
        true
    }

    pub(super) fn add_place(&mut self, owner: Owner, profile: &Profile) -> Result<(), Refusal> {
        if self.room.roster.places.len() >= MAX_PLAYERS {
            return Err(Refusal::Full);
        }
        if self.sides_are_taken() {
            return Err(Refusal::TooFewSides);
        }
        let profile =
            Profile { name: profile.name.clone(), character: self.free_character(&profile.character) };
        let player = self.room.roster.seat(owner, &profile, self.shape);
        self.add_piece();
        self.note(player, Happening::Joined);
        Ok(())
    }

    /// The character that a newcomer wants, unless it is taken and another is not.
    fn free_character(&self, wanted: &String) -> String {
        let index =
            |character: &String| self.characters.iter().position(|known| known == character).unwrap_or(0);
        let is_free = |character: &&String| {
            self.room.roster.places.iter().all(|place| index(&place.character) != index(character))
        };
        [wanted].into_iter().chain(&self.characters).find(is_free).unwrap_or(wanted).clone()
    }

    pub(super) fn players_of(&self, member: MemberId) -> Vec<PlayerId> {
        let places = self.room.roster.places.iter();
        places.filter(|place| place.owner == Owner::Member(member)).map(|place| place.id).collect()
    }

    /// Takes some of a member's own seats away. Without any, it watches under the first one's name.
    pub(super) fn give_up(
        &mut self,
        now: u64,
        member: MemberId,
        players: &[PlayerId],
    ) -> Result<(), Refusal> {
        let Some((_, name)) = self.room.roster.face_of(member).filter(|_| !players.is_empty()) else {
            return Ok(());
        };
        let will_watch = self.players_of(member) == players;
        if will_watch && self.watchers_are_full() && !self.forget_an_away_watcher() {
            return Err(Refusal::Full);
        }
        for &player in players {
            self.remove_place(now, player, Some(Happening::Left));
        }
        if will_watch {
            self.room.roster.name_watcher(member, &name, self.shape);
        }
        Ok(())
    }

    /// Takes a member out of the room, with its seats.
    pub(super) fn dismiss(&mut self, now: u64, member: MemberId, why: &Happening) {
        for player in self.players_of(member) {
            self.remove_place(now, player, Some(why.clone()));
        }
        self.room.roster.members.retain(|other| other.id != member);
    }

    /// Dismisses a member and keeps its key out. Its browser's other keys will have to ask.
    pub(super) fn bar(&mut self, now: u64, member: MemberId) {
        let roster = &mut self.room.roster;
        let Some((key, mark)) = roster.member(member).map(|member| (member.key, member.mark)) else { return };
        roster.barred.push(key);
        roster.unwelcome.extend(mark);
        roster.barred.drain(..roster.barred.len().saturating_sub(MAX_BARRED));
        roster.unwelcome.drain(..roster.unwelcome.len().saturating_sub(MAX_BARRED));
        self.dismiss(now, member, &Happening::Removed);
    }

    /// The member that has this seat, if it is away.
    fn away_owner(&self, player: PlayerId) -> Option<MemberId> {
        match self.room.roster.place(player)?.owner {
            Owner::Member(owner) if !self.room.is_present(owner) => Some(owner),
            _ => None,
        }
    }

    pub(super) fn wish_for(&mut self, member: MemberId, player: PlayerId) -> Result<(), Refusal> {
        self.away_owner(player).ok_or(Refusal::SeatKept)?;
        let roster = &mut self.room.roster;
        let id = roster.new_id();
        roster.wishes.retain(|wish| wish.member != member);
        roster.wishes.push(Wish { id, member, player });
        Ok(())
    }

    /// Drops the wishes that can no longer be granted, and gives the members that made them.
    pub(super) fn drop_stale_wishes(&mut self) -> Vec<MemberId> {
        let wishes = std::mem::take(&mut self.room.roster.wishes).into_iter();
        let (open, stale): (Vec<_>, Vec<_>) = wishes
            .partition(|wish| self.room.is_present(wish.member) && self.away_owner(wish.player).is_some());
        self.room.roster.wishes = open;
        stale.iter().map(|wish| wish.member).collect()
    }

    /// Hands an away seat over. The seat that the newcomer was given on entering goes.
    pub(super) fn grant(&mut self, now: u64, wish: Wish) -> Result<(), Refusal> {
        let former = self.away_owner(wish.player).ok_or(Refusal::SeatKept)?;
        if let [own] = self.players_of(wish.member)[..] {
            self.remove_place(now, own, None);
        }
        let roster = &mut self.room.roster;
        let seat = roster.seat_of(wish.player).ok_or(Refusal::SeatKept)?;
        roster.places[seat].owner = Owner::Member(wish.member);
        if roster.first_place_of(former).is_none() {
            let name = roster.places[seat].name.clone();
            roster.name_watcher(former, &name, self.shape);
        }
        self.note(wish.player, Happening::HandedOver);
        Ok(())
    }
}
