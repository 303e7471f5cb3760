//! A board as it looks, which is all that the two views know of it.

use ggboard_rules::shorten::shortened;
use ggboard_rules::{Board, Meet, Tile, TileKind, limits};
use ggboard_scene::{Layout, TileLook};

use crate::model::{action, colours};

/// `labelled` says that the picture shows the tiles' labels and signs already.
pub(crate) fn of(board: &Board, picture: Option<String>, labelled: bool) -> Layout {
    let tile = |tile: &Tile| ggboard_scene::Tile {
        id: tile.id().0,
        x: tile.x() as f32,
        y: tile.y() as f32,
        look: match tile.kind() {
            TileKind::Start => TileLook::Start,
            TileKind::Finish => TileLook::Finish,
            TileKind::Special => TileLook::Special,
            TileKind::Roundabout => TileLook::Roundabout,
            TileKind::Home => TileLook::Home,
            TileKind::Normal => TileLook::Normal,
            _ => TileLook::Normal,
        },
        label: shortened(if labelled { "" } else { tile.label() }, limits::LABEL_CHARS).into_owned(),
        connections: tile.connections().iter().map(|to| to.0).collect(),
        jumps: action::jumps(tile).iter().map(|to| to.0).collect(),
        side: tile.side().map(|side| colours::rgb(side as u8)),
        asks: tile.stakes().is_some(),
        contests: !labelled && action::is_challenge(tile),
        safe: !labelled
            && board.meet() == Meet::Capture
            && tile.meet().is_some_and(|meet| meet != Meet::Capture),
    };
    Layout {
        width: board.width() as f32,
        height: board.height() as f32,
        tile_radius: board.tile_radius() as f32,
        painted: board.is_painted() && picture.is_some(),
        picture,
        tiles: board.tiles().iter().map(tile).collect(),
    }
}
