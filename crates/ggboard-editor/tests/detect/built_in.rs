//! Detection on the pictures of the built-in boards.

use ggboard_editor::detect::{Detection, detect};
use ggboard_rules::Board;

use crate::canvas::Point;
use crate::score::{assert_exactly, assert_path, matches};

fn detected(name: &str) -> (Detection, Board, Vec<Point>) {
    let path = format!("{}/../../boards/{name}/{name}", env!("CARGO_MANIFEST_DIR"));
    let board = Board::read(&std::fs::read(format!("{path}.json")).unwrap()).unwrap();
    let picture = image::open(format!("{path}.webp")).unwrap().into_rgba8();
    let truth = board.tiles().iter().map(|tile| (tile.x() as f32, tile.y() as f32)).collect();
    (detect(&picture, picture.width(), picture.height()), board, truth)
}

#[test]
fn mapa_urbano_gives_its_90_tiles_and_a_path_from_its_start() {
    let (found, board, truth) = detected("mapa-urbano");
    assert_eq!(truth.len(), 90);
    assert_exactly(&found, &truth, board.tile_radius() as f32);
    assert!((f64::from(found.radius) - board.tile_radius()).abs() < 1.0);

    let tiles = matches(&found, &truth, found.radius);
    let path: Vec<_> = tiles[..found.path_len].iter().flatten().map(|&index| &board.tiles()[index]).collect();
    assert_eq!(path[0].id(), board.start());
    assert!(path.iter().any(|tile| board.distance_to_finish(tile.id()) == Some(0)));
}

#[test]
fn the_goose_gives_its_spiral_in_order() {
    let (found, board, truth) = detected("goose");
    assert_exactly(&found, &truth, board.tile_radius() as f32);
    assert_path(&found, &truth, board.tile_radius() as f32);
}

#[test]
fn snakes_and_ladders_gives_its_squares_from_the_bottom_left_and_none_of_its_eyes() {
    let (found, board, mut truth) = detected("snakes-and-ladders");
    // Its start lies off the grid.
    truth.remove(0);
    assert_path(&found, &truth, board.tile_radius() as f32);
    assert!(found.tiles.len() <= 101 && found.is_sure);
}
