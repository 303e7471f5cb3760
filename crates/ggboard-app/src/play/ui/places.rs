//! Where either view has drawn the pieces and the tiles on offer.

use ggboard_app::board_svg::number;
use ggboard_net::PieceId;
use ggboard_scene::Anchor;

/// Where things are, in CSS pixels from the view's top left.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Places {
    pub(super) view: [f64; 2],
    /// Above each piece.
    pub(super) heads: Vec<Anchor>,
    /// On each tile on offer.
    pub(super) options: Vec<Anchor>,
    /// The top left corner and the size of the element that the marks lie in.
    pub(super) layer: [[f64; 2]; 2],
}

impl Places {
    pub(super) fn head(&self, piece: PieceId) -> Option<Anchor> {
        self.heads.iter().find(|head| head.id == u64::from(piece)).copied()
    }

    /// In percent of the layer, so that marks keep up with a layer that is resized.
    pub(super) fn css(&self, anchor: &Anchor) -> String {
        let [corner, size] = self.layer;
        let along = |axis: usize, at: f32| number((f64::from(at) - corner[axis]) / size[axis] * 100.0);
        format!("left:{}%;top:{}%;", along(0, anchor.x), along(1, anchor.y))
    }
}
