//! Whose shot it is in a match, and who wins it.

use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(super) struct Player {
    pub(super) captures: u32,
    pub(super) knockouts: u32,
    pub(super) shots: u32,
    pub(super) is_out: bool,
    /// How many millimetres from the line the last shot for it stopped.
    pub(super) from_line: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Turns {
    pub(super) players: Vec<Player>,
    pub(super) active: usize,
    /// Those who still shoot for the line. The match opens once there are none.
    pub(super) for_line: Vec<usize>,
    pub(super) winner: Option<usize>,
}

impl Turns {
    pub(super) fn new(players: usize) -> Turns {
        let for_line = (0..players).filter(|_| players > 1).collect();
        Turns { players: vec![Player::default(); players], active: 0, for_line, winner: None }
    }

    /// After the last shot for the line the nearest opens, or those who tie for that shoot again.
    pub(super) fn after_line_shot(&mut self, millimetres: u32) {
        self.players[self.active].from_line = Some(millimetres);
        if let Some(&next) = self.for_line.iter().find(|&&player| player > self.active) {
            return self.active = next;
        }
        let nearest = self.for_line.iter().map(|&player| self.players[player].from_line).min().flatten();
        self.for_line.retain(|&player| self.players[player].from_line == nearest);
        self.active = self.for_line[0];
        if self.for_line.len() == 1 {
            self.for_line.clear();
        }
    }

    pub(super) fn after_shot(&mut self, captures: u32, knocked_out: &[usize], is_rack_empty: bool) {
        knocked_out.iter().for_each(|&rival| self.players[rival].is_out = true);
        let own = &mut self.players[self.active];
        own.shots += 1;
        own.captures += captures;
        own.knockouts += knocked_out.len() as u32;

        let count = self.players.len();
        let next =
            (1..count).map(|later| (self.active + later) % count).find(|&next| !self.players[next].is_out);
        if is_rack_empty || (count > 1 && next.is_none()) {
            self.winner = Some(self.active);
        } else {
            self.active = next.unwrap_or(self.active);
        }
    }
}
