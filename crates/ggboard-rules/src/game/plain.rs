//! Moves that are looked up in the board's tables, since nothing else is involved. A test holds them equal to the
//! full rules.

use std::hint::select_unpredictable;

use super::crowd::Crowd;
use super::event::Told;
use super::state::{PATIENCE, Stage};
use super::stride::Stride;
use crate::board::Play;
use crate::board::motion::{Leg, Stop, Walk};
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
    /// It left a fork, and had so many steps left after that.
    Chose {
        fork: u16,
        exit: u16,
        steps_left: u8,
    },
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
    /// The next seat, unless somebody is absent, or a jail or a skip has a say in this turn or its end.
    #[inline(always)]
    fn next_undisturbed(&self) -> Option<Seat> {
        let (seat, next) = (self.active, self.active.next(self.last));
        ((self.jail(seat) | self.skips(next) | self.absent) == 0).then_some(next)
    }

    /// Plays `input` if it is a plain roll of version 1, and gives how many turns it ended. Otherwise the game is
    /// unchanged.
    #[inline(always)]
    pub(super) fn play_lone_piece(&mut self, play: &Play, input: Input) -> Option<(Plain, u32)> {
        let (seat, next) = (self.active, self.next_undisturbed()?);
        let origin = self.players[seat.index()].tile;
        let (Stage::Roll, Input::Roll(face), None) = (self.stage, input, &self.extra) else { return None };
        self.players[seat.index()].tile = play.plain_moves.get(usize::from(origin))?[face.index()]?;
        (self.active, self.rolls) = (next, 0);
        let (throw, roll) = (Some(Throw::total(face.get())), face.get());
        Some((Plain { seat, side: 0, throw, roll, course: Course::Alone(origin) }, 1))
    }

    /// Likewise, for a roll that leads to a fork, or a way out of one.
    #[inline(always)]
    pub(super) fn play_at_fork(&mut self, play: &Play, input: Input) -> Option<(Plain, u32)> {
        let (seat, next, layout) = (self.active, self.next_undisturbed()?, &play.layouts[0]);
        let here = self.players[seat.index()].tile;
        let (from, walk, throw, course) = match (self.stage, input, &self.extra) {
            (Stage::Roll, Input::Roll(face), None) => (
                here.into(),
                Walk::new(here.into(), face.get()),
                Some(Throw::total(face.get())),
                Course::Alone(here),
            ),
            (Stage::Choose { walk, closed: 0 }, Input::Choose(id), None) => {
                let fork = layout.tiles.get(usize::from(here))?;
                let exit = fork.exits[fork.connections.iter().position(|&way| way == id)?];
                let walk = Walk { steps_left: walk.steps_left.checked_sub(1)?, ..walk };
                (
                    exit,
                    walk,
                    None,
                    Course::Chose { fork: here, exit: exit as u16, steps_left: walk.steps_left },
                )
            }
            _ => return None,
        };
        let rolls = self.rolls.saturating_add(throw.is_some().into()).min(PATIENCE);
        let (tile, turns_ended);
        (tile, self.stage, self.active, self.rolls, turns_ended) =
            match *play.legs.get(from)?.get(usize::from(walk.steps_left))? {
                Leg::Rests(tile) if !layout.roll_again.contains(walk.roll) => (tile, Stage::Roll, next, 0, 1),
                Leg::Forks(fork, steps_left) => {
                    (fork, Stage::Choose { walk: Walk { steps_left, ..walk }, closed: 0 }, seat, rolls, 0)
                }
                Leg::Rests(_) | Leg::Eventful => return None,
            };
        self.players[seat.index()].tile = tile;
        Some((Plain { seat, side: 0, throw, roll: walk.roll, course }, turns_ended))
    }

    /// Likewise, on a board with several pieces a seat.
    #[inline(always)]
    pub(super) fn play_one_of_several(&mut self, play: &Play, input: Input) -> Option<(Plain, u32)> {
        let (seat, extra, dice) = (self.active, self.extra.as_deref()?, &play.rules.dice);
        let (side, next) = (extra.sides[seat.index()], self.next_undisturbed()?);
        let layout = play
            .layouts
            .get(usize::from(side))
            .filter(|_| extra.pieces == play.rules.pieces && extra.pieces > 1 && extra.round.is_none())?;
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
        let walk = |tile: u16, steps_left, told: &mut Told| {
            let mut stride = Stride { layout, seat, tile: tile.into(), told };
            if let Ok(Stop::Land(tile)) = stride.walk(Walk { origin: tile, roll, steps_left }) {
                stride.land();
                stride.jump(layout.land(tile, false));
            }
        };
        let again = match course {
            Course::Open => return,
            Course::Alone(origin) => return walk(origin, roll, told),
            Course::Chose { fork, exit, steps_left } => {
                let [from, to] = [fork, exit].map(|tile| layout.tiles[usize::from(tile)].id);
                told.extend([Event::Chose { seat, tile: to }, Event::Stepped { seat, from, to }]);
                return walk(exit, steps_left, told);
            }
            Course::Stuck => {
                told.push(Event::Stuck { seat });
                layout.roll_again.contains(roll)
            }
            Course::Lifted { piece, origin } => {
                told.push(Event::Lifted { seat, piece, tile: layout.tiles[usize::from(origin)].id });
                walk(origin, layout.begin(origin.into(), roll).map_or(0, |walk| walk.steps_left), told);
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
