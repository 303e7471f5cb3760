//! A checked board gives a file that reads as the same board.

use ggboard_rules::{Board, Tile};
use serde_json::json;

use crate::random_boards::valid_boards;
use crate::sketch::{line, png_header};
use crate::version_1::SAMPLE;

#[track_caller]
fn assert_reads_back(board: &Board) {
    let again = Board::read(board.to_file().as_bytes()).unwrap();
    let whole = |it: &Board| {
        let rules = (it.start(), it.finish_rule(), it.roll_again());
        (it.name().cloned(), it.width(), it.height(), it.tile_radius(), it.picture().cloned(), rules)
    };
    let part = |it: &Tile| {
        let words = (it.label().to_owned(), it.message().cloned());
        (it.id(), it.x(), it.y(), it.kind(), it.connections().to_vec(), it.action().copied(), words)
    };
    assert_eq!(whole(&again), whole(board));
    assert_eq!(
        Vec::from_iter(again.tiles().iter().map(part)),
        Vec::from_iter(board.tiles().iter().map(part))
    );
}

#[test]
fn the_frozen_board_and_random_ones_read_back_the_same() {
    assert_reads_back(&Board::read(SAMPLE.as_bytes()).unwrap());
    valid_boards().take(100).for_each(|board| assert_reads_back(&board));
}

#[test]
fn awkward_text_and_sizes_read_back_the_same() {
    assert_reads_back(&line(9).set(3, "message", "\"a\"\\\n\r\t\u{1}\u{85}🎲").set(4, "label", "04").board());
    assert_reads_back(&line(9).set(3, "x", 1e9).set(4, "y", -1e-300).board());
}

#[test]
fn a_picture_beside_the_board_moves_inside_and_a_missing_one_keeps_its_name() {
    let sketch = line(9).top("image", "art/map.png");
    assert_reads_back(&Board::read_with_picture(&sketch.bytes(), |_| Some(png_header(80, 60))).unwrap());
    assert_eq!(Board::read(sketch.board().to_file().as_bytes()).unwrap().picture_file(), Some("art/map.png"));
}

#[test]
fn what_play_does_not_need_is_left_out() {
    let file = line(9).top("author", "Ana").set(3, "note", json!({"by": "Ana"})).board().to_file();
    assert!(!file.contains("Ana"), "{file}");
}
