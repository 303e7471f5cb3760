//! Mapa Urbano: a trip across town, from home to the beach.

mod events;
mod streets;

use crate::board::{Board, Text};

pub(crate) fn board() -> Board {
    let mut board = Board {
        id: "mapa-urbano",
        name: Text::new("Mapa Urbano", "Mapa Urbano"),
        size: (1200, 900),
        tile_radius: 22,
        finish_rule: "reach",
        tiles: streets::tiles(),
    };
    for (id, action, en, pt) in events::EVENTS {
        board.set_special(id, action, Text::new(en, pt));
    }
    board.set_message(streets::FINISH, Text::new("You made it to the beach!", "Você chegou à praia!"));
    board
}
