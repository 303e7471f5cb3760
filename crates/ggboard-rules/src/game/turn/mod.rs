//! The course of a turn: the roll, what a move leads to, and passing the dice on.

mod challenges;
mod moving;
mod questions;
mod rivals;

use super::event::Told;
use super::state::{PATIENCE, Player, Stage};
use crate::board::action::{Blow, Sequel};
use crate::board::motion::Walk;
use crate::board::{Layout, Play};
use crate::{Event, Game, Places, Seat, Throw, Verdicts};

/// A change that has been judged legal.
#[derive(Clone, Copy)]
pub(super) enum Cause {
    Throw {
        throw: Throw,
        for_path: Option<bool>,
    },
    Keep {
        roll: u8,
        for_path: Option<bool>,
    },
    Move {
        piece: u8,
        roll: u8,
    },
    Choice {
        walk: Walk,
        exit: usize,
    },
    Draw {
        deck: u8,
        card: u8,
        again: bool,
    },
    Pick {
        rival: Seat,
        blow: Blow,
        again: bool,
    },
    /// On a tile's question.
    Verdict {
        right: Option<bool>,
        again: bool,
    },
    Quiz(Verdicts),
    Places {
        places: Places,
        again: Option<bool>,
    },
    /// A seat came, was removed, went absent or came back.
    Seating,
}

pub(super) struct Turn<'a> {
    game: &'a mut Game,
    play: &'a Play,
    /// That of the seat whose turn it was at first. No other seat moves by it.
    layout: &'a Layout,
    told: &'a mut Told,
    turns_ended: u32,
}

impl Turn<'_> {
    /// Plays a [playable](Game::is_playable) game until it needs an input, and returns how many turns ended.
    #[inline(always)]
    pub(super) fn play(game: &mut Game, play: &Play, cause: Cause, told: &mut Told) -> u32 {
        let layout = &play.layouts[game.side(game.active)];
        let mut turn = Turn { game, play, layout, told, turns_ended: 0 };
        match cause {
            Cause::Throw { throw, for_path } => turn.throw(throw, for_path),
            Cause::Keep { roll, for_path } => turn.keep(roll, for_path),
            Cause::Move { piece, roll } => turn.lift(piece, roll),
            Cause::Choice { walk, exit } => turn.choose(walk, exit),
            Cause::Draw { deck, card, again } => turn.draw(deck, card, again),
            Cause::Pick { rival, blow, again } => turn.strike(rival, blow, again),
            Cause::Verdict { right, again } => turn.judge(right, again),
            Cause::Quiz(verdicts) => turn.open_round(verdicts),
            Cause::Places { places, again } => turn.reward(places, again),
            Cause::Seating => turn.ask_anew(),
        }
        turn.give_up_if_absent();
        turn.pass_waiting_seats();
        turn.turns_ended
    }

    fn player(&mut self) -> &mut Player {
        &mut self.game.players[self.game.active.index()]
    }

    fn is_absent(&self) -> bool {
        self.game.is_absent(self.game.active)
    }

    #[inline(always)]
    fn throw(&mut self, throw: Throw, for_path: Option<bool>) {
        let (seat, purpose) = (self.game.active, self.game.purpose(for_path));
        self.game.rolls = self.game.rolls.saturating_add(1).min(PATIENCE);
        self.told.push(Event::of_throw(&self.play.rules.dice, seat, throw, purpose));
        if let Some(roll) = throw.roll() {
            self.play_roll(roll, for_path);
        } else if let Some(roll) = throw.only_roll() {
            self.keep(roll, for_path);
        } else {
            self.game.stage = Stage::Keep { throw, for_path };
        }
    }

    fn keep(&mut self, roll: u8, for_path: Option<bool>) {
        self.told.push(Event::Kept { seat: self.game.active, roll });
        self.play_roll(roll, for_path);
    }

    fn play_roll(&mut self, roll: u8, for_path: Option<bool>) {
        let (seat, jail) = (self.game.active, self.player().jail);
        if let Some(again) = for_path {
            let rest = self.layout.take_path(self.game.mover_tile(), roll, again);
            if rest.jump.is_none() {
                self.told.push(Event::PathMissed { seat });
            }
            return self.come_to(rest);
        }
        if jail > 0 {
            if !self.layout.releases(self.game.mover_tile(), roll) {
                self.player().jail = jail - 1;
                self.told.push(Event::StayedInJail { seat, turns_left: jail - 1 });
                return self.end_turn();
            }
            self.player().jail = 0;
            self.told.push(Event::Freed { seat });
        }
        self.offer_pieces(roll);
    }

    fn draw(&mut self, deck: u8, card: u8, again: bool) {
        self.told.push(Event::Drew { seat: self.game.active, deck, card });
        let (deck, card) = (usize::from(deck), usize::from(card));
        if let Some(extra) = &mut self.game.extra {
            extra.drawn[deck].take(&self.play.decks[deck], card);
        }
        self.come_to(self.layout.fire(&self.layout.cards[deck][card], self.game.mover_tile(), again));
    }

    fn settle(&mut self, sequel: Sequel) {
        let seat = self.game.active;
        match sequel {
            Sequel::Arrive { .. } if self.has_arrived(seat) => self.win(seat),
            Sequel::Arrive { again } => {
                self.told.push(Event::Arrived { seat, tile: self.layout.tiles[self.game.mover_tile()].id });
                self.settle(Sequel::plain(again));
            }
            Sequel::EndTurn => self.end_turn(),
            Sequel::RollAgain
            | Sequel::RollForPath { .. }
            | Sequel::Draw { .. }
            | Sequel::Pick { .. }
            | Sequel::Challenge { .. }
            | Sequel::Ask { .. }
                if self.is_absent() =>
            {
                self.pass_absent_seat();
            }
            Sequel::RollAgain => {
                self.told.push(Event::RollAgain { seat });
                (self.game.stage, self.game.mover) = (Stage::Roll, 0);
            }
            Sequel::RollForPath { again } => self.game.stage = Stage::RollForPath { again },
            Sequel::Draw { deck, again } => self.game.stage = Stage::Draw { deck, again },
            Sequel::Pick { blow, again } => self.offer_rivals(blow, again),
            Sequel::Ask { again } => self.game.stage = Stage::Ask { again },
            Sequel::Challenge { again } => self.game.stage = Stage::Challenge { again: Some(again) },
            Sequel::Skip(turns) => {
                self.player().skips = turns;
                self.told.push(Event::SkipGained { seat, turns });
                self.end_turn();
            }
            Sequel::Jail(turns) => {
                self.player().jail = turns;
                self.told.push(Event::Jailed { seat, turns });
                self.end_turn();
            }
        }
    }

    fn has_arrived(&self, seat: Seat) -> bool {
        self.game.tiles_of(seat).iter().all(|&tile| self.layout.tiles[usize::from(tile)].is_arrival())
    }

    fn win(&mut self, seat: Seat) {
        self.told.push(Event::Won { seat });
        self.end_turn();
        (self.game.stage, self.game.active) = (Stage::Over, seat);
    }

    /// Options that depend on the rivals change when one of them leaves.
    fn ask_anew(&mut self) {
        match self.game.stage {
            Stage::Move { roll, .. } => self.offer_pieces(roll),
            Stage::Choose { walk, .. } => self.walk(walk),
            Stage::Pick { blow, again } => self.settle(Sequel::Pick { blow, again }),
            Stage::Roll
            | Stage::RollForPath { .. }
            | Stage::Over
            | Stage::Keep { .. }
            | Stage::Draw { .. }
            | Stage::Ask { .. }
            | Stage::Challenge { .. }
            | Stage::Quiz => {}
        }
    }

    /// Ends a turn that its player has begun and left, unless the others are in the middle of its challenge.
    fn give_up_if_absent(&mut self) {
        if !self.is_absent() {
            return;
        }
        while let Stage::Choose { walk, closed } = self.game.stage
            && let Some(exit) = self.layout.shortest_exit_but(self.game.mover_tile(), closed)
        {
            self.choose(walk, exit);
        }
        if self.game.rolls > 0 && !matches!(self.game.stage, Stage::Over | Stage::Challenge { .. }) {
            self.pass_absent_seat();
        }
    }

    fn end_turn(&mut self) {
        self.game.pass_turn();
        self.turns_ended += 1;
    }

    fn pass_absent_seat(&mut self) {
        self.told.push(Event::TurnPassed { seat: self.game.active });
        self.end_turn();
    }

    /// Passes the turns of seats that are absent, sit out or owe a skip, until one can roll or nobody is there.
    fn pass_waiting_seats(&mut self) {
        while matches!(self.game.stage, Stage::Roll) {
            let (skips, absent) = (self.player().skips, self.is_absent());
            if absent && self.game.seats().any(|seat| !self.game.is_absent(seat)) {
                self.pass_absent_seat();
            } else if !absent && self.game.sits_out(self.game.active) {
                self.told.push(Event::SatOut { seat: self.game.active });
                self.end_turn();
            } else if !absent && skips > 0 {
                self.player().skips = skips - 1;
                self.told.push(Event::TurnLost { seat: self.game.active, turns_left: skips - 1 });
                self.end_turn();
            } else {
                return;
            }
        }
    }
}
