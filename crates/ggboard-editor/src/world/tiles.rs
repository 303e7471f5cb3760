//! Puts a trail's tiles on the board, in place of all that are not handmade.

use std::collections::BTreeSet;

use ggboard_rules::limits;

use super::events::Event;
use super::trail::{End, Trail};
use crate::{Destination, Document, Tile, TileKind};

/// The tiles with the ids in `kept` stay, and so do the connections between them on one map.
pub(super) fn replace(
    document: &mut Document,
    kept: &BTreeSet<u32>,
    trail: &Trail,
    events: &[Option<Event>],
) {
    let old = document.clone();
    document.take_all(|_, tile| tile.id().is_none_or(|id| !kept.contains(&id)));
    let ids: Vec<u32> = (1..).filter(|id| !kept.contains(id)).take(trail.stops.len()).collect();
    let id_of = |end: End| match end {
        End::New(index) => ids[index],
        End::Kept(id) => id,
    };
    // A jump to a tile that has gone ends on the new one that is nearest.
    let heir = |id: u32| {
        let Some(gone) = old.with_id(id).filter(|_| !kept.contains(&id)) else { return id };
        let stops =
            trail.stops.iter().zip(&ids).filter(|(stop, _)| stop.site.map_in(&old) == Some(old.map_of(gone)));
        let nearest = stops
            .min_by(|a, b| a.0.at.distance(gone.position()).total_cmp(&b.0.at.distance(gone.position())));
        nearest.map_or(id, |(_, &id)| id)
    };
    document.retarget_cards(heir);
    document.edit_tiles(
        |_| true,
        |tile| {
            let stays = |id: &u32| {
                kept.contains(id) && old.with_id(*id).is_some_and(|to| old.map_of(to) == old.map_of(tile))
            };
            tile.set_connections(&Vec::from_iter(tile.connections().iter().copied().filter(stays)));
            tile.retarget(heir);
        },
    );

    let has_start = document.first_of(TileKind::Start).is_some();
    for (index, (stop, event)) in trail.stops.iter().zip(events).enumerate() {
        document.turn_to(stop.site.map_in(&old).unwrap_or(0));
        let key = document.push(ids[index], stop.at);
        document.edit_tile(key, |tile| {
            if index == 0 && !has_start {
                tile.set_kind(TileKind::Start);
            } else if trail.ends.contains(&End::New(index)) {
                tile.set_kind(TileKind::Finish);
            }
            event.iter().for_each(|event| tell(tile, event, &ids));
        });
    }
    for &(from, to) in &trail.links {
        document.edit_tiles(
            |tile| tile.id() == Some(id_of(from)) && tile.connections().len() < limits::CONNECTIONS,
            |tile| tile.set_connections(&[tile.connections(), &[id_of(to)]].concat()),
        );
    }
    document.sort_by_id();
}

fn tell(tile: &mut Tile, Event { action, message: [en, pt] }: &Event, ids: &[u32]) {
    let mut action = action.clone();
    if let Some(Destination::Target(stop)) = action.as_mut().map(|action| &mut action.destination) {
        *stop = ids[*stop as usize];
    }
    tile.set_action(action);
    tile.set_message(Some("en"), en);
    tile.set_message(Some("pt"), pt);
}
