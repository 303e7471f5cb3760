//! Small boards and pictures to edit, and ways to look at the result.

use std::io::Cursor;

use ggboard_editor::{Document, Picture, Point, Rolls, Tile, TileKey, TileKind, review};
use image::{ImageFormat, Rgb, RgbImage};
use serde_json::{Value, json};

pub fn open(board: &Value) -> Document {
    Document::open(board.to_string().as_bytes()).unwrap()
}

pub fn exported(document: &Document) -> Value {
    serde_json::from_str(&document.export()).unwrap()
}

/// The tiles 1 to `count` in a row, from start to finish, each at its [`place`].
pub fn line_json(count: u32) -> Value {
    let tile = |id: u32| match id {
        1 => json!({ "id": id, "x": 100, "y": 100, "type": "start", "connections": [2] }),
        _ if id == count => json!({ "id": id, "x": 100 * id, "y": 100, "type": "finish" }),
        _ => json!({ "id": id, "x": 100 * id, "y": 100, "connections": [id + 1] }),
    };
    json!({ "width": 1200, "height": 900, "tile_radius": 20, "tiles": (1..=count).map(tile).collect::<Value>() })
}

pub fn line(count: u32) -> Document {
    open(&line_json(count))
}

pub fn rolls<const N: usize>(rolls: [u8; N]) -> Rolls {
    rolls.into_iter().collect()
}

pub fn place(id: u32) -> Point {
    Point::new(100.0 * f64::from(id), 100.0)
}

pub fn tile(document: &Document, id: u32) -> &Tile {
    document.with_id(id).unwrap()
}

pub fn key(document: &Document, id: u32) -> TileKey {
    tile(document, id).key()
}

/// The ids from the start to a finish, by each tile's first connection.
pub fn route(document: &Document) -> Vec<u32> {
    let start = document.tiles().find(|tile| tile.kind() == TileKind::Start);
    let tiles: Vec<&Tile> =
        std::iter::successors(start, |tile| document.with_id(*tile.connections().first()?))
            .take(document.tiles().len())
            .collect();
    assert_eq!(tiles.last().map(|tile| tile.kind()), Some(TileKind::Finish));
    tiles.iter().filter_map(|tile| tile.id()).collect()
}

#[track_caller]
pub fn assert_sound(document: &Document) {
    assert_eq!(review::findings(&document.outline()), []);
}

pub fn png(width: u32, height: u32) -> Picture {
    let mut file = Cursor::new(Vec::new());
    RgbImage::from_pixel(width, height, Rgb([200, 90, 40])).write_to(&mut file, ImageFormat::Png).unwrap();
    Picture::new(file.into_inner()).unwrap()
}

pub fn with_picture(mut document: Document, picture: Picture) -> Document {
    let size = picture.size();
    document.set_picture(picture, size);
    document
}
