//! What the host has worked out for it: the answers of its bots, and the length of the next game.

use std::task::{Poll, ready};

use ggboard_rules::Input;

use super::errand::Errand;
use super::table::Table;
use crate::local::Local;
use crate::planner::Question;
use crate::room::Wait;
use crate::roster::Owner;
use crate::{Happening, Stage};

impl Table {
    /// Plays for a bot, an away seat or an idle one, if that is due and the answer is known.
    pub(super) fn play_unasked(&mut self, local: &mut Local) {
        if let Some((wait @ (Wait::Bot | Wait::Timer), due)) = self.wait(local.now)
            && local.now >= due
            && let Poll::Ready(answer) = self.bot_answer(local)
        {
            if let (Wait::Timer, Some(place)) = (wait, self.room.active()) {
                self.note(place.id, Happening::TimedOut);
            }
            (self.idle_since, self.errand) = (local.now, Errand::default());
            self.apply(local, answer);
        }
        // A bot thinks while the move before its own is shown.
        if local.has_planner && self.room.active().is_some_and(|place| place.owner == Owner::Bot) {
            _ = self.bot_answer(local);
        }
    }

    /// `None` leaves the answer to chance.
    ///
    /// Where a page's planner has not come or does not answer, the bot picks at random, so that no game stops.
    fn bot_answer(&mut self, local: &mut Local) -> Poll<Option<Input>> {
        let (Some(game), Some(board), Some(place)) =
            (&self.room.snapshot.game, &self.board, self.room.active())
        else {
            return Poll::Ready(None);
        };
        let Some(decision) = game.decision(board).filter(|decision| !decision.is_chance()) else {
            return Poll::Ready(None);
        };
        let planned = if local.has_planner {
            let question = Question::Move { game: game.clone(), level: place.level };
            ready!(self.errand.poll(local, &self.room, question, &mut self.bot_rng))
        } else if cfg!(all(feature = "lent-hosting", target_arch = "wasm32")) {
            None
        } else {
            Some(self.bots.answer(place.level, board, game, &mut self.bot_rng))
        };
        let options: Vec<_> = decision.options().collect();
        Poll::Ready(planned.filter(|input| options.contains(input)).or_else(|| self.bot_rng.pick(&options)))
    }

    /// Keeps the lobby's expected minutes in step with its board, rules, seats and pace.
    pub(super) fn estimate(&mut self, local: &mut Local) {
        if self.room.stage() != Stage::Lobby {
            return;
        }
        let roster = &self.room.roster;
        let bots = roster.places.iter().map(|place| place.owner == Owner::Bot).collect();
        let question = Question::Length { bots, pace: roster.settings.pace };
        let minutes =
            local.has_planner.then(|| self.errand.poll(local, &self.room, question, &mut self.bot_rng));
        self.room.roster.minutes = if let Some(Poll::Ready(minutes)) = minutes { minutes } else { None };
    }
}
