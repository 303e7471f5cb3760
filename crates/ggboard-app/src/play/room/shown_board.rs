//! What a board needs to be drawn.

use ggboard_app::picture::ObjectUrl;
use ggboard_net::BoardPack;

use crate::site::Site;

/// The room's board, with an address for its picture.
pub(crate) struct ShownBoard {
    pub(crate) pack: BoardPack,
    pub(crate) picture: Option<String>,
    /// Keeps the address of a picture that came with the board alive.
    _blob: Option<ObjectUrl>,
}

impl ShownBoard {
    pub(super) fn new(pack: BoardPack, site: &Site) -> Self {
        let blob = pack.picture().and_then(|file| ObjectUrl::of_picture(file).ok());
        let built_in = pack.built_in().map(|id| site.board_file(id, &format!("{id}.webp")));
        Self { picture: built_in.or(blob.as_ref().map(|url| url.as_str().to_owned())), pack, _blob: blob }
    }

    /// Whether the picture has the tiles and their numbers painted in.
    pub(crate) fn is_labelled(&self) -> bool {
        self.pack.built_in().is_some()
    }
}
