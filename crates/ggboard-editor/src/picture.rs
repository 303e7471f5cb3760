//! A picture's file, without its metadata, and what its header says.

use std::fmt;

use ggboard_rules::metadata::{self, Orientation};
use ggboard_rules::{PictureError, PictureHeader};

use crate::Size;

/// A PNG, JPEG or WebP file whose header is sound and within the limit. It has no metadata but its orientation,
/// so none can leave the editor.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    file: Vec<u8>,
    media_type: &'static str,
    size: (u32, u32),
    orientation: Orientation,
    checksum: u64,
}

impl Picture {
    pub fn new(file: Vec<u8>) -> Result<Self, PictureError> {
        let header = PictureHeader::read(&file)?;
        let file = metadata::stripped(&file).ok_or(PictureError::Unreadable)?;
        let orientation = metadata::orientation(&file);
        let (media_type, size) = (header.media_type(), orientation.size(header));
        Ok(Self { media_type, size, orientation, checksum: checksum(&file), file })
    }

    pub fn file(&self) -> &[u8] {
        &self.file
    }

    pub fn media_type(&self) -> &'static str {
        self.media_type
    }

    /// The size that it is shown with, the right way up.
    pub fn size(&self) -> Size {
        Size::new(self.size.0.into(), self.size.1.into())
    }

    /// Whether its pixels are stored as they are shown.
    pub fn is_upright(&self) -> bool {
        self.orientation.is_upright()
    }

    pub(crate) fn checksum(&self) -> u64 {
        self.checksum
    }

    pub(crate) fn extension(&self) -> &'static str {
        match self.media_type.trim_start_matches("image/") {
            "jpeg" => "jpg",
            other => other,
        }
    }
}

/// FNV-1a. Drafts store it, so it must never change.
pub(crate) fn checksum(file: &[u8]) -> u64 {
    file.iter()
        .fold(0xcbf2_9ce4_8422_2325, |sum, &byte| (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

impl fmt::Debug for Picture {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} of {:?} pixels, {} bytes", self.media_type, self.size, self.file.len())
    }
}
