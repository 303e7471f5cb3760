//! No picture leaves with its metadata, and none turns or changes for losing it. The `image` crate is the judge.

use std::io::Cursor;

use ggboard_editor::{Document, Picture, Size, draft};
use ggboard_rules::model::data_url;
use ggboard_rules::{Board, metadata};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgb, RgbImage};
use img_parts::jpeg::{JpegSegment, markers};
use img_parts::png::PngChunk;
use img_parts::riff::{RiffChunk, RiffContent};
use img_parts::{Bytes, DynImage, ImageEXIF, ImageICC};

use crate::boards::*;

const SECRET: &[u8] = b"Rua das Flores 12";
const FORMATS: [ImageFormat; 3] = [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP];

fn plain(format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    RgbImage::from_fn(40, 24, |x, y| Rgb([6 * x as u8, 10 * y as u8, 0]))
        .write_to(&mut file, format)
        .unwrap();
    file.into_inner()
}

/// Little-endian TIFF: a description, the orientation, and a place whose directory lies outside the data.
fn exif(orientation: u8) -> Bytes {
    let description = [0x0e, 1, 2, 0, SECRET.len() as u8, 0, 0, 0, 50, 0, 0, 0];
    let orientation = [0x12, 1, 3, 0, 1, 0, 0, 0, orientation, 0, 0, 0];
    let place = [0x25, 0x88, 4, 0, 1, 0, 0, 0, 0, 0, 1, 0];
    [b"II*\0\x08\0\0\0\x03\0".as_slice(), &description, &orientation, &place, &[0; 4], SECRET].concat().into()
}

/// A photo with the secret in every place that its format has for one.
fn photo(format: ImageFormat, orientation: u8) -> Vec<u8> {
    let after = |start: &[u8]| Bytes::from([start, SECRET].concat());
    let mut picture = DynImage::from_bytes(plain(format).into()).unwrap().unwrap();
    picture.set_exif(Some(exif(orientation)));
    picture.set_icc_profile(Some(SECRET.into()));
    match &mut picture {
        DynImage::Jpeg(jpeg) => {
            let segments = jpeg.segments_mut();
            // The first is JFIF's, where a thumbnail goes.
            segments[0] = JpegSegment::new_with_contents(markers::APP0, after(segments[0].contents()));
            for marker in (markers::APP0..=markers::APP15).chain([markers::COM]) {
                segments.insert(2, JpegSegment::new_with_contents(marker, after(b"")));
            }
        }
        DynImage::Png(png) => {
            for kind in [b"tEXt", b"iTXt", b"zTXt", b"tIME", b"caBX", b"prVW"] {
                for place in [1, png.chunks().len()] {
                    let place = place.min(png.chunks().len() - 1);
                    png.chunks_mut().insert(place, PngChunk::new(*kind, after(b"Comment\0")));
                }
            }
        }
        DynImage::WebP(webp) => {
            let chunk = |id: &[u8; 4]| RiffChunk::new(*id, RiffContent::Data(after(b"")));
            webp.chunks_mut().extend([b"XMP ", b"C2PA"].map(chunk));
        }
    }
    let mut file = picture.encoder().bytes().to_vec();
    if format == ImageFormat::Jpeg {
        let comment = JpegSegment::new_with_contents(markers::COM, after(b"")).encoder().bytes();
        file.splice(file.len() - 2..file.len() - 2, comment);
    }
    // As in a motion photo: a second picture and a film.
    [&file, &plain(ImageFormat::Jpeg), SECRET].concat()
}

fn holds(file: &[u8], part: &[u8]) -> bool {
    file.windows(part.len()).any(|bytes| bytes == part)
}

fn shown(file: &[u8]) -> RgbImage {
    let mut decoder =
        ImageReader::new(Cursor::new(file)).with_guessed_format().unwrap().into_decoder().unwrap();
    let orientation = decoder.orientation().unwrap();
    let mut picture = DynamicImage::from_decoder(decoder).unwrap();
    picture.apply_orientation(orientation);
    picture.into_rgb8()
}

fn turned(format: ImageFormat, orientation: u8) -> RgbImage {
    let mut picture = DynamicImage::from(shown(&plain(format)));
    picture.apply_orientation(image::metadata::Orientation::from_exif(orientation).unwrap());
    picture.into_rgb8()
}

fn embedding(file: &[u8]) -> String {
    let tiles = line_json(3)["tiles"].take();
    serde_json::json!({"image": data_url::embed("image/png", file), "tiles": tiles}).to_string()
}

#[test]
fn an_upright_photo_comes_out_as_if_it_had_never_had_metadata() {
    for format in FORMATS {
        assert!(Picture::new(photo(format, 1)).unwrap().file() == plain(format), "{format:?}");
    }
}

#[test]
fn a_photo_keeps_each_of_the_eight_orientations_and_gives_the_board_its_upright_size() {
    for (format, orientation) in
        FORMATS.into_iter().flat_map(|format| (1..=8).map(move |code| (format, code)))
    {
        let (file, expected) = (embedding(&photo(format, orientation)), turned(format, orientation));
        let size = Size::new(expected.width().into(), expected.height().into());
        let document = Document::open(file.as_bytes()).unwrap();
        let [given, exported] = [file, document.export()].map(|file| Board::read(file.as_bytes()).unwrap());
        for board in [&given, &exported] {
            assert_eq!([Size::new(board.width(), board.height()), document.size()], [size; 2]);
        }
        let picture = exported.picture().unwrap().bytes();
        assert!(shown(picture) == expected && !holds(picture, SECRET), "{format:?} {orientation}");
        assert!(picture.len() <= plain(format).len() + 52 && metadata::stripped(picture).unwrap() == picture);
    }
}

#[test]
fn the_axes_of_an_orientation_turn_the_stored_pixels_as_a_decoder_does() {
    for code in 1..=8 {
        let (file, orientation) = metadata::unturned(&photo(ImageFormat::Jpeg, code)).unwrap();
        let (stored, expected) = (shown(&file), turned(ImageFormat::Jpeg, code));
        let [a, b, c, d] = orientation.axes().map(i32::from);
        for (x, y, pixel) in stored.enumerate_pixels() {
            // In half pixels from the centre.
            let (x, y) = (2 * x as i32 - 39, 2 * y as i32 - 23);
            let along = |half_pixels: i32, side: u32| (half_pixels + side as i32 - 1) as u32 / 2;
            let place = (along(a * x + c * y, expected.width()), along(b * x + d * y, expected.height()));
            assert_eq!(expected[place], *pixel, "orientation {code}");
        }
    }
}

#[test]
fn every_scan_of_a_progressive_photo_stays_and_what_lies_between_them_goes() {
    let file = plain(ImageFormat::Jpeg);
    let start = &file[..file.len() - 2];
    let scan = b"\xff\xda\0\x08\x01\x01\0\x01\x05\0 \xff\0 \xff\xd0 ".as_slice();
    let comment = JpegSegment::new_with_contents(markers::COM, SECRET.into()).encoder().bytes();
    let given = [start, &comment, scan, &comment, scan, b"\xff\xd9", scan].concat();
    assert_eq!(metadata::stripped(&given).unwrap(), [start, scan, scan, b"\xff\xd9"].concat());
}

#[test]
fn a_photo_that_is_cut_short_anywhere_gives_nothing_away() {
    for file in FORMATS.map(|format| photo(format, 6)) {
        for stripped in (0..file.len()).filter_map(|length| metadata::stripped(&file[..length])) {
            assert!(!holds(&stripped, &SECRET[..6]));
        }
    }
}

#[test]
fn a_draft_that_was_stored_with_a_photos_metadata_comes_back_with_the_photo_alone() {
    let stored = photo(ImageFormat::Jpeg, 1);
    let fnv = |sum: u64, &byte: &u8| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let checksum = stored.iter().fold(0xcbf2_9ce4_8422_2325, fnv);
    let mut record = format!(r#"{{"version": 1, "picture": "{checksum:016x}", "board": {}}}"#, line_json(3));
    // An edit writes the record again, and leaves the stored picture as it is.
    for _ in 0..2 {
        let document = draft::read(record.as_bytes(), Some(stored.clone())).unwrap().document;
        assert!(document.picture().unwrap().file() == plain(ImageFormat::Jpeg));
        record = draft::write(&document);
    }
}
