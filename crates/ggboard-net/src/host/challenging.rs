//! The course of a challenge at the host: it opens, has its inputs judged, and hands the rules its places.

use ggboard_rules::appeal::{Appeal, Ruling};
use ggboard_rules::{Challenge, Input, Minigame};

use super::table::Table;
use crate::bout::{Bout, Entrant, Hand, Setting};
use crate::id::MemberId;
use crate::local::Local;
use crate::pace::PLACES_MS;
use crate::pulse::earliest;
use crate::roster::{Owner, Place};
use crate::{BotLevel, Contention, Notice, Pace, PlayerId, Stage, stored};

/// Milliseconds between looks at the bout's clock. What has changed meanwhile is then stored, and told to everyone.
const TICK_MS: u32 = 250;

/// Milliseconds of the countdown: the first time that a room plays a game, and later.
const COUNTDOWN_MS: (u32, u32) = (10_000, 4_000);

/// The least milliseconds for which the places are shown, at any pace.
const OUTCOME_MS: u32 = 2_500;

#[derive(Default)]
pub(super) struct Arena {
    pub(super) bout: Option<Bout>,
    /// The bout's own.
    pub(super) clock: u32,
    /// When that was last moved on, while it runs.
    counted_at: Option<u64>,
    /// What everyone was last told: the bout, how many of its goes were open, and whether its clock ran.
    told: Option<(Bout, usize, bool)>,
    /// The clock's tick at which that was last compared.
    tick: u32,
    /// Grows whenever everyone must be told again.
    pub(super) edition: u32,
    /// Those that must be told sooner, since an input of theirs has been ruled on.
    pub(super) movers: Vec<MemberId>,
    next_ticket: u32,
}

impl Arena {
    /// With the bout of a host that was reloaded, if these bytes have one.
    pub(super) fn open(local: &mut Local, bytes: &[u8]) -> Self {
        let (clock, bout) = stored::decode(bytes).unwrap_or_default();
        // Random, so that a ruling for an earlier host on this page is not taken.
        Self { bout, clock, next_ticket: u32::from_le_bytes(local.device.random_bytes()), ..Self::default() }
    }

    /// Moves the clock on to now. It goes on running, or stands still from here on.
    pub(super) fn count_time(&mut self, now: u64, runs: bool) {
        let since = std::mem::replace(&mut self.counted_at, runs.then_some(now));
        self.clock = self.clock.saturating_add(u32::try_from(now - since.unwrap_or(now)).unwrap_or(u32::MAX));
    }

    /// The bout that takes inputs now, and its clock.
    fn running(&mut self, now: u64) -> Option<(&mut Bout, u32)> {
        self.count_time(now, self.counted_at.is_some());
        Some((self.bout.as_mut().filter(|bout| bout.outcome.is_none())?, self.clock))
    }

    pub(super) fn hear(&mut self, now: u64, member: MemberId, contention: &Contention) {
        let takes_it = self.counted_at.is_some() || contention.input.is_none();
        if let Some((bout, clock)) = self.running(now).filter(|_| takes_it) {
            bout.hear(clock, member, contention);
        }
    }

    pub(super) fn take_ruling(&mut self, now: u64, ticket: u32, words: &[u32]) {
        let mover = self
            .running(now)
            .and_then(|(bout, clock)| bout.take_ruling(clock, ticket, Ruling::from_words(words)));
        self.movers.extend(mover);
    }
}

impl Table {
    /// The challenge that the game waits for.
    pub(super) fn challenge(&self) -> Option<Challenge> {
        self.room.snapshot.game.as_ref()?.challenge(self.board.as_ref()?)
    }

    pub(super) fn seated(&self) -> Vec<PlayerId> {
        self.room.roster.places.iter().map(|place| place.id).collect()
    }

    fn entrants(&self, now: u64) -> Vec<Entrant> {
        let roster = &self.room.roster;
        let player = |place: &Place| {
            let hand = match place.owner {
                _ if self.is_played_by_bot(now, place) => {
                    Hand::Bot { is_good: place.level == BotLevel::Expert }
                }
                Owner::Member(member) => Hand::Device(member),
                Owner::Bot | Owner::Gone | Owner::Team => return None,
            };
            Some(Entrant { id: place.id.0, player: place.id, hand })
        };
        let pupils = roster.members.iter();
        let pupils = pupils
            .filter_map(|it| Some(Entrant { id: it.id.0, player: it.team?, hand: Hand::Device(it.id) }));
        roster.places.iter().filter_map(player).chain(pupils).collect()
    }

    /// Does what is due about the challenge, whether or not the game is held.
    pub(super) fn tend_challenge(&mut self, local: &mut Local) {
        let (now, is_held, challenge) = (local.now, self.room.is_held(), self.challenge());
        self.arena.count_time(now, !is_held);
        let (clock, moves) = (self.arena.clock, self.room.snapshot.moves);
        let is_due =
            challenge.is_some() && !is_held && self.moving_until.is_none() && now >= self.unasked_at();
        self.arena.bout.take_if(|bout| match bout.outcome {
            Some((_, until)) => clock >= until || is_due || is_held || self.room.stage() == Stage::Lobby,
            None => bout.moves != moves || (challenge.is_none() && !self.room.roster.board_lost),
        });
        if let Some(challenge) = challenge.filter(|_| is_due && self.arena.bout.is_none()) {
            self.open_challenge(local, challenge);
        }
        if let Some(mut bout) = self.arena.bout.take_if(|bout| !is_held && bout.outcome.is_none()) {
            let setting = Setting {
                clock: self.arena.clock,
                entrants: &self.entrants(now),
                is_expected: &|member| !self.is_past_grace(now, Owner::Member(member)),
                is_instant: self.room.roster.settings.pace == Pace::Instant,
            };
            let mut ticket = self.arena.next_ticket;
            let is_done = bout.tend(&setting, &mut ticket, &mut |ticket, appeal| {
                let appeal = Appeal { luck: u32::from_le_bytes(local.device.random_bytes()), ..appeal };
                local.notify(Notice::Appeal(ticket, appeal.game, appeal.to_words()));
            });
            let id = bout.id;
            (self.arena.bout, self.arena.next_ticket) = (Some(bout), ticket);
            if is_done {
                self.end_challenge(now, id);
            }
        }
        self.note_changes(local);
    }

    /// Where the board leaves the game open, it is the one that the room has gone longest without.
    fn open_challenge(&mut self, local: &mut Local, challenge: Challenge) {
        let (played, games) = (&self.room.roster.challenges, Minigame::all());
        let turned =
            games.clone().cycle().skip(self.room.roster.code.as_str().as_bytes()[0].into()).take(games.len());
        let stalest = turned.min_by_key(|game| played.iter().position(|own| own == game));
        let Some(game) = challenge.game().or(stalest) else { return };
        let countdown_ms = if played.contains(&game) { COUNTDOWN_MS.1 } else { COUNTDOWN_MS.0 };
        let random = [0; 2].map(|_| u32::from_le_bytes(local.device.random_bytes()));
        (self.arena.bout, self.arena.clock) =
            (Some(Bout::new(random, self.room.snapshot.moves, game, countdown_ms)), 0);
    }

    /// Ends the bout with this id as it stands. A late click names an earlier one, and does nothing.
    pub(super) fn end_challenge(&mut self, now: u64, id: u32) {
        let (seated, challenge, roster) = (self.seated(), self.challenge(), &mut self.room.roster);
        let Some((bout, clock)) = self.arena.running(now).filter(|(bout, _)| bout.id == id) else { return };
        bout.ring_the_bell();
        let Some((places, standings)) = challenge.and_then(|it| bout.standings(&seated, it)) else { return };
        bout.outcome = Some((standings, clock + roster.settings.pace.scale(PLACES_MS).max(OUTCOME_MS)));
        roster.challenges.retain(|&game| game != bout.game);
        roster.challenges.push(bout.game);
        self.idle_since = now;
        self.give(now, Input::Rank(places));
    }

    /// Has a change stored and told: at once if a bout has come or gone, and else once a tick. To tell everyone of
    /// every input would make the host's work grow with the square of the class.
    fn note_changes(&mut self, local: &mut Local) {
        let Arena { bout, clock, counted_at, told, tick, edition, .. } = &mut self.arena;
        let (runs, outline) =
            (counted_at.is_some(), |bout: &Bout, runs| (bout.id, bout.outcome.is_some(), runs));
        let is_urgent =
            bout.as_ref().map(|bout| outline(bout, runs)) != told.as_ref().map(|it| outline(&it.0, it.2));
        if std::mem::replace(tick, *clock / TICK_MS) == *tick && !is_urgent {
            return;
        }
        let present = bout.as_ref().map(|bout| (bout.clone(), bout.open_count(*clock), runs));
        if present != *told {
            (*told, *edition, local.unsaved) = (present, *edition + 1, true);
            let running = bout.as_ref().filter(|bout| bout.outcome.is_none());
            self.room.bout =
                running.map(|bout| stored::encode(&[], &(*clock, Some(bout)))).unwrap_or_default();
        }
    }

    pub(super) fn challenge_due(&self) -> Option<u64> {
        let Arena { bout, clock, counted_at, .. } = &self.arena;
        let tick = counted_at.filter(|_| bout.is_some()).map(|at| at + u64::from(TICK_MS - clock % TICK_MS));
        let is_next = bout.as_ref().is_none_or(|bout| bout.outcome.is_some()) && self.moving_until.is_none();
        let opening = self.challenge().filter(|_| is_next && !self.room.is_held()).map(|_| self.unasked_at());
        earliest(&[tick, opening])
    }
}
