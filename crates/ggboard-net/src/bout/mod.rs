//! One challenge at the host, from its countdown until the rules have its places. It never reads an input: a referee
//! does, whose rulings come later or never.
//!
//! It is stored with the host's saved game. Never rename or remove a field; [`crate::stored`] says how to add one.

mod go;
mod showing;

use ggboard_rules::Minigame;
use ggboard_rules::appeal::{Appeal, Next, Ruling};
use serde::{Deserialize, Serialize};

pub(crate) use self::go::{Entrant, Hand};
use self::go::{Go, Limits};
use crate::id::MemberId;
use crate::{ChallengeStanding, Contention, PlayerId};

/// The longest that any game's go may be.
const GO_MS: u32 = 60_000;

/// For passing a device on to its next player.
const HANDOVER_MS: u32 = 5_000;

/// How long a bout waits for a referee, and for the first device that can play.
const LOADING_MS: u32 = 20_000;

/// How long watchers stay with one leader, at least.
const LEAD_MS: u32 = 4_000;

/// Its times are milliseconds on a clock of its own, which stands still in a pause and while the host is away.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bout {
    /// Random, so that an input for an earlier bout, or for an earlier host's, is not taken.
    pub(crate) id: u32,
    /// The point of the game at which it is due.
    pub(crate) moves: u32,
    pub(crate) game: Minigame,
    seed: u32,
    countdown_ms: u32,
    limits: Option<Limits>,
    opened_at: Option<u32>,
    goes: Vec<Go>,
    /// The go that watchers see, and since when.
    leader: Option<(u32, u32)>,
    /// Once it is over: how it ended, and until when that is shown.
    pub(crate) outcome: Option<(Vec<ChallengeStanding>, u32)>,
    /// The ticket of the appeal that asks for its `limits`, and whether that has failed.
    #[serde(skip)]
    enquiry: Option<(u32, bool)>,
}

/// What a bout needs of its room.
pub(crate) struct Setting<'a> {
    pub(crate) clock: u32,
    pub(crate) entrants: &'a [Entrant],
    /// Whether a device is there, or may be back in a moment.
    pub(crate) is_expected: &'a dyn Fn(MemberId) -> bool,
    /// Whether bots may hurry even where no person has played.
    pub(crate) is_instant: bool,
}

impl Bout {
    pub(crate) fn new([id, seed]: [u32; 2], moves: u32, game: Minigame, countdown_ms: u32) -> Self {
        let (limits, opened_at, goes, leader, outcome, enquiry) = Default::default();
        Self { id, moves, game, seed, countdown_ms, limits, opened_at, goes, leader, outcome, enquiry }
    }

    pub(crate) fn hear(&mut self, clock: u32, member: MemberId, contention: &Contention) {
        let own = self.goes.iter_mut().filter(|go| go.device() == Some(member) && contention.id == self.id);
        for go in own {
            match (contention.input, self.limits) {
                (None, _) => go.get_ready(clock),
                (Some((id, index, input)), Some(limits)) if id == go.who.id => {
                    go.hear(clock, limits, index, input)
                }
                _ => {}
            }
        }
    }

    /// Gives the device that waits to hear of it. Without a ruling, a go's appeal is made again in a while.
    pub(crate) fn take_ruling(
        &mut self,
        clock: u32,
        ticket: u32,
        ruling: Option<Ruling>,
    ) -> Option<MemberId> {
        if self.enquiry == Some((ticket, false)) {
            self.limits =
                ruling.map(|ruling| Limits { go_ms: ruling.go_ms.min(GO_MS), aim_ms: ruling.aim_ms });
            self.enquiry = Some((ticket, self.limits.is_none()));
            return None;
        }
        let go = self.goes.iter_mut().find(|go| go.appeal.is_some_and(|(own, _)| own == ticket))?;
        go.take_ruling(clock, ruling?);
        go.device()
    }

    /// Does what is due, and says whether all are done. `appeal` is given each question for the referee, without its
    /// luck, under a ticket from `tickets`.
    pub(crate) fn tend(
        &mut self,
        setting: &Setting,
        tickets: &mut u32,
        appeal: &mut dyn FnMut(u32, Appeal),
    ) -> bool {
        let (clock, game, seed) = (setting.clock, self.game, self.seed);
        let mut ask = |tickets: &mut u32, inputs: &[u32], next| {
            appeal(*tickets, Appeal { game, seed, inputs: inputs.to_vec(), next, luck: 0 });
            *tickets = tickets.wrapping_add(1);
        };
        self.enrol(setting.entrants);
        let Some(limits) = self.limits else {
            if self.enquiry.is_none() {
                self.enquiry = Some((*tickets, false));
                ask(tickets, &[], Next::Nothing);
            }
            return clock >= LOADING_MS || self.enquiry.is_some_and(|(_, has_failed)| has_failed);
        };
        let people = || self.goes.iter().filter(|go| go.device().is_some_and(setting.is_expected));
        let can_play = people().any(|go| go.is_ready);
        let is_hurried = (can_play || setting.is_instant) && !people().any(|go| go.is_ready && !go.has_ended);
        let countdown_ms = match people().next() {
            Some(_) if !can_play => LOADING_MS,
            None if setting.is_instant => 0,
            _ => self.countdown_ms,
        };
        if self.opened_at.is_none() && clock < countdown_ms {
            return false;
        }
        self.open_goes(clock);
        for go in self.goes.iter_mut().filter(|go| go.is_open(clock)) {
            go.tend(clock, limits, is_hurried, *tickets)
                .into_iter()
                .for_each(|next| ask(tickets, &go.inputs, next));
        }
        self.follow_leader(clock);
        self.goes
            .iter()
            .all(|go| go.has_ended || !go.is_ready || !go.device().is_none_or(setting.is_expected))
    }

    /// Keeps one go for each entrant. Whether a bot plays it stays as it began.
    fn enrol(&mut self, entrants: &[Entrant]) {
        self.goes.retain(|go| entrants.iter().any(|entrant| entrant.id == go.who.id));
        for &entrant in entrants {
            match self.goes.iter_mut().find(|go| go.who.id == entrant.id) {
                Some(go) if go.device().is_some() && matches!(entrant.hand, Hand::Device(_)) => {
                    go.who = entrant
                }
                Some(_) => {}
                None => self.goes.push(Go::new(entrant)),
            }
        }
    }

    /// All begin together, but for those who share a device.
    fn open_goes(&mut self, clock: u32) {
        let opened_at = *self.opened_at.get_or_insert(clock);
        for index in 0..self.goes.len() {
            let (earlier, [go, ..]) = self.goes.split_at_mut(index) else { continue };
            let before = earlier.iter().rfind(|other| go.device().is_some() && other.device() == go.device());
            go.opens_at = go.opens_at.or(match before {
                Some(before) => before.has_ended.then_some(clock + HANDOVER_MS),
                None => Some(opened_at),
            });
        }
    }

    fn follow_leader(&mut self, clock: u32) {
        let playing = self.goes.iter().filter(|go| go.is_open(clock) && go.is_ready);
        let present =
            self.leader.and_then(|(id, since)| Some((playing.clone().find(|go| go.who.id == id)?, since)));
        let best = playing.rev().max_by_key(|go| go.score);
        let stays = present
            .zip(best)
            .is_some_and(|((go, since), best)| go.score == best.score || clock < since + LEAD_MS);
        if !stays {
            self.leader = best.map(|go| (go.who.id, clock));
        }
    }

    /// Ends every go as it stands.
    pub(crate) fn ring_the_bell(&mut self) {
        self.goes.iter_mut().for_each(Go::end);
    }

    /// A team's is the mean of those of its members who took part.
    fn score(&self, player: PlayerId) -> u32 {
        let own = self.goes.iter().filter(|go| go.who.player == player && go.is_ready);
        let count = own.clone().count().max(1) as u64;
        ((own.map(|go| u64::from(go.score)).sum::<u64>() + count / 2) / count) as u32
    }
}
