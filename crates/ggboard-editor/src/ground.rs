//! The picture under a board, and how the tiles stay on it when it is replaced or shrunk.

use std::rc::Rc;

use ggboard_rules::model::Entry;

use crate::document::Origin;
use crate::{Corners, Document, Picture, Point, Size};

/// Tiles added by hand to a new picture get this share of its longer side as their radius: 22 pixels in 1200.
const RADIUS_SHARE: f64 = 22.0 / 1200.0;

impl Document {
    pub fn picture(&self) -> Option<&Rc<Picture>> {
        self.picture.as_ref()
    }

    /// Whether the tiles were placed on a picture that is not at hand, such as a file beside the board's.
    pub fn lacks_its_picture(&self) -> bool {
        self.picture.is_none() && self.file.image.is_present() && self.tiles().len() > 0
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
            self.origin = Origin::Unknown;
            self.set_radius((self.radius() * factor).round());
            self.edit_tiles(|_| true, |tile| tile.set_position(tile.position().scaled(factor).rounded()));
        }
        if !was_missing {
            self.edit_file(|file| file.image = Entry::null());
        }
        self.set_size(new);
        self.picture = Some(Rc::new(picture));
    }

    /// Puts the part of the picture that was within `corners`, now seen from above, in its place. The tiles stay
    /// on what they were on.
    pub fn straighten(&mut self, picture: Picture, corners: Corners) {
        let (old, new, from_above) = (self.size(), picture.size(), corners.projection().inverse());
        self.edit_tiles(
            |_| true,
            |tile| {
                let at =
                    from_above.of(Point::new(tile.position().x / old.width, tile.position().y / old.height));
                tile.set_position(
                    new.nearest_inside(Point::new(at.x * new.width, at.y * new.height)).rounded(),
                );
            },
        );
        self.set_size(new);
        self.edit_file(|file| file.image = Entry::null());
        (self.picture, self.origin) = (Some(Rc::new(picture)), Origin::Unknown);
    }

    /// Whether the picture shows its own tiles, which ours then only mark.
    pub fn is_painted(&self) -> bool {
        self.file.painted.get() == Some(&true)
    }

    pub fn set_painted(&mut self, is_painted: bool) {
        self.edit_file(|file| file.painted = is_painted.then_some(true).into());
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
        self.edit_file(|file| file.image = Entry::Absent);
        self.picture = None;
    }
}
