//! The chunks of a WebP file that make its picture.

use img_parts::riff::RiffContent;
use img_parts::webp::{
    CHUNK_ALPH, CHUNK_ANIM, CHUNK_ANMF, CHUNK_ICCP, CHUNK_VP8, CHUNK_VP8L, CHUNK_VP8X, WebP,
};
use img_parts::{Bytes, ImageEXIF};

use super::Sifted;

/// In the first byte of a VP8X chunk: the file has XMP data.
const HAS_XMP: u8 = 0b100;

pub(super) fn sift(file: &[u8], keep_profile: bool) -> Option<Sifted> {
    let mut picture = WebP::from_bytes(Bytes::copy_from_slice(file)).ok()?;
    let exif = picture.exif();
    picture.chunks_mut().retain_mut(|chunk| match (chunk.id(), chunk.content_mut()) {
        (CHUNK_VP8X, RiffContent::Data(features)) => {
            let mut cleared = features.to_vec();
            cleared.iter_mut().take(1).for_each(|flags| *flags &= !HAS_XMP);
            *features = cleared.into();
            true
        }
        (CHUNK_VP8 | CHUNK_VP8L | CHUNK_ALPH | CHUNK_ANIM | CHUNK_ANMF, _) => true,
        (CHUNK_ICCP, _) => keep_profile,
        _ => false,
    });
    // This brings the other flags in line with the chunks that are left.
    picture.set_exif(None);
    Some((picture.encoder().bytes().into(), exif))
}
