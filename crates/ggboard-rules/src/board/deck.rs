//! Decks of cards.

use crate::{Action, Text};

/// The cards that [`Action::DrawCard`] draws from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    pub(crate) name: String,
    pub(crate) cards: Vec<Card>,
}

/// One card of a deck, which may hold several copies of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub(crate) text: Option<Text>,
    pub(crate) action: Option<Action>,
    pub(crate) copies: u8,
}

impl Deck {
    /// Its key in the file. It is a stranger's: show it as text, never as markup.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its cards. A card is named by its place here, from 0.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// How many cards there are, with every copy counted.
    pub(crate) fn size(&self) -> usize {
        self.cards.iter().map(Card::copies).sum()
    }
}

impl Card {
    /// What it says.
    pub fn text(&self) -> Option<&Text> {
        self.text.as_ref()
    }

    /// What it does, as if that were the action of the tile where it is drawn.
    pub fn action(&self) -> Option<&Action> {
        self.action.as_ref()
    }

    /// How many of it the deck holds.
    pub fn copies(&self) -> usize {
        self.copies.into()
    }
}
