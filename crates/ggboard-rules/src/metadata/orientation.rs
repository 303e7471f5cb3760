//! How a camera was held: the one thing in EXIF data that a picture cannot do without.

use exif::{In, Reader, Tag};

use crate::PictureHeader;

/// One of EXIF's eight ways to turn or mirror the stored pixels for showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orientation(u8);

impl Default for Orientation {
    fn default() -> Self {
        Self(1)
    }
}

impl Orientation {
    pub(super) fn of_exif(exif: &[u8]) -> Option<Self> {
        let tiff = exif.strip_prefix(b"Exif\0\0").unwrap_or(exif);
        // Cameras get other fields wrong, and browsers turn the picture all the same.
        let read = Reader::new().continue_on_error(true).read_raw(tiff.to_vec());
        let fields = read.or_else(|error| error.distill_partial_result(drop)).ok()?;
        let code = fields.get_field(Tag::Orientation, In::PRIMARY)?.value.get_uint(0)?;
        (1..=8).contains(&code).then_some(Self(code as u8))
    }

    /// EXIF data that says nothing else: a TIFF header, one field of one short number, and no next directory.
    pub(super) fn to_exif(self) -> Vec<u8> {
        [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01".as_slice(), &[0, self.0, 0, 0], &[0; 4]].concat()
    }

    /// Whether the pixels are shown as they are stored.
    pub fn is_upright(self) -> bool {
        self == Self::default()
    }

    /// Whether the stored rows are shown as columns.
    pub fn is_sideways(self) -> bool {
        self.0 >= 5
    }

    /// The width and height that a picture is shown with.
    pub fn size(self, header: PictureHeader) -> (u32, u32) {
        if self.is_sideways() { (header.height(), header.width()) } else { (header.width(), header.height()) }
    }

    /// Where the stored x axis and then the stored y axis point on the screen, each as its x and y.
    pub fn axes(self) -> [i8; 4] {
        match self.0 {
            2 => [-1, 0, 0, 1],
            3 => [-1, 0, 0, -1],
            4 => [1, 0, 0, -1],
            5 => [0, 1, 1, 0],
            6 => [0, 1, -1, 0],
            7 => [0, -1, -1, 0],
            8 => [0, -1, 1, 0],
            _ => [1, 0, 0, 1],
        }
    }
}
