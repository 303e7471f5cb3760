//! What each device is shown of a bout. Nobody learns the deal before their go, or sees another's while one of their
//! own is still to come.

use ggboard_rules::{Challenge, Places, Seat};

use super::go::Go;
use super::{Bout, HANDOVER_MS};
use crate::id::MemberId;
use crate::{ChallengeRole, ChallengeStanding, Challenged, PlayerId, ShownGo};

impl Bout {
    /// The places of these players, who are in seat order, if the scores stayed as they are.
    pub(crate) fn standings(
        &self,
        players: &[PlayerId],
        challenge: Challenge,
    ) -> Option<(Places, Vec<ChallengeStanding>)> {
        let scores = Vec::from_iter(players.iter().map(|&player| self.score(player)));
        let places = Places::of(&scores)?;
        let standing = |(seat, place): (Seat, u8)| {
            let (player, score) = (players[seat.index()], scores[seat.index()]);
            let mut own = self.goes.iter().filter(|go| go.who.player == player && go.is_ready).peekable();
            let is_done = own.peek().is_some() && own.all(|go| go.has_ended);
            ChallengeStanding { player, score, is_done, place, steps: challenge.prize(places, seat) }
        };
        Some((places, (0..).map_while(Seat::new).zip(places.iter()).map(standing).collect()))
    }

    /// What is the same for every device.
    pub(crate) fn shown(&self, players: &[PlayerId], challenge: Challenge) -> Challenged {
        let standings = match &self.outcome {
            Some((standings, _)) => standings.clone(),
            None => self.standings(players, challenge).map(|(_, standings)| standings).unwrap_or_default(),
        };
        Challenged {
            id: self.id,
            game: self.game,
            prizes: challenge.prizes().to_vec(),
            role: ChallengeRole::Over { is_judged: self.limits.is_some() },
            time_ms: None,
            deadline: None,
            standings,
            wants_ready: false,
        }
    }

    /// Makes that one device's.
    pub(crate) fn fit_to(&self, member: MemberId, clock: u32, shown: &mut Challenged) {
        if self.outcome.is_some() {
            return;
        }
        let own = self.goes.iter().filter(|go| go.device() == Some(member));
        let next = own.clone().find(|go| !go.has_ended);
        let named = next.filter(|_| own.clone().count() > 1).map(|go| go.who.player);
        let leader = self.goes.iter().find(|go| self.leader.is_some_and(|(id, _)| id == go.who.id));
        let left = |from: u32, length: u32| ((from + length).saturating_sub(clock), length);
        let time_of = |go: &Go| Some(left(go.opens_at?, self.limits?.go_ms));

        shown.wants_ready = own.clone().any(|go| !go.is_ready);
        (shown.role, shown.time_ms) = match next {
            _ if self.opened_at.is_none() => (ChallengeRole::Reads(named), Some(left(0, self.countdown_ms))),
            Some(go) if go.is_open(clock) => (ChallengeRole::Plays(self.show(go)), time_of(go)),
            Some(go) => (ChallengeRole::Reads(named), go.opens_at.map(|at| (at - clock, HANDOVER_MS))),
            None => (ChallengeRole::Watches(leader.map(|go| self.show(go))), leader.and_then(time_of)),
        };
    }

    fn show(&self, go: &Go) -> ShownGo {
        ShownGo { id: go.who.id, player: go.who.player, seed: self.seed, inputs: go.inputs.clone() }
    }

    /// The goes that are being played, which changes with the clock alone.
    pub(crate) fn open_count(&self, clock: u32) -> usize {
        self.goes.iter().filter(|go| go.is_open(clock)).count()
    }
}
