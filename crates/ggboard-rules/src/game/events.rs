//! All that one change to a game told.

use std::fmt;

use super::event::{Told, USUAL_EVENTS};
use super::stride::Stride;
use crate::board::Play;
use crate::board::motion::{Stop, Walk};
use crate::{Event, Face, RollPurpose, Seat};

/// The events of one change to a game, in order.
///
/// Nothing is allocated for them, unless a move is very long or several rounds of lost turns pass at once.
#[derive(Clone)]
pub struct Events<'board> {
    play: &'board Play,
    pub(super) told: Told,
    /// A move from the table of plain moves, in place of `told`. It touches nothing but one piece, so the
    /// board alone can tell it, and a playout that never asks pays nothing.
    pub(super) plain: Option<(Seat, u16, Face)>,
    pub(super) turns_ended: u32,
}

impl<'board> Events<'board> {
    #[inline]
    pub(super) fn none(play: &'board Play) -> Self {
        Events { play, told: Told::new(), plain: None, turns_ended: 0 }
    }

    /// How many turns this change ended: the turn that was played, winning or not, and all lost after it.
    #[inline]
    pub fn turns_ended(&self) -> u32 {
        self.turns_ended
    }
}

impl fmt::Debug for Events<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

impl IntoIterator for Events<'_> {
    type Item = Event;
    type IntoIter = EventIter;

    fn into_iter(self) -> EventIter {
        let Events { play, mut told, plain, .. } = self;
        if let Some((seat, origin, face)) = plain {
            told.push(Event::Rolled { seat, face, purpose: RollPurpose::Move });
            let layout = &play.layouts[0];
            let mut stride = Stride { layout, seat, tile: origin.into(), told: &mut told };
            // No plain move meets a fork.
            if let Ok(Stop::Land(tile)) = stride.walk(Walk::new(origin.into(), face.get())) {
                stride.land();
                stride.jump(layout.land(tile, false));
            }
        }
        EventIter(told.into_iter())
    }
}

/// The iterator over [`Events`].
#[derive(Clone, Debug)]
pub struct EventIter(smallvec::IntoIter<[Event; USUAL_EVENTS]>);

impl Iterator for EventIter {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        self.0.next()
    }
}
