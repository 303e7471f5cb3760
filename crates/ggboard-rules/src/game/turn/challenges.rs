//! What the places in a challenge do.

use super::Turn;
use crate::board::action::Sequel;
use crate::game::state::Stage;
use crate::{Event, JumpCause, Places, Seat};

impl Turn<'_> {
    /// Pays the prizes, by place and then by seat. `again` is that of a tile's challenge.
    pub(super) fn reward(&mut self, places: Places, again: Option<bool>) {
        let (challenge, seats) = (self.game.challenge_on(self.play).unwrap_or_default(), self.game.seats());
        let in_place = |wanted| {
            let placed = (0..).map_while(Seat::new).zip(places.iter());
            placed.filter(move |&(_, place)| place == wanted)
        };
        let in_order = (1..=seats.count() as u8).flat_map(in_place);
        let in_order = in_order.map(|(seat, place)| (seat, place, challenge.prize(places, seat)));

        self.told.extend(in_order.clone().map(|(seat, place, steps)| Event::Placed { seat, place, steps }));
        self.told.push(Event::Ranked { seat: self.game.active });
        for (seat, _, steps) in in_order.filter(|&(_, _, steps)| steps > 0) {
            let ahead = &self.play.layouts[self.game.side(seat)].ahead;
            self.throw_piece(seat, ahead.follow(self.game.tiles_of(seat)[0].into(), steps), JumpCause::Prize);
            if self.has_arrived(seat) {
                self.win(seat);
                // A round that is only beginning has no turn to end.
                self.turns_ended -= u32::from(again.is_none());
                return;
            }
        }
        match again {
            Some(again) => self.settle(Sequel::plain(again)),
            None => self.game.stage = if self.play.rules.quiz { Stage::Quiz } else { Stage::Roll },
        }
    }
}
