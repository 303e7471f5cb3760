//! The 2D view's camera: how large the board is drawn, and which part of it shows.

/// The strip along the top of either view that the camera's buttons take, in CSS pixels.
pub(crate) const BUTTONS_PX: u16 = 50;
/// The least radius at which a followed piece's tile can be read and tapped, in CSS pixels.
const READABLE_RADIUS_PX: f64 = 18.0;
/// Zooming stops when a tile's radius is this many CSS pixels.
const LARGEST_RADIUS_PX: f64 = 60.0;
/// Room around the board for pieces on its outermost tiles, in CSS pixels.
const MARGIN_PX: f64 = 10.0;

/// What the camera has to show.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Subject {
    /// The size of the view below the buttons, in CSS pixels.
    pub(crate) view: [f64; 2],
    /// The board's size, in its own pixels.
    pub(crate) board: [f64; 2],
    pub(crate) tile_radius: f64,
    /// The point to stay close to. Without one the whole board shows.
    pub(crate) followed: Option<[f64; 2]>,
    /// The size of what must stay in view around it, until the player zooms in.
    pub(crate) held: [f64; 2],
}

/// What the player has changed by dragging and zooming.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Adjustment {
    pub(crate) zoom: f64,
    /// The point of the board dragged to the view's centre.
    pub(crate) centre: Option<[f64; 2]>,
}

impl Default for Adjustment {
    fn default() -> Self {
        Self { zoom: 1.0, centre: None }
    }
}

/// Where the board lies in the view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame {
    /// CSS pixels to one of the board's.
    pub(crate) scale: f64,
    /// The board's top left corner in that part of the view.
    pub(crate) origin: [f64; 2],
}

impl Subject {
    /// Keeps these points in view beside the followed one.
    pub(crate) fn holding(mut self, points: &[[f64; 2]]) -> Self {
        let Some(centre) = self.followed.as_mut().filter(|_| !points.is_empty()) else { return self };
        for axis in 0..2 {
            let ends = (centre[axis], centre[axis]);
            let (low, high) =
                points.iter().fold(ends, |(low, high), at| (low.min(at[axis]), high.max(at[axis])));
            centre[axis] = (low + high) / 2.0;
            self.held[axis] = self.held[axis].max(high - low + 4.0 * self.tile_radius);
        }
        self
    }

    pub(crate) fn frame(&self, adjustment: Adjustment) -> Frame {
        let scale = self.limit(self.usual_scale() * adjustment.zoom);
        let centre = adjustment.centre.or(self.followed).unwrap_or(self.board.map(|side| side / 2.0));
        let origin = [0, 1].map(|axis| {
            let (view, drawn) = (self.view[axis], self.board[axis] * scale);
            if drawn + 2.0 * MARGIN_PX <= view {
                (view - drawn) / 2.0
            } else {
                (view / 2.0 - centre[axis] * scale).min(MARGIN_PX).max(view - drawn - MARGIN_PX)
            }
        });
        Frame { scale, origin }
    }

    /// The adjustment after a gesture that moved by `drag` CSS pixels and zoomed by `factor`.
    pub(crate) fn adjusted(&self, before: Adjustment, drag: [f64; 2], factor: f64) -> Adjustment {
        let Frame { scale, origin } = self.frame(before);
        let centre = [0, 1].map(|axis| (self.view[axis] / 2.0 - drag[axis] - origin[axis]) / scale);
        Adjustment {
            zoom: self.limit(scale * factor) / self.usual_scale(),
            centre: if drag == [0.0; 2] { before.centre } else { Some(centre) },
        }
    }

    fn fitting_scale(&self) -> f64 {
        let [across, down] =
            [0, 1].map(|axis| (self.view[axis] - 2.0 * MARGIN_PX).max(1.0) / self.board[axis]);
        across.min(down)
    }

    fn usual_scale(&self) -> f64 {
        let wanted = if self.followed.is_some() { READABLE_RADIUS_PX / self.tile_radius } else { 0.0 };
        let wanted = wanted.min(self.view[0] / self.held[0]).min(self.view[1] / self.held[1]);
        // Cropping the board for a few percent more is a poor trade.
        if wanted > 1.25 * self.fitting_scale() { wanted } else { self.fitting_scale() }
    }

    fn limit(&self, scale: f64) -> f64 {
        scale.min(LARGEST_RADIUS_PX / self.tile_radius).max(self.fitting_scale())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn city(view: [f64; 2], followed: Option<[f64; 2]>) -> Subject {
        Subject { view, board: [1200.0, 900.0], tile_radius: 22.0, followed, held: [0.0; 2] }
    }

    #[test]
    fn the_whole_board_fits_a_view_of_any_shape() {
        for view in [[320.0, 400.0], [400.0, 200.0], [3000.0, 300.0], [100.0, 2000.0]] {
            let Frame { scale, origin } = city(view, None).frame(Adjustment::default());
            assert!(origin[0] >= 0.0 && origin[0] + 1200.0 * scale <= view[0], "{view:?}");
            assert!(origin[1] >= 0.0 && origin[1] + 900.0 * scale <= view[1], "{view:?}");
        }
    }

    #[test]
    fn a_phone_follows_a_piece_closely_without_leaving_the_board() {
        let middle = city([360.0, 400.0], Some([600.0, 450.0])).frame(Adjustment::default());
        assert!((middle.scale * 22.0 - READABLE_RADIUS_PX).abs() < 1e-9);
        assert!((middle.origin[0] + 600.0 * middle.scale - 180.0).abs() < 1e-9);
        assert_eq!(
            city([360.0, 400.0], Some([0.0, 0.0])).frame(Adjustment::default()).origin,
            [MARGIN_PX; 2]
        );
    }

    #[test]
    fn the_tiles_on_offer_stay_in_view() {
        let offered = [[100.0, 450.0], [700.0, 200.0]];
        let Frame { scale, origin } =
            city([360.0, 400.0], Some([600.0, 450.0])).holding(&offered).frame(Adjustment::default());
        for [x, y] in offered.map(|[x, y]| [origin[0] + x * scale, origin[1] + y * scale]) {
            assert!((15.0..345.0).contains(&x) && (15.0..385.0).contains(&y), "{x} {y}");
        }
    }

    #[test]
    fn the_board_moves_with_the_finger() {
        let subject = city([360.0, 400.0], Some([600.0, 450.0]));
        let before = subject.frame(Adjustment::default()).origin;
        let after = subject.frame(subject.adjusted(Adjustment::default(), [30.0, -20.0], 1.0)).origin;
        assert!((after[0] - before[0] - 30.0).abs() < 1e-9 && (after[1] - before[1] + 20.0).abs() < 1e-9);
    }

    #[test]
    fn zooming_out_past_the_limit_does_not_delay_zooming_in() {
        let subject = city([360.0, 400.0], None);
        let out = subject.adjusted(Adjustment::default(), [0.0; 2], 0.01);
        assert_eq!(subject.adjusted(out, [0.0; 2], 2.0).zoom, 2.0);
    }
}
