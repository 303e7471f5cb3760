//! Tiles stay on their picture, whatever happens to it.

use base64::prelude::*;
use ggboard_editor::{Document, OpenError, Picture, Point, Size};
use ggboard_rules::{Board, PictureError, limits};
use img_parts::png::{Png, PngChunk};
use serde_json::json;

use crate::boards::*;

/// A PNG whose header claims this size.
fn claiming(width: u32, height: u32) -> Vec<u8> {
    let mut file = png(1, 1).file().to_vec();
    file[16..24].copy_from_slice(&[width.to_be_bytes(), height.to_be_bytes()].concat());
    file
}

#[test]
fn a_picture_past_the_limit_is_refused_from_its_header() {
    let huge = claiming(10_275, 6_675);
    assert!(matches!(Picture::new(huge.clone()), Err(PictureError::TooLarge { width: 10_275, .. })));

    let mut board = line_json(3);
    board["image"] = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(huge)).into();
    assert!(matches!(Document::open(board.to_string().as_bytes()), Err(OpenError::Picture(_))));
}

#[test]
fn tiles_are_scaled_along_with_a_new_picture() {
    let board = with_picture(with_picture(line(3), png(1200, 900)), png(600, 450));
    assert_eq!((tile(&board, 3).position(), board.radius()), (Point::new(150.0, 50.0), 10.0));
    assert_eq!(board.size(), Size::new(600.0, 450.0));
}

#[test]
fn a_missing_picture_that_arrives_shrunk_moves_no_tile() {
    let tiles = json!([{ "id": 1, "x": 7000, "y": 5000 }]);
    let mut board = open(&json!({ "image": "photo.png", "tiles": tiles }));
    board.set_picture(png(400, 300), Size::new(8000.0, 6000.0));

    assert_eq!(board.size(), Size::new(8000.0, 6000.0));
    assert_eq!(exported(&board)["tiles"], tiles);
    assert_eq!(board.export_apart("en").1.as_deref(), Some("photo.png"));
}

#[test]
fn one_file_holds_the_picture_byte_for_byte() {
    let board = with_picture(line(3), png(120, 90));
    let played = Board::read(board.export().as_bytes()).unwrap();
    assert_eq!(played.picture().unwrap().bytes(), png(120, 90).file());
}

#[test]
fn exported_apart_the_board_names_its_picture() {
    let mut board = with_picture(line(3), png(120, 90));
    board.set_name(None, "My trail");
    let (json, name) = board.export_apart("en");
    assert_eq!(name.as_deref(), Some("my-trail.png"));
    assert_eq!(Board::read(json.as_bytes()).unwrap().picture_file(), name.as_deref());
}

#[test]
fn a_picture_that_fills_its_room_gives_a_file_just_within_the_limit() {
    let board = with_picture(line(3), png(1200, 900));
    let mut file = Png::from_bytes(png(600, 450).file().to_vec().into()).unwrap();
    let filling = vec![0; board.room_for_picture() - file.len() - 12];
    file.chunks_mut().insert(2, PngChunk::new(*b"IDAT", filling.into()));
    let file = file.encoder().bytes().to_vec();
    let shrunk = board.with_smaller_picture(Picture::new(file).unwrap());

    assert!((limits::FILE_BYTES - 1024..=limits::FILE_BYTES).contains(&shrunk.export().len()));
    assert_eq!((shrunk.size(), tile(&shrunk, 3).position()), (board.size(), place(3)));
}

#[test]
fn an_embedded_picture_that_is_damaged_is_kept_as_it_was() {
    let mut json = line_json(3);
    json["image"] = "data:image/png;base64,bm90IGEgcGljdHVyZQ==".into();
    assert_eq!(exported(&open(&json)), json);
}
