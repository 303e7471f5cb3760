//! Whether a game, which may come from anywhere, belongs to a board.

use super::crowd::Crowd;
use super::state::{Player, Round, Stage};
use crate::board::Play;
use crate::board::action::Effect;
use crate::limits::LONGEST_WAIT;
use crate::{Board, Game, Seat};

impl Game {
    /// Whether every number in the game names something on the board: all that a turn relies on.
    #[inline(always)]
    pub(super) fn is_playable(&self, play: &Play) -> bool {
        let (tiles, sides) = (play.tiles.len() as u16, play.layouts.len() as u8);
        // Folds that never stop early are checked many numbers at a time.
        let on_board = match &self.extra {
            None => {
                self.players.iter().fold(!play.needs_extra(), |fits, player| fits & (player.tile < tiles))
            }
            Some(extra) => {
                extra.tiles.as_flattened().iter().fold(true, |fits, &tile| fits & (tile < tiles))
                    & extra.sides.iter().fold(true, |fits, &side| fits & (side < sides))
                    & (extra.pieces == play.rules.pieces && extra.drawn.len() == play.decks.len())
            }
        };
        let stage_fits = match self.stage {
            Stage::Choose { walk, .. } => walk.origin < tiles && (1..=walk.roll).contains(&walk.steps_left),
            Stage::Draw { deck, .. } => usize::from(deck) < play.decks.len(),
            _ => true,
        };
        on_board && stage_fits && self.mover < play.rules.pieces
    }

    /// Whether this is a consistent state of a game on `board`.
    ///
    /// Ask it of a game that was deserialized from storage or from a peer.
    pub fn fits(&self, board: &Board) -> bool {
        let play = &*board.play;
        self.is_playable(play)
            && self.extra.is_some() == play.needs_extra()
            && self.active <= self.last
            && self.round_fits(play)
            && (self.mover == 0 || self.moving_piece().is_some())
            && self.stage_fits(play)
            && self.seats().all(|seat| self.seat_fits(play, seat))
            && self.drawn().iter().zip(&play.decks).all(|(drawn, deck)| !drawn.is_all(deck))
            && self.players[self.players()..].iter().all(|player| *player == Player::default())
            && u16::from(self.absent) >> self.players() == 0
    }

    fn round_fits(&self, play: &Play) -> bool {
        let Some(round @ Round { opener, benched, since_challenge, .. }) = self.round() else {
            return !play.rules.mark_rounds();
        };
        Round::first(play, opener).is_some_and(|first| round == Round { benched, since_challenge, ..first })
            && opener <= self.last
            && u16::from(benched) >> if round.quiz { self.players() } else { 0 } == 0
            && since_challenge < round.challenge_every.max(1)
    }

    fn seat_fits(&self, play: &Play, seat: Seat) -> bool {
        let layout = &play.layouts[self.side(seat)];
        let mut spots = self.tiles_of(seat).iter().map(|&tile| &layout.tiles[usize::from(tile)]);
        // A piece that passes over a home has not arrived.
        let is_walking = seat == self.active && matches!(self.stage, Stage::Choose { .. });
        let has_arrived = !is_walking && spots.clone().all(|spot| spot.is_arrival());
        let shares_side = self.seats().any(|other| other != seat && self.side(other) == self.side(seat));
        has_arrived == (self.winner() == Some(seat))
            && (play.sides == 0 || !shares_side)
            && !(is_walking && self.jail(seat) > 0)
            && self.skips(seat) <= LONGEST_WAIT
            && spots.all(|spot| {
                spot.is_open
                    && self.jail(seat) <= if let Effect::Jail { turns, .. } = spot.effect { turns } else { 0 }
            })
    }

    fn stage_fits(&self, play: &Play) -> bool {
        let (crowd, tile) = (Crowd::of(self, play), self.mover_tile());
        let (here, dice) = (&crowd.layout.tiles[tile], &play.rules.dice);
        let opening = self.round().filter(|round| round.opener == self.active && self.rolls == 0);
        match self.stage {
            Stage::Roll | Stage::Over => true,
            Stage::RollForPath { .. } => matches!(here.effect, Effect::RollForPath),
            Stage::Choose { walk, closed } => {
                dice.rolls().contains(walk.roll)
                    && closed == crowd.closed_ways(tile, walk.steps_left)
                    && here.connections_but(closed).len() > 1
            }
            Stage::Keep { throw, for_path } => {
                dice.can_throw(throw)
                    && throw.only_roll().is_none()
                    && (for_path.is_none() || matches!(here.effect, Effect::RollForPath))
            }
            Stage::Move { roll, pieces } => {
                dice.rolls().contains(roll) && pieces.count_ones() > 1 && pieces == crowd.movable(roll)
            }
            Stage::Ask { .. } => matches!(here.effect, Effect::Ask),
            Stage::Quiz => opening.is_some_and(|round| round.quiz),
            Stage::Challenge { again: None } => {
                opening.is_some_and(|round| round.challenge_every > 0 && round.since_challenge == 0)
            }
            Stage::Challenge { .. } => matches!(here.effect, Effect::Challenge(_)),
            Stage::Draw { deck, .. } => {
                here.effects().any(|effect| matches!(*effect, Effect::Draw(own) if own == deck))
            }
            Stage::Pick { blow, .. } => {
                let cards = |effect: &Effect| match *effect {
                    Effect::Draw(deck) => &crowd.layout.cards[usize::from(deck)][..],
                    _ => &[],
                };
                let mut effects = here.effects().flat_map(cards).chain(here.effects());
                self.players() > 2
                    && effects.any(|effect| matches!(*effect, Effect::Strike(own) if own == blow))
            }
        }
    }
}
