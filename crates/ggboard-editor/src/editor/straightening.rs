//! Putting four corners on those of a board in a slanted photo.

use super::Editor;
use crate::{Corners, Point};

impl Editor {
    /// The corners in the board's pixels.
    pub fn corners(&self) -> [Point; 4] {
        let size = self.document().size();
        self.corners.0.map(|corner| Point::new(corner.x * size.width, corner.y * size.height))
    }

    /// The same as shares of the picture.
    pub fn corners_of_picture(&self) -> Corners {
        self.corners
    }

    /// The index of the one that keys move.
    pub fn chosen_corner(&self) -> usize {
        self.corner
    }

    pub(super) fn choose_corner(&mut self, places_on: isize) {
        self.corner = (self.corner as isize + places_on).rem_euclid(4) as usize;
    }

    /// Chooses the nearest corner, and says where it is.
    pub(super) fn choose_nearest_corner(&mut self, at: Point) -> Point {
        let corners = self.corners();
        self.corner =
            (0..4).min_by(|&a, &b| corners[a].distance(at).total_cmp(&corners[b].distance(at))).unwrap_or(0);
        corners[self.corner]
    }

    pub(super) fn move_nearest_corner(&mut self, to: Point) {
        self.choose_nearest_corner(to);
        self.move_corner(to);
    }

    pub(super) fn move_corner(&mut self, to: Point) {
        let size = self.document().size();
        let to = size.nearest_inside(to);
        self.corners.0[self.corner] = Point::new(to.x / size.width, to.y / size.height);
    }
}
