//! Picking a tile on the board, as a connection or a target.

use std::rc::Rc;

use super::{Editor, Tool};
use crate::{Action, Destination, Holder, Refusal, Tile, TileKey, TileKind};

/// What the next tile picked is to become for the tile or card that asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// One of its connections.
    Connection,
    /// The target of its move forward or back.
    Target,
    /// Where this roll leads, in its roll for the path.
    Outcome(u8),
}

/// A wait for a tile to be picked.
#[derive(Clone, Copy, Debug)]
pub(super) struct Picking {
    pub(super) asker: Holder,
    slot: Slot,
    /// The selection to come back to, since the keyboard picks by selecting.
    pub(super) resumed: Option<TileKey>,
}

impl Editor {
    /// The tile or card that waits for a tile to be picked, and what for.
    pub fn picking(&self) -> Option<(Holder, Slot)> {
        self.picking.map(|picking| (picking.asker, picking.slot))
    }

    /// The tile that is being worked on: the selected one, or the one that was before picking began.
    pub fn subject(&self) -> Option<&Tile> {
        self.document().tile(self.picking.map_or(self.selected, |picking| picking.resumed)?)
    }

    /// Has the next tile that is tapped fill a slot of `asker`; asked again, it stops waiting.
    pub fn pick_for(&mut self, asker: impl Into<Holder>, slot: Slot) {
        let asker = asker.into();
        let resumed = asker.tile().or(self.subject().map(Tile::key));
        self.picking = (self.picking() != Some((asker, slot))).then_some(Picking { asker, slot, resumed });
    }

    pub(super) fn pick(&mut self, picking: Picking, picked: TileKey) -> Result<(), Refusal> {
        let Picking { asker, slot, resumed } = picking;
        if let (Holder::Tile(from), Slot::Connection) = (asker, slot) {
            return self.toggle_connection(from, picked);
        }
        self.selected = resumed;
        let Some(id) =
            self.document().tile(picked).and_then(Tile::id).filter(|_| asker.tile() != Some(picked))
        else {
            return Ok(());
        };
        let aimed = |mut action: Action| {
            match slot {
                Slot::Outcome(roll) => _ = action.outcomes.insert(roll, id),
                _ => action.destination = Destination::Target(id),
            }
            action
        };
        self.change(|document| document.set_action(asker, document.action(asker).map(aimed)));
        Ok(())
    }

    fn toggle_connection(&mut self, from: TileKey, to: TileKey) -> Result<(), Refusal> {
        let document = Rc::clone(self.document());
        let (Some(source), Some(target)) = (document.tile(from), document.tile(to)) else { return Ok(()) };
        match target.id().filter(|id| source.connections().contains(id)) {
            Some(id) => self.change(|document| document.disconnect(from, id)),
            None => self.change(|document| document.connect(from, to))?,
        }
        let may_end = matches!(target.kind(), TileKind::Finish | TileKind::Home);
        if self.tool != Tool::Connect {
            self.selected = Some(from);
        } else if from != to && target.connections().is_empty() && !may_end {
            // A loose tile needs a way on, so the next tap continues from it.
            self.pick_for(to, Slot::Connection);
        }
        Ok(())
    }
}
