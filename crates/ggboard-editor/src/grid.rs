//! How the grid tool divides a rectangle, and how its path runs over the squares.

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
    /// Whether every other row runs backwards. If not, all run one way, as lines of text do.
    pub winds: bool,
}

impl Default for Grid {
    /// The grid of Snakes and Ladders.
    fn default() -> Self {
        Self { columns: 10, rows: 10, start: Corner::BottomLeft, winds: true }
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
