//! What a picture's file holds beside its pixels, and the file without it. It is for this workspace's crates, and no
//! part of the library's promise.
//!
//! Each format lists what a decoder needs, and all else goes: whatever a camera or a program adds, known or not.
//! No pixel is decoded, so none changes.

mod jpeg;
mod orientation;
mod png;
mod webp;

use img_parts::{Bytes, DynImage, ImageEXIF};

pub use self::orientation::Orientation;
use crate::PictureHeader;

/// The picture as it may leave a device: its pixels and, unless they are upright, their [`Orientation`].
///
/// `None` if the file is too damaged to tell its pixels from the rest. No decoder shows such a file.
pub fn stripped(file: &[u8]) -> Option<Vec<u8>> {
    let (pixels, orientation) = sift(file, false)?;
    if orientation.is_upright() {
        return Some(pixels);
    }
    let mut picture = DynImage::from_bytes(pixels.into()).ok()??;
    picture.set_exif(Some(orientation.to_exif().into()));
    Some(picture.encoder().bytes().into())
}

/// For whoever draws the picture anew: its pixels with their colour profile, which no decoder will turn, and how they
/// are to be turned. Browsers differ in the formats whose orientation they follow.
pub fn unturned(file: &[u8]) -> Option<(Vec<u8>, Orientation)> {
    sift(file, true)
}

/// How the picture is to be turned.
pub fn orientation(file: &[u8]) -> Orientation {
    sift(file, false).map(|(_, orientation)| orientation).unwrap_or_default()
}

/// A file of nothing but pixels, and the EXIF data that was taken out of it.
type Sifted = (Vec<u8>, Option<Bytes>);

fn sift(file: &[u8], keep_profile: bool) -> Option<(Vec<u8>, Orientation)> {
    let header = PictureHeader::read(file).ok()?;
    let (pixels, exif) = match header.media_type() {
        "image/jpeg" => jpeg::sift(file, keep_profile),
        "image/png" => png::sift(file, keep_profile),
        _ => webp::sift(file, keep_profile)?,
    };
    let orientation = exif.and_then(|exif| Orientation::of_exif(&exif)).unwrap_or_default();
    (PictureHeader::read(&pixels) == Ok(header)).then_some((pixels, orientation))
}
