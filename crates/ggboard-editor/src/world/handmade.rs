//! What a new seed leaves as it is: areas of the generator's maps, and the author's own maps, with their tiles.

use std::collections::{BTreeMap, BTreeSet};

use super::site::{Kept, Site};
use crate::{Document, Point, Tile, TileKind};

pub(super) struct Handmade {
    /// By site: its map and what stays of it. `None` if all of it does.
    sites: [Option<(usize, Kept)>; 3],
    /// In the order in which a piece met them.
    pub(super) stretches: Vec<Stretch>,
    /// Of the tiles that stay.
    pub(super) ids: BTreeSet<u32>,
}

/// Tiles of one map that stay, and are connected among themselves.
pub(super) struct Stretch {
    /// `None` on a map of the author's own.
    pub(super) site: Option<Site>,
    /// Whether it came after the first tile of the cave.
    pub(super) is_past_cave: bool,
    /// The ids and places of the tiles that the trail is to lead to, and of those that it is to go on from.
    pub(super) entries: Vec<(u32, Point)>,
    pub(super) exits: Vec<(u32, Point)>,
    pub(super) has_start: bool,
}

impl Handmade {
    pub(super) fn of(old: &Document) -> Self {
        let views: Vec<Document> = old.each_open().collect();
        let mut sites = Site::ALL.map(|site| kept_of(site, &views[site.map_in(old)?]));
        let mut staying = BTreeMap::new();
        for tile in old.tiles() {
            let map = old.map_of(tile);
            match sites.iter_mut().flatten().find(|(own, _)| *own == map) {
                Some((_, kept)) if !kept.is_within(0.0, tile.position()) => continue,
                Some((_, kept)) => kept.tiles.push(tile.position()),
                None => {}
            }
            staying.extend(tile.id().map(|id| (id, tile)));
        }
        Self { stretches: stretches(old, &staying), ids: staying.into_keys().collect(), sites }
    }

    pub(super) fn on(&self, site: Site) -> Option<(usize, &Kept)> {
        self.sites[site as usize].as_ref().map(|(map, kept)| (*map, kept))
    }
}

/// A map with handmade areas that has been given another size or grid stays whole: the areas would not fit a new one.
fn kept_of(site: Site, view: &Document) -> Option<(usize, Kept)> {
    let map = view.open_map()?;
    let (areas, scenery) = (map.handmade(), map.scenery().clone());
    let fits = areas.is_empty() || (view.size(), scenery.relief.grid()) == (site.size(), site.grid());
    let picture = view.picture().filter(|_| !areas.is_empty()).map(|picture| (**picture).clone());
    fits.then(|| (view.open_index(), Kept { areas, scenery, picture, tiles: Vec::new() }))
}

fn stretches(old: &Document, staying: &BTreeMap<u32, &Tile>) -> Vec<Stretch> {
    let (mut found, mut seen, mut is_past_cave) = (Vec::new(), BTreeSet::new(), false);
    let order: Vec<&Tile> = old.path_order().into_iter().filter_map(|key| old.tile(key)).collect();
    for &first in &order {
        let map = old.map_of(first);
        let site = Site::ALL.into_iter().find(|site| site.map_in(old) == Some(map));
        is_past_cave |= site == Some(Site::Cave);
        let Some(id) = first.id().filter(|&id| staying.contains_key(&id) && seen.insert(id)) else {
            continue;
        };
        let (mut ids, mut left) = (BTreeSet::from([id]), vec![first]);
        while let Some(tile) = left.pop() {
            for id in tile.connections().iter().copied().chain(old.leading_to(tile).filter_map(Tile::id)) {
                if let Some(&other) =
                    staying.get(&id).filter(|other| old.map_of(other) == map && seen.insert(id))
                {
                    ids.insert(id);
                    left.push(other);
                }
            }
        }
        let tiles =
            || order.iter().filter_map(|&tile| Some((tile.id().filter(|id| ids.contains(id))?, tile)));
        // Its ends are where it was joined to the rest, or to nothing.
        let is_end = |others: &[u32]| others.is_empty() || others.iter().any(|id| !ids.contains(id));
        let ends = |is_one: &dyn Fn(&Tile) -> bool| {
            tiles().filter(|(_, tile)| is_one(tile)).map(|(id, tile)| (id, tile.position())).collect()
        };
        found.push(Stretch {
            site,
            is_past_cave,
            entries: ends(&|tile| is_end(&Vec::from_iter(old.leading_to(tile).filter_map(Tile::id)))),
            exits: ends(&|tile| tile.kind() != TileKind::Finish && is_end(tile.connections())),
            has_start: tiles().any(|(_, tile)| tile.kind() == TileKind::Start),
        });
    }
    found
}
