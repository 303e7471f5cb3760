//! Decks and their cards. Both are known by their place in the file, as they are in a game.

use ggboard_rules::limits;
use ggboard_rules::model::{ActionFile, CardFile, Decks, Entry, List};

use crate::fields::Words;
use crate::{Action, Document, Refusal};

/// Names a card: its deck's place among the decks, and its own in that deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardKey {
    pub deck: usize,
    pub card: usize,
}

/// A card to read. One that the file has wrong reads as blank.
#[derive(Clone, Copy, Debug)]
pub struct Card<'a>(&'a Entry<CardFile>);

impl<'a> Card<'a> {
    pub fn text(self) -> Words<'a> {
        Words(self.0.get().map_or(&Entry::Absent, |card| &card.text))
    }

    /// Its action, unless it has none or one of an unknown type.
    pub fn action(self) -> Option<Action> {
        self.0.get()?.action.get()?.plain()
    }

    pub fn copies(self) -> u32 {
        self.0.get().and_then(|card| card.copies.get()).copied().unwrap_or(1)
    }
}

impl Document {
    pub fn deck_names(&self) -> impl Iterator<Item = &str> {
        self.file.decks.get().into_iter().flat_map(|decks| &decks.0).map(|(name, _)| name.as_str())
    }

    pub fn cards(&self, deck: usize) -> impl ExactSizeIterator<Item = Card<'_>> {
        self.listed(deck).iter().map(Card)
    }

    pub fn card(&self, key: CardKey) -> Option<Card<'_>> {
        self.listed(key.deck).get(key.card).map(Card)
    }

    /// The cards of every deck, each with its deck's name.
    pub fn all_cards(&self) -> impl Iterator<Item = (&str, Card<'_>)> {
        self.deck_names().enumerate().flat_map(|(deck, name)| self.cards(deck).map(move |card| (name, card)))
    }

    /// The cards of a deck, counting every copy.
    pub fn deck_size(&self, deck: usize) -> usize {
        self.cards(deck).map(|card| card.copies() as usize).fold(0, usize::saturating_add)
    }

    /// Adds a deck of one blank card, and gives that. Its name is `stem`, with a number if that is taken.
    pub fn add_deck(&mut self, stem: &str) -> Result<CardKey, Refusal> {
        let deck = self.deck_names().count();
        if deck >= limits::DECKS {
            return Err(Refusal::TooManyDecks);
        }
        let mut name = stem.to_owned();
        for number in 2.. {
            if self.deck_names().all(|taken| taken != name) {
                break;
            }
            name = format!("{stem} {number}");
        }
        self.edit_decks(|decks| decks.0.push((name.into(), List::new().into())));
        self.add_card(deck)
    }

    /// Renames a deck, also on the tiles that draw from it.
    pub fn rename_deck(&mut self, deck: usize, name: &str) -> Result<(), Refusal> {
        let Some(old) = self.deck_names().nth(deck).map(str::to_owned) else { return Ok(()) };
        let name = name.trim();
        if name.is_empty() || (name != old && self.deck_names().any(|taken| taken == name)) {
            return Err(Refusal::UnfitDeckName);
        }
        self.edit_decks(|decks| decks.0[deck].0 = name.into());
        self.edit_tiles(|tile| tile.draws_from(&old), |tile| tile.redirect_draws(&old, Some(name)));
        Ok(())
    }

    /// Removes a deck. The tiles that drew from it lose their action.
    pub fn remove_deck(&mut self, deck: usize) {
        let Some(name) = self.deck_names().nth(deck).map(str::to_owned) else { return };
        self.edit_decks(|decks| drop(decks.0.remove(deck)));
        self.edit_tiles(|tile| tile.draws_from(&name), |tile| tile.redirect_draws(&name, None));
    }

    /// Adds a blank card at the end of a deck.
    pub fn add_card(&mut self, deck: usize) -> Result<CardKey, Refusal> {
        if self.deck_size(deck) >= limits::CARDS {
            return Err(Refusal::TooManyCards);
        }
        let card = self.cards(deck).len();
        self.edit_cards(deck, |cards| cards.push(CardFile::default().into()));
        Ok(CardKey { deck, card })
    }

    pub fn remove_card(&mut self, key: CardKey) {
        if self.card(key).is_some() {
            self.edit_cards(key.deck, |cards| drop(cards.remove(key.card)));
        }
    }

    /// Writes a card's text for one language, or with `None` for all.
    pub fn set_card_text(&mut self, key: CardKey, language: Option<&str>, text: &str) {
        self.edit_card(key, |card| card.text.set_words(language, text));
    }

    pub fn set_copies(&mut self, key: CardKey, copies: u32) -> Result<(), Refusal> {
        let more = copies.saturating_sub(self.card(key).map_or(copies, Card::copies)) as usize;
        if more > 0 && self.deck_size(key.deck).saturating_add(more) > limits::CARDS {
            return Err(Refusal::TooManyCards);
        }
        self.edit_card(key, |card| card.copies = (copies != 1).then_some(copies).into());
        Ok(())
    }

    pub(crate) fn set_card_action(&mut self, key: CardKey, action: Option<Action>) {
        self.edit_card(key, |card| card.action = action.map(ActionFile::from).into());
    }

    /// Changes the action of each card that names a tile.
    pub(crate) fn edit_card_jumps(&mut self, edit: impl FnMut(&mut ActionFile)) {
        let is_jump = |action: &ActionFile| action.targets().next().is_some();
        // Otherwise the file is not copied, and the steps of the history go on sharing it.
        if !self.all_cards().any(|(_, card)| card.0.get().and_then(|it| it.action.get()).is_some_and(is_jump))
        {
            return;
        }
        self.edit_decks(|decks| {
            let cards = decks.0.iter_mut().filter_map(|(_, cards)| cards.get_mut()).flatten();
            let actions = cards.filter_map(|card| card.get_mut()?.action.get_mut());
            actions.filter(|action| is_jump(action)).for_each(edit);
        });
    }

    /// Replaces each id that a card names.
    pub(crate) fn retarget_cards(&mut self, new_id: impl Fn(u32) -> u32) {
        self.edit_card_jumps(|action| action.targets_mut().for_each(|id| id.0 = new_id(id.0)));
    }

    fn listed(&self, deck: usize) -> &[Entry<CardFile>] {
        let cards = self.file.decks.get().and_then(|decks| decks.0.get(deck)?.1.get());
        cards.map_or(&[], Vec::as_slice)
    }

    fn edit_card(&mut self, key: CardKey, edit: impl FnOnce(&mut CardFile)) {
        if self.card(key).is_none() {
            return;
        }
        self.edit_cards(key.deck, |cards| {
            cards[key.card].change(|card| {
                edit(card);
                card.settle();
            });
        });
    }

    fn edit_cards(&mut self, deck: usize, edit: impl FnOnce(&mut List<CardFile>)) {
        self.edit_decks(|decks| {
            if let Some((_, cards)) = decks.0.get_mut(deck) {
                cards.change(edit);
            }
        });
    }

    fn edit_decks(&mut self, edit: impl FnOnce(&mut Decks)) {
        self.edit_file(|file| {
            file.decks.change(edit);
            if file.decks.get().is_some_and(|decks| decks.0.is_empty()) {
                file.decks = Entry::Absent;
            }
        });
    }
}
