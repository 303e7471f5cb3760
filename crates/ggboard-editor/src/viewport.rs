//! Pan and zoom: which part of the board the window shows.

use crate::{Point, Size};

/// Screen pixels left free around a board that is shown whole, so that tiles on its edge can be grabbed.
const MARGIN_PX: f64 = 14.0;
/// Screen pixels of the board that stay in the window however far it is panned.
const KEPT_IN_VIEW_PX: f64 = 48.0;
/// Zoom limits, as multiples of the scale that shows the whole board. 60 makes one of 10,000 tiles large.
const ZOOM_RANGE: (f64, f64) = (0.5, 60.0);

/// The place of the board in the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    board: Size,
    window: Size,
    origin: Point,
    scale: f64,
}

impl Viewport {
    /// Shows the whole board, centred.
    pub fn fitted(board: Size, window: Size) -> Self {
        let frame = |side: f64| (side - 2.0 * MARGIN_PX).max(1.0);
        let scale = board.scale_to_fit(Size::new(frame(window.width), frame(window.height)));
        let centre = board.centre().scaled(scale);
        Self { board, window, origin: window.centre().moved(-centre.x, -centre.y), scale }
    }

    /// Screen pixels to one of the board's.
    pub fn scale(&self) -> f64 {
        self.scale
    }

    pub fn window(&self) -> Size {
        self.window
    }

    pub fn to_board(&self, on_screen: Point) -> Point {
        on_screen.moved(-self.origin.x, -self.origin.y).scaled(1.0 / self.scale)
    }

    pub fn to_screen(&self, on_board: Point) -> Point {
        on_board.scaled(self.scale).moved(self.origin.x, self.origin.y)
    }

    /// Shows the whole board again.
    pub fn fit(&mut self) {
        *self = Self::fitted(self.board, self.window);
    }

    /// Follows a change of the window: a board shown whole stays whole, any other keeps its centre.
    pub fn resize(&mut self, window: Size) {
        if *self == Self::fitted(self.board, self.window) {
            *self = Self::fitted(self.board, window);
        } else {
            let (old, new) = (std::mem::replace(&mut self.window, window).centre(), window.centre());
            self.pan(new.x - old.x, new.y - old.y);
        }
    }

    /// Moves the board by screen pixels, but never out of sight.
    pub fn pan(&mut self, dx: f64, dy: f64) {
        let kept = |origin: f64, board: f64, window: f64| {
            origin.min(window - KEPT_IN_VIEW_PX).max(KEPT_IN_VIEW_PX - board * self.scale)
        };
        self.origin = Point::new(
            kept(self.origin.x + dx, self.board.width, self.window.width),
            kept(self.origin.y + dy, self.board.height, self.window.height),
        );
    }

    /// Magnifies by `factor`, while what is under the screen point `around` stays there.
    pub fn zoom(&mut self, factor: f64, around: Point) {
        let held = self.to_board(around);
        let whole = Self::fitted(self.board, self.window).scale;
        self.scale = (self.scale * factor).min(whole * ZOOM_RANGE.1).max(whole * ZOOM_RANGE.0);
        let drifted = self.to_screen(held);
        self.pan(around.x - drifted.x, around.y - drifted.y);
    }

    /// Brings a point of the board to the middle, if it is out of sight.
    pub fn reveal(&mut self, on_board: Point) {
        let (at, middle) = (self.to_screen(on_board), self.window.centre());
        if self.window.nearest_inside(at) != at {
            self.pan(middle.x - at.x, middle.y - at.y);
        }
    }
}
