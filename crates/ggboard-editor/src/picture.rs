//! A board's picture, and how the tiles stay on it when it is replaced or shrunk.

use std::fmt;
use std::rc::Rc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use ggboard_rules::{PictureError, PictureHeader};

use crate::{Document, Size};

/// Tiles added by hand to a new picture get this share of its longer side as their radius: 22 pixels in 1200.
const RADIUS_SHARE: f64 = 22.0 / 1200.0;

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

    /// Whether it may carry EXIF data: a photo's orientation, which not every reader follows, and the place
    /// where it was taken, which a board must not pass on to its players.
    pub fn has_exif(&self) -> bool {
        self.file.windows(4).any(|tag| matches!(tag, b"Exif" | b"eXIf" | b"EXIF"))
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

    pub(crate) fn data_url(&self) -> String {
        format!("data:{};base64,{}", self.media_type, BASE64_STANDARD.encode(&self.file))
    }

    /// The picture in a `data:` URL, whose base64 may be broken into lines and lack its padding.
    pub(crate) fn from_data_url(url: &str) -> Option<Result<Self, PictureError>> {
        let (head, data) = url.trim_start().split_once(',')?;
        let head = head.to_ascii_lowercase();
        (head.starts_with("data:") && head.ends_with(";base64")).then_some(())?;
        let digits: Vec<u8> =
            data.bytes().filter(|&byte| !byte.is_ascii_whitespace() && byte != b'=').collect();
        Some(Self::new(base64::prelude::BASE64_STANDARD_NO_PAD.decode(digits).ok()?))
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} of {:?} pixels, {} bytes", self.media_type, self.size, self.file.len())
    }
}

impl Document {
    pub fn picture(&self) -> Option<&Rc<Picture>> {
        self.picture.as_ref()
    }

    /// Whether the tiles were placed on a picture that is not at hand, such as a file beside the board's.
    pub fn lacks_its_picture(&self) -> bool {
        self.picture.is_none() && self.fields.contains_key("image") && self.tiles().len() > 0
    }

    /// Puts a picture under the tiles. `original` is its size before any shrinking.
    ///
    /// If the board lacks its picture, this is taken for that one and no tile moves.
    /// Otherwise the board takes the picture's size, and its tiles are scaled along.
    pub fn set_picture(&mut self, picture: Picture, original: Size) {
        let was_missing = self.lacks_its_picture();
        // A board that states no size counts in the pixels of its picture.
        let old = self.size_over(self.picture.as_ref().map_or(original, |old| old.size()));
        let new = if was_missing { old } else { picture.size() };
        let factor = old.scale_to_fit(new);

        if self.tiles().len() == 0 {
            self.set_radius((new.width.max(new.height) * RADIUS_SHARE).round());
        } else if factor != 1.0 {
            self.set_radius((self.radius() * factor).round());
            self.edit_tiles(|_| true, |tile| tile.set_position(tile.position().scaled(factor).rounded()));
        }
        if !was_missing {
            self.set("image", Some(serde_json::Value::Null));
        }
        self.set_size(new);
        self.picture = Some(Rc::new(picture));
    }

    /// The same board over a smaller copy of its picture, stretched to the size of the first.
    pub fn with_smaller_picture(&self, picture: Picture) -> Self {
        let mut copy = self.clone();
        copy.set_size(self.size());
        copy.picture = Some(Rc::new(picture));
        copy
    }

    /// Takes the picture away, or the name of the missing one. The board keeps its size.
    pub fn remove_picture(&mut self) {
        self.set_size(self.size());
        self.set("image", None);
        self.picture = None;
    }
}
