//! The picture under a board, and how the tiles stay on it when it is replaced or shrunk.

use std::collections::HashSet;
use std::rc::Rc;

use ggboard_rules::model::Entry;

use crate::document::Origin;
use crate::{Corners, Document, Picture, Point, Size, Tile};

/// Tiles added by hand to a new picture get this share of its longer side as their radius: 22 pixels in 1200.
const RADIUS_SHARE: f64 = 22.0 / 1200.0;

impl Document {
    /// Whether the tiles were placed on a picture that is not at hand, such as a file beside the board's.
    pub fn lacks_its_picture(&self) -> bool {
        self.picture().is_none() && self.sheet().image.is_present() && self.tiles().len() > 0
    }

    /// The first map that lacks the picture with this file's name.
    pub fn map_that_lacks(&self, file_name: &str) -> Option<usize> {
        let is_it = |path: &str| {
            path.rsplit(['/', '\\']).next().is_some_and(|own| own.eq_ignore_ascii_case(file_name))
        };
        self.each_open().position(|board| {
            board.picture().is_none() && board.sheet().image.get().is_some_and(|path| is_it(path))
        })
    }

    /// Puts a picture under the tiles. `original` is its size before any shrinking.
    ///
    /// If the board lacks its picture, this is taken for that one and no tile moves.
    /// Otherwise the board takes the picture's size, and its tiles are scaled along. Maps share one
    /// size of tile, so among several, a map takes only the picture's shape.
    pub fn set_picture(&mut self, picture: Picture, original: Size) {
        let was_missing = self.lacks_its_picture();
        // A board that states no size counts in the pixels of its picture.
        let old = self.size_over(self.picture().map_or(original, |old| old.size()));
        let mut new = if was_missing { old } else { picture.size() };
        let mut factor = old.scale_to_fit(new);
        if self.maps.len() > 1 && self.tiles().len() > 0 {
            (new, factor) = (Size::new((new.width / factor).round(), (new.height / factor).round()), 1.0);
        }

        if self.tiles().len() == 0 {
            self.set_radius((new.width.max(new.height) * RADIUS_SHARE).round());
        } else if factor != 1.0 {
            self.origin = Origin::Unknown;
            self.set_radius((self.radius() * factor).round());
            self.edit_tiles(|_| true, |tile| tile.set_position(tile.position().scaled(factor).rounded()));
        }
        if !was_missing {
            self.edit_sheet(|sheet| *sheet.image = Entry::null());
        }
        self.set_size(new);
        self.put_picture(Some(Rc::new(picture)));
    }

    /// Puts the part of the picture that was within `corners`, now seen from above, in its place. The tiles stay
    /// on what they were on.
    pub fn straighten(&mut self, picture: Picture, corners: Corners) {
        let (old, new, from_above) = (self.size(), picture.size(), corners.projection().inverse());
        let here: HashSet<_> = self.tiles_here().map(Tile::key).collect();
        self.edit_tiles(
            |tile| here.contains(&tile.key()),
            |tile| {
                let at =
                    from_above.of(Point::new(tile.position().x / old.width, tile.position().y / old.height));
                tile.set_position(
                    new.nearest_inside(Point::new(at.x * new.width, at.y * new.height)).rounded(),
                );
            },
        );
        self.set_size(new);
        self.edit_sheet(|sheet| *sheet.image = Entry::null());
        self.put_picture(Some(Rc::new(picture)));
        self.origin = Origin::Unknown;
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
        copy.put_picture(Some(Rc::new(picture)));
        copy
    }

    /// Takes the picture away, or the name of the missing one. The board keeps its size.
    pub fn remove_picture(&mut self) {
        self.set_size(self.size());
        self.edit_sheet(|sheet| *sheet.image = Entry::Absent);
        self.put_picture(None);
    }
}
