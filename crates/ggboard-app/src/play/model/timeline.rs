//! What the table shows at each moment. A room's view jumps to the end of a move at once; the timeline plays
//! the move out, and lets nothing of it show before its time.

use std::collections::VecDeque;

use ggboard_net::{Entry, Happening, Pace, PlayerId, Stage, View};
use ggboard_rules::{Event, Face, Rng};

use crate::model::shown::{Die, Piece, Shown, Sitter, Stride};

/// A page that is more than this behind the room skips to the present, in milliseconds. Less is jitter.
const MOST_LAG_MS: u64 = 600;

/// Something that happens at one instant.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Beat {
    /// The tumbling die shows another face.
    Tumble(Option<PlayerId>),
    /// An entry begins to show.
    Show(Entry),
}

pub(crate) struct Timeline {
    shown: Shown,
    /// What is still to come, each with its time.
    beats: VecDeque<(u64, Beat)>,
    ends_at: u64,
    /// What has happened since the last view.
    heard: Vec<Entry>,
    /// Whether the next view is to be shown as it is.
    jumped: bool,
    /// For the tumbling die's faces, which owe nothing to the result.
    rng: Rng,
}

impl Timeline {
    pub(crate) fn new(seed: u64) -> Self {
        let (shown, rng) = (Shown::default(), Rng::new(seed));
        Self { shown, beats: VecDeque::new(), ends_at: 0, heard: Vec::new(), jumped: false, rng }
    }

    pub(crate) fn shown(&self) -> &Shown {
        &self.shown
    }

    /// When [`advance`](Self::advance) has something to do without a new view.
    pub(crate) fn next_due(&self) -> Option<u64> {
        self.beats.front().map(|&(at, _)| at).or(self.shown.busy.then_some(self.ends_at))
    }

    /// Drops what is left to play, and takes the next view as it is.
    pub(crate) fn jump(&mut self) {
        self.beats.clear();
        self.ends_at = 0;
        self.jumped = true;
    }

    pub(crate) fn has_jumped(&self) -> bool {
        self.jumped
    }

    /// Takes note of what happened. It is played once the view that follows it comes.
    pub(crate) fn hear(&mut self, entries: Vec<Entry>) {
        self.heard.extend(entries);
    }

    /// Moves on to `now`, and returns the beats that are fresh enough to sound and to announce.
    pub(crate) fn advance(&mut self, now: u64, view: &View, pace: Pace) -> Vec<Beat> {
        let (heard, jumped) = (std::mem::take(&mut self.heard), std::mem::take(&mut self.jumped));
        // After a jump there is no state before these entries to start from.
        for entry in heard.iter().filter(|_| !jumped) {
            // The host takes a roll only once the move before it is over.
            if rolled(entry).is_some() && self.ends_at > now + MOST_LAG_MS {
                self.skip_to(now);
            }
            self.schedule(now, entry, pace);
        }
        if !view.moving && self.ends_at > now + MOST_LAG_MS {
            self.skip_to(now);
        }

        let mut fresh = Vec::new();
        while let Some((at, beat)) = self.beats.pop_front_if(|(at, _)| *at <= now) {
            let late = at + MOST_LAG_MS < now;
            self.play(&beat, if late { Pace::Instant } else { pace });
            if !late {
                fresh.push(beat);
            }
        }
        self.shown.busy = now < self.ends_at;
        self.take_pieces(view);
        self.take_roster(view);
        if !self.shown.busy {
            self.settle(view);
        }
        fresh
    }

    fn schedule(&mut self, now: u64, entry: &Entry, pace: Pace) {
        let start = self.ends_at.max(now);
        let mut at = start;
        if rolled(entry).is_some() && pace != Pace::Instant {
            for _ in 0..Pace::DIE_CHANGES {
                self.beats.push_back((at, Beat::Tumble(entry.player)));
                at += u64::from(pace.scale(Pace::DIE_CHANGE_MS));
            }
        }
        self.beats.push_back((at, Beat::Show(entry.clone())));
        let duration = played(entry).map_or(0, |event| pace.duration(&event));
        self.ends_at = at.max(start + u64::from(duration));
    }

    fn skip_to(&mut self, now: u64) {
        while let Some((_, beat)) = self.beats.pop_front() {
            self.play(&beat, Pace::Instant);
        }
        self.ends_at = now;
    }

    fn play(&mut self, beat: &Beat, pace: Pace) {
        let entry = match beat {
            Beat::Show(entry) => entry,
            Beat::Tumble(player) => {
                let last = self.shown.die.face;
                let face = std::iter::repeat_with(|| self.rng.face()).find(|&face| Some(face) != last);
                self.shown.die = Die { face, rolling: true, player: *player };
                return self.give_turn(*player);
            }
        };
        self.shown.hidden_from = entry.number.saturating_add(1);
        let Some(event) = played(entry) else { return };
        self.give_turn(entry.player);
        let (to, jump) = match event {
            Event::Rolled { face, .. } => {
                self.shown.die = Die { face: Some(face), rolling: false, player: entry.player };
                return;
            }
            Event::Stepped { to, .. } => (to, false),
            Event::Jumped { to, .. } | Event::Overshot { to, .. } => (to, true),
            Event::TurnLost { .. } => {
                self.shown.missing = true;
                return;
            }
            // The history tells these, and what they leave behind shows when the move is over.
            Event::Chose { .. }
            | Event::Bounced { .. }
            | Event::Landed { .. }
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
        let moved = self.shown.by_id(entry.player).map(|sitter| sitter.player.piece);
        if let Some(piece) = self.shown.pieces.iter_mut().find(|piece| Some(piece.id) == moved) {
            let (from, count) = (piece.tile.replace(to), piece.stride.count.wrapping_add(1));
            piece.stride = Stride { count, from, millis: pace.duration(&event), jump };
        }
    }

    fn give_turn(&mut self, player: Option<PlayerId>) {
        self.shown.missing = false;
        for sitter in &mut self.shown.sitters {
            sitter.player.active = Some(sitter.player.id) == player;
        }
    }

    /// Which pieces there are shows at once. Where they stand waits for the animation.
    fn take_pieces(&mut self, view: &View) {
        let pieces = view.players.iter().map(|player| match self.shown.piece(player.piece) {
            Some(old) if self.shown.busy => *old,
            Some(old) => Piece { tile: player.tile, stride: Stride { millis: 0, ..old.stride }, ..*old },
            None => Piece { id: player.piece, tile: player.tile, stride: Stride::default() },
        });
        self.shown.pieces = pieces.collect();
    }

    /// Who is there, and under what name, shows at once. How they fare waits for the animation.
    fn take_roster(&mut self, view: &View) {
        let seats =
            view.game.iter().flat_map(|game| game.seats().map(|seat| (game.skips(seat), game.jail(seat))));
        let mut penalties = seats.fuse();
        let sitters = view.players.iter().map(|player| {
            let (skips, jail) = penalties.next().unwrap_or_default();
            let mut player = player.clone();
            player.tile = self.shown.piece(player.piece).and_then(|piece| piece.tile);
            match self.shown.by_id(Some(player.id)).filter(|_| self.shown.busy) {
                Some(old) => {
                    player.active = old.player.active;
                    Sitter { player, ..*old }
                }
                None => Sitter { player, skips, jail },
            }
        });
        self.shown.sitters = sitters.collect();
    }

    fn settle(&mut self, view: &View) {
        self.shown.missing = false;
        self.shown.hidden_from = view.history.last().map_or(0, |entry| entry.number.saturating_add(1));
        self.shown.winner = if let Stage::Won(player) = view.stage { Some(player) } else { None };
        let mut rolls = view.history.iter().rev().filter_map(|entry| Some((rolled(entry)?, entry.player)));
        let last_roll = rolls.next().map(|(face, player)| Die { face: Some(face), rolling: false, player });
        self.shown.die = last_roll.unwrap_or_default();
    }
}

/// The entry's event. What else happens in a room takes no time and moves nothing.
fn played(entry: &Entry) -> Option<Event> {
    match entry.what {
        Happening::Played(event) => Some(event),
        Happening::Started
        | Happening::Joined
        | Happening::Left
        | Happening::Removed
        | Happening::HandedOver
        | Happening::BecameHost
        | Happening::TimedOut
        | Happening::BroughtLaterGame => None,
        _ => None,
    }
}

fn rolled(entry: &Entry) -> Option<Face> {
    if let Event::Rolled { face, .. } = played(entry)? { Some(face) } else { None }
}

/// How long a tile's message stays up, in milliseconds: time to notice it, and then to read it.
pub(crate) fn reading_time(message: &str) -> u32 {
    3200 + 35 * message.chars().count() as u32
}

#[cfg(test)]
mod tests;
