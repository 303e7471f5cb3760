//! Snakes and Ladders, in the classic layout whose game length has been published.

mod picture;

pub(crate) use picture::paint;

use ggboard_rules::FinishRule;

use crate::board::{Board, back_to, forward_to, race, single_path, text};
use crate::curve::Point;

/// The side of a square, in pixels.
const SQUARE: f64 = 100.0;
/// From foot to top.
const LADDERS: [(u32, u32); 9] =
    [(1, 38), (4, 14), (9, 31), (21, 42), (28, 84), (36, 44), (51, 67), (71, 91), (80, 100)];
/// From head to tail.
const SNAKES: [(u32, u32); 10] =
    [(16, 6), (47, 26), (49, 11), (56, 53), (62, 19), (64, 60), (87, 24), (93, 73), (95, 75), (98, 78)];

/// The path winds upwards from the bottom left; the start lies beside the grid.
fn centre(id: u32) -> Point {
    let Some(index) = id.checked_sub(1) else { return (0.5 * SQUARE, 9.5 * SQUARE) };
    let (row, along) = (index / 10, index % 10);
    let column = if row % 2 == 0 { along } else { 9 - along };
    ((1.5 + f64::from(column)) * SQUARE, (9.5 - f64::from(row)) * SQUARE)
}

pub(crate) fn board() -> Board {
    let mut board = Board {
        id: "snakes-and-ladders",
        version: 1,
        name: text("Snakes and Ladders", "Cobras e Escadas"),
        size: (1100, 1000),
        tile_radius: 30,
        decks: None,
        rules: race(FinishRule::Exact),
        tiles: single_path((0..101).map(centre)),
    };
    for (id, target) in LADDERS {
        let (en, pt) =
            (format!("A ladder! Climb to {target}."), format!("Uma escada! Suba até a casa {target}."));
        board.set_special(id, forward_to(target), text(&en, &pt));
    }
    for (id, target) in SNAKES {
        let en = format!("A snake! Slide down to {target}.");
        let pt = format!("Olha a cobra! Escorregue até a casa {target}.");
        board.set_special(id, back_to(target), text(&en, &pt));
    }
    board.set_message(100, text("You reached the top!", "Você chegou ao topo!"));
    board
}
