//! Mapa Urbano: a trip across town, from home to the beach.

mod buildings;
mod events;
mod ground;
mod scenery;
mod streets;

use ggboard_rules::FinishRule;

use crate::board::{Board, race, text};
use crate::canvas::Canvas;
use crate::palette::WHITE;
use crate::tiles;

pub(crate) fn board() -> Board {
    let mut board = Board {
        id: "mapa-urbano",
        version: 1,
        name: text("Mapa Urbano", "Mapa Urbano"),
        size: (1200, 900),
        tile_radius: 22,
        decks: None,
        rules: race(FinishRule::Reach),
        tiles: streets::tiles(),
    };
    for (id, action, en, pt) in events::all() {
        board.set_special(id, action, text(en, pt));
    }
    board.set_message(streets::FINISH, text("You made it to the beach!", "Você chegou à praia!"));
    board
}

pub(crate) fn paint(board: &Board) -> Canvas {
    let mut canvas = Canvas::with_sprites(&[
        include_str!("../../sprites/traffic.svg"),
        include_str!("../../sprites/town.svg"),
    ]);
    ground::paint(&mut canvas);
    scenery::paint(&mut canvas);
    tiles::paint_arrows(&mut canvas, board, WHITE);
    for tile in &board.tiles {
        tiles::paint_numbered(&mut canvas, board, tile);
    }
    canvas
}
