//! All that one change to a game told.

use std::fmt;

use smallvec::SmallVec;

use super::stride::Stride;
use crate::board::Layout;
use crate::board::motion::Walk;
use crate::{Event, RollPurpose, Seat};

/// Events kept without the heap: any one move, with a round of lost turns after it.
const USUAL_EVENTS: usize = 24;

pub(super) type Told = SmallVec<[Event; USUAL_EVENTS]>;

/// The events of one change to a game, in order.
///
/// Nothing is allocated for them, unless several rounds of lost turns pass at once.
#[derive(Clone)]
pub struct Events<'board> {
    pub(super) story: Story<'board>,
    pub(super) turns_ended: u32,
}

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a box would allocate on every move")]
pub(super) enum Story<'board> {
    Told(Told),
    /// A move from the table of plain moves. It touches nothing but one piece, so the board alone can tell
    /// it, and a playout that never asks pays nothing.
    Plain {
        layout: &'board Layout,
        seat: Seat,
        walk: Walk,
    },
}

impl Events<'_> {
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
        let told = match self.story {
            Story::Told(told) => told,
            Story::Plain { layout, seat, walk } => {
                let mut told = Told::new();
                let tell = &mut |event| told.push(event);
                tell(Event::Rolled { seat, face: walk.face, purpose: RollPurpose::Move });
                // No plain move meets a fork.
                _ = Stride { layout, seat, tile: walk.origin.into(), tell }.walk(walk);
                told
            }
        };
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
