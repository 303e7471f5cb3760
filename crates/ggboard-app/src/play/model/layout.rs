//! A board as it looks, which is all that the two views know of it.

use ggboard_app::solid;
use ggboard_rules::shorten::shortened;
use ggboard_rules::{Board, Meet, Tile, TileId, limits};
use ggboard_scene::Layout;

use crate::model::{action, colours};

/// One of its maps, without scenery or portals. `labelled` says that the picture shows the tiles' labels and signs already.
pub(crate) fn of(board: &Board, map: usize, picture: Option<String>, labelled: bool) -> Layout {
    let tile = |tile: &Tile| ggboard_scene::Tile {
        id: tile.id().0,
        x: tile.x() as f32,
        y: tile.y() as f32,
        look: solid::look(tile.kind()),
        label: shortened(if labelled { "" } else { tile.label() }, limits::LABEL_CHARS).into_owned(),
        connections: tile.connections().iter().map(|to| to.0).collect(),
        jumps: action::jumps(tile).iter().map(|to| to.0).collect(),
        side: tile.side().map(|side| colours::rgb(side as u8)),
        portal: false,
        asks: tile.stakes().is_some(),
        contests: !labelled && action::is_challenge(tile),
        safe: !labelled
            && board.meet() == Meet::Capture
            && tile.meet().is_some_and(|meet| meet != Meet::Capture),
    };
    Layout {
        width: board.maps()[map].width() as f32,
        height: board.maps()[map].height() as f32,
        tile_radius: board.tile_radius() as f32,
        painted: board.is_painted() && picture.is_some(),
        picture,
        tiles: tiles_on(board, map).map(tile).collect(),
        scenery: None,
    }
}

/// Likewise, with them.
pub(crate) fn whole(board: &Board, map: usize, picture: Option<String>, labelled: bool) -> Layout {
    let (mut layout, own) = (of(board, map, picture, labelled), &board.maps()[map]);
    for (drawn, tile) in layout.tiles.iter_mut().zip(tiles_on(board, map)) {
        drawn.portal = beyond(board, tile).next().is_some();
    }
    layout.scenery = board.is_world().then(|| solid::scenery(&own.scenery(), [own.width(), own.height()]));
    layout
}

pub(crate) fn tiles_on(board: &Board, map: usize) -> impl Iterator<Item = &Tile> {
    board.tiles().iter().filter(move |tile| tile.map() == map)
}

/// The tiles on other maps that this one's ways and jumps lead to.
pub(crate) fn beyond<'a>(board: &'a Board, tile: &'a Tile) -> impl Iterator<Item = &'a Tile> {
    let ends = tile.connections().iter().copied().chain(action::jumps(tile));
    ends.filter_map(|id: TileId| board.tile(id)).filter(|end| end.map() != tile.map())
}
