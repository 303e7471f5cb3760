//! How each event, and each view of the room, changes what the table shows. The timeline says when.

use ggboard_net::{BoardStatus, Entry, Happening, Pace, PieceId, PlayerId, Stage, View};
use ggboard_rules::{Board, Event, Game, JumpCause};

use crate::model::dice::{self, Dice};
use crate::model::shown::{Hindrance, Piece, Shown, Sitter, Stride};

impl Shown {
    pub(super) fn play(&mut self, entry: &Entry, pace: Pace) {
        self.hidden_from = entry.number.saturating_add(1);
        let (Some(event), Some(player)) = (played(entry), entry.player) else { return };
        if dice::thrown(event).is_some() {
            self.begin_roll(entry.player);
        } else if !may_be_out_of_turn(event) {
            self.give_turn(entry.player);
        }
        self.dice.take(event, entry.player);
        let lead = self.by_id(entry.player).map(|sitter| sitter.lead);
        let (moved, to, jump) = match event {
            Event::Stepped { to, .. } => (lead, to, false),
            Event::Jumped { to, .. } | Event::Overshot { to, .. } => (lead, to, true),
            Event::Blocked { to, .. } => {
                self.hindrance = Some(Hindrance::Blocked);
                (lead, to, true)
            }
            Event::Captured { piece, to, .. } => {
                self.captor = self.mover();
                (Some(PieceId::new(player, piece)), to, true)
            }
            Event::Lifted { piece, .. } => return self.lift(PieceId::new(player, piece)),
            Event::TurnLost { .. } | Event::SatOut { .. } => {
                return self.hindrance = Some(Hindrance::MissedTurn);
            }
            Event::Stuck { .. } => return self.hindrance = Some(Hindrance::NoMove),
            // The dice or the history tell these, and what they leave behind shows when the move is over.
            Event::Rolled { .. }
            | Event::Threw { .. }
            | Event::Kept { .. }
            | Event::Chose { .. }
            | Event::Bounced { .. }
            | Event::Landed { .. }
            | Event::Arrived { .. }
            | Event::Drew { .. }
            | Event::Picked { .. }
            | Event::Judged { .. }
            | Event::Unjudged { .. }
            | Event::Placed { .. }
            | Event::Ranked { .. }
            | Event::PathMissed { .. }
            | Event::SkipGained { .. }
            | Event::Jailed { .. }
            | Event::StayedInJail { .. }
            | Event::Freed { .. }
            | Event::RollAgain { .. }
            | Event::TurnPassed { .. }
            | Event::Won { .. } => return,
            _ => return,
        };
        let latest = self.pieces.iter().map(|piece| piece.since).max().unwrap_or(0);
        if let Some(piece) = self.pieces.iter_mut().find(|piece| Some(piece.id) == moved) {
            let (from, count) = (piece.tile.replace(to), piece.stride.count.wrapping_add(1));
            piece.stride = Stride { count, from, millis: pace.duration(&event), jump };
            piece.since = latest.wrapping_add(1);
        }
    }

    pub(super) fn begin_roll(&mut self, player: Option<PlayerId>) {
        (self.lifted, self.captor) = (false, None);
        self.give_turn(player);
    }

    fn give_turn(&mut self, player: Option<PlayerId>) {
        self.hindrance = None;
        for sitter in &mut self.sitters {
            sitter.player.active = Some(sitter.player.id) == player;
        }
    }

    fn lift(&mut self, piece: PieceId) {
        self.lifted = true;
        for sitter in self.sitters.iter_mut().filter(|sitter| sitter.player.id == piece.player()) {
            sitter.lead = piece;
        }
    }

    /// Takes what of a view need not wait: all of it, unless something is still being played out.
    pub(super) fn take(&mut self, view: &View) {
        self.take_pieces(view);
        self.take_roster(view);
        if !self.busy {
            self.settle(view);
        }
    }

    /// Which pieces there are shows at once. Where they stand waits for the animation.
    fn take_pieces(&mut self, view: &View) {
        let pieces =
            view.players.iter().flat_map(|player| &player.pieces).map(|&(id, tile)| match self.piece(id) {
                Some(old) if self.busy => *old,
                Some(old) => Piece { tile, stride: Stride { millis: 0, ..old.stride }, ..*old },
                None => Piece { id, tile, stride: Stride::default(), since: 0 },
            });
        self.pieces = pieces.collect();
    }

    /// Who is there, and under what name, shows at once. How they fare waits for the animation.
    fn take_roster(&mut self, view: &View) {
        let sided = board(view).is_some_and(|board| board.sides() > 0);
        let mut seats = view.game.iter().flat_map(|game| game.seats().map(move |seat| (game, seat))).fuse();
        let sitters = view.players.iter().map(|player| {
            let (mut player, seat) = (player.clone(), seats.next());
            let (skips, jail) =
                seat.map(|(game, seat)| (game.skips(seat), game.jail(seat))).unwrap_or_default();
            if let Some((game, seat)) = seat.filter(|_| sided) {
                player.colour = game.side(seat) as u8;
            }
            for (id, tile) in &mut player.pieces {
                *tile = self.piece(*id).and_then(|piece| piece.tile);
            }
            player.tile = self.piece(player.piece).and_then(|piece| piece.tile);
            let old = self.by_id(Some(player.id));
            let lead =
                old.map(|old| old.lead).filter(|&lead| self.piece(lead).is_some()).unwrap_or(player.piece);
            match old.filter(|_| self.busy) {
                Some(old) => {
                    player.active = old.player.active;
                    Sitter { player, lead, ..*old }
                }
                None => Sitter { player, skips, jail, lead },
            }
        });
        self.sitters = sitters.collect();
    }

    fn settle(&mut self, view: &View) {
        (self.hindrance, self.lifted) = (None, false);
        self.hidden_from = view.history.last().map_or(0, |entry| entry.number.saturating_add(1));
        self.winner = if let Stage::Won(player) = view.stage { Some(player) } else { None };
        self.dice = Dice::default();
        let since_throw = view.history.iter().rev().position(|entry| {
            entry.what == Happening::Started || played(entry).and_then(dice::thrown).is_some()
        });
        for entry in &view.history[view.history.len() - since_throw.map_or(0, |back| back + 1)..] {
            played(entry).into_iter().for_each(|event| self.dice.take(event, entry.player));
        }
        // A page that comes in the middle of a move has not seen the piece being lifted.
        if let Some((piece, active)) = view.game.as_ref().and_then(Game::moving_piece).zip(self.active()) {
            self.lift(PieceId::new(active.player.id, piece as u8));
        }
    }
}

pub(super) fn board(view: &View) -> Option<&Board> {
    if let BoardStatus::Ready(pack) = &view.board { Some(pack.board()) } else { None }
}

/// Whether it can happen to a rival of the player whose turn it is.
fn may_be_out_of_turn(event: Event) -> bool {
    is_blow(event) || matches!(event, Event::Placed { .. } | Event::Jumped { cause: JumpCause::Prize, .. })
}

/// Whether one player does it to another.
pub(crate) fn is_blow(event: Event) -> bool {
    matches!(event, Event::Captured { .. } | Event::Jumped { cause: JumpCause::Swap | JumpCause::Pushed, .. })
}

/// The entry's event. What else happens in a room takes no time and moves nothing.
pub(super) fn played(entry: &Entry) -> Option<Event> {
    if let Happening::Played(event) = entry.what { Some(event) } else { None }
}
