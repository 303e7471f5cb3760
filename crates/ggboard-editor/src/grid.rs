//! The grid tool: a path that winds to and fro over the squares of a rectangle.

use crate::{Document, Point};

/// A tile's radius as a share of a square's shorter side: it leaves room for the arrow to the next.
const RADIUS_SHARE: f64 = 0.3;

/// Where a grid's path begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corner {
    BottomLeft,
    BottomRight,
    TopLeft,
    TopRight,
}

impl Corner {
    pub const ALL: [Self; 4] = [Self::BottomLeft, Self::BottomRight, Self::TopLeft, Self::TopRight];
}

/// How a rectangle is divided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub columns: u32,
    pub rows: u32,
    pub start: Corner,
}

impl Default for Grid {
    /// The grid of Snakes and Ladders.
    fn default() -> Self {
        Self { columns: 10, rows: 10, start: Corner::BottomLeft }
    }
}

impl Grid {
    /// The most columns or rows: a square of them is the most tiles that a board may have.
    pub const MAX_SIDE: u32 = 100;

    pub(crate) fn within_limits(self) -> Self {
        Self {
            columns: self.columns.clamp(1, Self::MAX_SIDE),
            rows: self.rows.clamp(1, Self::MAX_SIDE),
            ..self
        }
    }
}

impl Document {
    /// Replaces the tiles with a winding path over the rectangle that has these opposite corners.
    pub fn lay_grid(&mut self, grid: Grid, (one, other): (Point, Point)) {
        let Grid { columns, rows, start } = grid.within_limits();
        let top_left = Point::new(one.x.min(other.x), one.y.min(other.y));
        let width = (one.x - other.x).abs() / f64::from(columns);
        let height = (one.y - other.y).abs() / f64::from(rows);
        let from_right = matches!(start, Corner::BottomRight | Corner::TopRight);
        let from_bottom = matches!(start, Corner::BottomLeft | Corner::BottomRight);

        let centres: Vec<Point> = (0..columns * rows)
            .map(|index| {
                let (row, along) = (index / columns, index % columns);
                let column = if (row % 2 == 1) == from_right { along } else { columns - 1 - along };
                let row = if from_bottom { rows - 1 - row } else { row };
                top_left.moved((f64::from(column) + 0.5) * width, (f64::from(row) + 0.5) * height)
            })
            .collect();
        self.lay(&centres, centres.len(), width.min(height) * RADIUS_SHARE);
    }
}
