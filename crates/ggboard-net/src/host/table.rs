//! The game at the host: dice, deadlines and away seats.

use ggboard_rules::{Board, DiceTally, Event, Input, Phase, Rng, Seat};

use super::challenging::Arena;
use super::desk::Desk;
use super::errand::Errand;
use crate::id::MemberId;
use crate::journal;
use crate::local::Local;
use crate::planner::Bots;
use crate::pulse::earliest;
use crate::room::{Room, Wait};
use crate::roster::Owner;
use crate::shape::Shape;
use crate::{Entry, Happening, Notice, PlayerId};

/// Milliseconds for which an away seat is waited for: enough for a reload.
const GRACE_MS: u64 = 10_000;

pub(super) struct Table {
    pub(super) room: Room,
    /// The host's own member.
    pub(super) me: MemberId,
    /// What has happened since the last update.
    pub(super) news: Vec<Entry>,
    /// What the journal has gained since then.
    pub(super) steps: Vec<u8>,
    /// The history was cleared since the last update.
    pub(super) jumped: bool,
    /// What names are compared by.
    pub(super) shape: Shape,
    /// The characters that this device knows.
    pub(super) characters: Vec<String>,
    /// The board that `room` names, with its house rules.
    pub(super) board: Option<Board>,
    /// The bots for that board, where there is no planner to ask.
    pub(super) bots: Bots,
    pub(super) errand: Errand,
    pub(super) desk: Desk,
    pub(super) arena: Arena,
    /// Apart from the dice, so that no roll depends on who is a bot.
    pub(super) bot_rng: Rng,
    /// The members that are away, and when their grace ends.
    away: Vec<(MemberId, u64)>,
    pub(super) moving_until: Option<u64>,
    /// When the present decision opened.
    pub(super) idle_since: u64,
}

impl Table {
    /// `unbroken` if this device has followed the room until now.
    pub(super) fn new(local: &mut Local, mut room: Room, me: MemberId, unbroken: bool) -> Self {
        let stint = u32::from_le_bytes(local.device.random_bytes());
        room.roster.lineage.begin(stint, room.snapshot.moves, unbroken);
        let mut table = Self {
            characters: local.device.characters.clone(),
            board: None,
            desk: if room.roster.lesson.is_some() { Desk::fetch(local) } else { Desk::default() },
            arena: Arena::open(local, &room.bout),
            room,
            me,
            news: Vec::new(),
            steps: Vec::new(),
            jumped: false,
            shape: local.shape,
            bots: Bots::default(),
            errand: Errand::default(),
            bot_rng: Rng::new(u64::from_le_bytes(local.device.random_bytes())),
            away: Vec::new(),
            moving_until: None,
            idle_since: local.now,
        };
        table.lay_board(local);
        let lost = table.room.roster.board.filter(|_| table.room.roster.board_lost);
        local.notices.extend(lost.map(|label| Notice::BoardWanted(label.public.hash)));
        table
    }

    /// Takes the room's board from the device. While that lacks it, the game is kept as it is.
    pub(super) fn lay_board(&mut self, local: &Local) {
        let pack = self.room.own(local.pack.as_ref());
        // Only a save can name rules that its board does not allow.
        if pack.is_some() && self.room.board(pack).is_none() {
            self.room.roster.house_rules = None;
            self.clear_game();
        }
        self.board = self.room.board(pack).cloned();
        self.room.roster.board_lost = self.room.roster.board.is_some() && self.board.is_none();
        if self.board.as_ref().is_some_and(|board| self.room.game_on(board).is_none()) {
            self.clear_game();
        }
        (self.bots, self.idle_since) = (Bots::default(), local.now);
    }

    /// Whether seats can change. A game's pieces cannot be added or taken off without its board.
    pub(super) fn can_reseat(&self) -> bool {
        self.board.is_some() || self.room.snapshot.game.is_none()
    }

    /// Waits no longer for these members, unless they come back.
    pub(super) fn end_grace(&mut self, now: u64, members: impl Iterator<Item = MemberId>) {
        self.away = members.map(|id| (id, now)).collect();
    }

    pub(super) fn note(&mut self, player: PlayerId, what: Happening) {
        self.news.push(self.room.entry(player, what));
    }

    /// Gives the roster's newest place a piece, if a game is being played.
    pub(super) fn add_piece(&mut self) {
        let snapshot = &mut self.room.snapshot;
        if let (Some(game), Some(board)) = (&mut snapshot.game, &self.board)
            && game.winner().is_none()
            && game.join(board).is_ok()
        {
            snapshot.dice.push(DiceTally::default());
            self.steps.extend(journal::join());
        }
    }

    /// Takes a place out of the roster, and its piece out of the game.
    pub(super) fn remove_place(&mut self, now: u64, player: PlayerId, why: Option<Happening>) {
        let Some(index) = self.room.roster.seat_of(player) else { return };
        let entry = why.map(|what| self.room.entry(player, what));
        let before = self.decision();
        let mut events = Vec::new();
        if let (Some(game), Some(board), Some(seat)) =
            (&mut self.room.snapshot.game, &self.board, Seat::new(index))
            && index < game.players()
        {
            if game.winner() == Some(seat) {
                self.room.roster.places[index].owner = Owner::Gone;
                return self.news.extend(entry);
            }
            match game.remove(board, seat) {
                Ok(passed) => {
                    events.extend(passed);
                    self.steps.extend(journal::removal(seat));
                    self.room.snapshot.dice.remove(index);
                }
                // It was the only seat.
                Err(_) => self.clear_game(),
            }
        }
        self.room.roster.unseat(index);
        self.news.extend(entry);
        self.follow(now, &events, before);
    }

    /// Plays a member's answer, if the open decision is that member's.
    pub(super) fn play(&mut self, local: &mut Local, member: MemberId, decision: u32, answer: Option<Input>) {
        if decision == self.room.snapshot.decision
            && !self.room.is_held()
            && self.moving_until.is_none_or(|until| local.now >= until)
            && !self.room.waits_for_host()
            && self.room.roller() == Some(member)
        {
            self.apply(local, answer);
        }
    }

    /// Hands the rules an answer, unread. What chance decides is drawn here, and taken from nobody.
    pub(super) fn apply(&mut self, local: &mut Local, answer: Option<Input>) {
        let (Some(game), Some(board)) = (&self.room.snapshot.game, &self.board) else { return };
        let Some(decision) = game.decision(board) else { return };
        let input = match answer {
            Some(_) if decision.is_chance() => None,
            Some(input) => Some(input),
            None => local.device.draw(&decision),
        };
        input.into_iter().for_each(|input| self.give(local.now, input));
    }

    pub(super) fn give(&mut self, now: u64, input: Input) {
        let before = self.decision();
        // Nobody has had the die in a round that is only beginning.
        let roller = self.room.roller().filter(|_| {
            !matches!(
                before,
                Some((
                    _,
                    Phase::Question { everyone: true, .. } | Phase::Challenge { opens_round: true, .. }
                ))
            )
        });
        let (Some(game), Some(board)) = (&mut self.room.snapshot.game, &self.board) else { return };
        let Some(decision) = game.decision(board) else { return };
        let Ok(events) = game.apply(board, input) else { return };
        let (roller, events) = (roller.filter(|_| events.turns_ended() > 0), Vec::from_iter(events));
        self.steps.extend(journal::answer(&decision, input));
        self.room.snapshot.moves = self.room.snapshot.moves.saturating_add(1);
        roller.into_iter().for_each(|roller| self.pass_die(roller));
        self.follow(now, &events, before);
    }

    /// Who must decide what.
    fn decision(&self) -> Option<(PlayerId, Phase)> {
        Some((self.room.active()?.id, self.room.snapshot.game.as_ref()?.phase()))
    }

    /// Records a change to the game and the time that showing it takes.
    fn follow(&mut self, now: u64, events: &[Event], before: Option<(PlayerId, Phase)>) {
        if events.is_empty() && self.decision() == before {
            return;
        }
        let mut until = self.moving_until.unwrap_or(now).max(now);
        for &event in events {
            until += u64::from(self.room.roster.settings.pace.duration(&event));
            self.news.extend(self.room.entry_for(event));
            if let Some(tally) = self.room.snapshot.dice.get_mut(event.seat().index()) {
                tally.count(&event);
            }
            if let (Event::Won { .. }, Some(place)) =
                (event, self.room.roster.places.get_mut(event.seat().index()))
            {
                place.wins = place.wins.saturating_add(1);
            }
        }
        (self.moving_until, self.idle_since) = ((until > now).then_some(until), now);
        self.room.snapshot.decision = self.room.snapshot.decision.wrapping_add(1);
    }

    /// Notes which members are connected.
    pub(super) fn call_register(&mut self, now: u64, connected: &[MemberId]) {
        let members = self.room.roster.members.iter().map(|member| member.id);
        let away: Vec<_> = members.filter(|id| *id != self.me && !connected.contains(id)).collect();
        self.away = away.iter().map(|&id| (id, self.grace_end(id).unwrap_or(now + GRACE_MS))).collect();
        self.room.snapshot.away = away;
    }

    /// Starts every wait again.
    pub(super) fn hold(&mut self, now: u64) {
        self.away.clear();
        self.idle_since = now;
    }

    pub(super) fn grace_end(&self, member: MemberId) -> Option<u64> {
        self.away.iter().find(|(id, _)| *id == member).map(|(_, end)| *end)
    }

    pub(super) fn is_past_grace(&self, now: u64, owner: Owner) -> bool {
        matches!(owner, Owner::Member(id) if self.grace_end(id).is_some_and(|end| now >= end))
    }

    /// Does what is due.
    pub(super) fn advance(&mut self, local: &mut Local) {
        let now = local.now;
        if self.moving_until.take_if(|until| now >= *until).is_some() {
            self.idle_since = now;
        }
        if self.room.is_held() {
            self.hold(now);
        } else {
            self.mark_absences(now);
            self.play_unasked(local);
            self.estimate(local);
        }
        self.tend_challenge(local);
        self.tend_question(local);
    }

    /// Tells the rules which seats to pass over. A seat that an earlier host was passing over gets no
    /// second grace.
    fn mark_absences(&mut self, now: u64) {
        for seat in (0..self.room.roster.places.len()).filter_map(Seat::new) {
            let (owner, before) = (self.room.roster.places[seat.index()].owner, self.decision());
            let away = !self.room.is_connected(owner) && !self.room.roster.settings.bots_for_away;
            let overdue = self.is_past_grace(now, owner);
            let (Some(game), Some(board)) = (&mut self.room.snapshot.game, &self.board) else { return };
            let absent = away && (overdue || game.is_absent(seat));
            if game.winner().is_none()
                && absent != game.is_absent(seat)
                && let Ok(events) = game.set_absent(board, seat, absent)
            {
                let events: Vec<_> = events.into_iter().collect();
                self.steps.extend(journal::absence(seat, absent));
                self.follow(now, &events, before);
            }
        }
    }

    /// What the host will next do unasked, and when.
    pub(super) fn wait(&self, now: u64) -> Option<(Wait, u64)> {
        if let Some(until) = self.moving_until {
            return Some((Wait::Move, until));
        }
        let owner = self.room.active().filter(|_| !self.room.is_held() && !self.room.waits_for_host())?.owner;
        let settings = self.room.roster.settings;
        let overdue = self.is_past_grace(now, owner);
        if owner == Owner::Bot || (overdue && settings.bots_for_away) {
            return Some((Wait::Bot, self.idle_since + u64::from(settings.pace.bot_delay())));
        }
        let seconds = settings.turn_timer.filter(|_| !overdue)?;
        Some((Wait::Timer, self.idle_since + u64::from(seconds.max(1)) * 1000))
    }

    pub(super) fn due(&self, now: u64) -> Option<u64> {
        let graces = self.away.iter().map(|(_, end)| *end).filter(|end| *end > now);
        // What is overdue waits for the planner.
        let wait = self.wait(now).map(|(_, due)| self.errand.due().filter(|_| due <= now).unwrap_or(due));
        earliest(&[wait, graces.min(), self.question_due(), self.challenge_due()])
    }
}
