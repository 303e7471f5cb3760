//! What a board needs to be drawn.

use std::rc::Rc;

use ggboard_app::picture::ObjectUrl;
use ggboard_net::BoardPack;

use crate::site::Site;

/// The room's board, with addresses for its pictures.
pub(crate) struct ShownBoard {
    pub(crate) pack: BoardPack,
    /// By map, for the pictures that came with the board.
    blobs: Vec<Option<Rc<ObjectUrl>>>,
}

impl ShownBoard {
    /// A picture that the board `before` had keeps its address, so that a view need not load it again when another comes.
    pub(super) fn new(pack: BoardPack, before: Option<&Self>) -> Self {
        let before = before.filter(|before| before.pack.hash() == pack.hash());
        let blob = |map: usize| match before.and_then(|before| before.blobs[map].clone()) {
            None => Some(Rc::new(ObjectUrl::of_picture(pack.picture_of(map)?).ok()?)),
            kept => kept,
        };
        Self { blobs: (0..pack.board().maps().len()).map(blob).collect(), pack }
    }

    pub(crate) fn picture(&self, map: usize, site: &Site) -> Option<String> {
        let Some(id) = self.pack.built_in() else {
            return Some(self.blobs.get(map)?.as_ref()?.as_str().to_owned());
        };
        Some(site.board_file(id, &if map == 0 { format!("{id}.webp") } else { format!("{id}-{map}.webp") }))
    }

    /// Whether the picture has the tiles and their numbers painted in.
    pub(crate) fn is_labelled(&self) -> bool {
        self.pack.built_in().is_some() && !self.pack.board().is_world()
    }
}
