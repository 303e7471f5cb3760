//! What the verdicts on a question do.

use super::Turn;
use crate::board::action::Sequel;
use crate::game::state::Stage;
use crate::{Event, Verdicts};

impl Turn<'_> {
    /// Follows the question of a tile.
    pub(super) fn judge(&mut self, right: Option<bool>, again: bool) {
        let seat = self.game.active;
        let Some(right) = right else {
            self.told.push(Event::Unjudged { seat });
            return self.settle(Sequel::plain(again));
        };
        self.told.push(Event::Judged { seat, right });
        self.come_to(self.layout.judge(self.game.mover_tile(), right, again));
    }

    /// Follows the question of a round.
    pub(super) fn open_round(&mut self, verdicts: Verdicts) {
        if verdicts == Verdicts::NONE {
            self.told.push(Event::Unjudged { seat: self.game.active });
        }
        let mut benched = 0;
        for (seat, right) in self.game.seats().zip(verdicts.iter()) {
            self.told.push(Event::Judged { seat, right });
            benched |= u8::from(!right) << seat.index();
        }
        if let Some(round) = self.game.round_mut() {
            round.benched = benched;
        }
        self.game.stage = Stage::Roll;
    }
}
