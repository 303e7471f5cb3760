//! The height of the ground, in the units of a [`Plan`](crate::plan::Plan).

use glam::{UVec2, Vec2, Vec3};

/// Each square of its grid is two flat triangles, parted from its top left to its bottom right. The default is level.
#[derive(Clone, Debug, Default)]
pub struct Terrain {
    /// The grid's top left and bottom right.
    area: [Vec2; 2],
    grid: UVec2,
    heights: Vec<f32>,
}

impl Terrain {
    pub const LEVEL: &Self = &Self { area: [Vec2::ZERO; 2], grid: UVec2::ZERO, heights: Vec::new() };

    /// `heights` are those of the corners, row by row. Any that are missing are 0.
    pub fn new(area: [Vec2; 2], grid: UVec2, heights: impl Iterator<Item = f32>) -> Self {
        Self { area, grid: grid.max(UVec2::ONE), heights: heights.collect() }
    }

    pub fn grid(&self) -> UVec2 {
        self.grid
    }

    pub fn is_level(&self) -> bool {
        self.heights.iter().all(|&height| height == 0.0)
    }

    /// The size of one square.
    pub fn square(&self) -> Vec2 {
        ((self.area[1] - self.area[0]) / self.grid.as_vec2()).max(Vec2::splat(f32::EPSILON))
    }

    /// Beyond the grid it is as on its edge.
    pub fn height(&self, point: Vec2) -> f32 {
        if self.heights.is_empty() {
            return 0.0;
        }
        let place = ((point - self.area[0]) / self.square()).clamp(Vec2::ZERO, self.grid.as_vec2());
        let first = place.as_uvec2().min(self.grid - 1);
        let corner = |step: UVec2| {
            let UVec2 { x, y } = first + step;
            self.heights.get((y * (self.grid.x + 1) + x) as usize).copied().unwrap_or(0.0)
        };
        let within = place - first.as_vec2();
        let (near, far) = (corner(UVec2::ZERO), corner(UVec2::ONE));
        let side = corner(if within.x > within.y { UVec2::X } else { UVec2::Y });
        near + (side - near) * within.max_element() + (far - side) * within.min_element()
    }

    /// The point of the ground there.
    pub fn point(&self, point: Vec2) -> Vec3 {
        Vec3::new(point.x, self.height(point), point.y)
    }

    /// Straight out of the ground, as it lies within `reach` of the point.
    pub fn normal(&self, point: Vec2, reach: Vec2) -> Vec3 {
        let slope =
            |step: Vec2| (self.height(point - step) - self.height(point + step)) / (2.0 * step.length());
        Vec3::new(slope(reach * Vec2::X), 1.0, slope(reach * Vec2::Y)).normalize_or(Vec3::Y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two squares of side 10 each way, with a peak in the middle.
    fn hill() -> Terrain {
        let heights = [0.0, 0.0, 0.0, 0.0, 4.0, 0.0, 0.0, 0.0, 0.0];
        Terrain::new([Vec2::splat(-10.0), Vec2::splat(10.0)], UVec2::splat(2), heights.into_iter())
    }

    #[test]
    fn the_ground_runs_straight_between_its_corners() {
        let points =
            [[0.0, 0.0], [5.0, 0.0], [-5.0, -5.0], [5.0, -5.0], [-2.5, -7.5], [10.0, 10.0], [99.0, 0.0]];
        assert_eq!(points.map(|point| hill().height(point.into())), [4.0, 2.0, 2.0, 0.0, 1.0, 0.0, 0.0]);
    }

    #[test]
    fn a_slope_faces_away_from_the_peak() {
        assert!(hill().normal(Vec2::new(5.0, 0.0), Vec2::splat(0.1)).x > 0.3);
        assert_eq!(Terrain::default().normal(Vec2::ZERO, Vec2::ONE), Vec3::Y);
    }
}
