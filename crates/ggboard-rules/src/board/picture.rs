//! A board's picture, known from its header alone: nothing here decodes pixels.

use std::fmt;

use imagesize::ImageType;

use crate::limits;

/// The format and size of a PNG, JPEG or WebP picture within [`limits::PICTURE_PIXELS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PictureHeader {
    media_type: &'static str,
    width: u32,
    height: u32,
}

impl PictureHeader {
    /// Reads the header of a picture file. Call it before decoding a stranger's picture.
    pub fn read(file: &[u8]) -> Result<PictureHeader, PictureError> {
        let media_type = match imagesize::image_type(file) {
            Ok(ImageType::Png) => "image/png",
            Ok(ImageType::Jpeg) => "image/jpeg",
            Ok(ImageType::Webp) => "image/webp",
            _ => return Err(PictureError::Unreadable),
        };
        let size = imagesize::blob_size(file).map_err(|_| PictureError::Unreadable)?;
        let side = |pixels: usize| u32::try_from(pixels).unwrap_or(u32::MAX);
        let (width, height) = (side(size.width), side(size.height));
        match u64::from(width) * u64::from(height) {
            0 => Err(PictureError::Unreadable),
            1..=limits::PICTURE_PIXELS => Ok(PictureHeader { media_type, width, height }),
            _ => Err(PictureError::TooLarge { width, height }),
        }
    }

    /// `image/png`, `image/jpeg` or `image/webp`.
    pub fn media_type(self) -> &'static str {
        self.media_type
    }

    /// The width in pixels, as they are stored: a photo that was taken sideways is shown this high.
    pub fn width(self) -> u32 {
        self.width
    }

    /// The height in pixels, as they are stored.
    pub fn height(self) -> u32 {
        self.height
    }
}

/// Why a file cannot be a board's picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// It is not a PNG, JPEG or WebP file, or its header is damaged.
    #[error("the picture is not a PNG, JPEG or WebP file")]
    Unreadable,
    /// It has more than [`limits::PICTURE_PIXELS`].
    #[error("the picture is {width}×{height}, past the limit of 64 million pixels")]
    TooLarge {
        /// Its width in pixels.
        width: u32,
        /// Its height in pixels.
        height: u32,
    },
}

/// A picture file whose header has been checked.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    header: PictureHeader,
    bytes: Vec<u8>,
}

impl Picture {
    pub(crate) fn new(bytes: Vec<u8>) -> Result<Picture, PictureError> {
        Ok(Picture { header: PictureHeader::read(&bytes)?, bytes })
    }

    /// Its format and size.
    pub fn header(&self) -> PictureHeader {
        self.header
    }

    /// The whole file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Picture").field("header", &self.header).finish_non_exhaustive()
    }
}

/// `image` with `/` between its parts, unless it is a URL, is absolute, or climbs out of its folder.
pub(crate) fn path_within_folder(image: &str) -> Option<String> {
    let parts: Vec<&str> = image.split(['/', '\\']).filter(|&part| part != ".").collect();
    let stays =
        |part: &&str| !matches!(*part, "" | "..") && !part.contains(|c: char| c == ':' || c.is_control());
    (!parts.is_empty() && parts.iter().all(stays)).then(|| parts.join("/"))
}
