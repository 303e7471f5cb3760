//! Pan and zoom.

use ggboard_editor::{Point, Size, Viewport};

const BOARD: Size = Size::new(1200.0, 900.0);
const WINDOW: Size = Size::new(628.0, 800.0);

#[test]
fn a_fitted_board_is_whole_and_centred_also_after_a_resize() {
    let mut view = Viewport::fitted(BOARD, Size::default());
    view.resize(WINDOW);
    assert_eq!((view.scale(), view.to_screen(BOARD.centre())), (0.5, WINDOW.centre()));
}

#[test]
fn what_is_under_the_pointer_stays_there_in_a_zoom() {
    let mut view = Viewport::fitted(BOARD, WINDOW);
    let pointer = Point::new(100.0, 300.0);
    let under = view.to_board(pointer);
    view.zoom(3.0, pointer);
    assert!(view.scale() == 1.5 && view.to_board(pointer).distance(under) < 1e-9);
}

#[test]
fn the_board_cannot_be_lost() {
    let mut view = Viewport::fitted(BOARD, WINDOW);
    view.zoom(1e-9, Point::default());
    view.pan(1e6, 1e6);
    let corner = view.to_screen(Point::default());
    assert!(view.scale() == 0.25 && corner.x < WINDOW.width && corner.y < WINDOW.height);

    view.reveal(BOARD.centre());
    assert_eq!(view.to_screen(BOARD.centre()), WINDOW.centre());
}
