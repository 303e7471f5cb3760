//! Decks and their cards, as the file has them.

use smol_str::SmolStr;

use super::action_file::ActionFile;
use super::entry::{self, AnyEntry, Entry, List, Raw, Value};
use super::json::Node;
use super::reading::Reading;
use super::record::{self, record};
#[cfg(test)]
use super::schema;
use super::wording::Wording;
#[cfg(test)]
use crate::limits;

/// Each deck's name and cards, in the order of the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decks(pub Vec<(SmolStr, Entry<List<CardFile>>)>);

record! {
    /// One card of a deck.
    CardFile [rename = "card"] {
        /// What the card says: a string, or one for each language.
        "text" text: Wording [transform = schema::message],
        /// What it does. It cannot be a JAIL, a ROLL_FOR_PATH, a DRAW_CARD, a QUESTION or a CHALLENGE.
        "action" action: ActionFile,
        /// How many of it the deck holds.
        "copies" copies: u32 [range(min = 1, max = limits::CARDS), extend("default" = 1)],
    }
}

impl Value for Decks {
    fn read(node: Node<'_>, reading: &mut Reading<'_>) -> Result<Self, Raw> {
        let members = reading.members(node, SmolStr::from).ok_or_else(|| Raw::of(node))?;
        let stated = members.into_iter().filter(|(_, cards)| !cards.is_null());
        Ok(Decks(stated.map(|(name, cards)| (name, entry::read(cards, reading))).collect()))
    }

    fn write(&self, out: &mut String) {
        record::write(self.0.iter().map(|(name, cards)| (name.as_str(), cards as &dyn AnyEntry)), out);
    }
}
