//! Each limit is inclusive, and named when it is passed.

use ggboard_rules::{PictureError, PictureHeader, ProblemKind, Report, check, limits, normalize};
use serde_json::json;

use crate::sketch::{line, png_header};

/// `report(limit)` is a board, and `report(limit + 1)` has one error, which names the limit in `words`.
#[track_caller]
fn assert_limit(limit: usize, kind: ProblemKind, words: &str, report: impl Fn(usize) -> Report) {
    assert_eq!(report(limit).errors(), []);
    let past = report(limit + 1);
    let [error] = past.errors() else { panic!("{:?}", past.errors()) };
    assert!(error.kind() == kind && error.message().contains(words), "{error}");
}

#[test]
fn ten_thousand_tiles() {
    assert_limit(limits::TILES, ProblemKind::TooManyTiles, "10,000", |tiles| line(tiles - 1).check());
}

#[test]
fn nine_connections() {
    let fan = |count| line(20).connect(0, &(1..=count).collect::<Vec<_>>()).check();
    assert_limit(limits::CONNECTIONS, ProblemKind::TooManyConnections, "limit of 9", fan);
}

#[test]
fn five_hundred_characters_however_many_bytes() {
    let message = |length| line(9).set(3, "message", json!({"en": "Hi", "pt": "ç".repeat(length)})).check();
    assert_limit(limits::MESSAGE_CHARS, ProblemKind::MessageTooLong, "500", message);
}

#[test]
fn sixteen_mebibytes() {
    assert_limit(limits::FILE_BYTES, ProblemKind::FileTooLarge, "16 MiB", |bytes| {
        let mut file = line(9).bytes();
        file.resize(bytes, b' ');
        check(&file, |_| None)
    });
}

#[test]
fn nesting_of_thirty_two() {
    let nested = |depth| line(9).top("notes", (1..depth).fold(json!(0), |inner, _| json!([inner]))).check();
    assert_limit(limits::NESTING, ProblemKind::NestedTooDeep, "32", nested);
    assert_eq!(check(&[b'['; 1_000_000], |_| None).errors()[0].kind(), ProblemKind::NestedTooDeep);
}

/// A board whose first key is `key`, with `open`, `count` items and `close` under it.
fn padded(key: &str, [open, item, close]: [&str; 3], count: usize) -> Vec<u8> {
    let padding = format!("{{\"{key}\":{open}{}{close},", item.repeat(count));
    [padding.as_bytes(), &line(1).bytes()[1..]].concat()
}

#[test]
fn a_million_values() {
    fn count(value: &serde_json::Value) -> usize {
        let members = value.as_object().into_iter().flat_map(|members| members.values());
        members.chain(value.as_array().into_iter().flatten()).map(|inner| 1 + count(inner)).sum()
    }
    // The name, and its one language.
    let others = count(&line(1).0) + 2;
    assert_limit(limits::VALUES, ProblemKind::TooManyValues, "1,000,000", |values| {
        check(&padded("name", ["{", "\"\":null,", "}"], values - others), |_| None)
    });
}

#[test]
fn a_million_raw_control_characters() {
    let tabs = |count| check(&padded("name", ["\"", "\t", "\""], count), |_| None);
    assert_limit(limits::VALUES, ProblemKind::Syntax, "1,000,000", tabs);
}

#[test]
fn what_an_unknown_key_holds_takes_a_few_times_its_bytes_whatever_its_shape() {
    for shape in
        [["[", "[],", "]"], ["[", "0,", "]"], ["{", "\"a\":0,", "}"], ["[", "[[[[[[[[0]]]]]]]],", "]"]]
    {
        let file = padded("notes", shape, 100_000);
        let taken = allocation_counter::measure(|| {
            assert!(check(&file, |_| None).board().is_some());
            assert!(normalize(&file).unwrap().len() > file.len() - 10);
        });
        assert!(taken.bytes_max < 8 * file.len() as u64, "{shape:?}: {} bytes", taken.bytes_max);
    }
}

#[test]
fn sixty_four_million_pixels_from_the_header_alone() {
    let file = line(9).top("image", "map.png").bytes();
    let pictured = |width| check(&file, |_| Some(png_header(width as u32, 8000)));
    assert_limit(8000, ProblemKind::PictureTooLarge, "64 million", pictured);
    let (width, height) = (u32::MAX, u32::MAX);
    assert_eq!(
        PictureHeader::read(&png_header(width, height)),
        Err(PictureError::TooLarge { width, height })
    );
    assert_eq!(PictureHeader::read(&png_header(0, 5)), Err(PictureError::Unreadable));
}

#[test]
fn a_file_of_nothing_but_mistakes_gets_a_bounded_list() {
    assert_eq!(line(9).rule("roll_again", vec![0; 300_000]).check().errors().len(), 100_000);
}
