//! Edits that keep the path whole: adding, connecting and removing tiles.

use ggboard_rules::limits;

use crate::{Brush, Document, Point, Refusal, Tile, TileKey, TileKind};

impl Document {
    /// Adds a tile that nothing leads to. The first one of a board is its start.
    pub fn add(&mut self, position: Point) -> Result<TileKey, Refusal> {
        if self.tiles().len() >= limits::TILES {
            return Err(Refusal::TooManyTiles);
        }
        let key = self.push(self.unused_id(), self.nearest_inside(position).rounded());
        if self.tiles().len() == 1 {
            self.set_kind(key, TileKind::Start);
        }
        Ok(key)
    }

    /// Adds a tile that follows `before`. If that led to one tile, the new one comes between them.
    /// After a home comes another, of the same side.
    pub fn add_after(&mut self, before: TileKey, position: Point) -> Result<TileKey, Refusal> {
        if let Some(&[after]) = self.tile(before).map(Tile::connections) {
            return self.add_between(before, after, position);
        }
        if self.tile(before).is_some_and(|tile| tile.connections().len() >= limits::CONNECTIONS) {
            return Err(Refusal::TooManyConnections);
        }
        let home = self.tile(before).filter(|tile| tile.kind() == TileKind::Home).map(Tile::side);
        let key = self.add(position)?;
        if let Some(side) = home {
            self.paint(key, Brush { side, kind: Some(TileKind::Home) });
        }
        self.connect(before, key)?;
        Ok(key)
    }

    /// Adds a tile in the connection from `before` to the tile with the id `after`. Between two tiles of
    /// one side, it is that side's too.
    pub fn add_between(&mut self, before: TileKey, after: u32, position: Point) -> Result<TileKey, Refusal> {
        let id = self.unused_id();
        let side = self.tile(before).and_then(Tile::side);
        let side = side.filter(|_| self.with_id(after).is_some_and(|tile| tile.side() == side));
        let key = self.add(position)?;
        self.edit_tile(key, |tile| {
            tile.set_connections(&[after]);
            tile.set_side(side);
        });
        self.edit_tile(before, |tile| tile.set_connections(&replaced(tile, after, &[id])));
        Ok(key)
    }

    /// Connects two tiles. A path that grows past its start or finish takes that along, and one without
    /// them gains them, so that a path can be played while it is drawn.
    pub fn connect(&mut self, from: TileKey, to: TileKey) -> Result<(), Refusal> {
        let (Some(source), Some(target)) = (self.tile(from), self.tile(to)) else { return Ok(()) };
        let Some(id) = target.id().filter(|id| from != to && !source.connections().contains(id)) else {
            return Ok(());
        };
        if source.connections().len() >= limits::CONNECTIONS {
            return Err(Refusal::TooManyConnections);
        }
        let is_plain = |tile: &Tile| tile.kind() == TileKind::Normal && tile.action().is_none();
        let is_missing = |kinds: &[TileKind]| self.tiles().all(|tile| !kinds.contains(&tile.kind()));
        // The side of the start or finish that `heir` becomes, if it does.
        let inherits = |heir: &Tile, other: &Tile, kinds: &[TileKind]| {
            if other.kind() == kinds[0] && heir.is_open_to(other.side()) {
                return Some(other.side());
            }
            is_missing(kinds).then(|| heir.side())
        };
        let begins = inherits(source, target, &[TileKind::Start])
            .filter(|_| is_plain(source) && self.leading_to(source).next().is_none());
        let ends = inherits(target, source, &[TileKind::Finish, TileKind::Home])
            .filter(|_| is_plain(target) && target.connections().is_empty());
        let source_was_finish = source.kind() == TileKind::Finish;

        self.edit_tile(from, |tile| tile.set_connections(&[tile.connections(), &[id]].concat()));
        if let Some(side) = begins {
            self.paint(from, Brush { side, kind: Some(TileKind::Start) });
        }
        if let Some(side) = ends {
            self.paint(to, Brush { side, kind: Some(TileKind::Finish) });
        }
        if source_was_finish && self.tiles().any(|tile| tile.key() != from && tile.kind() == TileKind::Finish)
        {
            self.set_kind(from, TileKind::Normal);
        }
        Ok(())
    }

    /// Removes the connection from a tile to the one with the id `to`.
    pub fn disconnect(&mut self, from: TileKey, to: u32) {
        self.edit_tile(from, |tile| tile.set_connections(&replaced(tile, to, &[])));
    }

    /// Removes a tile and mends the path: what led to it now leads on, and a neighbour inherits its part as
    /// start, finish or target of a jump.
    pub fn remove(&mut self, key: TileKey) {
        let Some(gone) = self.take(key) else { return };
        // Where the id was repeated, all that named it still names a tile.
        let Some(id) = gone.id().filter(|&id| self.with_id(id).is_none()) else { return };
        let onward: Vec<u32> = gone.connections().iter().copied().filter(|&next| next != id).collect();
        let before = self.leading_to(&gone).next().map(|tile| (tile.key(), tile.id()));

        let heir = match gone.kind() {
            TileKind::Start => onward.first().and_then(|&next| self.with_id(next)).map(Tile::key),
            TileKind::Finish => before.map(|(key, _)| key),
            _ => None,
        };
        // A tile that other sides walk over must not become the start or the finish of one, nor one that would lose its action.
        let is_free = |key: &TileKey| {
            self.tile(*key).is_some_and(|tile| {
                tile.kind() != TileKind::Start && tile.side() == gone.side() && !tile.has_action()
            })
        };
        if let Some(heir) = heir.filter(is_free).filter(|_| self.first_on(gone.side(), gone.kind()).is_none())
        {
            self.set_kind(heir, gone.kind());
        }

        let stand_in = onward.first().copied().or(before.and_then(|(_, id)| id)).unwrap_or(id);
        let new_id = |target| if target == id { stand_in } else { target };
        self.retarget_cards(new_id);
        self.edit_tiles(
            |tile| tile.connections().contains(&id) || tile.targets().any(|target| target == id),
            |tile| {
                if tile.connections().contains(&id) {
                    tile.set_connections(&replaced(tile, id, &onward));
                }
                tile.retarget(new_id);
            },
        );
    }

    /// Sets a tile's type. A new start takes over from the old one of its side; a start, a finish or a home
    /// is without its action until it is given another type.
    pub fn set_kind(&mut self, key: TileKey, kind: TileKind) {
        if kind == TileKind::Start {
            let side = self.tile(key).and_then(Tile::side);
            self.edit_tiles(
                |tile| tile.kind() == kind && tile.side() == side,
                |tile| tile.set_kind(TileKind::Normal),
            );
        }
        self.edit_tile(key, |tile| tile.set_kind(kind));
    }

    fn unused_id(&self) -> u32 {
        let highest = self.tiles().filter_map(Tile::id).max().unwrap_or(0);
        highest.checked_add(1).or_else(|| (1..).find(|&id| self.with_id(id).is_none())).unwrap_or(0)
    }
}

/// A tile's connections with `old` replaced by `new`, without a repeat or a connection to itself.
fn replaced(tile: &Tile, old: u32, new: &[u32]) -> Vec<u32> {
    let mut connections = Vec::new();
    for listed in tile.connections() {
        for &id in if *listed == old { new } else { std::slice::from_ref(listed) } {
            if Some(id) != tile.id() && !connections.contains(&id) {
                connections.push(id);
            }
        }
    }
    connections
}
