//! A picture's file, and what its header says.

use std::fmt;

use ggboard_rules::{PictureError, PictureHeader};

use crate::Size;

/// A PNG, JPEG or WebP file whose header is sound and within the limit.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    file: Vec<u8>,
    media_type: &'static str,
    size: (u32, u32),
    checksum: u64,
}

impl Picture {
    pub fn new(file: Vec<u8>) -> Result<Self, PictureError> {
        let header = PictureHeader::read(&file)?;
        // FNV-1a. Drafts store it, so it must never change.
        let checksum = file.iter().fold(0xcbf2_9ce4_8422_2325, |sum: u64, &byte| {
            (sum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        Ok(Self { media_type: header.media_type(), size: (header.width(), header.height()), checksum, file })
    }

    pub fn file(&self) -> &[u8] {
        &self.file
    }

    pub fn media_type(&self) -> &'static str {
        self.media_type
    }

    pub fn size(&self) -> Size {
        Size::new(self.size.0.into(), self.size.1.into())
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

impl fmt::Debug for Picture {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} of {:?} pixels, {} bytes", self.media_type, self.size, self.file.len())
    }
}
