//! A map's grid, and the height of the ground at each of its corners.

use super::Anchor;
use crate::limits::{GRID_SQUARES, GROUND_HEIGHT};

/// The grid is stretched over the whole map. Heights are in tenths of a tile's radius.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Relief {
    grid: [u8; 2],
    heights: Vec<u8>,
}

impl Default for Relief {
    fn default() -> Self {
        Self::level(Self::USUAL_GRID)
    }
}

impl Relief {
    /// The columns and rows of a map that states none.
    pub const USUAL_GRID: [u8; 2] = [32, 24];

    /// Flat ground under so many columns and rows, or the nearest numbers that a grid may have.
    pub fn level(grid: [u8; 2]) -> Self {
        let grid @ [columns, rows] = grid.map(|squares| squares.clamp(1, GRID_SQUARES));
        Self { grid, heights: vec![0; (usize::from(columns) + 1) * (usize::from(rows) + 1)] }
    }

    /// Its columns and rows. It has one corner more than that each way.
    pub fn grid(&self) -> [u8; 2] {
        self.grid
    }

    /// Row by row from the top.
    pub fn heights(&self) -> &[u8] {
        &self.heights
    }

    pub fn is_level(&self) -> bool {
        self.heights.iter().all(|&height| height == 0)
    }

    /// The column and row of each corner, in the order of [`heights`](Self::heights).
    pub fn corners(&self) -> impl Iterator<Item = [u8; 2]> + use<> {
        let [columns, rows] = self.grid;
        (0..=rows).flat_map(move |row| (0..=columns).map(move |column| [column, row]))
    }

    /// Beyond the grid it is as on its edge.
    pub fn at(&self, [column, row]: [u8; 2]) -> u8 {
        let [columns, rows] = self.grid;
        self.heights
            [usize::from(row.min(rows)) * (usize::from(columns) + 1) + usize::from(column.min(columns))]
    }

    /// Sets the heights from the first corner on, none above the limit.
    pub fn fill(&mut self, heights: impl IntoIterator<Item = u8>) {
        self.heights.iter_mut().zip(heights).for_each(|(old, new)| *old = new.min(GROUND_HEIGHT));
    }

    pub fn has(&self, anchor: Anchor) -> bool {
        anchor.across <= 2 * self.grid[0] && anchor.down <= 2 * self.grid[1]
    }

    /// Where an anchor is on a map of this size.
    pub fn place(&self, Anchor { across, down }: Anchor, [width, height]: [f64; 2]) -> [f64; 2] {
        let [columns, rows] = self.grid.map(f64::from);
        [f64::from(across) / 2.0 * width / columns, f64::from(down) / 2.0 * height / rows]
    }

    /// The anchor that is nearest to a point on a map of this size.
    pub fn nearest(&self, point: [f64; 2], size: [f64; 2]) -> Anchor {
        let [across, down] = [0, 1].map(|axis| {
            ((point[axis] / size[axis]).clamp(0.0, 1.0) * 2.0 * f64::from(self.grid[axis])).round() as u8
        });
        Anchor { across, down }
    }

    /// The pieces of the line along which the ground is `level` high, on a map of this size.
    pub fn contour(&self, level: f64, size: [f64; 2]) -> Vec<[[f64; 2]; 2]> {
        let [columns, rows] = self.grid;
        let mut pieces = Vec::new();
        for [x, y] in self.corners().filter(|&[x, y]| x < columns && y < rows) {
            let round = [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1], [x, y]];
            let crossing = |&[from, to]: &[[u8; 2]; 2]| {
                let [low, high] = [from, to].map(|corner| f64::from(self.at(corner)) - level);
                let along = |axis: usize| {
                    let [from, to] = [from[axis], to[axis]].map(f64::from);
                    (from + (to - from) * low / (low - high)) * size[axis] / f64::from(self.grid[axis])
                };
                ((low < 0.0) != (high < 0.0)).then(|| [along(0), along(1)])
            };
            let crossings: Vec<_> = round.array_windows().filter_map(crossing).collect();
            pieces.extend(crossings.as_chunks::<2>().0);
        }
        pieces
    }
}
