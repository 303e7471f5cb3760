//! A world's scenery in the 2D view.

use ggboard_app::board_svg;
use ggboard_app::element::{live, svg};
use ggboard_app::scenery_svg::{self, Measures};
use ggboard_rules::{Tile, TileId};
use sycamore::prelude::*;

use crate::model::layout;
use crate::room::state::Room;

/// Under the tiles lie the relief and the props, and over them the portals' signs and the fog.
pub(super) fn scenery(room: Room, map: usize, is_over_tiles: bool) -> View {
    let Some(pack) = room.pack().filter(|pack| pack.board().is_world()) else { return View::new() };
    let (board, language) = (pack.board(), room.page.language.get().code());
    let Some(own) = board.maps().get(map) else { return View::new() };
    let (scenery, measures) =
        (own.scenery(), Measures { size: [own.width(), own.height()], radius: board.tile_radius() });
    if !is_over_tiles {
        let props = scenery_svg::props(&scenery.props, scenery.light, &scenery.relief, measures);
        return (scenery_svg::contours(&scenery.relief, measures), props).into();
    }
    let sign = |tile: &Tile| {
        let mut ends = layout::beyond(board, tile)
            .map(|end| (board.maps()[end.map()].name(language), end.label()))
            .peekable();
        ends.peek()?;
        Some(
            scenery_svg::portal(ends)
                .attr("transform", board_svg::placed((tile.x(), tile.y()), measures.radius)),
        )
    };
    let signs = svg("g", "").children(layout::tiles_on(board, map).filter_map(sign));
    let fog = scenery.fog.then(|| {
        let pack = pack.clone();
        live(move || {
            let reached = room.state().reached.get_clone();
            let tiles = reached
                .into_iter()
                .filter_map(|id| pack.board().tile(TileId(id)))
                .filter(|tile| tile.map() == map);
            scenery_svg::fog(scenery.light, &Vec::from_iter(tiles.map(|tile| (tile.x(), tile.y()))), measures)
                .into()
        })
    });
    (signs, fog.unwrap_or_default()).into()
}
