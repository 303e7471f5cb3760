//! Where a room's state came from, by which two copies of one game tell whose moves the other lacks.
//!
//! A count of moves cannot tell that: two devices that each went on from one save may reach any counts.

use serde::{Deserialize, Serialize};

/// Stints that are remembered. Copies that parted earlier than that are compared by their counts alone.
const STINTS: usize = 16;

/// Dropped stints that are remembered. Forgetting one only means that the host is asked once more.
const DROPPED: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lineage {
    /// Oldest first.
    pub(crate) stints: Vec<Stint>,
    /// Moves that a host chose to do without.
    pub(crate) dropped: Vec<Reach>,
}

/// A run of moves that one page hosted.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stint {
    /// Random. Moves from before the first stint go by 0.
    pub(crate) id: u32,
    /// The count of moves at which it began.
    pub(crate) from: u32,
    /// Its host had followed the game up to then, rather than found it in storage or slept.
    pub(crate) unbroken: bool,
}

/// How far a stint got.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reach {
    pub(crate) stint: u32,
    pub(crate) moves: u32,
}

/// A lineage, and the count of moves at its end.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a>(pub(crate) &'a Lineage, pub(crate) u32);

/// How another copy stands to the room's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Parting {
    /// Moves that only the other has.
    pub(crate) theirs: u32,
    /// Moves that only the room has.
    pub(crate) ours: u32,
    /// The room was being played when they parted, so the other's moves were made while it was cut off.
    unbroken: bool,
}

impl Parting {
    /// Whether the other copy is worth asking the host about.
    pub(crate) fn is_later(self) -> bool {
        self.theirs > self.ours || !self.unbroken
    }
}

impl Lineage {
    /// A page begins to host. Its stint replaces one in which nobody moved.
    pub(crate) fn begin(&mut self, id: u32, moves: u32, unbroken: bool) {
        let idle = self.stints.pop_if(|last| last.from == moves);
        let unbroken = unbroken && idle.is_none_or(|idle| idle.unbroken);
        self.stints.drain(..self.stints.len().saturating_sub(STINTS - 1));
        self.stints.push(Stint { id, from: moves, unbroken });
    }

    /// Does without the moves of another copy, wherever they turn up.
    pub(crate) fn drop_line(&mut self, other: Line) {
        for reach in other.0.dropped.iter().copied().chain(other.reaches()) {
            if !self.has_dropped(reach) {
                self.dropped.drain(..self.dropped.len().saturating_sub(DROPPED - 1));
                self.dropped.push(reach);
            }
        }
    }

    fn has_dropped(&self, reach: Reach) -> bool {
        self.dropped.iter().any(|dropped| dropped.stint == reach.stint && dropped.moves >= reach.moves)
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.stints.len() <= STINTS && self.dropped.len() <= DROPPED
    }
}

impl Line<'_> {
    /// The count at which the stint at this index began, or else the present one.
    fn start_of(self, index: usize) -> u32 {
        self.0.stints.get(index).map_or(self.1, |stint| stint.from)
    }

    /// Each stint that has moves, oldest first.
    fn reaches(self) -> impl Iterator<Item = Reach> {
        let ids = std::iter::once(0).chain(self.0.stints.iter().map(|stint| stint.id));
        let mut reached = 0;
        ids.enumerate().filter_map(move |(index, stint)| {
            let moves = self.start_of(index);
            (std::mem::replace(&mut reached, moves) < moves).then_some(Reach { stint, moves })
        })
    }

    /// `None` if the other has no move that this line lacks and has not dropped.
    pub(crate) fn parting(self, other: Line) -> Option<Parting> {
        let shared = self.0.stints.iter().enumerate().rev().find_map(|(index, stint)| {
            let theirs = other.0.stints.iter().position(|other| other.id == stint.id)?;
            Some((index + 1, other.start_of(theirs + 1)))
        });
        let (next, their_end) = shared.unwrap_or((0, other.1));
        let common = their_end.min(self.start_of(next));
        let unbroken = self.0.stints.get(next).is_none_or(|next| next.unbroken || common < next.from);
        let (theirs, ours) = (other.1.saturating_sub(common), self.1.saturating_sub(common));
        let dropped = other.reaches().last().is_some_and(|tip| self.0.has_dropped(tip));
        (theirs > 0 && !dropped).then_some(Parting { theirs, ours, unbroken })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lineage(stints: &[(u32, u32, bool)]) -> Lineage {
        let mut lineage = Lineage::default();
        stints.iter().for_each(|&(id, from, unbroken)| lineage.begin(id, from, unbroken));
        lineage
    }

    fn verdict(ours: Line, theirs: Line) -> Option<(u32, u32, bool)> {
        ours.parting(theirs).map(|parting| (parting.theirs, parting.ours, parting.is_later()))
    }

    #[test]
    fn an_earlier_state_of_the_same_line_has_nothing_to_offer() {
        let (first, both) = (lineage(&[(1, 0, false)]), lineage(&[(1, 0, false), (2, 40, false)]));
        assert_eq!(verdict(Line(&both, 50), Line(&first, 40)), None);
        assert_eq!(verdict(Line(&both, 50), Line(&both, 45)), None);
        let long: Vec<_> = (1..100).map(|id| (id, id, false)).collect();
        assert_eq!(verdict(Line(&lineage(&long), 100), Line(&lineage(&long[..3]), 4)), None);
    }

    #[test]
    fn moves_that_a_resumed_game_never_had_count_however_far_it_has_gone_since() {
        let played_on = lineage(&[(1, 0, false), (2, 40, true)]);
        let resumed = lineage(&[(1, 0, false), (3, 40, false), (4, 40, true)]);
        assert_eq!(verdict(Line(&resumed, 40), Line(&played_on, 70)), Some((30, 0, true)));
        assert_eq!(verdict(Line(&resumed, 90), Line(&played_on, 70)), Some((30, 50, true)));
    }

    #[test]
    fn moves_made_while_cut_off_count_only_if_there_are_more_of_them() {
        let (cut_off, heir) = (lineage(&[(1, 0, false)]), lineage(&[(1, 0, false), (2, 40, true)]));
        assert_eq!(verdict(Line(&heir, 45), Line(&cut_off, 43)), Some((3, 5, false)));
        assert_eq!(verdict(Line(&heir, 45), Line(&cut_off, 46)), Some((6, 5, true)));
    }

    #[test]
    fn saves_without_a_lineage_go_by_their_counts_and_can_be_dropped() {
        let (none, mut resumed) = (Lineage::default(), lineage(&[(3, 40, false)]));
        assert_eq!(verdict(Line(&resumed, 40), Line(&none, 30)), None);
        assert_eq!(verdict(Line(&resumed, 40), Line(&none, 70)), Some((30, 0, true)));
        resumed.drop_line(Line(&none, 70));
        assert_eq!(verdict(Line(&resumed, 40), Line(&none, 60)), None);
        assert_eq!(verdict(Line(&resumed, 40), Line(&none, 71)), Some((31, 0, true)));
    }
}
