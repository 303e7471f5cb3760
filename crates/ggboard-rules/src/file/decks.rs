//! Judges the decks and their cards.

use super::action::DraftAction;
use super::draft::long_message;
use super::reader::{Reader, Stated};
use crate::model::{CardFile, Decks, Named, Record};
use crate::problem::{Fault, Owner, Quoted, Wanted};
use crate::{Card, Deck, limits};

pub(super) struct DraftDeck {
    /// Its cards have no action so far.
    pub(super) deck: Deck,
    pub(super) line: u32,
    /// By card.
    pub(super) actions: Vec<Option<DraftAction>>,
}

impl Reader<'_> {
    /// Each deck that the file names is there, however wrong, so that a tile which draws from it is not blamed.
    pub(super) fn decks(&mut self, stated: &Stated<'_, Decks>) -> Vec<DraftDeck> {
        let Some(Decks(listed)) = self.typed(stated, Wanted::Object) else { return Vec::new() };
        if listed.len() > limits::DECKS {
            self.report(stated.line, Fault::TooManyDecks { count: listed.len() });
        }
        // A deck is known by a byte.
        let listed = listed.iter().take(u8::MAX.into());
        let listed: Vec<_> =
            listed.filter_map(|(name, cards)| Some((name, Stated::within("decks", cards)?))).collect();
        self.deck_names = listed.iter().map(|&(name, _)| name.clone()).collect();
        let mut drafts = Vec::new();
        for (name, stated) in listed {
            let (mut deck, mut actions) = (Deck { name: name.to_string(), cards: Vec::new() }, Vec::new());
            if name.chars().count() > limits::NAME_CHARS {
                self.report(stated.line, Fault::LongDeckName(Quoted::new(name)));
            }
            if let Some(list) = self.list(&stated) {
                (deck.cards, actions) = stated.items(list).map(|card| self.card(&card)).unzip();
                if !(1..=limits::CARDS).contains(&deck.size()) {
                    self.report(stated.line, Fault::DeckSize(Quoted::new(name), deck.size()));
                }
            }
            // No more cards than a deck may have are laid out.
            deck.cards.truncate(limits::CARDS);
            actions.truncate(limits::CARDS);
            drafts.push(DraftDeck { deck, line: stated.line, actions });
        }
        drafts
    }

    fn card(&mut self, stated: &Stated<'_, CardFile>) -> (Card, Option<DraftAction>) {
        let Some(file) = self.object(stated) else {
            return (Card { text: None, action: None, copies: 1 }, None);
        };
        let text = Stated::under("text", &file.text).and_then(|text| self.text(&text, long_message));
        let copies = Stated::under("copies", &file.copies)
            .and_then(|copies| self.whole(&copies, 1..=limits::CARDS as u32));
        let action = Stated::under("action", &file.action).and_then(|action| {
            match file.action.get().and_then(|action| action.kind.get()).filter(|kind| !kind.is_simple()) {
                Some(kind) => self.report(action.line, Fault::NotForCards(kind.name())),
                None => return self.action(&action),
            }
            None
        });
        self.refuse_rest(file, CardFile::KNOWN, Owner::Card);
        (Card { text, action: None, copies: copies.map_or(1, |copies| copies as u8) }, action)
    }

    /// The place of the deck with this name, or else with this name in another letter case.
    pub(super) fn deck_named(&mut self, name: &str, line: u32) -> Option<u8> {
        let folded = |name: &str| name.trim().to_lowercase();
        let exact = self.deck_names.iter().position(|own| own == name);
        let deck = exact.or_else(|| {
            let wanted = folded(name);
            // A name past the limit has been reported, and is not worth folding for every tile.
            let is_alike = |own: &str| own.len() <= 4 * limits::NAME_CHARS && folded(own) == wanted;
            let mut alike = (0..self.deck_names.len()).filter(|&deck| is_alike(&self.deck_names[deck]));
            alike.next().filter(|_| alike.next().is_none())
        });
        if deck.is_none() {
            self.report(line, Fault::UnknownDeck(Quoted::new(name)));
        }
        deck.map(|deck| deck as u8)
    }
}
