//! What can be wrong with a board file, and how it is told.

use std::fmt;

use crate::{Tile, TileId};

/// The kind of a [`Problem`], for programs that sort problems or word them in another language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ProblemKind {
    /// The file is not JSON.
    Syntax,
    /// The file is past [`limits::FILE_BYTES`](crate::limits::FILE_BYTES).
    FileTooLarge,
    /// The file is past [`limits::NESTING`](crate::limits::NESTING).
    NestedTooDeep,
    /// The board is past [`limits::TILES`](crate::limits::TILES).
    TooManyTiles,
    /// A tile is past [`limits::CONNECTIONS`](crate::limits::CONNECTIONS).
    TooManyConnections,
    /// A message is past [`limits::MESSAGE_CHARS`](crate::limits::MESSAGE_CHARS).
    MessageTooLong,
    /// The picture is past [`limits::PICTURE_PIXELS`](crate::limits::PICTURE_PIXELS).
    PictureTooLarge,
    /// The file is for a later release.
    NewerVersion,
    /// A required value is absent.
    MissingValue,
    /// A value has the wrong type or is out of range.
    BadValue,
    /// A tile type, action or finish rule does not exist.
    UnknownName,
    /// A key inside `rules` or an `action` does not exist.
    UnknownRuleKey,
    /// No tile is the start.
    NoStart,
    /// More than one tile is the start.
    SecondStart,
    /// No tile is a finish.
    NoFinish,
    /// Two tiles have one id.
    RepeatedId,
    /// A connection or target names no tile.
    UnknownTile,
    /// A connection is listed twice.
    RepeatedConnection,
    /// A tile is connected to itself.
    SelfConnection,
    /// The start or a finish has an action.
    ActionOnStartOrFinish,
    /// A face is listed twice.
    RepeatedFace,
    /// The path branches or ends within an action's `steps`.
    UnclearSteps,
    /// The way back from a finish branches or ends, under [`FinishRule::Bounce`](crate::FinishRule::Bounce).
    UnclearBounce,
    /// A piece would have to leave a tile that has no connections.
    DeadEnd,
    /// A piece can get to a place from which it can never win.
    Trap,
    /// Warning: no piece can reach a tile.
    Unreachable,
    /// Warning: a finish has connections, which are never used.
    ConnectionFromFinish,
    /// Warning: a `MOVE_FORWARD` leads away from the finish, or a `MOVE_BACK` toward it.
    WrongDirection,
    /// Warning: a tile lies outside the picture.
    OutsidePicture,
    /// Warning: a key means nothing, and is ignored.
    UnknownKey,
    /// Warning: a key is given twice, and the last counts.
    RepeatedKey,
    /// Warning: the picture cannot be found or read, so the ground is plain.
    MissingPicture,
    /// Warning: a lone piece that chooses at random needs over 1,000 rolls on average.
    LongGame,
    /// The file is past [`limits::VALUES`](crate::limits::VALUES).
    TooManyValues,
}

impl ProblemKind {
    fn is_warning(self) -> bool {
        matches!(
            self,
            Self::Unreachable
                | Self::ConnectionFromFinish
                | Self::WrongDirection
                | Self::OutsidePicture
                | Self::UnknownKey
                | Self::RepeatedKey
                | Self::MissingPicture
                | Self::LongGame
        )
    }
}

/// An error or a warning about a board file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    kind: ProblemKind,
    place: Place,
    message: String,
}

impl Problem {
    pub(crate) fn new(kind: ProblemKind, place: Place, message: String) -> Problem {
        Problem { kind, place, message }
    }

    /// What sort of problem it is.
    pub fn kind(&self) -> ProblemKind {
        self.kind
    }

    /// The tile that it concerns, if any.
    pub fn tile(&self) -> Option<TileId> {
        self.place.tile
    }

    /// The line of the file, from 1, if there is one.
    pub fn line(&self) -> Option<u32> {
        self.place.line
    }

    /// What is wrong and what to do, in English. It holds no control characters.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line(), self.tile()) {
            (Some(line), Some(tile)) => write!(f, "line {line}, tile {tile}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, Some(tile)) => write!(f, "tile {tile}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}

/// The errors that keep a file from being a [`Board`](crate::Board). It displays them one a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidBoard(pub(crate) Vec<Problem>);

impl InvalidBoard {
    /// The errors, in the order of the file: at least one.
    pub fn problems(&self) -> &[Problem] {
        &self.0
    }
}

impl fmt::Display for InvalidBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, problem) in self.0.iter().enumerate() {
            write!(f, "{}{problem}", if index == 0 { "" } else { "\n" })?;
        }
        Ok(())
    }
}

impl std::error::Error for InvalidBoard {}

/// Where a problem is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) tile: Option<TileId>,
    pub(crate) line: Option<u32>,
}

impl Place {
    pub(crate) fn line(line: u32) -> Place {
        Place { tile: None, line: Some(line) }
    }
}

impl Tile {
    pub(crate) fn place(&self) -> Place {
        Place { tile: Some(self.id), line: Some(self.line) }
    }
}

/// The problems found so far.
#[derive(Default)]
pub(crate) struct Findings {
    pub(crate) errors: Vec<Problem>,
    pub(crate) warnings: Vec<Problem>,
}

impl Findings {
    /// The most errors kept, and the most warnings: ten for each tile of the largest board.
    /// A file of nothing but mistakes would otherwise make gigabytes of messages.
    const MOST: usize = 100_000;

    pub(crate) fn add(&mut self, kind: ProblemKind, place: Place, message: fmt::Arguments<'_>) {
        let list = if kind.is_warning() { &mut self.warnings } else { &mut self.errors };
        if list.len() < Self::MOST {
            list.push(Problem::new(kind, place, message.to_string()));
        }
    }

    /// Puts the problems in the order of the file, those without a line first.
    pub(crate) fn sort(&mut self) {
        for list in [&mut self.errors, &mut self.warnings] {
            list.sort_by_key(Problem::line);
        }
    }
}

/// Shows a file's text inside a message: in quotes, cut short, and with nothing that a terminal would obey.
pub(crate) struct Quoted<'a>(pub(crate) &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// Characters: enough to recognise a key or a file name.
        const LONGEST: usize = 60;
        let steers =
            |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let mut chars = self.0.chars();
        let shown: String = chars
            .by_ref()
            .take(LONGEST)
            .map(|c| if steers(c) { char::REPLACEMENT_CHARACTER } else { c })
            .collect();
        write!(f, "\"{shown}{}\"", if chars.next().is_some() { "…" } else { "" })
    }
}
