//! The limits of a board file, all inclusive. They bound the time and memory that a stranger's file can take.

/// Bytes in a board file of version 1, a picture inside it included: 16 MiB.
pub const FILE_BYTES: usize = 16 * 1024 * 1024;

/// Bytes in a board file of version 2: 64 MiB.
pub const FILE_BYTES_V2: usize = 64 * 1024 * 1024;

/// Dice on a board.
pub const DICE: usize = 4;

/// Faces of a die.
pub const FACES: usize = 20;

/// The number on a die's face.
pub const HIGHEST_FACE: u8 = 20;

/// Pieces of one seat.
pub const PIECES: usize = 7;

/// Sides of a board.
pub const SIDES: usize = 8;

/// Decks on a board.
pub const DECKS: usize = 8;

/// Cards in a deck, with every copy counted.
pub const CARDS: usize = 200;

/// Questions on a board.
pub const QUESTIONS: usize = 2_000;

/// Options of a question, right and wrong together. One whose answer is typed may accept any number.
pub const OPTIONS: usize = 6;

/// Seconds to answer a question.
pub const QUESTION_SECONDS: u16 = 3_600;

/// Prizes of a challenge.
pub const PRIZES: usize = 8;

/// Rounds from one challenge to the next.
pub const CHALLENGE_ROUNDS: u8 = 99;

/// Tiles on a board.
pub const TILES: usize = 10_000;

/// Maps of a world.
pub const MAPS: usize = 16;
/// Characters in a map's id.
pub const MAP_ID_CHARS: usize = 40;
/// Squares along each side of a map's grid.
pub const GRID_SQUARES: u8 = 64;
/// The height of the ground, in tenths of a tile's radius.
pub const GROUND_HEIGHT: u8 = 100;
/// Props on one map.
pub const PROPS: usize = 1_000;
/// Connections out of one tile.
pub const CONNECTIONS: usize = 9;

/// Characters (Unicode code points) in a tile's message or a card's text, in each language, and in each text of a
/// question.
pub const MESSAGE_CHARS: usize = 500;

/// Characters (grapheme clusters) of a label that are drawn on its tile. A longer label is only a warning.
pub const LABEL_CHARS: usize = 12;

/// Characters (grapheme clusters) of a label that players are sent, and read wherever a sentence names its tile.
pub const LABEL_CHARS_IN_TEXT: usize = 24;

/// Characters (grapheme clusters) of the board's name that players are sent. A longer name is only a warning.
pub const NAME_CHARS: usize = 80;

/// Lists and objects inside one another.
pub const NESTING: usize = 32;

/// Values in a board file: numbers, texts, language tags, lists and objects. What stands under an unknown key
/// counts as one, whatever it holds. A board of 10,000 tiles has about 100,000.
pub const VALUES: usize = 1_000_000;

/// Pixels in a board's picture.
pub const PICTURE_PIXELS: u64 = 64_000_000;

/// The most turns that one skip or one jail can cost.
pub(crate) const LONGEST_WAIT: u8 = 9;
