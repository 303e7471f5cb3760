//! The course of a turn: the roll, the walk, the action, and passing the die on.

use super::{PATIENCE, Piece, Stage, Walk};
use crate::board::Layout;
use crate::board::motion::{Rest, Sequel, Stop};
use crate::{Event, Face, Game, RollPurpose, TileId};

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

pub(super) struct Turn<'a, Tell> {
    game: &'a mut Game,
    layout: &'a Layout,
    tell: Tell,
    turns_ended: u32,
}

impl<Tell: FnMut(Event)> Turn<'_, Tell> {
    /// Plays until the game needs an input, and returns how many turns ended.
    pub(super) fn play(game: &mut Game, layout: &Layout, cause: Cause, tell: Tell) -> u32 {
        let mut turn = Turn { game, layout, tell, turns_ended: 0 };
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

    /// Moves the active piece, and names the tiles that it left and entered.
    fn put(&mut self, tile: usize) -> (TileId, TileId) {
        let from = self.tile();
        self.piece().tile = tile as u16;
        (self.layout.tiles[from].id, self.layout.tiles[tile].id)
    }

    fn roll(&mut self, face: Face) {
        let (seat, tile) = (self.game.active, self.tile());
        self.game.rolls = self.game.rolls.saturating_add(1).min(PATIENCE);
        if let Stage::RollForPath { again } = self.game.stage {
            (self.tell)(Event::Rolled { seat, face, purpose: RollPurpose::Path });
            let rest = self.layout.take_path(tile, face, again);
            if rest.jump.is_none() {
                (self.tell)(Event::PathMissed { seat });
            }
            return self.settle(rest);
        }
        let jail = self.piece().jail;
        let purpose = if jail > 0 { RollPurpose::Jail } else { RollPurpose::Move };
        (self.tell)(Event::Rolled { seat, face, purpose });
        if jail > 0 {
            if !self.layout.releases(tile, face) {
                self.piece().jail = jail - 1;
                (self.tell)(Event::StayedInJail { seat, turns_left: jail - 1 });
                return self.end_turn();
            }
            self.piece().jail = 0;
            (self.tell)(Event::Freed { seat });
        }
        self.walk(Walk::new(tile, face));
    }

    fn choose(&mut self, walk: Walk, exit: usize) {
        (self.tell)(Event::Chose { seat: self.game.active, tile: self.layout.tiles[exit].id });
        self.step(exit);
        self.walk(Walk { steps_left: walk.steps_left - 1, ..walk });
    }

    fn step(&mut self, tile: usize) {
        let (from, to) = self.put(tile);
        (self.tell)(Event::Stepped { seat: self.game.active, from, to });
    }

    /// Walks until the move ends or a fork asks for a choice.
    fn walk(&mut self, mut walk: Walk) {
        loop {
            let tile = self.tile();
            if let Some(stop) = self.layout.stop(tile, walk.steps_left) {
                return self.end_walk(walk, stop);
            }
            let [exit] = self.layout.tiles[tile].exits[..] else {
                self.game.stage = Stage::Choose { walk };
                return;
            };
            self.step(exit);
            walk.steps_left -= 1;
        }
    }

    fn end_walk(&mut self, walk: Walk, stop: Stop) {
        let (layout, seat, here) = (self.layout, self.game.active, self.tile());
        let again = layout.roll_again.contains(walk.face);
        let rest = match stop {
            Stop::Overshoot => {
                let (from, to) = self.put(walk.origin.into());
                (self.tell)(Event::Overshot { seat, from, to });
                layout.rest(walk.origin.into(), again)
            }
            Stop::Land(tile) => {
                if tile != here {
                    (self.tell)(Event::Bounced { seat, finish: layout.tiles[here].id });
                    layout.way_back(here, walk.steps_left).for_each(|behind| self.step(behind));
                }
                (self.tell)(Event::Landed { seat, tile: layout.tiles[tile].id });
                layout.land(tile, again)
            }
        };
        self.settle(rest);
    }

    fn settle(&mut self, rest: Rest) {
        let seat = self.game.active;
        if let Some(cause) = rest.jump {
            let (from, to) = self.put(rest.tile);
            (self.tell)(Event::Jumped { seat, from, to, cause });
        }
        match rest.sequel {
            Sequel::Win => {
                (self.tell)(Event::Won { seat });
                (self.game.stage, self.game.rolls) = (Stage::Over, 0);
                self.turns_ended += 1;
            }
            Sequel::EndTurn => self.end_turn(),
            Sequel::RollAgain | Sequel::RollForPath { .. } if self.piece().absent => self.pass_absent_seat(),
            Sequel::RollAgain => {
                (self.tell)(Event::RollAgain { seat });
                self.game.stage = Stage::Roll;
            }
            Sequel::RollForPath { again } => self.game.stage = Stage::RollForPath { again },
            Sequel::Skip(turns) => {
                self.piece().skips = turns;
                (self.tell)(Event::SkipGained { seat, turns });
                self.end_turn();
            }
            Sequel::Jail(turns) => {
                self.piece().jail = turns;
                (self.tell)(Event::Jailed { seat, turns });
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
        (self.tell)(Event::TurnPassed { seat: self.game.active });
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
                (self.tell)(Event::TurnLost { seat: self.game.active, turns_left: skips - 1 });
                self.end_turn();
            } else {
                return;
            }
        }
    }
}
