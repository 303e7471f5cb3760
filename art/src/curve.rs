//! Smooth lines through the plane, measured by length.

/// Pixels from the picture's top left.
pub(crate) type Point = (f64, f64);

pub(crate) fn distance(a: Point, b: Point) -> f64 {
    (b.0 - a.0).hypot(b.1 - a.1)
}

pub(crate) fn between(a: Point, b: Point, share: f64) -> Point {
    (a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share)
}

/// Degrees clockwise from east.
pub(crate) fn bearing(from: Point, to: Point) -> f64 {
    (to.1 - from.1).atan2(to.0 - from.0).to_degrees()
}

pub(crate) fn polar(centre: Point, radius: f64, degrees: f64) -> Point {
    let (sin, cos) = degrees.to_radians().sin_cos();
    (centre.0 + radius * cos, centre.1 + radius * sin)
}

/// SVG path data for straight lines through `points`.
pub(crate) fn path_data(points: &[Point]) -> String {
    points.iter().fold("M".to_owned(), |data, (x, y)| data + &format!(" {x:.1} {y:.1}"))
}

pub(crate) struct Curve(Vec<Point>);

impl Curve {
    /// Keeps both ends and rounds the corners between, by Chaikin's corner cutting.
    pub(crate) fn rounded(corners: &[Point]) -> Self {
        /// After four cuts no facet shows at the pictures' size.
        const CUTS: usize = 4;
        let mut points = corners.to_vec();
        for _ in 0..CUTS {
            let inner = points.windows(2).flat_map(|side| [0.25, 0.75].map(|t| between(side[0], side[1], t)));
            points = [corners[0]].into_iter().chain(inner).chain(corners.last().copied()).collect();
        }
        Self(points)
    }

    /// Passes very near every point: each is first pushed out by what rounding takes away.
    pub(crate) fn through(points: &[Point]) -> Self {
        let pushed = points.windows(3).map(|near| between(near[1], between(near[0], near[2], 0.5), -0.3));
        let corners = points.first().copied().into_iter().chain(pushed).chain(points.last().copied());
        Self::rounded(&corners.collect::<Vec<_>>())
    }

    pub(crate) fn length(&self) -> f64 {
        self.0.windows(2).map(|side| distance(side[0], side[1])).sum()
    }

    /// The point at `share` of the length, and the bearing there.
    pub(crate) fn at(&self, share: f64) -> (Point, f64) {
        let mut left = share * self.length();
        let mut found = (self.0[0], 0.0);
        for side in self.0.windows(2) {
            let length = distance(side[0], side[1]);
            found = (between(side[0], side[1], (left / length).min(1.0)), bearing(side[0], side[1]));
            left -= length;
            if left <= 0.0 {
                break;
            }
        }
        found
    }

    pub(crate) fn data(&self) -> String {
        path_data(&self.0)
    }
}
