//! The course of a question at the host: it opens, takes answers, closes, and hands the rules its verdicts.

use ggboard_rules::{Input, Phase, Rng, Seat, Verdicts};

use super::table::Table;
use crate::id::MemberId;
use crate::lesson::{Occasion, Voice};
use crate::local::Local;
use crate::pulse::earliest;
use crate::roster::{Owner, Place};
use crate::{Command, Refusal, Reply};

/// Milliseconds for which answers gather before their count is told and they are stored. Telling everyone of each
/// would make the host's work grow with the square of the class.
const GATHER_MS: u64 = 500;

/// Milliseconds that the host can add at a time.
const EXTENSION_MS: u32 = 15_000;

/// Milliseconds to read an outcome at the normal pace, those for each character of its explanation, and the least
/// at any pace.
const READING_MS: (u32, u32, u32) = (4_000, 50, 2_000);

impl Table {
    /// The point of the game, if it waits for verdicts.
    fn occasion(&self) -> Option<Occasion> {
        let Phase::Question { everyone, .. } = self.room.snapshot.game.as_ref()?.phase() else { return None };
        let player = self.room.active().filter(|_| !everyone).map(|place| place.id);
        Some(Occasion { moves: self.room.snapshot.moves, player })
    }

    /// The places whose verdicts the rules wait for.
    pub(super) fn judged(&self) -> impl Iterator<Item = &Place> {
        let occasion = self.occasion();
        let is_judged =
            move |place: &&Place| occasion.is_some_and(|due| due.player.is_none_or(|own| own == place.id));
        self.room.roster.places.iter().filter(is_judged)
    }

    /// Who may answer, each with its device: every pupil, and the players that are judged.
    pub(super) fn voices(&self) -> Vec<(MemberId, Voice)> {
        let members = self.room.roster.members.iter();
        let pupils =
            members.filter_map(|member| Some((member.id, Voice { id: member.id.0, player: member.team? })));
        let players = self.judged().filter_map(|place| match place.owner {
            Owner::Member(member) => Some((member, Voice { id: place.id.0, player: place.id })),
            Owner::Bot | Owner::Gone | Owner::Team => None,
        });
        pupils.chain(players).collect()
    }

    /// Those of them who are there, or may be back in a moment.
    pub(super) fn expected(&self, now: u64) -> Vec<Voice> {
        let voices = self.voices().into_iter();
        voices
            .filter(|&(member, _)| !self.is_past_grace(now, Owner::Member(member)))
            .map(|(_, voice)| voice)
            .collect()
    }

    pub(super) fn is_played_by_bot(&self, now: u64, place: &Place) -> bool {
        place.owner == Owner::Bot
            || (self.room.roster.settings.bots_for_away && self.is_past_grace(now, place.owner))
    }

    fn bot_verdict(&mut self) -> bool {
        self.bot_rng.below(100) < self.room.roster.settings.bot_accuracy.into()
    }

    /// Counts the question's time up to now. It goes on running, or stands still from here on.
    pub(super) fn count_time(&mut self, now: u64, runs: bool) {
        let since = std::mem::replace(&mut self.desk.counted_at, runs.then_some(now));
        let Some((contest, _)) = self.desk.lesson.contest_mut() else { return };
        let passed = u32::try_from(now - since.unwrap_or(now)).unwrap_or(u32::MAX);
        contest.left_ms = contest.left_ms.map(|left| left.saturating_sub(passed));
        if since.is_some() != runs {
            self.desk.change(false);
        }
    }

    /// Does what is due about the question, whether or not the game is held.
    pub(super) fn tend_question(&mut self, local: &mut Local) {
        let (now, occasion) = (local.now, self.occasion());
        if self.desk.fetching.is_some() && self.teaches() {
            return;
        }
        let is_teachers = self.teaches();
        if self
            .desk
            .lesson
            .results
            .contest
            .take_if(|old| !is_teachers || Some(old.occasion) != occasion)
            .is_some()
        {
            self.desk.change(false);
        }
        if self.desk.flush_at.is_some_and(|at| now >= at) {
            self.desk.change(false);
        }
        self.count_time(now, !self.room.is_held());
        let Some(occasion) = occasion.filter(|_| !self.room.is_held() && self.moving_until.is_none()) else {
            return;
        };
        match self.desk.lesson.contest() {
            None if now >= self.unasked_at() => self.open_question(local, occasion),
            Some((contest, _)) if contest.is_closed && contest.left_ms == Some(0) => {
                self.leave_question(local)
            }
            Some((contest, _)) if !contest.is_closed => {
                let expected = self.expected(now);
                let all_in =
                    !expected.is_empty() && expected.iter().all(|&voice| contest.has_answered(voice));
                if all_in || contest.left_ms == Some(0) {
                    self.close_question(now);
                }
            }
            _ => {}
        }
    }

    /// A question or a challenge comes as late as a bot's move would, so that a table of bots yields to the page.
    pub(super) fn unasked_at(&self) -> u64 {
        self.idle_since + u64::from(self.room.roster.settings.pace.bot_delay())
    }

    pub(super) fn question_due(&self) -> Option<u64> {
        let time = match self.desk.lesson.contest() {
            Some((contest, _)) => {
                self.desk.counted_at.zip(contest.left_ms).map(|(at, left)| at + u64::from(left))
            }
            None if self.desk.fetching.is_some() && self.teaches() => None,
            None => self.occasion().map(|_| self.unasked_at()),
        };
        let time = time.filter(|_| !self.room.is_held() && self.moving_until.is_none());
        earliest(&[time, self.desk.flush_at, self.desk.fetching])
    }

    /// No question is used up where only bots would answer it.
    fn open_question(&mut self, local: &mut Local, occasion: Occasion) {
        if !self.teaches() || self.desk.lesson.questions.is_empty() {
            return self.judge(local, Verdicts::NONE);
        } else if self.judged().all(|place| self.is_played_by_bot(local.now, place)) {
            let rights: Vec<_> = (0..self.judged().count()).map(|_| self.bot_verdict()).collect();
            return self.judge(local, Verdicts::of(&rights).unwrap_or(Verdicts::NONE));
        }
        let topic = occasion.player.and_then(|player| {
            let (game, board) = self.room.snapshot.game.as_ref().zip(self.board.as_ref())?;
            let tile = game
                .pieces(board, Seat::new(self.room.roster.seat_of(player)?)?)
                .nth(game.moving_piece()?)?;
            board.tile(tile)?.stakes()?.topic()
        });
        // Guests see what this generator gives, so it is seeded anew for each question.
        self.desk.lesson.ask(occasion, topic, &mut Rng::new(u64::from_le_bytes(local.device.random_bytes())));
        self.desk.change(false);
    }

    /// Says whether the answer was taken.
    pub(super) fn hear_reply(&mut self, now: u64, member: MemberId, reply: &Reply) -> bool {
        let is_own = |&(own, voice): &(MemberId, Voice)| {
            own == member && (voice.id == member.0 || voice.player == reply.player)
        };
        let voice = self.voices().into_iter().find(is_own);
        let contest = self.desk.lesson.contest_mut().filter(|(contest, _)| contest.id == reply.id);
        let is_taken = contest
            .zip(voice)
            .is_some_and(|((contest, question), (_, voice))| contest.hear(voice, &reply.words, question));
        if is_taken {
            self.desk.flush_at.get_or_insert(now + GATHER_MS);
        }
        is_taken
    }

    fn close_question(&mut self, now: u64) {
        let bots: Vec<_> =
            self.judged().filter(|place| self.is_played_by_bot(now, place)).map(|place| place.id).collect();
        let marks: Vec<_> = bots.into_iter().map(|bot| (bot, self.bot_verdict())).collect();
        let (expected, roster) = (self.expected(now), &self.room.roster);
        // A teacher talks the outcome over, and goes on when that is done.
        let waits = roster.has_teams() || roster.first_place_of(self.me).is_none();
        let Some((contest, question)) = self.desk.lesson.contest_mut() else { return };
        let reading_ms = READING_MS.0 + READING_MS.1 * question.explanation.chars().count() as u32;
        marks.into_iter().for_each(|(bot, right)| contest.mark(bot, right, false));
        contest.close(&expected, (!waits).then(|| roster.settings.pace.scale(reading_ms).max(READING_MS.2)));
        self.desk.lesson.record();
        self.desk.change(true);
    }

    fn leave_question(&mut self, local: &mut Local) {
        let contest = self.desk.lesson.results.contest.take().filter(|contest| contest.is_closed);
        let rights =
            contest.map(|contest| Vec::from_iter(self.judged().map(|place| contest.verdict(place.id))));
        self.desk.change(false);
        self.judge(local, rights.and_then(|rights| Verdicts::of(&rights)).unwrap_or(Verdicts::NONE));
    }

    fn judge(&mut self, local: &mut Local, verdicts: Verdicts) {
        self.idle_since = local.now;
        self.give(local.now, Input::Judge(verdicts));
    }

    /// Acts on what the host says of the question. It names that, so a late click does nothing to the next.
    pub(super) fn steer_question(
        &mut self,
        local: &mut Local,
        id: u32,
        command: Command,
    ) -> Result<(), Refusal> {
        self.count_time(local.now, !self.room.is_held());
        let Some((contest, _)) = self.desk.lesson.contest_mut().filter(|(contest, _)| contest.id == id)
        else {
            return Ok(());
        };
        match (command, contest.is_closed) {
            (Command::LeaveQuestion(_), _) => self.leave_question(local),
            (Command::CloseQuestion(_), false) => self.close_question(local.now),
            (Command::ExtendQuestion(_), _) => {
                contest.left_ms = contest.left_ms.map(|left| left.saturating_add(EXTENSION_MS));
                contest.total_ms = contest.total_ms.max(contest.left_ms.unwrap_or(0));
                self.desk.change(false);
            }
            (command @ (Command::Overrule(..) | Command::Mark(..)), true) => {
                match command {
                    Command::Overrule(_, words, right) => contest.overrule(&words, right),
                    Command::Mark(_, player, right) if self.room.roster.place(player).is_some() => {
                        contest.mark(player, right, true)
                    }
                    _ => return Err(Refusal::NotNow),
                }
                // Whoever corrects one answer may have others to look at.
                contest.left_ms = None;
                self.desk.lesson.record();
                self.desk.change(true);
            }
            _ => {}
        }
        Ok(())
    }
}
