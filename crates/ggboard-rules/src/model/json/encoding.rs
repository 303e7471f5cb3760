//! Turns a file's bytes into text, in whichever encoding an editor saved it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_16BE, UTF_16LE};

/// Also for the files that questions are imported from.
pub fn decode(file: &[u8]) -> Cow<'_, str> {
    // The detector knows no UTF-16. JSON opens with ASCII, and an odd byte is a line end that some tool added.
    let units = file.as_chunks::<2>().0.as_flattened();
    match file {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => UTF_16LE.decode(units).0,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => UTF_16BE.decode(units).0,
        // The detector would weigh every code page over each byte of a picture before it said UTF-8.
        [0xEF, 0xBB, 0xBF, text @ ..] | text => {
            str::from_utf8(text).map_or_else(|_| detected(text), Cow::from)
        }
    }
}

fn detected(text: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(text, true);
    // Without the hint it misreads "Maçã" in Windows-1252.
    detector.guess(Some(b"pt"), Utf8Detection::Deny).decode_without_bom_handling(text).0
}
