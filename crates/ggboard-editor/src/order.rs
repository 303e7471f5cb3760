//! Edits to the order of the path: reversing it, and numbering its tiles.

use std::collections::{HashMap, HashSet};

use crate::{Action, ActionKind, Destination, Document, Refusal, Tile, TileKey, TileKind};

impl Document {
    /// Whether the path has another direction: sides and homes give it none.
    pub fn is_reversible(&self) -> bool {
        self.tiles().all(|tile| tile.side().is_none() && tile.kind() != TileKind::Home)
    }

    /// Turns every connection round and swaps the start with the first finish. A ladder becomes a snake,
    /// and numbers that rose from start to finish still do.
    pub fn reverse(&mut self) {
        if !self.is_reversible() {
            return;
        }
        let start = self.first_of(TileKind::Start).map(|tile| (tile.key(), tile.id()));
        let finish = self.first_of(TileKind::Finish).map(|tile| (tile.key(), tile.id()));
        let mut back: HashMap<u32, Vec<u32>> = HashMap::new();
        for (from, to) in self.tiles().filter_map(|tile| Some((tile.id()?, tile.connections()))) {
            to.iter().for_each(|&to| back.entry(to).or_default().push(from));
        }
        // Highest first, which is lowest first once the numbers are mirrored.
        back.values_mut().for_each(|from| from.sort_unstable_by(|a, b| b.cmp(a)));
        let mut on_path: Vec<u32> =
            back.iter().flat_map(|(&to, from)| from.iter().copied().chain([to])).collect();
        on_path.sort_unstable();
        on_path.dedup();

        self.edit_tiles(
            |_| true,
            |tile| {
                tile.set_connections(tile.id().and_then(|id| back.get(&id)).map_or(&[], Vec::as_slice));
                if !tile.kind().may_have_action() {
                    tile.set_kind(TileKind::Normal);
                }
                if let Some(action) = tile.action().and_then(opposite) {
                    tile.set_action(Some(action));
                }
            },
        );
        self.edit_card_jumps(|file| {
            if let Some(action) = file.plain().and_then(opposite) {
                file.kind = action.kind.into();
            }
        });
        for (end, kind) in [(start, TileKind::Finish), (finish, TileKind::Start)] {
            end.into_iter().for_each(|(key, _)| self.set_kind(key, kind));
        }

        let ends = [start, finish].map(|end| end.and_then(|(_, id)| id));
        if ends == [on_path.first().copied(), on_path.last().copied()] {
            let mirror: HashMap<u32, u32> =
                on_path.iter().copied().zip(on_path.iter().rev().copied()).collect();
            self.give_ids(
                &self.tiles().filter_map(|tile| Some((tile.key(), *mirror.get(&tile.id()?)?))).collect(),
            );
            self.sort_by_id();
        }
    }

    /// Numbers the tiles along the path from 1, or from 0 if the start has that id. Each branch of a fork
    /// is numbered before the tile where they meet; tiles off the path come last.
    pub fn renumber(&mut self) {
        let first = u32::from(self.first_of(TileKind::Start).is_none_or(|start| start.id() != Some(0)));
        self.give_ids(&self.path_order().into_iter().zip(first..).collect());
        self.sort_by_id();
    }

    /// Changes a tile's id, and with it every connection and target that named the tile.
    pub fn set_id(&mut self, key: TileKey, id: u32) -> Result<(), Refusal> {
        if self.with_id(id).is_some_and(|holder| holder.key() != key) {
            return Err(Refusal::IdTaken(id));
        }
        self.give_ids(&HashMap::from([(key, id)]));
        Ok(())
    }

    /// All tiles, in the order in which a piece meets them. Each later side adds the tiles that are its own.
    pub fn path_order(&self) -> Vec<TileKey> {
        let by_id = self.by_id();
        let mut seen = HashSet::new();
        let mut order = Vec::new();
        let mut starts: Vec<&Tile> = self.tiles().filter(|tile| tile.kind() == TileKind::Start).collect();
        starts.sort_by_key(|start| start.side());
        for start in starts {
            if !seen.insert(start.key()) {
                continue;
            }
            // Depth first, last connection first: read backwards, the tiles are left in the path's order.
            let (mut trail, first) = (vec![(start, start.connections().len())], order.len());
            while let Some((tile, untried)) = trail.pop() {
                let Some(index) = untried.checked_sub(1) else {
                    order.push(tile.key());
                    continue;
                };
                trail.push((tile, index));
                let next = by_id.get(&tile.connections()[index]);
                if let Some(&next) =
                    next.filter(|next| next.is_open_to(start.side()) && seen.insert(next.key()))
                {
                    trail.push((next, next.connections().len()));
                }
            }
            order[first..].reverse();
        }
        order.extend(self.tiles().map(Tile::key).filter(|key| !seen.contains(key)));
        order
    }

    fn give_ids(&mut self, new_ids: &HashMap<TileKey, u32>) {
        // Of two tiles with one id, the first is the one that others name.
        let renamed: HashMap<u32, u32> = self
            .by_id()
            .into_iter()
            .filter_map(|(old, tile)| Some((old, *new_ids.get(&tile.key())?)))
            .collect();
        let rename = |id: u32| renamed.get(&id).copied().unwrap_or(id);
        self.retarget_cards(rename);
        self.edit_tiles(
            |tile| {
                let mut named = tile.connections().iter().copied().chain(tile.targets());
                new_ids.contains_key(&tile.key()) || named.any(|id| rename(id) != id)
            },
            |tile| {
                if let Some(&id) = new_ids.get(&tile.key()) {
                    tile.set_id(id);
                }
                tile.set_connections(&tile.connections().iter().copied().map(rename).collect::<Vec<_>>());
                tile.retarget(rename);
            },
        );
    }
}

/// The same jump seen from the other end of the path. A count of steps means the same either way.
fn opposite(action: Action) -> Option<Action> {
    let kind = match (action.kind, action.destination) {
        (ActionKind::MoveForward, Destination::Target(_)) => ActionKind::MoveBack,
        (ActionKind::MoveBack, Destination::Target(_)) => ActionKind::MoveForward,
        _ => return None,
    };
    Some(Action { kind, ..action })
}
