//! `ggboard detect`: a picture in, a board file out.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{ExtendedColorType, ImageEncoder, ImageFormat, Rgb, RgbImage};
use serde_json::{Value, json};

use crate::run::{checkout, file, ggboard};

const RADIUS: u32 = 16;

/// A row of six tiles, at 50, 100, … 300 across and 60 down.
fn row_of_tiles() -> RgbImage {
    RgbImage::from_fn(360, 200, |x, y| {
        let on_tile =
            (1..=6).any(|tile| (x as f32 + 0.5 - 50.0 * tile as f32).hypot(y as f32 - 59.5) < RADIUS as f32);
        Rgb(if on_tile { [250, 250, 240] } else { [60, 130, 70] })
    })
}

fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// The tiles' centres, to the nearest five pixels.
fn centres(board: &Value) -> Vec<[u32; 2]> {
    let tiles = board["tiles"].as_array().unwrap().iter();
    tiles.map(|tile| ["x", "y"].map(|axis| (tile[axis].as_f64().unwrap() / 5.0).round() as u32 * 5)).collect()
}

#[test]
fn a_picture_in_any_format_gives_a_valid_board() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        // The format is read from the file, not from its name.
        let name = format!("row-{format:?}.picture");
        let run = ggboard(&["detect", &file(&name, encoded(&row_of_tiles(), format))]);
        let board = run.json();
        assert_eq!((run.status, run.stderr.trim()), (0, "Found 6 tiles, all on one path."));
        assert_eq!(centres(&board), [50, 100, 150, 200, 250, 300].map(|x| [x, 60]));
        assert_eq!([&board["image"], &board["tile_radius"]], [&json!(name), &json!(RADIUS)]);
        assert_eq!([&board["tiles"][0]["type"], &board["tiles"][5]["type"]], ["start", "finish"]);

        let report = ggboard(&["check", &file("row.json", &run.stdout), "--json"]).json();
        assert_eq!([&report["errors"], &report["warnings"]], [&json!([]); 2]);
    }
}

#[test]
fn a_board_with_tiles_off_its_path_is_valid_too() {
    let run =
        ggboard(&["detect", checkout("boards/mapa-urbano/mapa-urbano.webp").to_str().unwrap(), "--json"]);
    assert_eq!(run.stderr, "");
    let report = ggboard(&["check", &file("detected-mapa.json", &run.stdout), "--json"]).json();
    assert_eq!([&report["ok"], &report["tiles"]], [&json!(true), &json!(90)]);
}

#[test]
fn a_photo_is_turned_the_right_way_up() {
    // One entry, in big-endian TIFF: the orientation (0x0112) is 6, a quarter turn clockwise.
    let exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut photo = Vec::new();
    let mut encoder = JpegEncoder::new(&mut photo);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder.write_image(&row_of_tiles(), 360, 200, ExtendedColorType::Rgb8).unwrap();

    let board = ggboard(&["detect", &file("sideways.jpg", photo)]).json();
    assert_eq!([&board["width"], &board["height"]], [200, 360]);
    assert_eq!(board["image"], "sideways.jpg", "the picture, and so its metadata, stays out of the board");
    assert_eq!(centres(&board), [50, 100, 150, 200, 250, 300].map(|y| [140, y]));
}

#[test]
fn a_picture_without_tiles_gives_an_empty_list_and_says_so() {
    let run = ggboard(&["detect", &file("blank.png", encoded(&RgbImage::new(300, 200), ImageFormat::Png))]);
    assert_eq!((run.status, &run.json()["tiles"]), (0, &json!([])));
    assert!(run.stderr.contains("no tiles"));
}

#[test]
fn a_line_picks_the_tiles_under_it_in_its_order_however_it_is_written() {
    let picture = file("row.png", encoded(&row_of_tiles(), ImageFormat::Png));
    for line in ["253,55 170,66 98,61", "253, 55; 170, 66; 98, 61\n", "(253.0 55) (170 66) (98 61)"] {
        let run = ggboard(&["detect", &picture, "--along", line]);
        assert_eq!(centres(&run.json()), [250, 200, 150, 100].map(|x| [x, 60]));
        assert_eq!(run.stderr.trim(), "Found 4 tiles, all on one path.");
    }
}

#[test]
fn a_line_over_no_cells_gets_evenly_spaced_tiles_and_says_so() {
    let picture = file("plain.png", encoded(&RgbImage::new(300, 200), ImageFormat::Png));
    let run = ggboard(&["detect", &picture, "--along", "-3,100 100,100"]);
    assert_eq!(centres(&run.json()), [0, 20, 40, 60, 80, 100].map(|x| [x, 100]));
    assert!(run.stderr.contains("evenly") && run.json().get("painted").is_none());
}

#[test]
fn a_line_that_is_none_is_refused() {
    let picture = file("lineless.png", encoded(&row_of_tiles(), ImageFormat::Png));
    for (line, status, cause) in [
        ("", 2, "two different points"),
        ("5,5 5,5", 2, "two different points"),
        ("5,5 9", 2, "lacks its y"),
        (&"5,5 355,5 ".repeat(150), 1, "over 200 times as long"),
        ("5,5 9,NaN", 2, "NaN is not a number"),
        ("5,5 900,5", 1, "900,5 lies outside the picture, which is 360 × 200"),
    ] {
        ggboard(&["detect", &picture, "--along", line]).assert_refused(status, cause);
    }
}

#[test]
fn what_is_no_picture_is_refused() {
    for contents in ["", "{\"tiles\": []}", "GIF89a"] {
        ggboard(&["detect", &file("no-picture.png", contents)]).assert_refused(1, "not a PNG, JPEG or WebP");
    }
    ggboard(&["detect", "absent.png"]).assert_refused(1, "cannot read absent.png");
    ggboard(&["detect", "."]).assert_refused(1, "cannot read .");
}

#[test]
fn a_picture_cut_short_is_refused() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let whole = encoded(&row_of_tiles(), format);
        ggboard(&["detect", &file("cut.picture", &whole[..whole.len() * 2 / 3])])
            .assert_refused(1, "damaged");
    }
}

#[test]
fn a_picture_past_the_limit_is_refused_from_its_header() {
    let mut header = encoded(&row_of_tiles(), ImageFormat::Png)[..33].to_vec();
    header.splice(16..24, [10_275_u32, 6_675].into_iter().flat_map(u32::to_be_bytes));
    ggboard(&["detect", &file("huge.png", header)]).assert_refused(1, "64 million pixels");
}
