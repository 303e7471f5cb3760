//! Numbers that vary over a map: worked out at the grid's corners, or drawn from noise.

use fastnoise_lite::{FastNoiseLite, FractalType};
use ggboard_rules::scenery::Relief;

use super::site::{SQUARE_PX, point_of};
use crate::Point;

pub(super) struct Field {
    grid: [u8; 2],
    values: Vec<f64>,
}

impl Field {
    pub(super) fn new(grid: [u8; 2], value: impl Fn(Point) -> f64) -> Self {
        Self { grid, values: Relief::level(grid).corners().map(|corner| value(point_of(corner))).collect() }
    }

    pub(super) fn grid(&self) -> [u8; 2] {
        self.grid
    }

    /// Between corners it goes evenly from one to the next.
    pub(super) fn at(&self, point: Point) -> f64 {
        let [(column, right), (row, down)] =
            [(point.x, self.grid[0]), (point.y, self.grid[1])].map(|(pixels, squares)| {
                let place = (pixels / SQUARE_PX).clamp(0.0, squares.into());
                let square = (place as usize).min(usize::from(squares) - 1);
                (square, place - square as f64)
            });
        let [top, bottom] = [row, row + 1].map(|row| {
            let left = row * (usize::from(self.grid[0]) + 1) + column;
            self.values[left] * (1.0 - right) + self.values[left + 1] * right
        });
        top * (1.0 - down) + bottom * down
    }
}

/// From about -1 to 1, with features about `size_px` across, and `octaves` sizes of them.
pub(super) fn noise(seed: u32, size_px: f32, octaves: i32) -> impl Fn(Point) -> f64 {
    let mut noise = FastNoiseLite::with_seed(seed.cast_signed());
    noise.set_frequency(Some(0.5 / size_px));
    noise.set_fractal_type(Some(FractalType::FBm));
    noise.set_fractal_octaves(Some(octaves));
    move |point| noise.get_noise_2d(point.x as f32, point.y as f32).into()
}

/// 0 at `from` and 1 at `to`, either of which may be the larger, and smooth between them.
pub(super) fn ramp(value: f64, from: f64, to: f64) -> f64 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// How far a point is from the nearest of these lines.
pub(super) fn away_from(lines: &[[Point; 2]], point: Point) -> f64 {
    lines.iter().map(|&[from, to]| point.distance_to_segment(from, to)).fold(f64::MAX, f64::min)
}
