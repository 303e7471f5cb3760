//! Points and sizes in a board's pixels, from the top left.

/// A place on the board or on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// The extent of a board, a picture or a window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f64,
    pub height: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn distance(self, other: Self) -> f64 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    /// The point at `share` of the way from here to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        Self::new(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)
    }

    pub fn moved(self, dx: f64, dy: f64) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    pub fn scaled(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }

    pub(crate) fn rounded(self) -> Self {
        Self::new(self.x.round(), self.y.round())
    }

    pub(crate) fn distance_to_segment(self, from: Self, to: Self) -> f64 {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let along = ((self.x - from.x) * dx + (self.y - from.y) * dy) / (dx * dx + dy * dy).max(f64::EPSILON);
        self.distance(from.towards(to, along.clamp(0.0, 1.0)))
    }
}

impl Size {
    pub const fn new(width: f64, height: f64) -> Self {
        Self { width, height }
    }

    pub fn centre(self) -> Point {
        Point::new(self.width / 2.0, self.height / 2.0)
    }

    /// The largest factor by which this can be scaled and still fit in `frame`.
    pub(crate) fn scale_to_fit(self, frame: Self) -> f64 {
        (frame.width / self.width).min(frame.height / self.height)
    }

    pub(crate) fn nearest_inside(self, point: Point) -> Point {
        Point::new(point.x.min(self.width).max(0.0), point.y.min(self.height).max(0.0))
    }
}
