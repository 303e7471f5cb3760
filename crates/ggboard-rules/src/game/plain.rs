//! Moves that are looked up in the board's tables, since nothing else is involved. A test holds them equal to the
//! full rules.

use std::hint::select_unpredictable;

use super::crowd::Crowd;
use super::event::Told;
use super::state::{PATIENCE, Stage};
use super::stride::Stride;
use crate::board::Play;
use crate::board::motion::Stop;
use crate::{Event, Game, Input, RollPurpose, Seat, Throw};

/// Enough to tell such a move from the board alone, so a playout that never asks for events pays nothing for them.
#[derive(Clone, Copy)]
pub(super) struct Plain {
    seat: Seat,
    side: u8,
    /// `None` if the dice were thrown before, and now a piece was picked.
    throw: Option<Throw>,
    roll: u8,
    course: Course,
}

#[derive(Clone, Copy)]
enum Course {
    /// A piece of version 1 went from this tile.
    Alone(u16),
    /// One of several pieces went from a tile.
    Lifted {
        piece: u8,
        origin: u16,
    },
    Stuck,
    /// A piece has to be picked.
    Open,
}

impl Game {
    /// Plays `input` if it is plain, and gives how many turns it ended. Otherwise the game is unchanged.
    #[inline(always)]
    pub(super) fn play_plainly(&mut self, play: &Play, input: Input) -> Option<(Plain, u32)> {
        let (seat, next) = (self.active, self.active.next(self.last));
        let (mover, waiting) = (&self.players[seat.index()], &self.players[next.index()]);
        let away = (self.absent >> seat.index() | self.absent >> next.index()) & 1;
        if (mover.jail | waiting.skips | away) != 0 {
            return None;
        } else if self.extra.is_some() {
            return self.play_one_of_several(play, input, next);
        }
        let (Stage::Roll, Input::Roll(face), origin) = (self.stage, input, mover.tile) else { return None };
        self.players[seat.index()].tile = play.plain_moves.get(usize::from(origin))?[face.index()]?;
        (self.active, self.rolls) = (next, 0);
        let (throw, roll) = (Some(Throw::total(face.get())), face.get());
        Some((Plain { seat, side: 0, throw, roll, course: Course::Alone(origin) }, 1))
    }

    #[inline(always)]
    fn play_one_of_several(&mut self, play: &Play, input: Input, next: Seat) -> Option<(Plain, u32)> {
        let (seat, extra, dice) = (self.active, self.extra.as_deref()?, &play.rules.dice);
        let side = extra.sides[seat.index()];
        let layout = play
            .layouts
            .get(usize::from(side))
            .filter(|_| extra.pieces == play.rules.pieces && extra.pieces > 1)?;
        let (throw, roll) = match (self.stage, input) {
            (Stage::Roll, Input::Roll(face)) if dice.is_usual() => {
                (Some(Throw::total(face.get())), face.get())
            }
            (Stage::Roll, Input::Throw(throw)) if dice.can_throw(throw) => (Some(throw), throw.roll()?),
            (Stage::Move { roll, .. }, Input::Move(_)) => (None, roll),
            _ => return None,
        };
        let pieces = match (self.stage, input) {
            (Stage::Move { pieces, .. }, Input::Move(id)) => {
                Some(pieces & self.pieces_on(play, id)).filter(|&it| it != 0)?
            }
            _ => Crowd::of(self, play).movable(roll),
        };
        let rolls = self.rolls.saturating_add(throw.is_some().into()).min(PATIENCE);
        let (course, again) = if pieces == 0 {
            (Course::Stuck, layout.roll_again.contains(roll))
        } else if pieces.is_power_of_two() {
            let (piece, own) = (pieces.trailing_zeros() as usize, self.tiles_of(seat));
            let origin = *own.get(piece)?;
            let hop = layout.hops(roll).get(usize::from(origin))?.plain?;
            let meets = extra.tiles.as_flattened().iter().fold(false, |met, &tile| met | (tile == hop.meets));
            let is_home = |(other, &tile): (usize, &u16)| {
                other == piece || layout.tiles.get(usize::from(tile)).is_none_or(|spot| spot.is_arrival())
            };
            if meets || (hop.is_home && own.iter().enumerate().all(is_home)) {
                return None;
            }
            self.tiles_mut(seat)[piece] = hop.rest;
            (Course::Lifted { piece: piece as u8, origin }, hop.again)
        } else {
            (self.stage, self.rolls) = (Stage::Move { roll, pieces }, rolls);
            return Some((Plain { seat, side, throw, roll, course: Course::Open }, 0));
        };
        self.stage = Stage::Roll;
        (self.active, self.rolls) = select_unpredictable(again, (seat, rolls), (next, 0));
        Some((Plain { seat, side, throw, roll, course }, u32::from(!again)))
    }
}

impl Plain {
    pub(super) fn tell(self, play: &Play, told: &mut Told) {
        let Plain { seat, side, throw, roll, course } = self;
        let layout = &play.layouts[usize::from(side)];
        told.extend(throw.map(|throw| Event::of_throw(&play.rules.dice, seat, throw, RollPurpose::Move)));
        let walk = |origin: u16, told: &mut Told| {
            let mut stride = Stride { layout, seat, tile: origin.into(), told };
            // No plain move meets a fork.
            if let Some(Ok(Stop::Land(tile))) =
                layout.begin(origin.into(), roll).map(|walk| stride.walk(walk))
            {
                stride.land();
                stride.jump(layout.land(tile, false));
            }
        };
        let again = match course {
            Course::Open => return,
            Course::Alone(origin) => return walk(origin, told),
            Course::Stuck => {
                told.push(Event::Stuck { seat });
                layout.roll_again.contains(roll)
            }
            Course::Lifted { piece, origin } => {
                told.push(Event::Lifted { seat, piece, tile: layout.tiles[usize::from(origin)].id });
                walk(origin, told);
                let Some(hop) = layout.hops(roll)[usize::from(origin)].plain else { return };
                told.extend(
                    hop.arrives
                        .then(|| Event::Arrived { seat, tile: layout.tiles[usize::from(hop.rest)].id }),
                );
                hop.again
            }
        };
        told.extend(again.then_some(Event::RollAgain { seat }));
    }
}
