//! Tiles, cards and a question's verdicts all hold an action, which one form reads and writes.

use crate::{Action, ActionKind, CardKey, Document, Tile, TileKey};

/// What holds an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    Tile(TileKey),
    Card(CardKey),
    /// Of a tile's question: the right one, or the wrong one.
    Verdict(TileKey, bool),
}

impl Holder {
    pub fn tile(self) -> Option<TileKey> {
        if let Self::Tile(key) | Self::Verdict(key, _) = self { Some(key) } else { None }
    }

    pub fn may_hold(self, kind: ActionKind) -> bool {
        match self {
            Self::Tile(_) => true,
            Self::Card(_) => kind.is_simple(),
            Self::Verdict(..) => kind.may_follow_verdict(),
        }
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
            Holder::Verdict(key, right) => {
                self.tile(key)?.plain()?.verdicts[usize::from(right)].as_deref().cloned()
            }
        }
    }

    pub fn set_action(&mut self, holder: Holder, action: Option<Action>) {
        match holder {
            Holder::Tile(key) => self.edit_tile(key, |tile| tile.set_action(action)),
            Holder::Card(key) => self.set_card_action(key, action),
            Holder::Verdict(key, right) => self.edit_tile(key, |tile| tile.set_verdict(right, action)),
        }
    }

    pub(crate) fn has(&self, holder: Holder) -> bool {
        match holder {
            Holder::Tile(key) => self.tile(key).is_some(),
            Holder::Card(key) => self.card(key).is_some(),
            Holder::Verdict(key, _) => self.tile(key).is_some_and(Tile::asks),
        }
    }
}
