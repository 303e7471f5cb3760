//! The editor's icons: stroked paths on a 24 by 24 grid.

use ggboard_app::element::{Element, svg};

pub(super) const ADD: &str = "M12 3a9 9 0 1 0 .01 0zM12 8v8M8 12h8";
pub(super) const BOARDS: &str = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z";
pub(super) const CARDS: &str = "M9 3h11v15H9zM9 7H4v14h11v-3";
pub(super) const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub(super) const CONNECT: &str = "M5 16a3 3 0 1 0 .01 0zM8 16L20 4M13 4h7v7";
pub(super) const COPY: &str = "M9 9h11v11H9zM5 15H4V4h11v1";
pub(super) const DETECT: &str = "M10 4a6 6 0 1 0 .01 0zM15 15l6 6M10 8a2 2 0 1 0 .01 0z";
pub(super) const DIE: &str = "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01";
pub(super) const EDIT: &str = "M5 3l15 8-7 2-3 7z";
pub(super) const EXPORT: &str = "M12 4v12M7 11l5 5 5-5M4 17v3h16v-3";
pub(super) const EYE: &str = "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 1 0 .01 0z";
pub(super) const FIT: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
pub(super) const GRID: &str = "M4 4h16v16H4zM4 12h16M12 4v16";
pub(super) const HAND: &str = "M6 11h12v9H6zM9 11V7a3 3 0 0 1 6 0v4";
pub(super) const HILL: &str = "M2 19L9 6l4 7 3-4 6 10z";
pub(super) const LANGUAGE: &str = "M12 3a9 9 0 1 0 .01 0zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18";
pub(super) const LINK: &str = "M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1";
pub(super) const MAP: &str = "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14";
pub(super) const MINUS: &str = "M5 12h14";
pub(super) const OPEN: &str = "M3 19V5h6l2 3h10v11z";
pub(super) const PICK: &str = "M12 5a7 7 0 1 0 .01 0zM12 2v5M12 17v5M2 12h5M17 12h5";
pub(super) const PICTURE: &str = "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.01";
pub(super) const PLAY: &str = "M7 4l13 8-13 8z";
pub(super) const PLUS: &str = "M5 12h14M12 5v14";
pub(super) const PRINT: &str = "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z";
pub(super) const QUESTION: &str = "M7 8c0-6 11-6 10 0-1 4-5 3-5 8M12 20v.01";
pub(super) const READY: &str = "M4 13l5 5L20 6";
pub(super) const REDO: &str = "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4";
pub(super) const REMOVE: &str = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13";
pub(super) const RENUMBER: &str = "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15";
pub(super) const REVERSE: &str = "M4 8h16M16 4l4 4-4 4M20 16H4M8 12l-4 4 4 4";
pub(super) const SHARE: &str = "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2";
pub(super) const SIDE: &str = "M5 21V4h14l-3 4.5 3 4.5H5";
pub(super) const STRAIGHTEN: &str = "M7 2v15h15M2 7h15v15";
pub(super) const TRACE: &str = "M4 20h11a4 4 0 0 0 0-8H9a4 4 0 0 1 0-8h11M17 1l3 3-3 3";
pub(super) const TREE: &str = "M12 3l5 7h-3l5 7H5l5-7H7zM12 17v4";
pub(super) const UNDO: &str = "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4";

/// The drawing, which screen readers pass over: the control around it carries the name.
pub(super) fn icon(path: &'static str) -> Element {
    svg("svg", "icon")
        .attr("viewBox", "0 0 24 24")
        .attr("aria-hidden", "true")
        .child(svg("path", "").attr("d", path))
}
