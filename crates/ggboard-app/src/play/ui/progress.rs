//! How far a player has come: in this game, and in the room's tally of wins.

use ggboard_app::element::{html, when};
use ggboard_app::language::fill;
use ggboard_net::{PlayerId, Stage};
use ggboard_rules::{TileId, TileKind};
use sycamore::prelude::View;

use crate::room::state::Room;

/// The tiles of a player's pieces, as far as the animation has come.
fn tiles(room: Room, player: PlayerId) -> Vec<TileId> {
    room.shown()
        .pieces
        .iter()
        .filter(|piece| piece.id.player() == player)
        .filter_map(|piece| piece.tile)
        .collect()
}

/// Where a player stands, in short and in words: a lone piece's tile, or how many of several are home.
pub(super) fn position(room: Room, player: PlayerId) -> Option<[String; 2]> {
    let tiles = tiles(room, player);
    if let [tile] = tiles[..] {
        let label = room.tile_label(tile);
        let sentence = fill(room.words().tile, &[&label]);
        return Some([label, sentence]);
    }
    let pack = room.pack()?;
    let kinds = tiles.iter().filter_map(|tile| Some(pack.board().tile(*tile)?.kind()));
    let home = kinds.filter(|kind| matches!(kind, TileKind::Finish | TileKind::Home)).count();
    Some(["{0}/{1}", room.words().home_count].map(|sentence| fill(sentence, &[&home, &tiles.len()])))
}

/// How much of the way home a player's pieces have behind them.
pub(super) fn percent(room: Room, player: PlayerId) -> Option<u32> {
    let (pack, tiles, side) =
        (room.pack()?, tiles(room, player), room.shown().by_id(Some(player))?.player.side);
    let board = pack.board();
    let whole = board.distance_for(side, board.start_of(side)?)?;
    let done =
        tiles.iter().map(|tile| whole.saturating_sub(board.distance_for(side, *tile).unwrap_or(whole)));
    (100 * done.sum::<u32>()).checked_div(whole * tiles.len() as u32)
}

/// A win counts once it has been shown.
pub(super) fn wins(room: Room, player: PlayerId) -> u32 {
    let shown = room.shown();
    let untold = shown.winner.is_none() && room.view().is_some_and(|view| view.stage == Stage::Won(player));
    shown.by_id(Some(player)).map_or(0, |sitter| sitter.player.wins.saturating_sub(untold.into()))
}

/// A medal with the number of a player's wins, if there are any.
pub(super) fn medal(room: Room, player: PlayerId) -> View {
    let name = move || fill(room.words().wins_count, &[&wins(room, player)]);
    when(
        move || wins(room, player) > 0,
        move || {
            html("span", "medal")
                .attr("role", "img")
                .attr_with("aria-label", name)
                .attr_with("title", name)
                .text_with(move || format!("★{}", wins(room, player)))
        },
    )
}
