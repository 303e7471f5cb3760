//! How a game begins, and how the room returns to its lobby.

use ggboard_rules::{DiceTally, Game, Rng, Seat};

use super::table::Table;
use crate::journal::Journal;
use crate::local::Local;
use crate::room::{History, Room};
use crate::roster::Owner;
use crate::{Happening, Refusal};

impl Table {
    /// Returns to the lobby.
    pub(super) fn clear_game(&mut self) {
        let Room { roster, snapshot, history, .. } = &mut self.room;
        if snapshot.game.take().is_some() {
            (*history, self.jumped, self.moving_until) = (History::default(), true, None);
            roster.paused = false;
            self.news.clear();
            self.steps.clear();
            snapshot.dice.clear();
            if let Some(seat) = roster.places.iter().position(|place| place.owner == Owner::Gone) {
                roster.unseat(seat);
            }
        }
    }

    /// Starts a game, with the seat after the last game's first. With `draw`, chance opens the room's first.
    pub(super) fn start(&mut self, local: &mut Local, draw: bool) -> Result<(), Refusal> {
        let board = self.board.clone().ok_or(Refusal::NoBoard)?;
        let players = match self.room.roster.next_players() {
            0 => return Err(Refusal::NoPlayers),
            players if players > board.most_seats() => return Err(Refusal::TooFewSides),
            players => players,
        };
        self.clear_game();
        let Room { roster, snapshot, history, .. } = &mut self.room;
        let first = if draw && !roster.has_played && !roster.settings.first_seat_opens {
            Rng::new(u64::from_le_bytes(local.device.random_bytes())).below(players)
        } else {
            roster.opener.and_then(|id| roster.seat_of(id)).map_or(0, |seat| (seat + 1) % players)
        };
        let game = Seat::new(first).and_then(|first| Game::with_first(&board, players, first).ok());
        snapshot.game = Some(game.ok_or(Refusal::NoPlayers)?);
        snapshot.dice = vec![DiceTally::default(); players];
        snapshot.decision = snapshot.decision.wrapping_add(1);
        snapshot.moves = snapshot.moves.saturating_add(1);
        history.journal = Some(Journal { players: players as u8, first: first as u8, steps: Vec::new() });
        let opener = roster.places[first].id;
        (roster.opener, roster.has_played) = (Some(opener), true);
        (self.jumped, self.idle_since) = (true, local.now);
        self.note(opener, Happening::Started);
        Ok(())
    }
}
