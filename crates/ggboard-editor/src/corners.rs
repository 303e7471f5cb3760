//! The four corners of a board in a photo that was taken at a slant.

use crate::{Point, Size};

/// A phone camera's focal length, as a share of its picture's diagonal.
const FOCAL_LENGTH: f64 = 0.7;

/// Clockwise from the top left, as shares of the picture's width and height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corners(pub [Point; 4]);

/// A change of perspective, as rows of a matrix.
pub(crate) struct Projection([[f64; 3]; 3]);

impl Default for Corners {
    /// Far enough inside the picture for a finger to take hold of them.
    fn default() -> Self {
        Self([(0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)].map(|(x, y)| Point::new(x, y)))
    }
}

impl Corners {
    /// Whether a rectangle could look like this: the outline turns clockwise at each corner.
    pub fn are_sound(&self) -> bool {
        (0..4).all(|index| {
            let [a, b, c] = [0, 1, 2].map(|ahead| self.0[(index + ahead) % 4]);
            (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x) > 1e-3
        })
    }

    /// From the unit square to these corners.
    pub(crate) fn projection(&self) -> Projection {
        let [p0, p1, p2, p3] = self.0;
        let skew = Point::new(p0.x - p1.x + p2.x - p3.x, p0.y - p1.y + p2.y - p3.y);
        let [right, bottom] = [p1, p3].map(|corner| corner.moved(-p2.x, -p2.y));
        let cross = |a: Point, b: Point| a.x * b.y - a.y * b.x;
        let [g, h] = [cross(skew, bottom), cross(right, skew)].map(|area| area / cross(right, bottom));
        let row = |of: fn(Point) -> f64| [of(p1) * (1.0 + g) - of(p0), of(p3) * (1.0 + h) - of(p0), of(p0)];
        Projection([row(|point| point.x), row(|point| point.y), [g, h, 1.0]])
    }

    /// The size of the board seen from above, no larger than its photo. The far side of a slanted board looks
    /// shorter than it is, and by how much follows from the camera's usual lens.
    pub fn size_from_above(&self, photo: Size) -> Size {
        let Projection([x, y, depth]) = self.projection();
        let lens = FOCAL_LENGTH * photo.width.hypot(photo.height);
        let [wide, high] = [0, 1].map(|side| {
            let seen = |row: [f64; 3], pixels: f64| (row[side] - 0.5 * depth[side]) * pixels;
            seen(x, photo.width).hypot(seen(y, photo.height)).hypot(lens * depth[side])
        });
        let factor = (photo.width.max(photo.height) / wide.max(high)).min(1.0);
        Size::new((wide * factor).round().max(1.0), (high * factor).round().max(1.0))
    }
}

impl Projection {
    pub(crate) fn of(&self, point: Point) -> Point {
        let [x, y, depth] = self.0.map(|[a, b, c]| a * point.x + b * point.y + c);
        Point::new(x / depth, y / depth)
    }

    pub(crate) fn inverse(&self) -> Self {
        let at = |row: usize, column: usize| self.0[row % 3][column % 3];
        let cofactor =
            |r: usize, c: usize| at(r + 1, c + 1) * at(r + 2, c + 2) - at(r + 1, c + 2) * at(r + 2, c + 1);
        Self(std::array::from_fn(|row| std::array::from_fn(|column| cofactor(column, row))))
    }
}

/// The pixels within the corners, seen from above. Both have four bytes a pixel, in rows from the top.
#[cfg(feature = "pixels")]
pub fn straighten(rgba: &[u8], width: u32, height: u32, corners: Corners) -> Option<image::RgbaImage> {
    let photo = image::ImageBuffer::<image::Rgba<u8>, _>::from_raw(width, height, rgba)?;
    let (size, projection) =
        (corners.size_from_above(Size::new(width.into(), height.into())), corners.projection());
    Some(image::RgbaImage::from_fn(size.width as u32, size.height as u32, |x, y| {
        let seen =
            projection.of(Point::new((f64::from(x) + 0.5) / size.width, (f64::from(y) + 0.5) / size.height));
        let [x, y] = [seen.x, seen.y].map(|share| share.clamp(0.0, 1.0) as f32);
        image::imageops::sample_bilinear(&photo, x, y).unwrap_or(image::Rgba([0; 4]))
    }))
}
