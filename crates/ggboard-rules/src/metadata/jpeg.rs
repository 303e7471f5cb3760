//! The segments of a JPEG file that make its picture.

use img_parts::jpeg::markers::{APP0, APP2, APP14, EOI, EXP, P, RST0, RST7, SOF0, SOF15, SOI, SOS, Z};
use img_parts::jpeg::{Jpeg, JpegSegment};
use img_parts::{Bytes, ImageEXIF};

use super::Sifted;

/// A progressive picture has about ten scans. Each costs a copy of the rest of the file.
const MOST_SCANS: usize = 100;
/// The bytes of a JFIF or an Adobe segment that say how colours are coded. In JFIF, a thumbnail follows.
const CODING_BYTES: usize = 12;

/// The library reads up to the first scan, and takes all the rest for its data. More segments can follow that, and
/// after the picture's end a second picture or a film, so it is given what follows each scan as another file.
pub(super) fn sift(file: &[u8], keep_profile: bool) -> Sifted {
    let (mut pixels, mut exif) = (vec![P, SOI], None);
    let mut rest = &file[pixels.len()..];
    for _ in 0..MOST_SCANS {
        let Ok(part) = Jpeg::from_bytes([&[P, SOI], rest].concat().into()) else { break };
        exif = exif.or_else(|| part.exif());
        for segment in part.segments() {
            if let Some(contents) = needed(segment, keep_profile) {
                pixels.extend(JpegSegment::new_with_contents(segment.marker(), contents).encoder().bytes());
            }
        }
        let Some(scan) = part.segments().last().filter(|segment| segment.has_entropy()) else {
            pixels.extend([P, EOI]);
            break;
        };
        let data = &rest[rest.len() - (scan.len_with_entropy() - scan.len())..];
        let end = data.windows(2).position(|pair| pair[0] == P && !matches!(pair[1], Z | RST0..=RST7 | P));
        let (data, after) = data.split_at(end.unwrap_or(data.len()));
        pixels.extend(data);
        rest = after;
    }
    (pixels, exif)
}

fn needed(segment: &JpegSegment, keep_profile: bool) -> Option<Bytes> {
    let contents = segment.contents();
    match segment.marker() {
        SOF0..=SOF15 | SOS..=EXP => Some(contents.clone()),
        APP0 if contents.starts_with(b"JFIF\0") => {
            Some([contents.get(..CODING_BYTES)?, &[0, 0]].concat().into())
        }
        APP14 if contents.starts_with(b"Adobe") => Some(contents.get(..CODING_BYTES)?.to_vec().into()),
        APP2 if keep_profile && contents.starts_with(b"ICC_PROFILE\0") => Some(contents.clone()),
        _ => None,
    }
}
