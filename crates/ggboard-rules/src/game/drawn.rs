//! The cards that are out of a deck.

use std::ops::Range;

use crate::{Deck, limits};

/// A bit for each copy of each card, in the order of the file. Of a card's copies the first are drawn first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Drawn(pub(super) [u32; limits::CARDS.div_ceil(32)]);

impl Drawn {
    fn has(&self, copy: usize) -> bool {
        self.0[copy / 32] >> (copy % 32) & 1 == 1
    }

    /// By card, how many copies are left.
    pub(super) fn left(self, deck: &Deck) -> impl Iterator<Item = usize> + Clone {
        copies(deck).map(move |copies| copies.filter(|&copy| !self.has(copy)).count())
    }

    /// The card of the `nth` copy that is left.
    pub(super) fn nth_left(self, deck: &Deck, nth: usize) -> Option<usize> {
        self.left(deck).enumerate().flat_map(|(card, left)| std::iter::repeat_n(card, left)).nth(nth)
    }

    /// Takes one copy of a card, if one is left. A deck that this empties gets all its cards back.
    pub(super) fn take(&mut self, deck: &Deck, card: usize) {
        if let Some(copy) = copies(deck).nth(card).and_then(|mut copies| copies.find(|&copy| !self.has(copy)))
        {
            self.0[copy / 32] |= 1 << (copy % 32);
        }
        if self.is_all(deck) {
            *self = Drawn::default();
        }
    }

    pub(super) fn is_all(self, deck: &Deck) -> bool {
        self.left(deck).all(|left| left == 0)
    }
}

fn copies(deck: &Deck) -> impl Iterator<Item = Range<usize>> + Clone {
    deck.cards.iter().scan(0, |next, card| {
        let first = std::mem::replace(next, *next + card.copies());
        Some(first..*next)
    })
}
