//! All that one change to a game told.

use std::fmt;

use super::event::{Told, USUAL_EVENTS};
use super::plain::Plain;
use crate::Event;
use crate::board::Play;

/// The events of one change to a game, in order.
///
/// Nothing is allocated for them, unless a move is very long or several rounds of lost turns pass at once.
#[derive(Clone)]
pub struct Events<'board> {
    play: &'board Play,
    pub(super) told: Told,
    /// In place of `told`.
    pub(super) plain: Option<Plain>,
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
        if let Some(plain) = plain {
            plain.tell(play, &mut told);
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
