//! Teams: who is in which, and how the die goes round.

use ggboard_rules::Rng;

use super::table::Table;
use crate::id::MemberId;
use crate::local::Local;
use crate::roster::{MAX_PLAYERS, MAX_PUPILS, Owner};
use crate::{PlayerId, Profile, Refusal};

impl Table {
    /// In the lobby, where seats change without a game to follow them.
    pub(super) fn set_teams(&mut self, local: &mut Local, teams: &[Profile]) -> Result<(), Refusal> {
        let most = self.board.as_ref().map_or(MAX_PLAYERS, |board| board.most_seats());
        if teams.len() > most {
            return Err(if most < MAX_PLAYERS { Refusal::TooFewSides } else { Refusal::Full });
        } else if teams.is_empty() && !self.room.roster.has_teams() {
            return Ok(());
        }
        let teams = teams
            .iter()
            .map(Profile::checked)
            .collect::<Result<Vec<_>, _>>()
            .map_err(|_| Refusal::BadName)?;
        let roster = &self.room.roster;
        let faces = roster.members.iter().filter_map(|member| Some((member.id, roster.face_of(member.id)?)));
        let mut people: Vec<_> =
            faces.filter_map(|(id, (player, name))| player.map(|_| (id, name))).collect();
        self.clear_seats(teams.len(), most);
        people.iter().for_each(|(id, name)| self.room.roster.name_watcher(*id, name, self.shape));

        if teams.is_empty() {
            // The host watched only for the teams' sake.
            people.retain(|(id, _)| *id != self.me);
            let own = self.room.roster.face_of(self.me).map(|(_, name)| (self.me, name));
            for (id, name) in own.into_iter().chain(people) {
                self.room.roster.name_watcher(id, "", self.shape);
                if self
                    .add_place(Owner::Member(id), &Profile { name: name.clone(), character: String::new() })
                    .is_err()
                {
                    self.room.roster.name_watcher(id, &name, self.shape);
                }
            }
            return Ok(());
        }
        for profile in &teams[self.teams().count()..] {
            self.add_place(Owner::Team, profile)?;
        }
        people.retain(|(id, _)| *id != self.me);
        let mut rng = Rng::new(u64::from_le_bytes(local.device.random_bytes()));
        while !people.is_empty() {
            let (id, _) = people.swap_remove(rng.below(people.len()));
            _ = self.deal_in(id);
        }
        Ok(())
    }

    /// Leaves so many of the teams, with nobody in them, and the bots that there is room for beside them.
    fn clear_seats(&mut self, teams: usize, most: usize) {
        let roster = &mut self.room.roster;
        roster.members.iter_mut().for_each(|member| member.team = None);
        self.room.snapshot.rollers.clear();
        let (mut teams, mut bots, mut seat) = (0..teams, teams..most, 0);
        while let Some(place) = roster.places.get(seat) {
            match place.owner {
                Owner::Team if teams.next().is_some() => seat += 1,
                Owner::Bot if bots.next().is_some() => seat += 1,
                _ => roster.unseat(seat),
            }
        }
    }

    fn teams(&self) -> impl Iterator<Item = PlayerId> {
        self.room.roster.places.iter().filter(|place| place.owner == Owner::Team).map(|place| place.id)
    }

    pub(super) fn class_is_full(&self) -> bool {
        self.room.roster.members.iter().filter(|member| member.team.is_some()).count() >= MAX_PUPILS
    }

    /// Puts a watcher in the smallest team.
    pub(super) fn deal_in(&mut self, id: MemberId) -> Result<(), Refusal> {
        let members = &self.room.roster.members;
        let smallest = self
            .teams()
            .min_by_key(|&team| members.iter().filter(|member| member.team == Some(team)).count());
        let team = smallest.filter(|_| !self.class_is_full()).ok_or(Refusal::Full)?;
        self.room.roster.member_mut(id).filter(|member| member.team.is_none()).ok_or(Refusal::NotNow)?.team =
            Some(team);
        Ok(())
    }

    pub(super) fn is_pupil(&self, id: MemberId) -> bool {
        self.room.roster.member(id).is_some_and(|member| member.team.is_some())
    }

    /// Moves a pupil to another team, or with `None` out of its own.
    pub(super) fn move_pupil(&mut self, id: MemberId, team: Option<PlayerId>) -> Result<(), Refusal> {
        let is_allowed = self.is_pupil(id) && team.is_none_or(|team| self.teams().any(|own| own == team));
        self.room.roster.member_mut(id).filter(|_| is_allowed).ok_or(Refusal::NotNow)?.team = team;
        self.room.snapshot.rollers.retain(|roller| *roller != id);
        Ok(())
    }

    /// Notes that a member has had its team's die, so that the next one gets it.
    pub(super) fn pass_die(&mut self, roller: MemberId) {
        let roster = &self.room.roster;
        let team_of = |id| roster.member(id)?.team;
        if let Some(team) = team_of(roller) {
            self.room.snapshot.rollers.retain(|&other| team_of(other).is_some_and(|own| own != team));
            self.room.snapshot.rollers.push(roller);
        }
    }
}
