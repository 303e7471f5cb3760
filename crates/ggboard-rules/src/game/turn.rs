//! The course of a turn: the roll, the move, what its action leads to, and passing the die on.

use super::event::Told;
use super::state::{PATIENCE, Piece, Stage};
use super::stride::Stride;
use crate::board::Layout;
use crate::board::action::{Rest, Sequel};
use crate::board::motion::Walk;
use crate::{Event, Face, Game, RollPurpose};

/// A change that has been judged legal.
#[derive(Clone, Copy)]
pub(super) enum Cause {
    Roll(Face),
    Choice {
        walk: Walk,
        exit: usize,
    },
    /// A seat was removed, went absent or came back.
    Seating,
}

pub(super) struct Turn<'a> {
    game: &'a mut Game,
    layout: &'a Layout,
    told: &'a mut Told,
    turns_ended: u32,
}

impl Turn<'_> {
    /// Plays until the game needs an input, and returns how many turns ended.
    pub(super) fn play(game: &mut Game, layout: &Layout, cause: Cause, told: &mut Told) -> u32 {
        let mut turn = Turn { game, layout, told, turns_ended: 0 };
        match cause {
            Cause::Roll(face) => turn.roll(face),
            Cause::Choice { walk, exit } => turn.choose(walk, exit),
            Cause::Seating => {}
        }
        turn.give_up_if_absent();
        turn.pass_waiting_seats();
        turn.turns_ended
    }

    fn piece(&mut self) -> &mut Piece {
        &mut self.game.pieces[self.game.active.index()]
    }

    fn tile(&mut self) -> usize {
        self.piece().tile.into()
    }

    /// Moves the active piece, and goes on from where that leaves it.
    fn stride(&mut self, go: impl FnOnce(&mut Stride<'_>) -> Result<Rest, Walk>) {
        let (seat, tile) = (self.game.active, self.tile());
        let mut stride = Stride { layout: self.layout, seat, tile, told: self.told };
        let end = go(&mut stride);
        self.piece().tile = stride.tile as u16;
        match end {
            Ok(rest) => self.settle(rest.sequel),
            Err(walk) => self.game.stage = Stage::Choose { walk },
        }
    }

    fn roll(&mut self, face: Face) {
        let (seat, tile) = (self.game.active, self.tile());
        self.game.rolls = self.game.rolls.saturating_add(1).min(PATIENCE);
        if let Stage::RollForPath { again } = self.game.stage {
            self.told.push(Event::Rolled { seat, face, purpose: RollPurpose::Path });
            return self.stride(|stride| Ok(stride.take_path(face, again)));
        }
        let jail = self.piece().jail;
        let purpose = if jail > 0 { RollPurpose::Jail } else { RollPurpose::Move };
        self.told.push(Event::Rolled { seat, face, purpose });
        if jail > 0 {
            if !self.layout.releases(tile, face) {
                self.piece().jail = jail - 1;
                self.told.push(Event::StayedInJail { seat, turns_left: jail - 1 });
                return self.end_turn();
            }
            self.piece().jail = 0;
            self.told.push(Event::Freed { seat });
        }
        self.stride(|stride| stride.walk(Walk::new(tile, face)));
    }

    fn choose(&mut self, walk: Walk, exit: usize) {
        self.stride(|stride| stride.leave_fork(walk, exit));
    }

    fn settle(&mut self, sequel: Sequel) {
        let seat = self.game.active;
        match sequel {
            Sequel::Win => {
                self.told.push(Event::Won { seat });
                (self.game.stage, self.game.rolls) = (Stage::Over, 0);
                self.turns_ended += 1;
            }
            Sequel::EndTurn => self.end_turn(),
            Sequel::RollAgain | Sequel::RollForPath { .. } if self.piece().absent => self.pass_absent_seat(),
            Sequel::RollAgain => {
                self.told.push(Event::RollAgain { seat });
                self.game.stage = Stage::Roll;
            }
            Sequel::RollForPath { again } => self.game.stage = Stage::RollForPath { again },
            Sequel::Skip(turns) => {
                self.piece().skips = turns;
                self.told.push(Event::SkipGained { seat, turns });
                self.end_turn();
            }
            Sequel::Jail(turns) => {
                self.piece().jail = turns;
                self.told.push(Event::Jailed { seat, turns });
                self.end_turn();
            }
        }
    }

    /// Ends a turn that its player has begun and left.
    fn give_up_if_absent(&mut self) {
        if !self.piece().absent {
            return;
        }
        while let Some((fork, walk)) = self.game.fork(self.layout)
            && let Some(exit) = self.layout.shortest_exit(fork)
        {
            self.choose(walk, exit);
        }
        if self.game.rolls > 0 && self.game.stage != Stage::Over {
            self.pass_absent_seat();
        }
    }

    fn end_turn(&mut self) {
        self.game.active = self.game.active.next(self.game.last);
        (self.game.stage, self.game.rolls) = (Stage::Roll, 0);
        self.turns_ended += 1;
    }

    fn pass_absent_seat(&mut self) {
        self.told.push(Event::TurnPassed { seat: self.game.active });
        self.end_turn();
    }

    /// Passes the turns of seats that are absent or owe a skip, until one can roll or nobody is there.
    fn pass_waiting_seats(&mut self) {
        while self.game.stage == Stage::Roll {
            let Piece { skips, absent, .. } = *self.piece();
            if absent && self.game.seats().any(|seat| !self.game.is_absent(seat)) {
                self.pass_absent_seat();
            } else if !absent && skips > 0 {
                self.piece().skips = skips - 1;
                self.told.push(Event::TurnLost { seat: self.game.active, turns_left: skips - 1 });
                self.end_turn();
            } else {
                return;
            }
        }
    }
}
