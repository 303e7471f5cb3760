//! The boards that come with GGBoard.

use crate::Board;

macro_rules! files {
    ($($name:literal),*) => { [$(($name, include_bytes!(concat!("../../boards/", $name, ".json")))),*] };
}

const FILES: [(&str, &[u8]); 7] =
    files!["mapa-urbano", "snakes-and-ladders", "goose", "ludo", "ur", "festa", "ilha"];

impl Board {
    /// One of the boards that come with GGBoard, without its picture.
    ///
    /// ```
    /// let ludo = ggboard_rules::Board::built_in("ludo").unwrap();
    /// assert_eq!((ludo.sides(), ludo.pieces()), (4, 4));
    /// ```
    pub fn built_in(name: &str) -> Option<Board> {
        Board::read(FILES.iter().find(|(own, _)| *own == name)?.1).ok()
    }

    /// The names that [`Board::built_in`] knows.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        FILES.into_iter().map(|(name, _)| name)
    }
}
