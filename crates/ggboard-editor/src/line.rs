//! A line that was drawn along a trail.

use crate::{Point, Size};

/// An evenly spaced tile's radius, as a share of the step to the next.
const RADIUS_SHARE: f64 = 0.36;
/// The step between evenly spaced tiles, until their count is chosen, as a share of the board's longer side.
const USUAL_STEP: f64 = 1.0 / 15.0;

/// Points in the order drawn, each with how far along the line it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Line(Vec<(Point, f64)>);

impl Line {
    /// The line through these points, unless it has no length.
    pub fn new(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        let mut line: Vec<(Point, f64)> = Vec::new();
        for point in points {
            match line.last() {
                Some(&(last, _)) if last == point => {}
                last => line.push((point, last.map_or(0.0, |(last, far)| far + last.distance(point)))),
            }
        }
        Some(Self(line)).filter(|line| line.length() > 0.0 && line.length().is_finite())
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + '_ {
        self.0.iter().map(|&(point, _)| point)
    }

    /// Points along it that are `step` apart, and its end.
    #[cfg(feature = "pixels")]
    pub(crate) fn every(&self, step: f64) -> impl Iterator<Item = Point> + '_ {
        (0..=(self.length() / step).ceil() as usize).map(move |index| self.at(index as f64 * step))
    }

    pub fn length(&self) -> f64 {
        self.0.last().map_or(0.0, |&(_, far)| far)
    }

    /// The point that is `far` along it.
    pub(crate) fn at(&self, far: f64) -> Point {
        let next = self.0.partition_point(|&(_, reached)| reached < far).clamp(1, self.0.len() - 1);
        let ((from, begins), (to, ends)) = (self.0[next - 1], self.0[next]);
        from.towards(to, ((far - begins) / (ends - begins).max(f64::EPSILON)).clamp(0.0, 1.0))
    }

    /// The centres of so many evenly spaced tiles from end to end, at least two, and a radius that suits them.
    pub fn spaced(&self, count: usize, board: Size) -> (Vec<Point>, f64) {
        let count = count.clamp(2, ggboard_rules::limits::TILES);
        let step = self.length() / (count - 1) as f64;
        let radius = RADIUS_SHARE * step.min(1.5 * USUAL_STEP * board.width.max(board.height));
        ((0..count).map(|index| self.at(index as f64 * step)).collect(), radius)
    }

    /// How many evenly spaced tiles look right on a board of this size.
    pub fn usual_count(&self, board: Size) -> usize {
        (self.length() / (USUAL_STEP * board.width.max(board.height))).round() as usize + 1
    }
}
