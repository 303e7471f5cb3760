//! The page's icons: stroked paths on a 24 by 24 grid.

use ggboard_app::element::{Element, svg};

/// An icon's path data.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Icon(&'static str);

impl Icon {
    pub(crate) const BOT: Self =
        Self("M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v2M15 13v2");
    pub(crate) const CAMERA: Self =
        Self("M5 6h9a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2zM16 11l5-3v8l-5-3");
    pub(crate) const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub(crate) const COPY: Self = Self("M9 9h11v11H9zM5 15H4V4h11v1");
    pub(crate) const CROWN: Self = Self("M4 18L3 7l5 4 4-7 4 7 5-4-1 11z");
    pub(crate) const DOWNLOAD: Self = Self("M12 4v12M7 11l5 5 5-5M4 16v4h16v-4");
    pub(crate) const FOLLOW: Self = Self("M12 5a7 7 0 1 0 .01 0zM12 2v5M12 17v5M2 12h5M17 12h5M12 12h.01");
    pub(crate) const GLOBE: Self = Self("M12 3a9 9 0 1 0 .01 0zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18");
    pub(crate) const HELP: Self =
        Self("M12 3a9 9 0 1 0 .01 0zM9.3 9.5c0-3.5 5.4-3.5 5.4 0 0 2-2.7 2-2.7 4M12 17h.01");
    pub(crate) const LEAVE: Self = Self("M10 4H5v16h5M10 12h11M17 8l4 4-4 4");
    pub(crate) const MAP: Self = Self("M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14");
    pub(crate) const MENU: Self = Self("M4 6h16M4 12h16M4 18h16");
    pub(crate) const MUTED: Self = Self("M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6");
    pub(crate) const PAUSE: Self = Self("M8 5v14M16 5v14");
    pub(crate) const PENCIL: Self = Self("M4 20l1-5L16 4l4 4L9 19zM14 6l4 4");
    pub(crate) const PERSON: Self = Self("M10 4a4 4 0 1 0 .01 0zM3 21c0-8 14-8 14 0M20 7v6M17 10h6");
    pub(crate) const QR: Self =
        Self("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2M20 14v2M14 18v2h2M18 18h2v2");
    pub(crate) const RESET: Self = Self("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");
    pub(crate) const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2");
    pub(crate) const SMILE: Self = Self("M12 3a9 9 0 1 0 .01 0zM8 14c2 3 6 3 8 0M9 9v1M15 9v1");
    pub(crate) const SOUND: Self = Self("M3 9h4l5-4v14l-5-4H3zM16 9c1.5 2 1.5 4 0 6M19 6c3.5 4 3.5 8 0 12");
    pub(crate) const UP: Self = Self("M6 15l6-6 6 6");
    pub(crate) const UPLOAD: Self = Self("M12 16V4M7 9l5-5 5 5M4 16v4h16v-4");

    /// The drawing, which screen readers pass over: the control around it carries the name.
    pub(crate) fn draw(self) -> Element {
        let path = svg("path", "").attr("d", self.0);
        svg("svg", "icon").attr("viewBox", "0 0 24 24").attr("aria-hidden", "true").child(path)
    }
}
