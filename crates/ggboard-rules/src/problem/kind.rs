//! The kinds of problem, and which of them are only warnings.

/// The kind of a [`Problem`](crate::Problem), for programs that sort problems or word them in another language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ProblemKind {
    /// The file is not JSON.
    Syntax,
    /// The file is past [`limits::FILE_BYTES`](crate::limits::FILE_BYTES), or its version's limit.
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
    /// A tile type, action, finish rule or rule of meeting does not exist.
    UnknownName,
    /// A key inside `rules` or an `action` does not exist.
    UnknownRuleKey,
    /// No tile is the start, or a side's start.
    NoStart,
    /// More than one tile is the start.
    SecondStart,
    /// No tile is a finish or home, or none that a side may enter.
    NoFinish,
    /// Two tiles have one id.
    RepeatedId,
    /// A connection or target names no tile.
    UnknownTile,
    /// A connection is listed twice.
    RepeatedConnection,
    /// A tile is connected to itself.
    SelfConnection,
    /// A start, a finish or a home has an action.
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
    /// Warning: a label is past [`limits::LABEL_CHARS`](crate::limits::LABEL_CHARS), and is shown shortened.
    LongLabel,
    /// Warning: the name is past [`limits::NAME_CHARS`](crate::limits::NAME_CHARS), and is shown shortened.
    LongName,
    /// A list names a roll that the dice cannot make.
    ImpossibleRoll,
    /// A deck is empty or past a limit, or there are more than [`limits::DECKS`](crate::limits::DECKS).
    BadDeck,
    /// A `DRAW_CARD` names no deck.
    UnknownDeck,
    /// An action is on a card or a verdict that cannot hold it, or on a board whose pieces or sides rule it out.
    MisplacedAction,
    /// A jump leads to a tile that the jumping side may not enter.
    ClosedTarget,
    /// Warning: a deck, a rule, a topic or a wrong answer has no use on this board.
    Unused,
    /// Warning: a sampled game between random players did not end.
    Endless,
    /// A board has a quiz or a `QUESTION` tile, and no questions.
    NoQuestions,
    /// A question or one of its answers is blank, it has no right answer, or it has more than
    /// [`limits::OPTIONS`](crate::limits::OPTIONS).
    BadQuestion,
    /// Warning: a jump leads to its own tile, a `ROLL_FOR_PATH` has no targets, or no roll frees from a `JAIL`.
    IdleAction,
    /// A world has more than [`limits::MAPS`](crate::limits::MAPS).
    TooManyMaps,
    /// Warning: a tile names no map, and lies on the first.
    UnknownMap,
    /// Warning: something of a map is unknown, wrong or past a limit, and is left out.
    BadMap,
}

impl ProblemKind {
    pub(super) fn is_warning(self) -> bool {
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
                | Self::LongLabel
                | Self::LongName
                | Self::Unused
                | Self::Endless
                | Self::IdleAction
                | Self::UnknownMap
                | Self::BadMap
        )
    }
}
