//! Tiles and cards both hold an action, which one form reads and writes.

use crate::{Action, CardKey, Document, TileKey};

/// What holds an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    Tile(TileKey),
    Card(CardKey),
}

impl Holder {
    pub fn tile(self) -> Option<TileKey> {
        if let Self::Tile(key) = self { Some(key) } else { None }
    }
}

impl From<TileKey> for Holder {
    fn from(key: TileKey) -> Self {
        Self::Tile(key)
    }
}

impl Document {
    pub fn action(&self, holder: Holder) -> Option<Action> {
        match holder {
            Holder::Tile(key) => self.tile(key)?.action(),
            Holder::Card(key) => self.card(key)?.action(),
        }
    }

    pub fn set_action(&mut self, holder: Holder, action: Option<Action>) {
        match holder {
            Holder::Tile(key) => self.edit_tile(key, |tile| tile.set_action(action)),
            Holder::Card(key) => self.set_card_action(key, action),
        }
    }

    pub(crate) fn has(&self, holder: Holder) -> bool {
        match holder {
            Holder::Tile(key) => self.tile(key).is_some(),
            Holder::Card(key) => self.card(key).is_some(),
        }
    }
}
