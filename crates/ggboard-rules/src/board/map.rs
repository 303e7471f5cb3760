//! The maps that a board's tiles lie on.

use crate::scenery::Scenery;
use crate::{Picture, Text};

/// One picture of a board, and what lies on it. A world has several; maps change no rule.
///
/// ```
/// let ilha = ggboard_rules::Board::built_in("ilha").unwrap();
/// let start = ilha.tile(ilha.start()).unwrap();
/// assert_eq!(ilha.maps()[start.map()].id(), "island");
/// ```
#[derive(Clone, Debug)]
pub struct Map {
    pub(crate) id: String,
    pub(crate) name: Option<Text>,
    pub(crate) width: f64,
    pub(crate) height: f64,
    pub(crate) picture_file: Option<String>,
    pub(crate) picture: Option<Picture>,
    /// As [`Scenery::to_bytes`] gave it. Empty outside a world.
    pub(crate) scenery: Vec<u8>,
}

impl Map {
    /// Its `id` in the file. It is empty on a board that is no [world](crate::Board::is_world).
    pub fn id(&self) -> &str {
        &self.id
    }

    /// What players who read `language` call it: its `name`, else its id.
    pub fn name(&self, language: &str) -> &str {
        self.name.as_ref().map_or(&self.id, |name| name.get(language))
    }

    /// The width in pixels: as the file says, else the picture's, else enough for its tiles.
    pub fn width(&self) -> f64 {
        self.width
    }

    /// The height in pixels, likewise.
    pub fn height(&self) -> f64 {
        self.height
    }

    /// The picture's path, with `/` between its parts, if the map names a file within the board's folder.
    pub fn picture_file(&self) -> Option<&str> {
        self.picture_file.as_deref()
    }

    /// The picture, if it is inside the board file or was given to
    /// [`Board::read_with_picture`](crate::Board::read_with_picture).
    pub fn picture(&self) -> Option<&Picture> {
        self.picture.as_ref()
    }

    /// For GGBoard's own crates. It is unpacked at each call.
    #[doc(hidden)]
    pub fn scenery(&self) -> Scenery {
        Scenery::from_bytes(&self.scenery)
    }
}
