//! What the table shows at each moment. A room's view jumps to the end of a move at once; the timeline plays
//! the move out, and lets nothing of it show before its time.

use std::collections::VecDeque;

use ggboard_net::{Entry, Pace, PlayerId, View};
use ggboard_rules::Rng;

use crate::model::shown::Shown;
use crate::model::{dice, portal, staging};

/// A page that is more than this behind the room skips to the present, in milliseconds. Less is jitter.
const MOST_LAG_MS: u64 = 600;

/// Something that happens at one instant.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Beat {
    /// The tumbling dice show other faces.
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
            if is_throw(entry) && self.ends_at > now + MOST_LAG_MS {
                self.skip_to(now, view);
            }
            self.schedule(now, entry, view, pace);
        }
        if !view.moving && self.ends_at > now + MOST_LAG_MS {
            self.skip_to(now, view);
        }

        let mut fresh = Vec::new();
        while let Some((at, beat)) = self.beats.pop_front_if(|(at, _)| *at <= now) {
            let late = at + MOST_LAG_MS < now;
            self.play(&beat, view, if late { Pace::Instant } else { pace });
            if !late {
                fresh.push(beat);
            }
        }
        self.shown.busy = now < self.ends_at;
        self.shown.take(view);
        fresh
    }

    fn schedule(&mut self, now: u64, entry: &Entry, view: &View, pace: Pace) {
        let start = self.ends_at.max(now);
        let mut at = start;
        if is_throw(entry) && pace != Pace::Instant {
            for _ in 0..Pace::DIE_CHANGES {
                self.beats.push_back((at, Beat::Tumble(entry.player)));
                at += u64::from(pace.scale(Pace::DIE_CHANGE_MS));
            }
        }
        self.beats.push_back((at, Beat::Show(entry.clone())));
        let duration = staging::played(entry).map_or(0, |event| {
            let is_portal = staging::board(view).is_some_and(|board| portal::is_taken(board, event));
            pace.duration(&event) + if is_portal { pace.scale(portal::ARRIVAL_MS) } else { 0 }
        });
        self.ends_at = at.max(start + u64::from(duration));
    }

    fn skip_to(&mut self, now: u64, view: &View) {
        while let Some((_, beat)) = self.beats.pop_front() {
            self.play(&beat, view, Pace::Instant);
        }
        self.ends_at = now;
    }

    fn play(&mut self, beat: &Beat, view: &View, pace: Pace) {
        match beat {
            Beat::Show(entry) => self.shown.play(entry, pace),
            Beat::Tumble(player) => {
                self.shown.dice.tumble(staging::board(view), *player, &mut self.rng);
                self.shown.begin_roll(*player);
            }
        }
    }
}

fn is_throw(entry: &Entry) -> bool {
    staging::played(entry).and_then(dice::thrown).is_some()
}

/// How long a tile's message stays up, in milliseconds: time to notice it, and then to read it.
pub(crate) fn reading_time(message: &str) -> u32 {
    3200 + 35 * message.chars().count() as u32
}

#[cfg(test)]
mod tests;
