//! The chunks of a PNG file that make its picture.

use img_parts::png::PngChunk;
use img_parts::{Bytes, Error};

use super::Sifted;

const SIGNATURE_BYTES: usize = 8;

/// Chunk by chunk, because browsers pass over an optional one that is damaged, where the library would give up.
pub(super) fn sift(file: &[u8], keep_profile: bool) -> Sifted {
    let (signature, chunks) = file.split_at(SIGNATURE_BYTES);
    let (mut pixels, mut exif) = (signature.to_vec(), None);
    let mut rest = Bytes::copy_from_slice(chunks);
    loop {
        let from_here = &file[file.len() - rest.len()..];
        let Some(kind) = from_here.get(4..8) else { break };
        let chunk = PngChunk::from_bytes(&mut rest);
        let is_cut_short = matches!(chunk, Err(Error::Truncated));
        let is_needed = match kind {
            b"IHDR" | b"PLTE" | b"IDAT" => true,
            // Transparency, the numbers that define colours, the frames of an animation, and the end.
            b"tRNS" | b"gAMA" | b"cHRM" | b"sRGB" | b"cICP" | b"acTL" | b"fcTL" | b"fdAT" | b"IEND" => {
                chunk.is_ok()
            }
            b"iCCP" => keep_profile && chunk.is_ok(),
            _ => false,
        };
        if is_needed {
            pixels.extend(&from_here[..from_here.len() - if is_cut_short { 0 } else { rest.len() }]);
        }
        if kind == b"eXIf" {
            exif = exif.or_else(|| Some(chunk.ok()?.contents().clone()));
        }
        if is_cut_short || kind == b"IEND" {
            break;
        }
    }
    (pixels, exif)
}
